#include "core/knowledge/standard_modules.h"

#include "core/knowledge/tables.h"

#include <QHash>

namespace envscope {
namespace {

QHash<QString, StandardModule> readModules() {
    QHash<QString, StandardModule> modules;
    for (const QJsonObject& row : verifiedRows(readTable("standard_modules").value("modules"))) {
        StandardModule module{.since = toVersion(row["since"]),
                              .removedIn = toVersion(row["removedIn"]),
                              .mayBeBuiltIn = row["mayBeBuiltIn"].toBool(),
                              .standIn = row["standIn"].toString()};
        if (const QString system = row["system"].toString(); !system.isEmpty())
            module.system = Os(system == u"linux" ? Os::Kind::Linux : Os::Kind::Windows);
        for (const QString& name : toStrings(row["names"]))
            modules.insert(name, module);
    }
    return modules;
}

} // namespace

const StandardModule* standardModule(const QString& name) {
    static const QHash<QString, StandardModule> modules = readModules();
    const auto found = modules.constFind(name);
    return found == modules.constEnd() ? nullptr : &*found;
}

} // namespace envscope
