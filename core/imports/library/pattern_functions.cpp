// Regular expressions, which packages use to take versions and requirements apart.
#include "core/imports/library/library.h"

#include <QRegularExpression>

#include <array>

namespace envscope::py {
namespace {

constexpr size_t maxSubjectBytes = 200;

/// Only a question about the machine is worth compiling a pattern for.
std::optional<QRegularExpression> patternOf(const Call& call, size_t subject, const char* form = "%1") {
    const Instance* compiled = instanceOf(call[0], "Pattern");
    const auto pattern = (compiled == nullptr ? call[0] : compiled->payload).text();
    const auto text = call[subject].text();
    if (!pattern || !text || text->size() > maxSubjectBytes || pattern->size() > maxSubjectBytes ||
        call.size() > subject + 1 || !call.arguments.named.isEmpty())
        return std::nullopt;
    // The limit keeps a pattern that backtracks without end from hanging the scan.
    QRegularExpression expression("(*LIMIT_MATCH=10000)(*NO_JIT)" + QString(form).arg(qt(*pattern)));
    if (!expression.isValid())
        return std::nullopt;
    return expression;
}

std::vector<Value> groupsOf(const Call& call, const QRegularExpressionMatch& match, int first,
                            const Value& unmatched) {
    std::vector<Value> groups;
    for (int group = first; group <= match.regularExpression().captureCount(); ++group)
        groups.push_back(match.capturedStart(group) < 0 ? unmatched
                                                        : call.heap().text(match.captured(group)));
    return groups;
}

Value firstMatch(const Call& call, const char* form) {
    const auto pattern = patternOf(call, 1, form);
    if (!pattern)
        return {};
    const QRegularExpressionMatch match = pattern->match(call.string(1));
    if (!match.isValid())
        return {};
    if (!match.hasMatch())
        return None();
    return call.heap().instance("Match", call.heap().tuple(groupsOf(call, match, 0, None())));
}

Value match(Call& call) {
    return firstMatch(call, R"(\A(?:%1))");
}
Value search(Call& call) {
    return firstMatch(call, "%1");
}
Value fullMatch(Call& call) {
    return firstMatch(call, R"(\A(?:%1)\z)");
}

Value findAll(Call& call) {
    const auto pattern = patternOf(call, 1);
    if (!pattern)
        return {};
    const int count = pattern->captureCount();
    std::vector<Value> found;
    for (const QRegularExpressionMatch& each : pattern->globalMatch(call.string(1))) {
        std::vector<Value> groups = groupsOf(call, each, count == 0 ? 0 : 1, Text());
        found.push_back(count > 1 ? call.heap().tuple(std::move(groups)) : groups.front());
    }
    return call.heap().list(std::move(found));
}

Value splitAt(Call& call) {
    const auto pattern = patternOf(call, 1);
    return pattern && pattern->captureCount() == 0 ? call.heap().list(call.string(1).split(*pattern))
                                                   : Value();
}

Value substitute(Call& call) {
    const auto pattern = patternOf(call, 2);
    const QString replacement = call.string(1);
    if (!pattern || replacement.isNull() || replacement.contains(u'\\'))
        return {};
    return call.heap().text(call.string(2).replace(*pattern, replacement));
}

Value compile(Call& call) {
    if (call.size() != 1 || !call.arguments.named.isEmpty() || !call[0].text())
        return Opaque{true};
    return call.heap().instance("Pattern", call[0]);
}

Value groupsIn(const Call& call) {
    const Instance* found = instanceOf(call[0], "Match");
    return found == nullptr ? Value() : found->payload;
}

Value group(Call& call) {
    return call.size() > 2 ? Value() : call.run.item(groupsIn(call), call.given(1).value_or(qint64{0}));
}

Value groups(Call& call) {
    return call.size() > 1 ? Value() : sliceOf(call.heap(), groupsIn(call), qint64{1}, None(), None());
}

constexpr auto table = std::to_array<Builtin>({
    {"re.compile", compile},
    {"re.match", match},
    {"re.search", search},
    {"re.fullmatch", fullMatch},
    {"re.findall", findAll},
    {"re.split", splitAt},
    {"re.sub", substitute},
    {"Pattern.match", match},
    {"Pattern.search", search},
    {"Pattern.fullmatch", fullMatch},
    {"Pattern.findall", findAll},
    {"Pattern.split", splitAt},
    {"Pattern.sub", substitute},
    {"Match.group", group},
    {"Match.__getitem__", group},
    {"Match.groups", groups},
});

} // namespace

Builtins patternFunctions() {
    return table;
}

} // namespace envscope::py
