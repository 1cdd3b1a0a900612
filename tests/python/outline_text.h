#pragma once

#include "core/python/outline/outline.h"

#include <array>
#include <string>
#include <utility>

namespace envscope::test {

/// A tree as `Kind'text'(child child)`, with `_` for `Nothing`, and names and integers as they are. Each
/// `Deferred` is parsed, and shown as its function.
inline std::string textOf(const syntax::Node& node, const Outline& outline, QByteArrayView source) {
    using syntax::Kind;
    // clang-format off
    static constexpr auto kinds = std::to_array<const char*>({
        "_", "Block", "Import", "ImportFrom", "Alias", "Assign", "AugmentedAssign", "Delete", "If", "For",
        "While", "Try", "Handler", "With", "Raise", "Assert", "Return", "Break", "Continue", "Global",
        "Nonlocal", "FunctionDefinition", "ClassDefinition", "Function", "Deferred", "Parameter",
        "KeywordParameter", "StarParameter", "DoubleStarParameter", "", "Attribute", "Call", "Keyword", "Star",
        "DoubleStar", "String", "FormattedString", "", "True", "False", "None", "Tuple", "List", "Set",
        "Dictionary", "Pair", "Subscript", "Slice", "Binary", "Not", "And", "Or", "Comparison", "Conditional",
        "Walrus", "Comprehension", "ForClause", "IfClause", "Unknown"});
    // clang-format on
    static_assert(kinds.size() == static_cast<size_t>(Kind::Unknown) + 1);
    if (node.is(Kind::Deferred))
        return textOf(outline.function(node, source), outline, source);
    if (node.is(Kind::Integer))
        return std::to_string(node.number());
    if (node.is(Kind::Name))
        return std::string(node.text());
    std::string text = kinds.at(static_cast<size_t>(node.kind()));
    if (!node.text().empty())
        text.append("'").append(node.text()).append("'");
    char separator = '(';
    for (const syntax::Node& child : node.children())
        text.append(1, std::exchange(separator, ' ')).append(textOf(child, outline, source));
    return node.children().empty() ? text : text + ')';
}

} // namespace envscope::test
