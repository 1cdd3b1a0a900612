#include "core/knowledge/windows_dlls.h"

#include "core/knowledge/tables.h"

#include <QSet>

namespace envscope {
namespace {

QSet<QString> namesIn(const QString& group) {
    const QStringList names = toStrings(readTable("windows_dlls").value(group).toObject().value("names"));
    return {names.begin(), names.end()};
}

} // namespace

bool isInEveryWindows(const QString& dll) {
    static const QSet<QString> names = namesIn("system");
    return names.contains(dll.toLower());
}

bool isSideBySideDll(const QString& dll) {
    static const QSet<QString> names = namesIn("side_by_side");
    return names.contains(dll.toLower());
}

} // namespace envscope
