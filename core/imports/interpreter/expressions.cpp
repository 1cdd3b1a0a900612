#include "core/imports/interpreter/interpreter.h"
#include "core/imports/library/library.h"
#include "core/imports/modules/importer.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

namespace envscope::py {
namespace {

using syntax::Kind;

List::Kind listKindOf(Kind kind) {
    if (kind == Kind::Tuple)
        return List::Kind::Tuple;
    return kind == Kind::Set ? List::Kind::Set : List::Kind::List;
}

bool isBuiltinType(const Value& value, std::initializer_list<Text> names) {
    const auto* builtin = value.as<const Builtin>();
    return builtin != nullptr && topOf(builtin->name) == "builtins" &&
           isAnyOf(lastPartOf(builtin->name), names);
}

} // namespace

Value Interpreter::evaluate(const Node& node) {
    const Nested nested(*this);
    switch (node.kind()) {
    case Kind::Nothing:
    case Kind::None: return None();
    case Kind::True: return true;
    case Kind::False: return false;
    case Kind::Integer: return qint64{node.number()};
    case Kind::String: return node.text();
    case Kind::Name: return lookUp(node.text());
    case Kind::Attribute: return attribute(evaluate(node[0]), node.text());
    case Kind::Call: return evaluateCall(node);
    case Kind::Function: return makeFunction(node, "<lambda>");
    case Kind::FormattedString: return evaluateFormatted(node);
    case Kind::Tuple:
    case Kind::List:
    case Kind::Set: return evaluateList(node);
    case Kind::Dictionary: return evaluateDictionary(node);
    case Kind::Subscript: return evaluateSubscript(node);
    case Kind::Binary: return evaluateBinary(node);
    case Kind::And:
    case Kind::Or: return evaluateLogic(node);
    case Kind::Comparison: return evaluateComparison(node);
    case Kind::Conditional: return evaluateConditional(node);
    case Kind::Comprehension: return evaluateComprehension(node);
    case Kind::Not: {
        const Value operand = evaluate(node[0]);
        const std::optional<bool> holds = truthOf(operand);
        return holds ? Value(!*holds, factOf(operand)) : Value(Opaque(), factOf(operand));
    }
    case Kind::Walrus: {
        const Value value = evaluate(node[0]);
        bind(scopeOf(node.text()), node.text(), value);
        return value;
    }
    default:
        // From 3.14, annotations wait until they are asked for.
        if (node.text() != "annotation" || !importer_.environment().pythonIsAtLeast(3, 14)) {
            for (const Node& part : node.children())
                discard(part);
        }
        return {};
    }
}

void Interpreter::discard(const Node& node) {
    switch (node.kind()) {
    case Kind::Tuple:
    case Kind::List:
    case Kind::Set:
    case Kind::Dictionary:
    case Kind::Pair:
    case Kind::FormattedString:
    case Kind::Keyword:
        for (const Node& part : node.children())
            discard(part);
        break;
    case Kind::Function:
    case Kind::String:
    case Kind::Integer: break;
    default: evaluate(node);
    }
}

Value Interpreter::evaluateList(const Node& node) {
    std::vector<Value> items;
    items.reserve(node.children().size());
    bool isOpen = false;
    const Fact* fact = nullptr;
    for (const Node& part : node.children()) {
        if (!part.is(Kind::Star)) {
            fact = weightier(fact, items.emplace_back(evaluate(part)).fact);
            continue;
        }
        const Items more = itemsOf(evaluate(part[0]));
        if (items.size() <= Heap::maxItems)
            items.insert(items.end(), more.known.begin(), more.known.end());
        isOpen |= !more.areAll;
    }
    const Value list = heap_.list(std::move(items), listKindOf(node.kind()), isOpen);
    if (auto* made = list.as<List>())
        made->fact = fact;
    return list;
}

Value Interpreter::evaluateDictionary(const Node& node) {
    Dictionary* dictionary = heap_.dictionary();
    for (const Node& part : node.children()) {
        const Value first = evaluate(part[0]);
        if (part.is(Kind::Pair))
            storeIn(heap_, *dictionary, first, evaluate(part[1]));
        else
            update(heap_, *dictionary, first);
    }
    return dictionary;
}

Value Interpreter::evaluateFormatted(const Node& node) {
    std::string text;
    const Fact* fact = nullptr;
    bool isKnown = true;
    for (const Node& part : node.children()) {
        const Value value = evaluate(part);
        const std::optional<std::string> piece = asString(value);
        fact = weightier(fact, value.fact);
        isKnown &= piece.has_value() && text.size() <= Heap::maxTextBytes;
        if (piece && isKnown)
            text += *piece;
    }
    return isKnown ? heap_.text(text).from(fact) : Value(Opaque(), fact);
}

/// `list[int]` needs Python 3.9, and `int | None` 3.10.
void Interpreter::checkTypeOperator(const Node& node, const Value& left, const Value& right) {
    const Environment& environment = importer_.environment();
    if (environment.pythonIsAtLeast(3, 10) || environment.python.isNull() || frame_->module->isStandard)
        return;
    const auto fail = [&](const char* message, const char* since) {
        raise("TypeError", message, heap_.fact({Obstacle::Kind::Syntax, frame_->module->file, {}, since}));
    };
    const auto isType = [](const Value& value) {
        return isBuiltinType(value, {"int", "str", "bool", "list", "dict", "tuple", "set"});
    };
    if (node.is(Kind::Binary) && (isType(left) || isType(right)) &&
        (right.is<None>() || (isType(left) && isType(right))))
        fail("unsupported operand type(s) for |: 'type' and 'NoneType'", "3.10");
    if (node.is(Kind::Subscript) && !environment.pythonIsAtLeast(3, 9) && isType(left))
        fail("'type' object is not subscriptable", "3.9");
}

Value Interpreter::evaluateSubscript(const Node& node) {
    const Value object = evaluate(node[0]);
    const Node& index = node[1];
    checkTypeOperator(node, object, {});
    if (object.is<Opaque>() || object.is<Class*>() || object.is<const Builtin*>()) {
        discard(index);
        return guess(object.fact, object.isStandardOpaque());
    }
    if (!index.is(Kind::Slice))
        return item(object, evaluate(index));
    const Value start = evaluate(index[0]);
    const Value stop = evaluate(index[1]);
    return sliceOf(heap_, object, start, stop, evaluate(index[2])).from(factOf(object));
}

Value Interpreter::evaluateBinary(const Node& node) {
    const Value left = evaluate(node[0]);
    const Value right = evaluate(node[1]);
    if (node.text() == "|")
        checkTypeOperator(node, left, right);
    if (node.text() == "|" && left.is<Dictionary*>()) {
        Dictionary* both = heap_.dictionary();
        update(heap_, *both, left);
        update(heap_, *both, right);
        return both;
    }
    if (node.text() == "/" && instanceOf(left, "Path") != nullptr)
        return callMethod(left, "joinpath", {{right}}).value_or(Value());
    return binary(heap_, node.text(), left, right).from(weightier(left.fact, right.fact));
}

Value Interpreter::evaluateLogic(const Node& node) {
    const Value left = evaluate(node[0]);
    const bool decisive = node.is(Kind::Or);
    const std::optional<bool> holds = truthOf(left);
    if (holds == decisive)
        return left;
    if (holds)
        return evaluate(node[1]).from(factOf(left));
    Value right;
    maybe(left.fact, [&] {
        right = evaluate(node[1]);
        return Flow::Next;
    });
    // Whichever way the left one goes, a flag on the right can settle it.
    if (right.is<bool>() && truthOf(right) == decisive)
        return right;
    return {Opaque(), weightier(left.fact, right.fact)};
}

Value Interpreter::evaluateComparison(const Node& node) {
    const Value left = evaluate(node[0]);
    const Value right = evaluate(node[1]);
    const Fact* fact = weightier(factOf(left), factOf(right));
    if (node.text() != "in" && node.text() != "not in")
        return {compare(node.text(), left, right), fact};
    const Value answer = isIn(left, right).from(fact);
    const std::optional<bool> holds = truthOf(answer);
    return holds ? Value(*holds == (node.text() == "in"), answer.fact) : answer;
}

Value Interpreter::evaluateConditional(const Node& node) {
    const Value condition = evaluate(node[0]);
    if (const std::optional<bool> holds = truthOf(condition))
        return evaluate(node[*holds ? 1 : 2]).from(factOf(condition));
    std::array<Value, 2> values;
    const auto side = [&](size_t index) {
        return [&, index] {
            values[index] = evaluate(node[index + 1]);
            return Flow::Next;
        };
    };
    either(condition.fact, side(0), side(1));
    return values[0].data == values[1].data ? values[0] : Value(Opaque(), condition.fact);
}

/// False if there may be more or fewer items than it adds. A pair is two items.
bool Interpreter::comprehend(const Node& node, size_t clause, std::vector<Value>& items) {
    if (clause == node.children().size()) {
        const bool isPair = node[0].is(Kind::Pair);
        items.push_back(evaluate(isPair ? node[0][0] : node[0]));
        if (isPair)
            items.push_back(evaluate(node[0][1]));
        return true;
    }
    const Nested nested(*this);
    const Node& part = node[clause];
    if (part.is(Kind::IfClause)) {
        const Value condition = evaluate(part[0]);
        const std::optional<bool> holds = truthOf(condition);
        const size_t before = items.size();
        const bool isWhole = holds == false || (holds == true && comprehend(node, clause + 1, items));
        for (Value& added : std::span(items).subspan(before))
            added = added.from(condition.fact);
        return isWhole;
    }
    const Items source = itemsOf(evaluate(part[1]));
    bool isWhole = source.areAll;
    for (const Value& each : source.known) {
        if (items.size() > Heap::maxItems || isOutOfSteps() || nesting_ > maxNesting)
            return false;
        assign(part[0], each);
        isWhole &= comprehend(node, clause + 1, items);
    }
    return isWhole;
}

Value Interpreter::evaluateComprehension(const Node& node) {
    const bool isAtTop = frame_->scope == &frame_->module->scope;
    Scope* scope = heap_.openScope(isAtTop ? nullptr : frame_->scope);
    const auto close = qScopeGuard([&] { heap_.closeScope(scope); });
    const QScopedValueRollback own(frame_->scope, scope);
    const QScopedValueRollback noClass(frame_->isClass, false);
    std::vector<Value> items;
    const bool isWhole = comprehend(node, 1, items);
    const Fact* fact = nullptr;
    for (const Value& each : items)
        fact = weightier(fact, each.fact);
    if (!node[0].is(Kind::Pair))
        return heap_.list(std::move(items), List::Kind::List, !isWhole).from(fact);
    Dictionary* dictionary = heap_.dictionary();
    dictionary->isOpen = !isWhole;
    for (size_t index = 0; index + 1 < items.size(); index += 2)
        storeIn(heap_, *dictionary, items[index], items[index + 1]);
    return dictionary;
}

} // namespace envscope::py
