#pragma once

#include "core/base/message.h"

#include <QJsonObject>
#include <QStringList>
#include <QVersionNumber>

namespace envscope {

/// One of the JSON files in resources/, which are built into the program.
QJsonObject readTable(const QString& name);
/// A sentence of a table, which is translated like those in the code.
Message toMessage(const QJsonValue& text);
QStringList toStrings(const QJsonValue& array);
QVersionNumber toVersion(const QJsonValue& text);
/// The objects of an array, less those marked `"verified": false`.
std::vector<QJsonObject> verifiedRows(const QJsonValue& array);
/// The first two numbers of a version, by which the tables go.
QVersionNumber seriesOf(const QString& version);

} // namespace envscope
