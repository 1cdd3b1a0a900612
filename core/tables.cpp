#include "core/tables.h"

#include "core/text.h"

#include <QFile>
#include <QJsonDocument>

namespace envscope {

QJsonObject readTable(const QString& name) {
    QFile file(":/tables/" + name + ".json");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The table %s is not built in.", qPrintable(name));
    return QJsonDocument::fromJson(file.readAll()).object();
}

QString translated(const QJsonValue& text) {
    return Text::tr(text.toString().toUtf8().constData());
}

QStringList toStrings(const QJsonValue& array) {
    return array.toVariant().toStringList();
}

} // namespace envscope
