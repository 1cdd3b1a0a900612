#include "core/repair/loaded_libraries.h"

#include "core/base/ospath.h"

#include <QSet>

#include <algorithm>

namespace envscope {
namespace {

/// Linux shows a library under its real name, which has more of the version.
QString stemOf(const QString& path) {
    return ospath::key(ospath::name(path)).section(".so", 0, 0);
}

QStringList predictedIn(const ImportResult& import) {
    QStringList paths;
    for (const Load& load : import.loads) {
        for (const Request& request : load.succeeded ? load.requests : std::vector<Request>())
            paths.append(request.path);
    }
    return ospath::unique(paths);
}

} // namespace

void compareLibraries(const Disk& disk, const ImportResult& import, const QStringList& loaded,
                      RealRun& real) {
    const QStringList predicted = predictedIn(import);
    QSet<QString> expected;
    for (const QString& path : predicted)
        expected.insert(disk.identity(path));
    QSet<QString> present;
    QStringList unexpected;
    for (const QString& path : loaded) {
        const QString identity = disk.identity(path);
        present.insert(identity);
        if (!expected.contains(identity))
            unexpected.append(ospath::clean(path));
    }
    // A library that the code never came to load is no difference that matters.
    for (const QString& path : predicted) {
        if (present.contains(disk.identity(path)))
            ++real.sameLibraries;
        else if (const auto other = std::ranges::find(unexpected, stemOf(path), stemOf);
                 other != unexpected.end())
            real.otherCopies.push_back({path, *other});
    }
}

} // namespace envscope
