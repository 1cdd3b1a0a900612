#include "core/managers/toml.h"

#include "core/base/message.h"

#include <QJsonDocument>

#include <toml++/toml.h>

#include <sstream>

namespace envscope {

QJsonObject readToml(const Disk& disk, const QString& path) {
    try {
        const toml::table table = toml::parse(disk.readText(path).value_or(QString()).toStdString());
        std::ostringstream json;
        json << toml::json_formatter(table);
        return QJsonDocument::fromJson(QByteArray::fromStdString(json.str())).object();
    } catch (const toml::parse_error& error) {
        disk.notices().add(path,
                           Message::tr("It is not valid TOML: %1, in line %2.")
                               .arg(as::text(QString::fromUtf8(error.what())), error.source().begin.line));
        return {};
    }
}

} // namespace envscope
