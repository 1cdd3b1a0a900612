// Answers the questions of tests/lab/test_python_formats.py: a JSON array of them in, one of answers out.
// A question is an array of its kind and its arguments. The answer for text that does not parse is null.

#include "core/python/conda_spec.h"
#include "core/python/conda_version.h"
#include "core/python/metadata.h"
#include "core/python/name.h"
#include "core/python/wheel.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>
#include <sstream>

using namespace envscope;

namespace {

Interpreter interpreterIn(const QJsonValue& json) {
    return {.python = QVersionNumber::fromString(json["python"].toString()),
            .isWindows = json["is_windows"].toBool(),
            .machine = json["machine"].toString(),
            .isFreeThreaded = json["is_free_threaded"].toBool(),
            .glibc = QVersionNumber::fromString(json["glibc"].toString())};
}

QJsonArray sorted(QStringList texts) {
    texts.sort();
    texts.removeDuplicates();
    return QJsonArray::fromStringList(texts);
}

QJsonArray describe(const SpecifierSet& specifier) {
    return sorted(specifier.toString().split(u',', Qt::SkipEmptyParts));
}

QJsonArray describe(const Requirement& requirement) {
    return {requirement.name, sorted(requirement.extras), describe(requirement.specifier), requirement.url,
            requirement.marker ? requirement.marker->toString() : QString()};
}

QJsonArray describe(const QList<WheelTag>& tags) {
    QStringList texts;
    for (const WheelTag& tag : tags)
        texts.append(tag.toString());
    return sorted(texts);
}

template <typename Value>
QJsonArray relations(const Value& left, const Value& right) {
    return {left<right, left == right, left> right};
}

QJsonValue answerVersion(const QString& text, const QJsonArray& /*more*/) {
    const auto version = Version::parse(text);
    if (!version)
        return {};
    return QJsonArray{version->toString(), version->isPreRelease(), version->local()};
}

QJsonValue answerOrder(const QString& text, const QJsonArray& more) {
    const auto left = Version::parse(text);
    const auto right = Version::parse(more[0].toString());
    if (!left || !right)
        return {};
    return relations(*left, *right);
}

QJsonValue answerSpecifier(const QString& text, const QJsonArray& more) {
    const auto specifier = SpecifierSet::parse(text);
    if (!specifier)
        return {};
    return QJsonArray{describe(*specifier), specifier->contains(more[0].toString())};
}

QJsonValue answerMarker(const QString& text, const QJsonArray& more) {
    const auto marker = Marker::parse(text);
    if (!marker)
        return {};
    const auto holds = marker->holds(interpreterIn(more[0]), more[1].toString());
    return QJsonArray{marker->toString(), holds ? QJsonValue(*holds) : QJsonValue()};
}

QJsonValue answerRequirement(const QString& text, const QJsonArray& /*more*/) {
    const auto requirement = Requirement::parse(text);
    if (!requirement)
        return {};
    return describe(*requirement);
}

QJsonValue answerWheelName(const QString& text, const QJsonArray& more) {
    const auto wheel = WheelName::parse(text);
    if (!wheel)
        return {};
    const Interpreter interpreter = interpreterIn(more[0]);
    return QJsonArray{
        normalName(wheel->name), wheel->version.toString(), wheel->build, describe(wheel->tags),
        std::ranges::any_of(wheel->tags, [&](const WheelTag& tag) { return fits(tag, interpreter); })};
}

QJsonValue answerWheelFile(const QString& text, const QJsonArray& /*more*/) {
    return describe(tagsInWheelFile(text.toUtf8()));
}

QJsonValue answerMetadata(const QString& text, const QJsonArray& /*more*/) {
    const Metadata metadata = parseMetadata(text.toUtf8());
    QJsonArray requirements;
    for (const Requirement& requirement : metadata.requirements)
        requirements.append(describe(requirement));
    return QJsonArray{metadata.name,
                      metadata.version,
                      describe(metadata.requiresPython),
                      requirements,
                      sorted(metadata.unreadable),
                      sorted(metadata.extras)};
}

QJsonValue answerCondaOrder(const QString& text, const QJsonArray& more) {
    const auto left = CondaVersion::parse(text);
    const auto right = CondaVersion::parse(more[0].toString());
    if (!left || !right)
        return {};
    return QJsonArray{left->toString(), relations(*left, *right), left->startsWith(*right)};
}

QJsonValue answerCondaSpec(const QString& text, const QJsonArray& more) {
    const auto spec = CondaSpec::parse(text);
    if (!spec)
        return {};
    return QJsonArray{spec->name(), spec->matches(more[0].toString(), more[1].toString())};
}

} // namespace

int main() {
    const QHash<QString, QJsonValue (*)(const QString&, const QJsonArray&)> kinds{
        {"version", answerVersion},         {"order", answerOrder},
        {"specifier", answerSpecifier},     {"marker", answerMarker},
        {"requirement", answerRequirement}, {"wheel_name", answerWheelName},
        {"wheel_file", answerWheelFile},    {"metadata", answerMetadata},
        {"conda_order", answerCondaOrder},  {"conda_spec", answerCondaSpec}};
    std::ios::sync_with_stdio(false);
    std::ostringstream input;
    input << std::cin.rdbuf();

    QJsonArray answers;
    for (const auto& each : QJsonDocument::fromJson(QByteArray::fromStdString(input.str())).array()) {
        QJsonArray question = each.toArray();
        const auto answer = kinds.value(question.takeAt(0).toString());
        if (answer == nullptr) {
            qCritical("A question must start with one of: %s", qPrintable(kinds.keys().join(u' ')));
            return 2;
        }
        const QString text = question.takeAt(0).toString();
        answers.append(answer(text, question));
    }
    std::cout << QJsonDocument(answers).toJson(QJsonDocument::Compact).toStdString();
    return 0;
}
