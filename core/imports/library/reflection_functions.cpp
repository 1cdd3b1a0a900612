// What reads and binds names by their text.
#include "core/imports/library/library.h"
#include "core/imports/modules/importer.h"

#include <algorithm>
#include <array>

namespace envscope::py {
namespace {

/// Why a module lacks a name, so that what the code does about that can be laid at its door.
const Fact* lackIn(const Call& call, Text name) {
    const auto* module = call[0].as<Module>();
    if (module == nullptr)
        return nullptr;
    if (module->isStandard)
        return call.importer().systemFact();
    return call.run.absenceOf(*module, name);
}

Value getAttribute(Call& call) {
    const auto name = call[1].text();
    if (!name)
        return call.run.guess();
    if (call.size() < 3)
        return call.run.attribute(call[0], *name);
    return call.run.findAttribute(call[0], *name).value_or(call[2]);
}

Value hasAttribute(Call& call) {
    const auto name = call[1].text();
    if (!name)
        return {};
    const auto* module = call[0].as<Module>();
    if (const Value* own = module == nullptr ? nullptr : module->scope.find(*name);
        own != nullptr && !own->is<Unbound>())
        return true;
    const std::optional<Value> found = call.run.findAttribute(call[0], *name);
    if (!found)
        return {false, lackIn(call, *name)};
    return found->is<Opaque>() ? Value() : Value(true);
}

Value setAttribute(Call& call) {
    if (const auto name = call[1].text()) {
        call.run.setAttribute(call[0], *name, call[2]);
    } else if (auto* module = call[0].as<Module>()) {
        module->scope.isOpen = true;
    } else {
        call.run.escape(call[0]);
    }
    // A function may be called with other names by code that is not followed.
    const bool isAll = call[1].text() && &call.run.currentScope() == &call.run.currentModule()->scope;
    if (auto* type = call[0].as<Class>(); type != nullptr && !isAll)
        type->scope.isOpen = true;
    if (call[0].is<Opaque>())
        call.importer().noteDynamicCode();
    return None();
}

std::optional<bool> isOfType(const Value& value, const Value& type) {
    if (const auto* known = type.as<Class>()) {
        const auto* instance = value.as<Instance>();
        if (instance == nullptr)
            return value.is<None>() ? std::optional(false) : std::nullopt;
        if (derivesFrom(instance->type, known))
            return true;
        return known->module == nullptr && !instance->type->scope.isOpen ? std::optional(false)
                                                                         : std::nullopt;
    }
    const auto* builtin = type.as<const Builtin>();
    // A class that derives from one of Python's types is open.
    const auto* instance = value.as<Instance>();
    if (builtin == nullptr || value.is<Opaque>() || (instance != nullptr && instance->type->scope.isOpen))
        return std::nullopt;
    const Text name = lastPartOf(builtin->name);
    const auto* list = value.as<List>();
    if (name == "tuple" || name == "list")
        return list != nullptr && list->kind == (name == "list" ? List::Kind::List : List::Kind::Tuple);
    if (name == "int")
        return value.number().has_value();
    if (name == "str" || name == "dict")
        return typeNameOf(value) == name;
    return std::nullopt;
}

Value isInstance(Call& call) {
    const Items types = call[1].is<List*>() ? itemsOf(call[1]) : Items{{call[1]}, true};
    bool isSure = types.areAll;
    for (const Value& type : types.known) {
        const std::optional<bool> isIt = isOfType(call[0], type);
        if (isIt == true)
            return true;
        isSure &= isIt.has_value();
    }
    return isSure ? Value(false) : Value();
}

Value isSubclass(Call& call) {
    return derivesFrom(call[0].as<Class>(), call[1].as<Class>()) ? Value(true) : Value();
}

Value globals(Call& call) {
    return call.heap().instance("namespace", call.run.currentModule());
}

Value locals(Call& call) {
    if (call.size() > 0)
        return call.run.attribute(call[0], "__dict__");
    if (&call.run.currentScope() == &call.run.currentModule()->scope)
        return globals(call);
    Dictionary* copy = call.heap().dictionary();
    for (const auto& [name, value] : call.run.currentScope().names)
        storeIn(call.heap(), *copy, name, value);
    call.run.currentScope().isOpen = true;
    return copy;
}

Value execute(Call& call) {
    call.run.escape(call[1]);
    call.run.escape(call[2]);
    if (call.size() != 1)
        return call.run.guess();
    const auto code = call[0].text();
    const Source* source = code ? call.importer().sourceOfText(*code) : nullptr;
    if (source == nullptr)
        call.run.currentScope().isOpen = true;
    else
        call.run.runHere(*source);
    return call.run.guess();
}

Module& viewed(const Call& call) {
    const Instance* view = instanceOf(call[0], "namespace");
    return *(view == nullptr ? call.run.currentModule() : view->payload.as<Module>());
}

Value hasName(Call& call) {
    const auto name = call[1].text();
    if (!name)
        return {};
    const Scope& scope = viewed(call).scope;
    if (const Value* value = scope.find(*name))
        return !value->is<Unbound>();
    return scope.isOpen || !viewed(call).compiledStars.isEmpty() ? Value() : Value(false);
}

Value getName(Call& call) {
    const Value isThere = hasName(call);
    if (isThere.number() == 1)
        return *viewed(call).scope.find(call[1].text().value_or(Text()));
    return isThere.is<bool>() && call.size() > 2 ? call[2] : call.run.guess();
}

void bindIn(const Call& call, const Value& name, const Value& value) {
    call.run.noteEffect();
    if (const auto text = name.text())
        call.run.bind(viewed(call).scope, *text, value);
    else
        viewed(call).scope.isOpen = true;
}

Value setName(Call& call) {
    bindIn(call, call[1], call[2]);
    return call[2];
}

Value updateNames(Call& call) {
    Dictionary names;
    if (call.size() > 1)
        update(call.heap(), names, call[1]);
    // A package that takes all of another's names finds its submodules in that one's folders from then on.
    if (const Instance* view = instanceOf(call[1], "namespace")) {
        if (const Value* path = view->payload.as<Module>()->scope.find("__path__"))
            bindIn(call, Text("__path__"), Value(*path));
    }
    for (const auto& [name, value] : names.items)
        bindIn(call, name, value);
    for (const auto& [name, value] : call.arguments.named)
        bindIn(call, name, value);
    viewed(call).scope.isOpen |= names.isOpen || call.arguments.isOpen;
    return None();
}

/// Reading all of it, or taking a name out, leaves it no richer.
Value unseen(Call& call) {
    return call.run.guess();
}

constexpr auto table = std::to_array<Builtin>({
    {"builtins.getattr", getAttribute},  {"builtins.hasattr", hasAttribute},
    {"builtins.setattr", setAttribute},  {"builtins.isinstance", isInstance},
    {"builtins.issubclass", isSubclass}, {"builtins.globals", globals},
    {"builtins.locals", locals},         {"builtins.vars", locals},
    {"builtins.exec", execute},          {"namespace.__contains__", hasName},
    {"namespace.__getitem__", getName},  {"namespace.get", getName},
    {"namespace.__setitem__", setName},  {"namespace.setdefault", setName},
    {"namespace.update", updateNames},   {"namespace.items", unseen},
    {"namespace.keys", unseen},          {"namespace.values", unseen},
    {"namespace.copy", unseen},          {"namespace.pop", unseen},
});

} // namespace

Builtins reflectionFunctions() {
    return table;
}

} // namespace envscope::py
