#include "core/imports/interpreter/interpreter.h"
#include "core/imports/modules/importer.h"

#include <QScopeGuard>
#include <QScopedValueRollback>

#include <algorithm>

namespace envscope::py {
namespace {

using syntax::Kind;
using syntax::Node;

constexpr size_t firstHandler = 3;
constexpr size_t maxDoubts = 1000;

bool raises(const Node& node) {
    return node.is(Kind::Raise) ||
           (node.kind() < Kind::FunctionDefinition && std::ranges::any_of(node.children(), raises));
}

bool catchesOnlyImports(const Node& types) {
    if (types.is(Kind::Tuple))
        return std::ranges::all_of(types.children(), catchesOnlyImports);
    return isAnyOf(lastNameIn(types), {"ImportError", "ModuleNotFoundError", "PackageNotFoundError"});
}

} // namespace

Raised Interpreter::failure(Text type, const QString& message, const Fact* fact) {
    Raised raised{heap_.exceptionNamed(type), message, fact, stack()};
    if (fact == nullptr || fact->tail.empty())
        return raised;
    while (!raised.trace.empty() && raised.trace.back().file == fact->tail.front().file)
        raised.trace.pop_back();
    raised.trace.insert(raised.trace.end(), fact->tail.begin(), fact->tail.end());
    return raised;
}

void Interpreter::raise(Text type, const QString& message, const Fact* fact) {
    noteEffect();
    throw failure(type, message, fact);
}

void Interpreter::raiseByChoice(Class* type, const QString& message, const Fact* own) {
    const Fact* fact = isFailure(own) ? own : frame_->control;
    // It has tried the modules that it could use, one after another.
    if (!isStrong(fact) && !isUnsure() && derivesFrom(type, heap_.exceptionNamed("ImportError")))
        fact = weightier(fact, frame_->latestCaught);
    if (!isStrong(fact) && type != nullptr && type->name.find("Version") != Text::npos)
        fact = weightier(fact, refusalOfCaller());
    if (fact == nullptr && !frame_->isInCall && !isUnsure() && frame_->conditions == 0)
        fact = heap_.fact({Obstacle::Kind::Raised});
    Raised raised = failure({}, message, fact);
    raised.type = type;
    throw raised; // NOLINT(misc-throw-by-value-catch-by-reference): it is moved.
}

Value Interpreter::raiseIfExpected(Text type, const QString& message, const Fact* fact) {
    if (isFailure(fact))
        raise(type, message, fact);
    if (isGuarded()) {
        Raised raised = failure(type, message, nullptr);
        if (frame_->isCallerGuarded || isCaughtHere(raised))
            throw raised; // NOLINT(misc-throw-by-value-catch-by-reference): it is moved.
    }
    return guess(fact);
}

void Interpreter::doubt(Raised raised) {
    if (doubts_.size() < maxDoubts && importer_.isWorthDoubting(raised))
        doubts_.push_back(std::move(raised));
}

std::vector<Raised> Interpreter::takeDoubts(size_t count) {
    const auto first = doubts_.begin() + static_cast<qsizetype>(std::min(count, doubts_.size()));
    std::vector<Raised> taken(std::make_move_iterator(first), std::make_move_iterator(doubts_.end()));
    doubts_.erase(first, doubts_.end());
    return taken;
}

bool Interpreter::catches(const Value& types, const Raised& raised) {
    // An opaque type is none of Python's own.
    const auto isIt = [&](const Value& type) {
        const auto* known = type.as<Class>();
        const bool isUnclear = raised.type == nullptr || raised.type->scope.isOpen;
        if (known == nullptr)
            return isUnclear;
        return derivesFrom(raised.type, known) ||
               (isUnclear && isAnyOf(known->name, {"Exception", "BaseException"}));
    };
    const auto* tuple = types.as<List>();
    return tuple == nullptr ? isIt(types) : std::ranges::any_of(tuple->items, isIt);
}

const Node* Interpreter::handlerFor(const Node& statement, const Raised& raised) {
    const QScopedValueRollback unguarded(frame_->guards, {});
    const QScopedValueRollback alone(frame_->isCallerGuarded, false);
    for (const Node& handler : statement.children().subspan(firstHandler)) {
        if (handler[0].is(Kind::Nothing) || catches(evaluate(handler[0]), raised))
            return &handler;
    }
    return nullptr;
}

bool Interpreter::isCaughtHere(const Raised& raised) {
    const auto guards = frame_->guards;
    return std::ranges::any_of(guards, [&](const Node* guard) {
        return guard->is(Kind::With) || handlerFor(*guard, raised) != nullptr;
    });
}

/// The exception as a value. Its fact remembers where it came from, for when the code raises it again.
Value Interpreter::caught(const Raised& raised) {
    const Fact* fact = raised.fact;
    if (fact != nullptr && raised.trace.size() >= frame_->depth) {
        auto* placed = heap_.make(*fact);
        placed->tail.assign(raised.trace.begin() + static_cast<qsizetype>(frame_->depth - 1),
                            raised.trace.end());
        fact = placed;
    }
    if (raised.type == nullptr)
        return {Opaque(), fact};
    auto* exception = heap_.make(Instance{raised.type, {.isOpen = true}, heap_.text(raised.message)});
    exception->scope.names["msg"] = exception->payload;
    exception->scope.names["args"] = heap_.tuple({exception->payload});
    if (fact != nullptr && fact->obstacle.kind == Obstacle::Kind::ModuleAbsent)
        exception->scope.names["name"] = heap_.text(fact->obstacle.subject);
    return {exception, fact};
}

Interpreter::Flow Interpreter::runHandler(const Node& handler, const Raised& raised) {
    const Value exception = caught(raised);
    if (!handler.text().empty())
        bind(*frame_->scope, handler.text(), exception);
    if (isFailure(exception.fact))
        frame_->latestCaught = exception.fact;
    const QScopedValueRollback handling(frame_->handling, &raised);
    return runUnder(exception.fact, [&] { return runBlock(handler[1]); });
}

void Interpreter::catchDoubts(const Node& statement, size_t count) {
    for (Raised& each : takeDoubts(count)) {
        const Node* handler =
            each.fact->gap.isEmpty() || each.type != nullptr ? handlerFor(statement, each) : nullptr;
        if (handler == nullptr || raises((*handler)[1]))
            doubts_.push_back(std::move(each));
        else
            ++importGuesses_;
    }
}

Interpreter::Flow Interpreter::runTryBody(const Node& statement) {
    const size_t doubts = doubtCount();
    const qint64 guesses = guesses_;
    const qint64 importGuesses = importGuesses_;
    const bool hadLeft = frame_->mayHaveLeft;
    std::optional<Raised> failed;
    Flow flow = Flow::Next;
    try {
        frame_->guards.append(&statement);
        const auto unguard = qScopeGuard([&] { frame_->guards.removeLast(); });
        flow = runBlock(statement[0]);
    } catch (Raised& raised) {
        failed = std::move(raised);
    }
    catchDoubts(statement, doubts);
    if (failed) {
        const Node* handler = handlerFor(statement, *failed);
        if (handler == nullptr)
            throw Raised(std::move(*failed));
        if (isFailure(failed->fact) && hadLeft == frame_->mayHaveLeft)
            bindAll(statement[0], {Unbound(), caught(*failed).fact}, true);
        return runHandler(*handler, *failed);
    }

    // What was not followed may have raised, and so a handler may have run.
    bool mayHaveRaised = false;
    for (const Node& handler : statement.children().subspan(firstHandler)) {
        const bool mayRun =
            importGuesses_ != importGuesses || (guesses_ != guesses && !catchesOnlyImports(handler[0]));
        if (mayRun && !raises(handler[1])) {
            mayHaveRaised = true;
            bindAll(handler[1], {});
        }
    }
    if (flow == Flow::Return && mayHaveRaised && frame_->result && !frame_->result->is<Module*>())
        frame_->result->data = Opaque();
    if (flow != Flow::Next || statement[1].children().empty())
        return flow;
    const auto runElse = [&] { return runBlock(statement[1]); };
    return mayHaveRaised ? maybe(nullptr, runElse) : runUnder(nullptr, runElse);
}

Interpreter::Flow Interpreter::runTry(const Node& statement) {
    if (statement[2].children().empty())
        return runTryBody(statement);
    std::optional<Raised> failed;
    Flow flow = Flow::Next;
    try {
        flow = runTryBody(statement);
    } catch (Raised& raised) {
        failed = std::move(raised);
    }
    if (const Flow last = runBlock(statement[2]); last != Flow::Next)
        return last;
    if (failed)
        throw Raised(std::move(*failed));
    return flow;
}

std::optional<bool> Interpreter::swallows(const Value& manager, const Raised& raised) {
    if (const Instance* suppress = instanceOf(manager, "suppress"))
        return catches(suppress->payload, raised);
    if (manager.isStandardOpaque())
        return false;
    const Value exception = caught(raised);
    if (!manager.is<Instance*>() || raised.type == nullptr)
        return std::nullopt;
    const QScopedValueRollback control(frame_->control, exception.fact);
    return truthOf(callMethod(manager, "__exit__", {{raised.type, exception, Value()}}).value_or(Value()));
}

Interpreter::Flow Interpreter::runWith(const Node& statement) {
    const Value manager = evaluate(statement[0]);
    const bool isSuppress = instanceOf(manager, "suppress") != nullptr;
    assign(statement[1],
           manager.is<Instance*>() ? callMethod(manager, "__enter__", {}).value_or(Value()) : manager);
    const size_t doubts = doubtCount();
    const auto dropSwallowedDoubts = [&] {
        for (Raised& each : takeDoubts(doubts)) {
            if (!isSuppress || !each.fact->gap.isEmpty() || swallows(manager, each) != true)
                doubts_.push_back(std::move(each));
        }
    };
    std::optional<Raised> failed;
    try {
        const QScopedValueRollback guards(frame_->guards);
        if (isSuppress)
            frame_->guards.append(&statement);
        const Flow flow = runBlock(statement[2]);
        dropSwallowedDoubts();
        return flow;
    } catch (Raised& raised) {
        failed = std::move(raised);
    }
    dropSwallowedDoubts();
    const std::optional<bool> isSwallowed = swallows(manager, *failed);
    if (isSwallowed == false)
        throw Raised(std::move(*failed));
    if (isSwallowed && isFailure(failed->fact))
        bindAll(statement[2], {Unbound(), caught(*failed).fact}, true);
    else
        bindAll(statement[2], {}, true);
    if (!isSwallowed)
        doubt(std::move(*failed));
    return Flow::Next;
}

void Interpreter::runRaise(const Node& statement) {
    if (statement[0].is(Kind::Nothing)) {
        if (frame_->handling != nullptr)
            throw Raised(*frame_->handling);
        raiseByChoice(nullptr, {});
    }
    const Value exception = evaluate(statement[0]);
    const auto* instance = exception.as<Instance>();
    if (instance == nullptr)
        raiseByChoice(exception.as<Class>(), {}, exception.fact);
    raiseByChoice(instance->type, qt(instance->payload.text().value_or(Text())), exception.fact);
}

void Interpreter::runAssert(const Node& statement) {
    const Value condition = evaluate(statement[0]);
    if (truthOf(condition) != false || factOf(condition) == nullptr)
        return;
    runUnder(factOf(condition), [&]() -> Flow {
        const Value message = statement[1].is(Kind::Nothing) ? Value() : evaluate(statement[1]);
        raiseByChoice(heap_.exceptionNamed("AssertionError"), qt(message.text().value_or(Text())));
    });
}

} // namespace envscope::py
