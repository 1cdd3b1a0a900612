#include "core/base/ospath.h"
#include "core/imports/library/library.h"
#include "core/imports/modules/importer.h"

#include <array>

namespace envscope::py {
namespace {

Value importUnknown(const Call& call) {
    call.importer().noteUnseenImport();
    return call.run.guessImport();
}

/// With its package before it, if it is relative. Empty if it is not known.
std::string absoluteName(const Call& call) {
    const Text name = call[0].text().value_or(Text());
    if (!name.starts_with('.'))
        return std::string(name);
    return resolveName(name, call.text(1, "package").value_or(Text()));
}

Value importModule(Call& call) {
    const std::string name = absoluteName(call);
    return name.empty() ? importUnknown(call) : call.importer().import(name);
}

Value importBuiltin(Call& call) {
    const auto name = call.text(0, "name");
    if (!name || name->empty() || name->starts_with('.') ||
        call.given(4, "level").value_or(qint64{0}).number() != 0)
        return importUnknown(call);
    const Value module = call.importer().import(*name);
    const std::optional<bool> wantsLeaf = truthOf(call.given(3, "fromlist").value_or(None()));
    if (!wantsLeaf)
        return {};
    return *wantsLeaf ? module : call.importer().imported(topOf(*name)).value_or(Value());
}

Value findSpec(Call& call) {
    const std::string name = absoluteName(call);
    return name.empty() ? Value() : call.importer().findSpec(name);
}

Value makeSpec(const Call& call, const Value& origin, const Value& loader) {
    Instance* spec = call.heap().instance("ModuleSpec", origin);
    spec->scope.names = {{"name", call[0]}, {"origin", origin}, {"loader", loader}};
    return spec;
}

Value specOfFile(Call& call) {
    return makeSpec(call, call.text(1, "location"), {});
}
Value specOfLoader(Call& call) {
    return makeSpec(call, {}, call.given(1, "loader").value_or(Value()));
}

/// The module is run here, since `exec_module` always follows.
Value moduleFromSpec(Call& call) {
    const Instance* spec = instanceOf(call[0], "ModuleSpec");
    const auto file = spec == nullptr ? std::nullopt : spec->payload.text();
    const auto name = spec == nullptr ? std::nullopt : call.run.attribute(call[0], "name").text();
    return file && name ? call.importer().importFile(*name, qt(*file)) : importUnknown(call);
}

Value newModule(Call& call) {
    return call.heap().make(Module{.name = call[0].text().value_or("?"), .scope = {.isOpen = true}});
}

Value hasModule(Call& call) {
    const auto name = call[1].text();
    if (!name)
        return {};
    if (call.importer().imported(*name))
        return true;
    // Python imports much of its own library as it starts, and more in code that is not followed.
    return call.importer().isStandardName(*name) ? Value() : Value(false);
}

Value getModule(Call& call) {
    const auto name = call[1].text();
    if (const std::optional<Value> module = name ? call.importer().imported(*name) : std::nullopt)
        return *module;
    return hasModule(call).is<bool>() ? call.given(2).value_or(None()) : Value();
}

Value requireModule(Call& call) {
    if (const Value module = getModule(call); !module.is<None>())
        return module;
    return call.run.raiseIfExpected("KeyError", call.string(1), nullptr);
}

Value setModule(Call& call) {
    call.importer().registerModule(call[1].text(), call[2]);
    return None();
}

Value setUnsetModule(Call& call) {
    if (call[1].text() && hasModule(call).number() != 1)
        setModule(call);
    return getModule(call);
}

Value setModules(Call& call) {
    Dictionary modules;
    update(call.heap(), modules, call[1]);
    for (const auto& [name, module] : modules.items)
        call.importer().registerModule(name.text(), module);
    if (modules.isOpen)
        call.importer().registerModule(std::nullopt, {});
    return None();
}

Value popModule(Call& call) {
    const auto name = call[1].text();
    const Value module = getModule(call);
    if (name && !call.run.isUnsure())
        call.importer().registerModule(name, Unbound());
    return module.is<None>() ? Value() : module;
}

Value allSuffixes(Call& call) {
    return call.heap().list(QStringList{".py", ".pyc"} + call.importer().process().extensionSuffixes());
}

/// Each folder of that name on the path is a part of the package.
Value extendPath(Call& call) {
    const auto name = call[1].text();
    return name ? call.heap().list(call.importer().portionsOf(*name)) : Value();
}

Value declareNamespace(Call& call) {
    if (const auto name = call[0].text(); name == call.run.currentModule()->name)
        call.run.setAttribute(call.run.currentModule(), "__path__",
                              call.heap().list(call.importer().portionsOf(call.run.currentModule()->name)));
    return None();
}

Value addSiteFolder(Call& call) {
    if (const std::optional<Value> system = call.importer().imported("sys"))
        call.run.callMethod(call.run.attribute(*system, "path"), "append", {{call.text(0)}});
    return None();
}

Value packageFiles(Call& call) {
    const auto name = call[0].text();
    const Value package =
        name && !name->empty() && !name->starts_with('.') ? call.importer().import(*name) : call[0];
    const auto* module = package.as<Module>();
    if (module == nullptr || module->file.isEmpty())
        return Opaque{true};
    return call.heap().instance("Path", call.heap().text(ospath::parent(module->file)));
}

constexpr auto table = std::to_array<Builtin>({
    {"builtins.__import__", importBuiltin},
    {"importlib.import_module", importModule},
    {"importlib.reload", firstArgument},
    {"importlib.util.find_spec", findSpec},
    {"importlib.util.spec_from_file_location", specOfFile},
    {"importlib.util.spec_from_loader", specOfLoader},
    {"importlib.util.module_from_spec", moduleFromSpec},
    {"importlib.machinery.ModuleSpec", specOfLoader},
    {"importlib.machinery.all_suffixes", allSuffixes},
    {"importlib.machinery.EXTENSION_SUFFIXES",
     [](Call& call) { return call.heap().list(call.importer().process().extensionSuffixes()); }, true},
    {"importlib.resources.files", packageFiles},
    {"pkgutil.find_loader", findSpec},
    {"pkgutil.extend_path", extendPath},
    {"pkg_resources.declare_namespace", declareNamespace},
    {"site.addsitedir", addSiteFolder},
    {"types.ModuleType", newModule},
    {"sys.modules", [](Call& call) { return Value(call.heap().instance("modules")); }, true},
    {"modules.__contains__", hasModule},
    {"modules.__getitem__", requireModule},
    {"modules.get", getModule},
    {"modules.__setitem__", setModule},
    {"modules.setdefault", setUnsetModule},
    {"modules.update", setModules},
    {"modules.pop", popModule},
});

} // namespace

Builtins importingFunctions() {
    return table;
}

} // namespace envscope::py
