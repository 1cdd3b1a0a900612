#include "core/python/outline/lowering.h"

#include "core/python/outline/failure.h"
#include "core/python/outline/grammar.h"
#include "core/python/outline/skeleton.h"

#include <algorithm>

namespace envscope::outlining {
namespace {

constexpr size_t maxSkeletonBytes = 64 << 10;
constexpr qsizetype maxOperands = 64;

bool isPunctuation(const TSNode& branch) {
    return ruleOf(branch) == Rule::Punctuation;
}

class Lowering {
public:
    Lowering(Tokens tokens, const Skeleton& skeleton, Expressions& expressions, Draft& draft)
        : tokens_(tokens), skeleton_(skeleton), expressions_(expressions), draft_(draft),
          parsed_(skeleton.text(), tokens.front().line) {}

    Node run() { return item(parsed_.root()); }

private:
    size_t indexOf(const TSNode& branch) const { return skeleton_.tokenAt(ts_node_start_byte(branch)); }
    const Token& tokenOf(const TSNode& branch) const { return tokens_[indexOf(branch)]; }

    /// Puts back what the skeleton left out before it.
    Node item(const TSNode& branch) {
        const Node value = lower(branch);
        if (ruleOf(branch) == Rule::BareTuple)
            return value;
        const size_t index = indexOf(branch);
        if (symbolAt(tokens_, index - 1) == Symbol::Star)
            return draft_.node(Kind::Star, value.line(), {value});
        if (index >= 2 && tokens_[index - 1].symbol == Symbol::Walrus)
            return draft_.node(Kind::Walrus, tokens_[index - 2].line, {value},
                               draft_.nameOf(tokens_[index - 2]));
        return value;
    }

    Nodes items(const Branches& branches, qsizetype first = 0) {
        Nodes nodes;
        for (qsizetype index = first; index < branches.size(); ++index) {
            if (!isPunctuation(branches[index]))
                nodes.append(item(branches[index]));
        }
        return nodes;
    }

    Node lower(const TSNode& branch) {
        const size_t index = indexOf(branch);
        const int line = tokens_[index].line;
        const Rule rule = ruleOf(branch);
        if (rule == Rule::Identifier)
            return plain(index);
        const Draft::Level level(draft_, line);
        const Branches parts = parsed_.childrenOf(branch);
        switch (rule) {
        case Rule::Attribute:
            return draft_.node(Kind::Attribute, line, {lower(parts[0])}, draft_.nameOf(tokenOf(parts[2])));
        case Rule::Call: return call(parts, line);
        case Rule::Keyword:
            return draft_.node(Kind::Keyword, line, {lower(parts[2])}, draft_.nameOf(tokens_[index]));
        case Rule::DoubleStar: return draft_.node(Kind::DoubleStar, line, {lower(parts[1])});
        case Rule::Subscript: return subscript(parts, line);
        case Rule::Slice: return slice(parts, line);
        case Rule::Parentheses: return item(parts[1]);
        case Rule::BareTuple:
        case Rule::Tuple: return draft_.list(Kind::Tuple, line, items(parts));
        case Rule::List: return draft_.list(Kind::List, line, items(parts));
        case Rule::Set: return draft_.list(Kind::Set, line, items(parts));
        case Rule::Dictionary: return draft_.list(Kind::Dictionary, line, items(parts));
        case Rule::Pair: return draft_.list(Kind::Pair, line, items(parts));
        case Rule::Comprehension: return draft_.list(Kind::Comprehension, line, items(parts));
        case Rule::ForClause: return forClause(parts, line);
        case Rule::IfClause: return draft_.node(Kind::IfClause, line, {lower(parts[1])});
        case Rule::Unary: return unary(tokens_[index], lower(parts[1]));
        case Rule::Not: return draft_.node(Kind::Not, line, {lower(parts[1])});
        case Rule::Binary: return binary(parts, line);
        case Rule::Boolean:
            return draft_.node(tokenOf(parts[1]).text() == "and" ? Kind::And : Kind::Or, line,
                               {lower(parts[0]), lower(parts[2])});
        case Rule::Comparison: return comparison(parts, line);
        case Rule::Conditional:
            return draft_.node(Kind::Conditional, line, {lower(parts[2]), lower(parts[0]), lower(parts[4])});
        case Rule::Lambda: return lambda(index, parts.back());
        case Rule::Await: return draft_.node(Kind::Unknown, line, {lower(parts[1])});
        case Rule::Yield: return expressions_.yielding(line, parts.size() > 1 ? item(parts.back()) : Node());
        default: throw Unreadable(line);
        }
    }

    Node plain(size_t index) {
        const size_t end = expressions_.endOfPlain(tokens_, index);
        // The grammar takes a keyword that is out of place for a name.
        if (end == index)
            throw Unreadable(tokens_[index].line);
        return expressions_.readPlain(tokens_.subspan(index, end - index));
    }

    Node call(const Branches& parts, int line) {
        const Node callee = lower(parts[0]);
        if (ruleOf(parts[1]) != Rule::Arguments)
            return draft_.node(Kind::Call, line, {callee, lower(parts[1])});
        Nodes nodes = items(parsed_.childrenOf(parts[1]));
        nodes.insert(nodes.cbegin(), callee);
        return draft_.list(Kind::Call, line, nodes);
    }

    Node subscript(const Branches& parts, int line) {
        const Node object = lower(parts[0]);
        const Nodes keys = items(parts, 1);
        const bool isOne = parts.size() == 4 && !keys[0].is(Kind::Star);
        return draft_.node(Kind::Subscript, line,
                           {object, isOne ? keys[0] : draft_.list(Kind::Tuple, line, keys)});
    }

    Node slice(const Branches& parts, int line) {
        Nodes bounds{Node(), Node(), Node()};
        qsizetype colons = 0;
        for (const TSNode& part : parts) {
            if (isPunctuation(part))
                ++colons;
            else
                bounds[colons] = lower(part);
        }
        return draft_.list(Kind::Slice, line, bounds);
    }

    Node forClause(const Branches& parts, int line) {
        // The grammar also has Python 2's `for x in a, b`.
        if (parts.size() != 4)
            throw Unreadable(line);
        return draft_.node(Kind::ForClause, line, {item(parts[1]), lower(parts[3])});
    }

    Node unary(const Token& sign, const Node& operand) {
        if (sign.symbol == Symbol::Minus && operand.is(Kind::Integer))
            return Node(Kind::Integer, sign.line, -operand.number());
        return draft_.node(Kind::Unknown, sign.line, {operand});
    }

    /// A long sum would nest too deeply, so it is an `Unknown` of its terms.
    Node binary(Branches parts, int line) {
        Branches signsAndOperands{parts[2], parts[1]};
        while (ruleOf(parts[0]) == Rule::Binary) {
            parts = parsed_.childrenOf(parts[0]);
            signsAndOperands << parts[2] << parts[1];
        }
        signsAndOperands << parts[0];
        std::ranges::reverse(signsAndOperands);
        Nodes operands;
        for (qsizetype index = 0; index < signsAndOperands.size(); index += 2)
            operands.append(lower(signsAndOperands[index]));
        if (operands.size() > maxOperands)
            return draft_.list(Kind::Unknown, line, operands);
        Node left = operands.value(0);
        for (qsizetype index = 1; index < operands.size(); ++index)
            left = draft_.node(Kind::Binary, line, {left, operands[index]},
                               tokenOf(signsAndOperands[2 * index - 1]).text());
        return left;
    }

    Node comparison(const Branches& parts, int line) {
        Node chain;
        Node left;
        std::string_view sign;
        for (const TSNode& part : parts) {
            if (isPunctuation(part)) {
                sign = sign.empty() ? signAt(indexOf(part)) : sign;
                continue;
            }
            const Node right = lower(part);
            if (!sign.empty()) {
                const Node link = draft_.node(Kind::Comparison, line, {left, right}, std::exchange(sign, {}));
                chain = chain.is(Kind::Nothing) ? link : draft_.node(Kind::And, line, {chain, link});
            }
            left = right;
        }
        return chain;
    }

    std::string_view signAt(size_t index) const {
        const std::string_view first = tokens_[index].text();
        if (first == "not")
            return "not in";
        return first == "is" && tokens_[index + 1].text() == "not" ? "is not" : first;
    }

    Node lambda(size_t index, const TSNode& body) {
        const Tokens parameters = cut(tokens_.subspan(index + 1), Symbol::Colon).before;
        return expressions_.function(expressions_.readParameters(parameters, tokens_[index].line), false,
                                     [&] { return expressions_.returning(lower(body)); });
    }

    Tokens tokens_;
    const Skeleton& skeleton_;
    Expressions& expressions_;
    Draft& draft_;
    ParsedExpression parsed_;
};

} // namespace

Node parseAndLower(Tokens tokens, Expressions& expressions, Draft& draft) {
    const Skeleton skeleton(tokens, expressions);
    if (skeleton.text().size() > maxSkeletonBytes)
        return draft.node(Kind::Unknown, tokens.front().line);
    return Lowering(tokens, skeleton, expressions, draft).run();
}

} // namespace envscope::outlining
