#pragma once

#include <QJsonObject>
#include <QStringList>

namespace envscope {

/// One of the JSON files in resources/, which are built into the program.
QJsonObject readTable(const QString& name);
QStringList toStrings(const QJsonValue& array);

} // namespace envscope
