#include "core/binary/pe_image.h"
#include "core/binary/provenance.h"
#include "core/machine/file_system.h"
#include "tests/support/pe_builder.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QTest>

#include <LIEF/PE.hpp>

using namespace envscope;

namespace {

// LIEF's interface changed between 0.12 and 0.17.
#ifdef ENVSCOPE_LIEF_0_12
/// LIEF drops an export with a longer name as corrupt; torch_cpu.dll has one.
constexpr size_t longestExportName = 3000;

const LIEF::PE::Export* exportsOf(const LIEF::PE::Binary& binary) {
    return binary.has_exports() ? &binary.get_export() : nullptr;
}

QString versionOf(const LIEF::PE::Binary& binary) {
    if (!binary.has_resources() || !binary.resources_manager().has_version())
        return {};
    const LIEF::PE::ResourceVersion version = binary.resources_manager().version();
    const LIEF::PE::ResourceFixedFileInfo* info = version.fixed_file_info();
    if (info == nullptr)
        return {};
    return QString("%1 %2").arg(info->file_version_MS()).arg(info->file_version_LS());
}
#else
constexpr size_t longestExportName = 4096;

const LIEF::PE::Export* exportsOf(const LIEF::PE::Binary& binary) {
    return binary.get_export();
}

QString versionOf(const LIEF::PE::Binary& binary) {
    const auto resources = binary.resources_manager();
    if (!resources || resources->version().empty())
        return {};
    const auto info = resources->version().front().file_info();
    return QString("%1 %2").arg(info.file_version_ms).arg(info.file_version_ls);
}
#endif

QString versionOf(const PeImage& image) {
    const QVersionNumber version = image.fileVersion();
    const auto word = [&](int index) {
        return qint64{version.segmentAt(index)} * 0x10000 + version.segmentAt(index + 1);
    };
    return version.isNull() ? QString() : QString("%1 %2").arg(word(0)).arg(word(2));
}

QString textOf(const auto& entry) {
    if (entry.is_ordinal())
        return QString("#%1").arg(entry.ordinal());
    return QString::fromStdString(entry.name());
}

template <typename Imports>
void listImports(const Imports& imports, const char* kind, QStringList& lines) {
    for (const auto& dll : imports) {
        for (const auto& entry : dll.entries())
            lines.append(QString::fromStdString(dll.name()) + kind + textOf(entry));
    }
}

void compareImports(const PeImage& image, const LIEF::PE::Binary& reference) {
    QStringList expected;
    listImports(reference.imports(), " ", expected);
    listImports(reference.delay_imports(), " later ", expected);
    QStringList read;
    for (const ImportedDll& dll : image.imports()) {
        for (const Symbol& symbol : dll.symbols)
            read.append(dll.name + (dll.isDelayed ? " later " : " ") + symbol.text());
    }
    QCOMPARE(read, expected);
}

void compareExports(const PeImage& image, const LIEF::PE::Export& exports) {
    quint32 named = 0;
    for (const LIEF::PE::ExportEntry& entry : exports.entries()) {
        const auto byOrdinal = image.findExport({{}, entry.ordinal()});
        QVERIFY2(byOrdinal, entry.name().c_str());
        const std::string forwarder(byOrdinal.value_or(Export{}).forwarder);
        const auto forward = entry.forward_information();
        QCOMPARE(forwarder, entry.is_forwarded() ? forward.library + '.' + forward.function : std::string());
        // LIEF 0.12 names a forwarded export after its target.
        const std::string& name = entry.name();
        QVERIFY2(name.empty() || name == forwarder || image.findExport({name}), name.c_str());
        QVERIFY(!image.findExport({name + '\x01'}));
        named += name.empty() ? 0 : 1;
    }
    quint32 read = 0;
    for (quint32 index = 0; index < image.exportedNameCount(); ++index)
        read += image.exportedName(index).size() <= longestExportName ? 1 : 0;
    QCOMPARE(read, named);
}

void compare(QByteArrayView bytes) {
    const PeImage image(bytes);
    const auto reference = LIEF::PE::Parser::parse(std::vector<uint8_t>(bytes.begin(), bytes.end()));
    QVERIFY(reference);
    QCOMPARE(static_cast<unsigned>(image.architecture()),
             static_cast<unsigned>(reference->header().machine()));
    QCOMPARE(image.linkerVersion(), QVersionNumber(reference->optional_header().major_linker_version(),
                                                   reference->optional_header().minor_linker_version()));
    QCOMPARE(versionOf(image), versionOf(*reference));
    compareImports(image, *reference);
    QCOMPARE(image.hasExportTable(), exportsOf(*reference) != nullptr);
    if (image.hasExportTable())
        compareExports(image, *exportsOf(*reference));
}

void checkProvenance(QByteArray microsoftDll) {
    const Provenance provenance = readProvenance(microsoftDll);
    QVERIFY2(provenance.signer.startsWith(u"Microsoft"), qPrintable(provenance.signer));
    QVERIFY(provenance.signatureMatches);
    QCOMPARE(provenance.linkerBuild / 1000, 35U);
    microsoftDll[0x2000] = static_cast<char>(~microsoftDll.at(0x2000));
    QVERIFY(!readProvenance(microsoftDll).signatureMatches);
}

class LiefAgreementTest : public QObject {
    Q_OBJECT

private slots:
    /// The other tests trust these files, so a reader that we did not write must accept them too.
    void generatedFiles() {
        for (const Architecture architecture : {Architecture::X64, Architecture::X86})
            compare(test::Pe{.imports = {{"a.dll", {"first", "#7"}}, {"later.dll", {"second"}, true}},
                             .exports = {"zeta", "Alpha", "", "moved=other.target"},
                             .version = {14, 44, 35211, 2},
                             .architecture = architecture}
                        .bytes());
    }

    /// ENVSCOPE_WHEELS holds folders of unpacked wheels, one per line; scripts/test.sh sets it.
    void realWheels_data() {
        QTest::addColumn<QString>("path");
        const QStringList folders = qEnvironmentVariable("ENVSCOPE_WHEELS").split(u'\n', Qt::SkipEmptyParts);
        if (folders.isEmpty())
            QSKIP("ENVSCOPE_WHEELS is not set.");
        for (const QString& folder : folders) {
            QVERIFY2(QFileInfo(folder).isDir(), qPrintable(folder));
            for (QDirIterator files(folder, {"*.dll", "*.pyd"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = files.next();
                QTest::newRow(qPrintable(path.mid(folder.lastIndexOf(u'/') + 1))) << path;
            }
        }
    }
    void realWheels() {
        const QFETCH(QString, path);
        const MappedFile file = localFileSystem().map(path).value.value_or(MappedFile{});
        compare(file.bytes);
        if (path.contains(u"msvc-runtime-14.44") && path.endsWith(u"/msvcp140.dll"))
            checkProvenance(file.bytes.toByteArray());
    }
};

} // namespace

ENVSCOPE_SUITE(LiefAgreementTest)
#include "lief_agreement_test.moc"
