#include "core/imports/interpreter/interpreter.h"

#include "core/imports/library/library.h"
#include "core/imports/modules/importer.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace envscope::py {

using syntax::Kind;

Text lastNameIn(const syntax::Node& node) {
    if (node.is(Kind::Call))
        return lastNameIn(node[0]);
    return node.is(Kind::Name) || node.is(Kind::Attribute) ? node.text() : Text();
}

void Interpreter::runModule(Module& module, const Source& source, int firstLine) {
    if (nesting_ > maxNesting) {
        module.scope.isOpen = true;
        doubt(failure({}, {},
                      heap_.make(Fact{.gap = Message::tr("Its imports are nested too deeply to follow.")})));
        return;
    }
    Frame frame{.module = &module, .source = &source, .scope = &module.scope, .lineOffset = firstLine - 1};
    const Entered entered(*this, frame);
    // What a module does is the same whoever imports it, and for whatever reason.
    const QScopedValueRollback<Journal*> noBranch(journal_, nullptr);
    const QScopedValueRollback noCall(callDepth_, 0);
    const QScopedValueRollback noQuestion(isAsking_, false);
    const QScopedValueRollback ownBirth(heap_.call, qint64{0});
    const QScopedValueRollback ownSteps(steps_, qint64{0});
    const QScopedValueRollback ownLimit(lastStepOfCall_);
    const QScopedValueRollback ownGuesses(guesses_);
    const QScopedValueRollback ownImportGuesses(importGuesses_);
    module.scope.names.reserve(source.outline->body().children().size());
    runBlock(source.outline->body());
    module.scope.names.shrink();
}

void Interpreter::runHere(const Source& source) {
    if (nesting_ > maxNesting || isOutOfSteps())
        return;
    const QScopedValueRollback usual(frame_->source, &source);
    const QScopedValueRollback lines(frame_->lineOffset, frame_->lineOffset + frame_->line - 1);
    runBlock(source.outline->body());
}

std::vector<CodeLine> Interpreter::stack() const {
    std::vector<CodeLine> lines(stackDepth());
    for (const Frame* frame = frame_; frame != nullptr; frame = frame->caller) {
        const bool isTwin = frame->module->kind == Module::Kind::Compiled && frame->source != nullptr &&
                            !frame->source->file.isEmpty();
        lines[frame->depth - 1] = {isTwin ? frame->source->file : frame->module->file,
                                   frame->line + frame->lineOffset};
    }
    return lines;
}

Value Interpreter::guess(const Fact* fact, bool isStandard) {
    ++guesses_;
    return {Opaque{isStandard}, fact};
}

Value Interpreter::guessImport() {
    ++importGuesses_;
    return guess();
}

/// A flag takes on the reason why it was set. A caller's reason counts only if it is a strong one.
Value Interpreter::underControl(const Value& value) const {
    const bool isFlag = value.is<None>() || value.number() || value.text();
    if (frame_ == nullptr || !isFlag || (frame_->isControlInherited && !isStrong(frame_->control)))
        return value;
    return value.from(frame_->control);
}

void Interpreter::bind(Scope& scope, Text name, Value value) {
    value = underControl(value);
    const auto [place, isNew] = scope.names.add(name);
    if (journal_ != nullptr && scope.serial < journal_->firstSerial) {
        journal_->changes.push_back({&scope, name, std::nullopt});
        if (!isNew)
            journal_->changes.back().value = place;
    } else if (!isNew && journal_ == nullptr && isUnsure() && &scope != frame_->scope &&
               place.data != value.data) {
        value.data = Opaque();
    }
    place = value;
}

void Interpreter::touch(Container& container) {
    ++container.changes;
    if (container.isWatched)
        return;
    container.fact = weightier(container.fact, frame_->control);
    // What one call adds to a table, others that are not followed may add too.
    const bool isRegistry = container.birth != heap_.call && !isFailure(frame_->control);
    container.isOpen |= isUnsure() || isRegistry;
}

void Interpreter::escape(const Value& value) {
    if (auto* list = value.as<List>()) {
        list->isOpen |= list->kind != List::Kind::Tuple && !list->isWatched;
    } else if (auto* dictionary = value.as<Dictionary>()) {
        dictionary->isOpen = true;
    } else if (const Instance* view = instanceOf(value, "namespace")) {
        view->payload.as<Module>()->scope.isOpen = true;
    } else if (auto* instance = value.as<Instance>()) {
        instance->scope.isOpen = true;
        instance->scope.names.changeEach([this](Value& each) {
            if (each.is<None>() || each.number())
                each.data = Opaque();
            else if (each.is<List*>() || each.is<Dictionary*>())
                escape(each);
        });
    } else if (auto* module = value.as<Module>();
               module != nullptr && module->family() == frame_->module->family()) {
        module->scope.isOpen = true;
    }
}

std::optional<Value> Interpreter::builtinNamed(Text name) {
    if (const Builtin* builtin = findBuiltin("builtins", name))
        return builtin;
    if (name == "WindowsError" && !importer_.environment().os().isLinux())
        return heap_.exceptionNamed("OSError");
    if (Class* exception = heap_.exceptionNamed(name))
        return exception;
    if (isBuiltinName(name))
        return Opaque{true};
    return std::nullopt;
}

/// Few modules ask for theirs, so it is made only then.
Value Interpreter::specOf(const Module& module) {
    Instance* spec = heap_.instance("ModuleSpec");
    for (const auto& [field, name] : {std::pair<Text, Text>{"name", "__name__"},
                                      {"parent", "__package__"},
                                      {"origin", "__file__"},
                                      {"submodule_search_locations", "__path__"}}) {
        const Value* value = module.scope.find(name);
        spec->scope.names[field] = value == nullptr ? Value(None()) : *value;
    }
    return spec;
}

Value Interpreter::lookUp(Text name) {
    const Scope& globals = frame_->module->scope;
    const Value* found = nullptr;
    for (const Scope* scope = frame_->scope; scope != nullptr && found == nullptr; scope = scope->parent)
        found = scope->find(name);
    if (found == nullptr && frame_->scope != &globals)
        found = globals.find(name);
    if (found != nullptr && found->isStandardOpaque() && name == "__spec__")
        return specOf(*frame_->module);
    if (found != nullptr && !found->is<Unbound>())
        return *found;
    if (const std::optional<Value> builtin = builtinNamed(name))
        return *builtin;
    if (globals.isOpen || frame_->scope->isOpen || mayHave(*frame_->module, name))
        return guess();
    return raiseIfExpected("NameError", QString("name '%1' is not defined").arg(qt(name)),
                           found == nullptr ? nullptr : found->fact);
}

Scope& Interpreter::scopeOf(Text name) {
    if (frame_->globals.contains(name)) {
        noteEffect();
        return frame_->module->scope;
    }
    if (frame_->nonlocals.contains(name)) {
        for (Scope* scope = frame_->scope->parent; scope != nullptr; scope = scope->parent) {
            if (scope->find(name) != nullptr)
                return *scope;
        }
    }
    return *frame_->scope;
}

Scope* Interpreter::closure() {
    Scope* nearest = frame_->isClass ? frame_->scope->parent : frame_->scope;
    if (nearest == &frame_->module->scope)
        return nullptr;
    for (Scope* scope = nearest; scope != nullptr && !scope->isCaptured; scope = scope->parent)
        scope->isCaptured = true;
    return nearest;
}

void Interpreter::assign(const Node& target, const Value& value) {
    switch (target.kind()) {
    case Kind::Name: bind(scopeOf(target.text()), target.text(), value); break;
    case Kind::Attribute: setAttribute(evaluate(target[0]), target.text(), value); break;
    case Kind::Star: assign(target[0], value); break;
    case Kind::Tuple:
    case Kind::List: unpack(target, value); break;
    case Kind::Subscript: {
        const Value object = evaluate(target[0]);
        if (auto* list = object.as<List>(); list != nullptr && list->isWatched && target[1].is(Kind::Slice))
            assignSlice(*this, *list, evaluate(target[1][0]), evaluate(target[1][1]), value);
        else
            setItem(object, evaluate(target[1]), value);
        break;
    }
    default: break;
    }
}

void Interpreter::unpack(const Node& targets, const Value& value) {
    const std::span<const Node> places = targets.children();
    Items items = itemsOf(value);
    const auto star = std::ranges::find(places, Kind::Star, &Node::kind);
    if (star != places.end() && items.areAll && items.known.size() + 1 >= places.size()) {
        const auto first = items.known.begin() + (star - places.begin());
        const auto last = items.known.end() - (places.end() - star - 1);
        const Value rest = heap_.list(std::vector(first, last)).from(value.fact);
        items.known.insert(items.known.erase(first, last), rest);
    }
    const bool fits = items.areAll && items.known.size() == places.size();
    for (size_t index = 0; index < places.size(); ++index)
        assign(places[index], fits ? items.known[index] : guess(value.fact));
}

void Interpreter::bindAll(const Node& node, const Value& value, bool keepsBound) {
    const auto bindName = [&](Text name) {
        Scope& scope = scopeOf(name);
        if (const Value* earlier = scope.find(name); !keepsBound || earlier == nullptr)
            bind(scope, name, value);
    };
    std::span<const Node> inner = node.children();
    switch (node.kind()) {
    case Kind::Name:
    case Kind::FunctionDefinition:
    case Kind::ClassDefinition: bindName(node.text()); return;
    case Kind::Alias: bindName(node[0].is(Kind::Name) ? node[0].text() : topOf(node.text())); return;
    case Kind::ImportFrom:
        if (inner.empty() && value.is<Unbound>())
            frame_->scope->lostStar = value.fact;
        else if (inner.empty())
            frame_->scope->isOpen = true;
        break;
    case Kind::Assign:
    case Kind::AugmentedAssign: inner = inner.first(inner.size() - 1); break;
    case Kind::If:
    case Kind::While:
    case Kind::With:
    case Kind::Handler: inner = inner.subspan(1); break;
    case Kind::For:
        bindAll(node[0], value, keepsBound);
        inner = inner.subspan(2);
        break;
    case Kind::Block:
    case Kind::Try:
    case Kind::Import:
    case Kind::Tuple:
    case Kind::List:
    case Kind::Star: break;
    default: return;
    }
    for (const Node& child : inner) {
        // A name alone is a statement that binds nothing.
        if (!node.is(Kind::Block) || child.kind() < Kind::Function)
            bindAll(child, value, keepsBound);
    }
}

} // namespace envscope::py
