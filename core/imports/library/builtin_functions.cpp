#include "core/imports/library/library.h"

#include <algorithm>
#include <array>

namespace envscope::py {
namespace {

Value toInteger(Call& call) {
    if (const auto number = call[0].number(); number && call.size() == 1)
        return *number;
    const auto text = call[0].text();
    if (!text || call.size() > 1)
        return call.run.guess();
    bool isNumber = false;
    const qint64 number = qt(*text).toLongLong(&isNumber);
    if (isNumber)
        return number;
    return call.run.raiseIfExpected("ValueError", "invalid literal for int()", nullptr);
}

Value textOf(Call& call, const std::optional<std::string>& text) {
    return text ? call.heap().text(*text) : Value();
}

template <List::Kind kind>
Value collect(Call& call) {
    Items items{.areAll = true};
    if (const std::optional<Value> source = call.given(0))
        items = itemsOf(*source);
    return call.heap().list(std::move(items.known), kind, !items.areAll).from(factOf(call[0]));
}

Value makeDictionary(Call& call) {
    Dictionary* dictionary = call.heap().dictionary();
    if (const std::optional<Value> source = call.given(0))
        update(call.heap(), *dictionary, *source);
    for (const auto& [name, value] : call.arguments.named)
        storeIn(call.heap(), *dictionary, name, value);
    return dictionary;
}

Value length(Call& call) {
    if (const auto text = call[0].text())
        return qint64{qt(*text).size()};
    const Items items = itemsOf(call[0]);
    return {items.areAll ? Value::Data(static_cast<qint64>(items.known.size())) : Opaque(), factOf(call[0])};
}

/// `any` looks for a true item, and `all` for a false one.
template <bool sought>
Value findTruth(Call& call) {
    const Items items = itemsOf(call[0]);
    bool isSure = items.areAll;
    for (const Value& item : items.known) {
        const std::optional<bool> holds = truthOf(item);
        if (holds == sought)
            return {sought, item.fact};
        isSure &= holds.has_value();
    }
    return isSure ? Value(!sought, factOf(call[0])) : Value();
}

Value sorted(Call& call) {
    Items items = itemsOf(call[0]);
    if (std::ranges::all_of(items.known, [](const Value& item) { return item.is<Text>(); }))
        std::ranges::stable_sort(items.known, {}, &Value::text);
    return call.heap().list(std::move(items.known), List::Kind::List,
                            !items.areAll || !call.arguments.named.isEmpty());
}

Value mapItems(Call& call) {
    Items items = itemsOf(call[1]);
    if (call.size() != 2)
        return {};
    for (Value& item : items.known)
        item = call.run.call(call[0], {{item}});
    return call.heap().list(std::move(items.known), List::Kind::List, !items.areAll);
}

Value zipItems(Call& call) {
    const Items left = itemsOf(call[0]);
    const Items right = itemsOf(call[1]);
    if (call.size() != 2 || !left.areAll || !right.areAll)
        return {};
    std::vector<Value> pairs;
    for (size_t index = 0; index < std::min(left.known.size(), right.known.size()); ++index)
        pairs.push_back(call.heap().tuple({left.known[index], right.known[index]}));
    return call.heap().list(std::move(pairs));
}

Value enumerate(Call& call) {
    Items items = itemsOf(call[0]);
    const bool isCounted = items.areAll && !call.given(1, "start");
    qint64 index = 0;
    for (Value& item : items.known)
        item = call.heap().tuple({isCounted ? Value(index++) : Value(), item});
    return call.heap().list(std::move(items.known), List::Kind::List, !items.areAll);
}

Value chain(Call& call) {
    Items all{.areAll = !call.arguments.isOpen};
    for (const Value& part : call.arguments.positional) {
        const Items items = itemsOf(part);
        if (all.known.size() <= Heap::maxItems)
            all.known.insert(all.known.end(), items.known.begin(), items.known.end());
        all.areAll &= items.areAll;
    }
    return call.heap().list(std::move(all.known), List::Kind::List, !all.areAll);
}

template <bool wantsLess>
Value extreme(Call& call) {
    const auto ordering = orderOf(call[0], call[1]);
    if (call.size() != 2 || !ordering || !call.arguments.named.isEmpty())
        return {};
    return call[std::is_lt(*ordering) == wantsLess ? 0 : 1];
}

Value opaque(Call& /*call*/) {
    return Opaque{true};
}

Value relation(Call& call, Text name) {
    return compare(name, call[0], call[1]);
}

Value suppress(Call& call) {
    const auto& types = call.arguments.positional;
    return call.heap().instance("suppress", call.heap().tuple({types.begin(), types.end()}));
}

constexpr auto table = std::to_array<Builtin>({
    {"builtins.int", toInteger},
    {"builtins.bool", [](Call& call) { return Value(truthOf(call[0]), factOf(call[0])); }},
    {"builtins.str", [](Call& call) { return textOf(call, asString(call[0])); }},
    {"builtins.repr", [](Call& call) { return textOf(call, asRepr(call[0])); }},
    {"builtins.list", collect<List::Kind::List>},
    {"builtins.tuple", collect<List::Kind::Tuple>},
    {"builtins.set", collect<List::Kind::Set>},
    {"builtins.frozenset", collect<List::Kind::Set>},
    {"builtins.dict", makeDictionary},
    {"builtins.object", [](Call& call) { return Value(call.heap().instance("object")); }},
    {"builtins.len", length},
    {"builtins.any", findTruth<true>},
    {"builtins.all", findTruth<false>},
    {"builtins.sorted", sorted},
    {"builtins.map", mapItems},
    {"builtins.zip", zipItems},
    {"builtins.enumerate", enumerate},
    {"builtins.range", opaque},
    {"builtins.min", extreme<true>},
    {"builtins.max", extreme<false>},
    {"itertools.chain", chain},
    {"operator.lt", [](Call& call) { return relation(call, "<"); }},
    {"operator.le", [](Call& call) { return relation(call, "<="); }},
    {"operator.eq", [](Call& call) { return relation(call, "=="); }},
    {"operator.ne", [](Call& call) { return relation(call, "!="); }},
    {"operator.ge", [](Call& call) { return relation(call, ">="); }},
    {"operator.gt", [](Call& call) { return relation(call, ">"); }},
    {"contextlib.suppress", suppress},
    {"typing.cast", [](Call& call) { return call[1]; }},
    {"typing.TYPE_CHECKING", [](Call&) { return Value(false); }, true},
});

} // namespace

Builtins builtinFunctions() {
    return table;
}

} // namespace envscope::py
