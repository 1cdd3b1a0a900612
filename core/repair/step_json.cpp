#include "core/repair/step_json.h"

#include "core/base/input_error.h"
#include "core/knowledge/tables.h"

#include <QJsonArray>

namespace envscope {
namespace {

/// In the order of `Step::Kind`.
QStringList kindNames() {
    return {"move", "write", "variable", "run", "link"};
}

QJsonValue encoded(const std::optional<QByteArray>& bytes) {
    if (!bytes)
        return {};
    return QString::fromLatin1(bytes->toBase64());
}

std::optional<QByteArray> decoded(const QJsonValue& text) {
    if (!text.isString())
        return std::nullopt;
    return QByteArray::fromBase64(text.toString().toLatin1());
}

} // namespace

QJsonObject toJson(const Step& step) {
    QJsonObject variables;
    for (auto item = step.variables.begin(); item != step.variables.end(); ++item)
        variables.insert(item.key(), item.value());
    return {{"kind", kindNames().at(static_cast<qsizetype>(step.kind))},
            {"target", step.target},
            {"store", step.store},
            {"fingerprint", QString::fromLatin1(step.fingerprint.toHex())},
            {"before", encoded(step.before)},
            {"after", encoded(step.after)},
            {"expandable", step.isExpandable},
            {"machine_wide", step.isMachineWide},
            {"command", QJsonArray::fromStringList(step.command)},
            {"variables", variables},
            {"administrator", step.needsAdministrator},
            {"watched", step.isWatched}};
}

Step stepFromJson(const QJsonObject& object) {
    const qsizetype kind = kindNames().indexOf(object["kind"].toString());
    if (kind < 0)
        throw InputError(Message::tr("It has a step of no known kind."));
    Step step{.kind = static_cast<Step::Kind>(kind),
              .target = object["target"].toString(),
              .store = object["store"].toString(),
              .fingerprint = QByteArray::fromHex(object["fingerprint"].toString().toLatin1()),
              .before = decoded(object["before"]),
              .after = decoded(object["after"]),
              .isExpandable = object["expandable"].toBool(),
              .isMachineWide = object["machine_wide"].toBool(),
              .command = toStrings(object["command"]),
              .needsAdministrator = object["administrator"].toBool(),
              .isWatched = object["watched"].toBool()};
    const QJsonObject variables = object["variables"].toObject();
    for (auto item = variables.begin(); item != variables.end(); ++item)
        step.variables.insert(item.key(), item.value().toString());
    return step;
}

} // namespace envscope
