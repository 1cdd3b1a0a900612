#include "core/knowledge/tables.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace envscope {

QJsonObject readTable(const QString& name) {
    QFile file(":/tables/" + name + ".json");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The table %s is not built in.", qPrintable(name));
    return QJsonDocument::fromJson(file.readAll()).object();
}

Message toMessage(const QJsonValue& text) {
    return Message::tr(text.toString().toUtf8().constData());
}

QStringList toStrings(const QJsonValue& array) {
    return array.toVariant().toStringList();
}

QVersionNumber toVersion(const QJsonValue& text) {
    return QVersionNumber::fromString(text.toString());
}

std::vector<QJsonObject> verifiedRows(const QJsonValue& array) {
    std::vector<QJsonObject> rows;
    const QJsonArray items = array.toArray();
    for (const auto& item : items) {
        if (item.toObject().value("verified").toBool(true))
            rows.push_back(item.toObject());
    }
    return rows;
}

QVersionNumber seriesOf(const QString& version) {
    return QVersionNumber(QVersionNumber::fromString(version).segments().mid(0, 2));
}

} // namespace envscope
