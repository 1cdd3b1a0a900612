#include "core/imports/library/library.h"

#include <algorithm>
#include <array>

namespace envscope::py {
namespace {

void insertAt(Interpreter& run, List& list, size_t place, const Items& items) {
    run.touch(list);
    list.isOpen |= !items.areAll;
    if (!run.heap().grow(list.items.size(), items.known.size())) {
        list.isOpen = true;
        return;
    }
    for (const Value& item : items.known)
        list.fact = weightier(list.fact, list.isWatched ? nullptr : item.fact);
    list.items.insert(list.items.begin() + static_cast<qsizetype>(std::min(place, list.items.size())),
                      items.known.begin(), items.known.end());
}

/// A method can be taken from its type and given anything, so each finds its object for itself.
template <typename Object, Value (*method)(Call&, Object&)>
Value on(Call& call) {
    auto* object = call[0].as<Object>();
    return object == nullptr ? Value() : method(call, *object);
}

Value append(Call& call, List& list) {
    insertAt(call.run, list, list.items.size(), {{call[1]}, true});
    return None();
}

Value extendList(Call& call, List& list) {
    extend(call.run, list, call[1]);
    return None();
}

Value insert(Call& call, List& list) {
    const qint64 place = call[1].number().value_or(-1);
    insertAt(call.run, list, place < 0 ? list.items.size() : static_cast<size_t>(place), {{call[2]}, true});
    return None();
}

Value remove(Call& call, List& list) {
    call.run.touch(list);
    const auto found =
        std::ranges::find_if(list.items, [&](const Value& item) { return areEqual(item, call[1]) == true; });
    if (found == list.items.end())
        list.isOpen |= !list.isWatched;
    else if (!call.run.isUnsure())
        list.items.erase(found);
    return call.run.guess();
}

Value pop(Call& call, List& list) {
    call.run.touch(list);
    const auto size = static_cast<qint64>(list.items.size());
    const qint64 place = call.given(1).value_or(qint64{-1}).number().value_or(size);
    if (list.isOpen || call.run.isUnsure() || place >= size || place < -size) {
        list.isOpen |= !list.isWatched;
        return call.run.guess();
    }
    const auto found = list.items.begin() + (place < 0 ? place + size : place);
    const Value item = *found;
    list.items.erase(found);
    return item;
}

Value copyList(Call& call, List& list) {
    return call.heap().list(list.items, list.kind, list.isOpen);
}

Value unite(Call& call) {
    return call.size() == 2 ? binary(call.heap(), "|", call[0], call[1]) : Value();
}

/// Order is seldom what a condition asks about.
Value reorder(Call& /*call*/) {
    return None();
}

/// `sys.version_info` is a tuple whose items have names.
template <qint64 index>
Value field(Call& call) {
    return call.run.item(call[0], index);
}

Value get(Call& call, Dictionary& dictionary) {
    if (const Value* found = findIn(dictionary, call[1]))
        return *found;
    return call.run.isIn(call[1], call[0]).number() == 0 ? call.given(2, "default").value_or(None())
                                                         : Value();
}

Value setDefault(Call& call, Dictionary& dictionary) {
    if (const Value* found = findIn(dictionary, call[1]))
        return *found;
    const Value value = dictionary.isOpen ? Value() : call.given(2).value_or(None());
    call.run.setItem(call[0], call[1], value);
    return value;
}

Value popKey(Call& call, Dictionary& dictionary) {
    const Value value = call.size() > 2 ? get(call, dictionary) : call.run.item(call[0], call[1]);
    if (Value* found = findIn(dictionary, call[1])) {
        *found = {};
        dictionary.isOpen = true;
    }
    return value;
}

Value updateDictionary(Call& call, Dictionary& dictionary) {
    call.run.touch(dictionary);
    if (const std::optional<Value> more = call.given(1))
        update(call.heap(), dictionary, *more);
    for (const auto& [name, value] : call.arguments.named)
        storeIn(call.heap(), dictionary, name, value);
    return None();
}

Value copyDictionary(Call& call, Dictionary& /*dictionary*/) {
    Dictionary* copy = call.heap().dictionary();
    update(call.heap(), *copy, call[0]);
    return copy;
}

enum class View { Keys, Values, Pairs };

template <View view>
Value viewOf(Call& call, Dictionary& dictionary) {
    std::vector<Value> items;
    for (const auto& [key, value] : dictionary.items) {
        if constexpr (view == View::Pairs)
            items.push_back(call.heap().tuple({key, value}));
        else
            items.push_back(view == View::Keys ? key : value);
    }
    const bool isUnfilled = items.empty() && dictionary.birth != call.heap().call;
    return call.heap().list(std::move(items), List::Kind::List, dictionary.isOpen || isUnfilled);
}

constexpr auto table = std::to_array<Builtin>({
    {"list.append", on<List, append>},
    {"list.add", on<List, append>},
    {"list.extend", on<List, extendList>},
    {"list.update", on<List, extendList>},
    {"list.insert", on<List, insert>},
    {"list.remove", on<List, remove>},
    {"list.pop", on<List, pop>},
    {"list.copy", on<List, copyList>},
    {"list.union", unite},
    {"list.sort", reorder},
    {"list.major", field<0>, true},
    {"list.minor", field<1>, true},
    {"list.micro", field<2>, true},
    {"dict.get", on<Dictionary, get>},
    {"dict.setdefault", on<Dictionary, setDefault>},
    {"dict.pop", on<Dictionary, popKey>},
    {"dict.update", on<Dictionary, updateDictionary>},
    {"dict.copy", on<Dictionary, copyDictionary>},
    {"dict.keys", on<Dictionary, viewOf<View::Keys>>},
    {"dict.values", on<Dictionary, viewOf<View::Values>>},
    {"dict.items", on<Dictionary, viewOf<View::Pairs>>},
});

} // namespace

void extend(Interpreter& run, List& list, const Value& more) {
    insertAt(run, list, list.items.size(), itemsOf(more));
}

void assignSlice(Interpreter& run, List& list, const Value& start, const Value& stop, const Value& items) {
    const Items added = itemsOf(items);
    if (start.is<None>() && stop.is<None>()) {
        // One that is not known is taken to put back, or to filter, what is there.
        if (!added.areAll)
            return;
        list.items.clear();
    }
    insertAt(run, list, static_cast<size_t>(std::max(start.number().value_or(0), qint64{0})), added);
}

void update(Heap& heap, Dictionary& dictionary, const Value& more) {
    if (const auto* other = more.as<Dictionary>()) {
        dictionary.isOpen |= other->isOpen;
        for (const auto& [key, value] : std::vector(other->items))
            storeIn(heap, dictionary, key, value);
        return;
    }
    const Items pairs = itemsOf(more);
    dictionary.isOpen |= !pairs.areAll;
    for (const Value& each : pairs.known) {
        Items pair = itemsOf(each);
        pair.known.resize(2);
        storeIn(heap, dictionary, pair.known[0], pair.known[1]);
    }
}

Builtins containerMethods() {
    return table;
}

} // namespace envscope::py
