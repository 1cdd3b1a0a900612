#pragma once

#include <QJsonObject>
#include <QStringList>

namespace envscope {

/// One of the JSON files in resources/, which are built into the program.
QJsonObject readTable(const QString& name);
/// A sentence of a table, in the user's language.
QString translated(const QJsonValue& text);
QStringList toStrings(const QJsonValue& array);

} // namespace envscope
