#include "core/imports/library/library.h"

#include <algorithm>
#include <array>

namespace envscope::py {
namespace {

constexpr Text whitespace = " \t\r\n\f\v";

template <Value (*method)(Call&, Text)>
Value on(Call& call) {
    const auto text = call.text(0);
    return text ? method(call, *text) : Value();
}

template <bool atStart>
Value hasAtEdge(Call& call, Text text) {
    const Items options = call[1].is<List*>() ? itemsOf(call[1]) : Items{{call[1]}, true};
    bool isSure = options.areAll;
    for (const Value& option : options.known) {
        const auto part = option.text();
        isSure &= part.has_value();
        if (part && call.size() == 2 && (atStart ? text.starts_with(*part) : text.ends_with(*part)))
            return true;
    }
    return isSure && call.size() == 2 ? Value(false) : Value();
}

template <bool atStart>
Value removeAtEdge(Call& call, Text text) {
    const auto part = call[1].text();
    if (!part)
        return {};
    if (atStart && text.starts_with(*part))
        text.remove_prefix(part->size());
    if (!atStart && text.ends_with(*part))
        text.remove_suffix(part->size());
    return text;
}

template <bool atStart, bool atEnd>
Value strip(Call& call, Text text) {
    const auto letters = call.given(1).value_or(whitespace).text();
    if (!letters)
        return {};
    if (atStart)
        text.remove_prefix(std::min(text.find_first_not_of(*letters), text.size()));
    if (atEnd)
        text = text.substr(0, text.find_last_not_of(*letters) + 1);
    return text;
}

template <bool fromStart>
Value split(Call& call, Text text) {
    const Value given = call.given(1, "sep").value_or(None());
    auto count = call.given(2, "maxsplit").value_or(qint64{-1}).number();
    if (given.is<None>() && count == -1)
        return call.heap().list(qt(text).simplified().split(u' ', Qt::SkipEmptyParts));
    const Text separator = given.text().value_or(Text());
    if (separator.empty() || !count)
        return {};
    std::vector<Value> parts;
    for (qint64 left = *count; left != 0; --left) {
        const size_t at = fromStart ? text.find(separator) : text.rfind(separator);
        if (at == Text::npos)
            break;
        const Text before = text.substr(0, at);
        const Text after = text.substr(at + separator.size());
        parts.emplace_back(fromStart ? before : after);
        text = fromStart ? after : before;
    }
    parts.emplace_back(text);
    if (!fromStart)
        std::ranges::reverse(parts);
    return call.heap().list(std::move(parts));
}

template <bool fromStart>
Value partition(Call& call, Text text) {
    const auto separator = call[1].text();
    if (!separator)
        return {};
    const size_t at = fromStart ? text.find(*separator) : text.rfind(*separator);
    if (at != Text::npos)
        return call.heap().tuple({text.substr(0, at), *separator, text.substr(at + separator->size())});
    return call.heap().tuple({fromStart ? text : Text(), Text(), fromStart ? Text() : text});
}

Value join(Call& call, Text separator) {
    const Items items = itemsOf(call[1]);
    const Value unknown(Opaque(), factOf(call[1]));
    std::string text;
    for (const Value& item : items.known) {
        const auto part = item.text();
        if (!part || text.size() > Heap::maxTextBytes)
            return unknown;
        text.append(&item == items.known.data() ? Text() : separator).append(*part);
    }
    return items.areAll ? call.heap().text(text).from(unknown.fact) : unknown;
}

Value replace(Call& call, Text text) {
    const auto old = call[1].text();
    const auto next = call[2].text();
    if (!old || !next || old->empty() || call.size() > 3 ||
        text.size() * next->size() > Heap::maxTextBytes * 16)
        return {};
    return call.heap().text(qt(text).replace(qt(*old), qt(*next)));
}

std::optional<std::string> fieldOf(const Call& call, Text field, size_t& next) {
    const bool wantsRepr = field.ends_with("!r");
    field.remove_suffix(wantsRepr ? 2 : 0);
    size_t index = call.size();
    if (field.empty())
        index = next++;
    else if (field.size() == 1 && field[0] >= '0' && field[0] <= '9')
        index = static_cast<size_t>(field[0] - '0') + 1;
    const Value value = call.given(index, field).value_or(Value());
    return wantsRepr ? asRepr(value) : asString(value);
}

Value format(Call& call, Text pattern) {
    std::string text;
    size_t next = 1;
    for (size_t at = 0; at < pattern.size() && text.size() <= Heap::maxTextBytes; ++at) {
        const bool isDoubled = pattern.substr(at).starts_with("{{") || pattern.substr(at).starts_with("}}");
        if (pattern[at] != '{' || isDoubled) {
            text += pattern[at];
            at += isDoubled ? 1 : 0;
            continue;
        }
        const size_t end = pattern.find('}', at);
        const auto part = fieldOf(call, pattern.substr(at + 1, end - at - 1), next);
        if (end == Text::npos || !part)
            return {};
        text += *part;
        at = end;
    }
    return call.heap().text(text);
}

Value lower(Call& call, Text text) {
    return call.heap().text(qt(text).toLower());
}
Value upper(Call& call, Text text) {
    return call.heap().text(qt(text).toUpper());
}

Value isDigits(Call& /*call*/, Text text) {
    return !text.empty() && text.find_first_not_of("0123456789") == Text::npos;
}

Value find(Call& call, Text text) {
    const auto part = call[1].text();
    if (!part || call.size() > 2)
        return {};
    return qint64{qt(text).indexOf(qt(*part))};
}

constexpr auto table = std::to_array<Builtin>({
    {"str.startswith", on<hasAtEdge<true>>},
    {"str.endswith", on<hasAtEdge<false>>},
    {"str.removeprefix", on<removeAtEdge<true>>},
    {"str.removesuffix", on<removeAtEdge<false>>},
    {"str.strip", on<strip<true, true>>},
    {"str.lstrip", on<strip<true, false>>},
    {"str.rstrip", on<strip<false, true>>},
    {"str.split", on<split<true>>},
    {"str.rsplit", on<split<false>>},
    {"str.partition", on<partition<true>>},
    {"str.rpartition", on<partition<false>>},
    {"str.join", on<join>},
    {"str.replace", on<replace>},
    {"str.format", on<format>},
    {"str.lower", on<lower>},
    {"str.casefold", on<lower>},
    {"str.upper", on<upper>},
    {"str.isdigit", on<isDigits>},
    {"str.isnumeric", on<isDigits>},
    {"str.isdecimal", on<isDigits>},
    {"str.find", on<find>},
});

} // namespace

Builtins stringMethods() {
    return table;
}

} // namespace envscope::py
