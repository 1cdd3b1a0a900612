#include "core/inventory/toml.h"

#include "core/base/message.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <sstream>

// toml++ recurses into every level, and has no limit of its own for those that a dotted key opens.
#define TOML_MAX_NESTED_VALUES 32 // NOLINT(modernize-macro-to-enum)
// Some of its assertions fail on bad input such as "[=", which it then goes on to report properly. With
// NDEBUG it would have the compiler assume them.
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#include <toml++/toml.h>

namespace envscope {
namespace {

bool hasKeyOfTooManyParts(const QString& text) {
    static const QRegularExpression parts(
        R"((?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32})");
    return text.contains(parts);
}

} // namespace

QJsonObject readToml(const Disk& disk, const QString& path) {
    const std::optional<QString> text = disk.readText(path);
    if (!text)
        return {};
    if (hasKeyOfTooManyParts(*text)) {
        disk.notices().add(path, Message::tr("It is nested too deeply, and was not read."));
        return {};
    }
    try {
        const toml::table table = toml::parse(text->toStdString());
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
