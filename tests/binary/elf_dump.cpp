// Prints what ElfImage reads of a file, as JSON, for the comparison with LIEF in tests/lab.
// It is asked about the symbols on standard input, as "name" or "name@VERSION", and lists those it does not
// find.

#include "core/binary/binaries.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

namespace {

using namespace envscope;

QJsonObject describe(const ElfImage& elf, const QStringList& asked) {
    QJsonArray undefined;
    for (const ElfSymbol& symbol : elf.undefinedSymbols())
        undefined.append(QJsonArray{symbol.text(), toText(symbol.version.file), symbol.isWeak});
    QJsonArray definedVersions;
    for (const ElfVersion& version : elf.versions()) {
        if (version.file.empty() && !version.name.empty())
            definedVersions.append(toText(version.name));
    }
    QJsonArray notFound;
    for (const QString& symbol : asked) {
        if (!elf.defines(symbol))
            notFound.append(symbol);
    }
    return {{"architecture", nameOf(elf.architecture())},
            {"interpreter", elf.interpreter()},
            {"soname", elf.soname()},
            {"needed", QJsonArray::fromStringList(elf.needed())},
            {"rpath", elf.rpath()},
            {"runpath", elf.runpath().value_or(QString())},
            {"binds_now", elf.bindsNow()},
            {"undefined", undefined},
            {"defined_versions", definedVersions},
            {"fatbin_size", static_cast<qint64>(elf.section(".nv_fatbin").value_or(ByteReader()).size())},
            {"not_found", notFound}};
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        const IoResult<MappedFile> file = localFileSystem().map(QCoreApplication::arguments().value(1));
        if (!file.value)
            throw InputError(file.error.describe());
        const QStringList asked = QTextStream(stdin).readAll().split(u'\n', Qt::SkipEmptyParts);
        QTextStream(stdout) << QJsonDocument(describe(ElfImage(file.value->bytes), asked)).toJson();
        return 0;
    } catch (const std::exception& error) {
        qCritical("%s\nUsage: elf_dump FILE < SYMBOLS", error.what());
        return 2;
    }
}
