#include "core/loader/glibc/elf_process.h"

#include "core/base/ospath.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace envscope {
namespace {

/// A library of another release can lack tens of thousands.
constexpr qsizetype maxSymbolsKept = 2000;
/// Far above any real process; it bounds the work on made-up files.
constexpr size_t maxObjects = 2000;

void addMissing(Request& request, const ElfSymbol& symbol) {
    if (request.missingSymbols.size() < maxSymbolsKept)
        request.missingSymbols.append(symbol.text());
}

} // namespace

Load ElfProcess::start(const QString& program) {
    const Machine& machine = system_.machine();
    Load load{.target = program};
    if (ask(load, {}, program, none) == none)
        return load;
    if (QString path = machine.variable("LD_LIBRARY_PATH"); !path.isEmpty())
        libraryPath_ =
            foldersIn(path.replace(u';', u':').split(u':'), FolderRole::LibraryPath, ospath::parent(program));

    std::vector<size_t> roots{0};
    for (const QString& name :
         QStringList{objects_.front().elf->interpreter()} + system_.glibc().preloads()) {
        // glibc passes over a preload that it cannot open.
        Load attempt = load;
        if (const size_t object = ask(attempt, {.parent = 0}, name, 0); object != none) {
            roots.push_back(object);
            load = attempt;
        }
    }
    finish(load, 0, roots, {.isGlobal = true, .isLazy = true});
    return load;
}

Load ElfProcess::open(const QString& target, DlopenMode mode, const QString& caller) {
    Load load{.target = target};
    if (objects_.empty())
        return load;
    const size_t first = objects_.size();
    const auto calling = std::ranges::find(objects_, caller, &Object::path);
    const size_t root = ask(load, {}, target,
                            calling == objects_.end() ? 0 : static_cast<size_t>(calling - objects_.begin()));
    if (root != none)
        finish(load, first, {root}, mode);
    return load;
}

/// Maps what the objects from `first` on need, breadth first, and then binds them all.
void ElfProcess::finish(Load& load, size_t first, const std::vector<size_t>& roots, DlopenMode mode) {
    for (size_t object = first; object < objects_.size(); ++object) {
        if (objects_.size() > maxObjects)
            throw InputError(
                Message::tr("%1 brings in over %2 libraries.").arg(as::path(load.target), maxObjects));
        for (const QString& name : objects_[object].elf->needed()) {
            const size_t needed =
                ask(load, {.kind = RequestKind::Import, .parent = objects_[object].request}, name, object);
            objects_[object].needs.push_back(needed);
            objects_[object].needRequests.push_back(static_cast<int>(load.requests.size()) - 1);
        }
    }
    // Each stage is reached only if those before it passed. Its faults would otherwise be echoes.
    for (size_t object = load.error.isEmpty() ? first : none; object < objects_.size(); ++object)
        checkVersions(load, object);
    const std::vector<size_t> local = load.error.isEmpty() ? withAllNeeded(roots) : std::vector<size_t>();
    std::vector<size_t> scope = global_;
    std::ranges::copy_if(local, std::back_inserter(scope),
                         [&](size_t object) { return std::ranges::find(global_, object) == global_.end(); });
    for (const size_t object : inBindingOrder(local, first))
        bind(load, object, scope, mode.isLazy && system_.machine().variable("LD_BIND_NOW").isEmpty());

    for (const QString& folder : system_.glibc().defaultFolders(architecture_)) {
        if (const auto known = std::ranges::find(load.order, folder, &SearchFolder::path);
            known != load.order.end())
            known->role = FolderRole::System;
        else
            load.order.push_back({folder, FolderRole::System});
    }
    load.succeeded = load.error.isEmpty();
    if (!load.succeeded)
        objects_.resize(first);
    else if (mode.isGlobal)
        global_ = scope;
}

std::vector<size_t> ElfProcess::withAllNeeded(std::vector<size_t> list) const {
    std::set<size_t> seen(list.begin(), list.end());
    for (size_t index = 0; index < list.size(); ++index) {
        for (const size_t needed : objects_[list[index]].needs) {
            if (seen.insert(needed).second)
                list.push_back(needed);
        }
    }
    return list;
}

/// The new objects, each after what it needs, as glibc sorts them. It decides which fault Python shows.
std::vector<size_t> ElfProcess::inBindingOrder(const std::vector<size_t>& scope, size_t first) const {
    std::vector<size_t> order;
    std::set<size_t> seen;
    const std::function<void(size_t)> visit = [&](size_t object) {
        if (object < first || !seen.insert(object).second)
            return;
        std::ranges::for_each(objects_[object].needs, visit);
        order.push_back(object);
    };
    std::ranges::for_each(scope | std::views::reverse, visit);
    return order;
}

void ElfProcess::checkVersions(Load& load, size_t object) const {
    const Object& importer = objects_[object];
    // Linkers list them with the highest number first.
    for (const ElfVersion& version : importer.elf->versions() | std::views::reverse) {
        const qsizetype index =
            version.file.empty() ? -1 : importer.elf->needed().indexOf(toText(version.file));
        if (index < 0 || version.isWeak)
            continue;
        const Object& provider = objects_[importer.needs[static_cast<size_t>(index)]];
        if (provider.elf->servesVersion(version.name))
            continue;
        Request& request =
            load.requests[static_cast<size_t>(importer.needRequests[static_cast<size_t>(index)])];
        request.problem = Problem::MissingSymbols;
        for (const ElfSymbol& symbol : importer.elf->undefinedSymbols()) {
            if (symbol.version.name == version.name)
                addMissing(request, symbol);
        }
        if (request.missingSymbols.isEmpty())
            addMissing(request, {.version = version});
        if (load.error.isEmpty())
            load.error = QString("%1: version `%2' not found (required by %3)")
                             .arg(provider.spelling, toText(version.name), importer.spelling);
        addOrder(load, object, request.name);
    }
}

void ElfProcess::bind(Load& load, size_t object, const std::vector<size_t>& scope, bool isLazy) const {
    const Object& importer = objects_[object];
    QHash<quint32, const ElfSymbol*> unbound;
    for (const ElfSymbol& symbol : importer.elf->undefinedSymbols()) {
        const quint32 hash = ElfImage::hashOf(symbol.name);
        if (!symbol.isWeak && std::ranges::none_of(scope, [&](size_t each) {
                return objects_[each].elf->defines(symbol.name, hash, symbol.version.name);
            }))
            unbound.insert(symbol.index, &symbol);
    }
    if (unbound.isEmpty())
        return;
    for (const ElfImage::Reference& reference : importer.elf->references()) {
        const ElfSymbol* symbol = unbound.value(reference.index);
        if (symbol == nullptr || (reference.canBeLazy && isLazy && !importer.elf->bindsNow()))
            continue;
        addMissing(blame(load, object, *symbol), *symbol);
        if (load.error.isEmpty())
            load.error =
                importer.spelling + ": undefined symbol: " + symbol->text().replace(u'@', ", version ");
    }
}

/// A symbol does not name its library. Its version does, and so does another copy that has it.
Request& ElfProcess::blame(Load& load, size_t object, const ElfSymbol& symbol) const {
    const Object& importer = objects_[object];
    const auto hasIt = [&](const Folder& folder, const QString& name) {
        const QString path = system_.disk().file(ospath::join(folder.shown.path, name));
        const BinaryPtr copy = path.isEmpty() ? nullptr : system_.binaries().open(path);
        return copy && copy->elf && copy->elf->defines(symbol.text());
    };
    Request& own = load.requests[static_cast<size_t>(importer.request)];
    // After one such search has failed, thousands more would only cost time.
    const bool isWorthSeeking = symbol.version.file.empty() && own.problem != Problem::UndefinedSymbols;
    for (size_t index = 0; index < importer.needs.size(); ++index) {
        Request& request = load.requests[static_cast<size_t>(importer.needRequests[index])];
        if (request.name != toText(symbol.version.file) &&
            !(isWorthSeeking &&
              std::ranges::any_of(orderFor(object, request.name),
                                  [&](const Folder& folder) { return hasIt(folder, request.name); })))
            continue;
        if (std::exchange(request.problem, Problem::MissingSymbols) == Problem::None)
            addOrder(load, object, request.name);
        return request;
    }
    if (own.problem == Problem::None)
        own.problem = Problem::UndefinedSymbols;
    return own;
}

bool ElfProcess::hasLoaded(const QString& path) const {
    return std::ranges::find(objects_, path, &Object::path) != objects_.end();
}

QString ElfProcess::loadedLike(QStringView pattern) const {
    const auto found = std::ranges::find_if(
        objects_, [&](const Object& each) { return ospath::matches(ospath::name(each.path), pattern); });
    return found == objects_.end() ? QString() : found->path;
}

} // namespace envscope
