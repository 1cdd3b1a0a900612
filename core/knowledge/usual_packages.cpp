#include "core/knowledge/usual_packages.h"

#include "core/knowledge/tables.h"

namespace envscope {

QString usualPackageOf(const QString& module) {
    const QJsonObject table = readTable("usual_packages");
    return toStrings(table["namesakes"]).contains(module) ? module : table["others"][module].toString();
}

} // namespace envscope
