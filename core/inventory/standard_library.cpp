#include "core/inventory/standard_library.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/binary/zip_archive.h"
#include "core/knowledge/library_series.h"

#include <algorithm>

namespace envscope {
namespace {

bool mayHaveModule(const Disk& disk, const QString& folder, const QString& name) {
    return std::ranges::any_of(QStringList{".py", ".pyc"}, [&](const QString& ending) {
        const IoResult<Disk::Node> found = disk.locate(ospath::join(folder, name + ending));
        return found.value || found.error.fault != IoFault::Absent;
    });
}

bool mayBeZippedLibrary(const Disk& disk, const QString& path) {
    if (!disk.isFile(path))
        return false;
    const std::optional<MappedFile> mapped = disk.map(path).value;
    try {
        return !mapped || !ZipArchive(*mapped).list("encodings").empty();
    } catch (const InputError& error) {
        disk.notices().add(path, error.message());
        return false;
    }
}

/// `re` refuses an interpreter whose `_sre.MAGIC` is not its own, and that changed in these releases.
bool sharesRegularExpressions(const QVersionNumber& older, const QVersionNumber& newer) {
    return std::ranges::none_of(std::initializer_list<int>{7, 11, 12, 13}, [&](int minor) {
        return older < QVersionNumber(3, minor) && newer >= QVersionNumber(3, minor);
    });
}

} // namespace

bool holdsLibrary(const Disk& disk, const Environment& environment, const QStringList& entries) {
    const auto has = [&](const QString& name) {
        return std::ranges::any_of(entries, [&](const QString& entry) { return mayHaveModule(disk, entry, name); });
    };
    const bool hasEncodings = has("encodings/__init__");
    if (has("os") && (hasEncodings || !has("codecs")))
        return true;
    // From 3.11 `os` is frozen, and on Linux the prefix that Python was built for stands in for the landmark.
    if (hasEncodings && environment.os().isLinux() && environment.pythonIsAtLeast(3, 11))
        return true;
    return std::ranges::any_of(entries, [&](const QString& entry) { return mayBeZippedLibrary(disk, entry); });
}

QVersionNumber seriesOfLibrary(const Disk& disk, const Environment& environment, const QString& folder) {
    if (!disk.isFolder(ospath::child(folder, "encodings")) || !mayHaveModule(disk, folder, "os"))
        return {};
    QSet<QString> modules;
    for (const QString& path : disk.files(folder, u"*.py") + disk.files(folder, u"*.pyc") + disk.folders(folder))
        modules.insert(ospath::name(path).section(u'.', 0, 0));
    return seriesWithModules(modules, QVersionNumber::fromString(environment.pythonSeries()));
}

std::optional<ForeignLibrary> findForeignLibrary(const Disk& disk, const Environment& environment,
                                                 const QStringList& pythonPath) {
    for (const QString& folder : pythonPath) {
        if (environment.python.isNull() || ospath::same(folder, environment.standardLibrary))
            break;
        const QVersionNumber series = seriesOfLibrary(disk, environment, folder);
        if (series.isNull())
            continue;
        if (series.isPrefixOf(environment.python))
            break;
        // A later library calls on built-in functions that this interpreter does not have yet.
        return ForeignLibrary{disk.folder(folder), series,
                              series > environment.python || !sharesRegularExpressions(series, environment.python)};
    }
    return std::nullopt;
}

} // namespace envscope
