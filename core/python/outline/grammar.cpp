#include "core/python/outline/grammar.h"

#include "core/python/outline/failure.h"

#include <map>
#include <mutex>
#include <vector>

extern "C" const TSLanguage* tree_sitter_python();

namespace envscope::outlining {
namespace {

/// Only recovery from an error can take this long, and the first error ends a file's parsing.
constexpr quint64 maxMicroseconds = 3'000'000;

std::vector<Rule> rulesBySymbol() {
    using enum Rule;
    // clang-format off
    const std::map<std::string_view, Rule> named{
        {"identifier", Identifier}, {"attribute", Attribute}, {"call", Call}, {"argument_list", Arguments},
        {"keyword_argument", Keyword}, {"dictionary_splat", DoubleStar}, {"subscript", Subscript},
        {"slice", Slice}, {"parenthesized_expression", Parentheses}, {"expression_list", BareTuple},
        {"pattern_list", BareTuple}, {"tuple", Tuple}, {"tuple_pattern", Tuple}, {"list", List},
        {"list_pattern", List}, {"set", Set}, {"dictionary", Dictionary}, {"pair", Pair},
        {"list_comprehension", Comprehension}, {"set_comprehension", Comprehension},
        {"dictionary_comprehension", Comprehension}, {"generator_expression", Comprehension},
        {"for_in_clause", ForClause}, {"if_clause", IfClause}, {"unary_operator", Unary},
        {"not_operator", Not}, {"binary_operator", Binary}, {"boolean_operator", Boolean},
        {"comparison_operator", Comparison}, {"conditional_expression", Conditional}, {"lambda", Lambda},
        {"await", Await}, {"yield", Yield}};
    // clang-format on
    const TSLanguage* const language = tree_sitter_python();
    std::vector<Rule> rules(ts_language_symbol_count(language), Other);
    for (size_t index = 0; index < rules.size(); ++index) {
        const auto symbol = static_cast<TSSymbol>(index);
        if (ts_language_symbol_type(language, symbol) != TSSymbolTypeRegular)
            rules[index] = Punctuation;
        else if (const auto found = named.find(ts_language_symbol_name(language, symbol));
                 found != named.end())
            rules[index] = found->second;
    }
    return rules;
}

/// As many parsers as have been at work at once. With MinGW, a thread's own variables may be freed before
/// their destructors run.
class Parsers {
public:
    TSTree* parse(std::string_view text) {
        Parser parser = take();
        TSTree* const tree =
            ts_parser_parse_string(parser.get(), nullptr, text.data(), static_cast<quint32>(text.size()));
        // One that ran out of time would go on from where it stopped.
        if (tree != nullptr) {
            const std::scoped_lock lock(mutex_);
            idle_.push_back(std::move(parser));
        }
        return tree;
    }

private:
    using Parser = std::unique_ptr<TSParser, void (*)(TSParser*)>;

    Parser take() {
        const std::scoped_lock lock(mutex_);
        if (idle_.empty()) {
            TSParser* const parser = idle_.emplace_back(ts_parser_new(), ts_parser_delete).get();
            ts_parser_set_language(parser, tree_sitter_python());
            ts_parser_set_timeout_micros(parser, maxMicroseconds);
        }
        Parser parser = std::move(idle_.back());
        idle_.pop_back();
        return parser;
    }

    std::mutex mutex_;
    std::vector<Parser> idle_;
};

/// Most skeletons are one of a few, such as `x+x`.
class CommonTrees {
public:
    /// Null if it is not among them.
    TSTree* copyOf(std::string_view text) {
        const std::scoped_lock lock(mutex_);
        const auto known = trees_.find(text);
        return known == trees_.end() ? nullptr : ts_tree_copy(known->second.get());
    }

    void offer(std::string_view text, const TSTree* tree) {
        const std::scoped_lock lock(mutex_);
        if (text.size() <= maxBytes && trees_.size() < maxTrees)
            trees_.emplace(text, Tree(ts_tree_copy(tree), ts_tree_delete));
    }

private:
    static constexpr size_t maxBytes = 40;
    static constexpr size_t maxTrees = 1000;

    using Tree = std::unique_ptr<TSTree, void (*)(TSTree*)>;

    std::mutex mutex_;
    std::map<std::string, Tree, std::less<>> trees_;
};

TSTree* parse(std::string_view text) {
    static Parsers parsers;
    static CommonTrees common;
    TSTree* tree = common.copyOf(text);
    if (tree != nullptr)
        return tree;
    tree = parsers.parse(text);
    if (tree != nullptr)
        common.offer(text, tree);
    return tree;
}

} // namespace

Rule ruleOf(const TSNode& node) {
    static const std::vector<Rule> rules = rulesBySymbol();
    const TSSymbol symbol = ts_node_symbol(node);
    return symbol < rules.size() ? rules[symbol] : Rule::Other;
}

ParsedExpression::ParsedExpression(std::string_view text, int line) : tree_(parse(text), ts_tree_delete) {
    if (!tree_)
        throw Unreadable(line);
    const TSNode module = ts_tree_root_node(tree_.get());
    if (ts_node_has_error(module) || ts_node_child_count(module) != 1)
        throw Unreadable(line);
    root_ = ts_node_named_child(ts_node_child(module, 0), 0);
    if (ts_node_is_null(root_))
        throw Unreadable(line);
    cursor_ = ts_tree_cursor_new(root_);
}

ParsedExpression::~ParsedExpression() {
    ts_tree_cursor_delete(&cursor_);
}

Branches ParsedExpression::childrenOf(const TSNode& node) {
    Branches children;
    ts_tree_cursor_reset(&cursor_, node);
    for (bool isChild = ts_tree_cursor_goto_first_child(&cursor_); isChild;
         isChild = ts_tree_cursor_goto_next_sibling(&cursor_))
        children.append(ts_tree_cursor_current_node(&cursor_));
    return children;
}

} // namespace envscope::outlining
