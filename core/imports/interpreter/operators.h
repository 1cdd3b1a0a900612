#pragma once

#include "core/imports/interpreter/heap.h"

#include <compare>

/// What Python's operators give for known values. Each gives nothing, or an opaque value, where it cannot
/// tell.
namespace envscope::py {

std::optional<bool> truthOf(const Value& value);
std::optional<bool> areEqual(const Value& left, const Value& right);
std::optional<std::weak_ordering> orderOf(const Value& left, const Value& right);
/// Every comparison but `in`.
std::optional<bool> compare(Text relation, const Value& left, const Value& right);
/// For text, lists and dictionaries.
std::optional<bool> contains(const Value& container, const Value& item);

Value binary(Heap& heap, Text operation, const Value& left, const Value& right);
Value sliceOf(Heap& heap, const Value& sequence, const Value& start, const Value& stop, const Value& step);

/// `str(value)`.
std::optional<std::string> asString(const Value& value);
/// `repr(value)`.
std::optional<std::string> asRepr(const Value& value);

/// Its own fact, and that of what was put into it.
const Fact* factOf(const Value& value);

/// The items that iterating over a value gives.
struct Items {
    std::vector<Value> known;
    bool areAll = false;
};
Items itemsOf(const Value& value);

/// Null if no known key is equal.
Value* findIn(Dictionary& dictionary, const Value& key);
void storeIn(Heap& heap, Dictionary& dictionary, const Value& key, const Value& value);

} // namespace envscope::py
