#include "core/imports/modules/records.h"

#include "core/base/ospath.h"
#include "core/inventory/packages.h"
#include "core/python/name.h"

#include <algorithm>

namespace envscope {
namespace {

bool isNamesake(const Need& need, const QString& module) {
    return need.isAbsent && likelyModulesOf(need.name).contains(module, Qt::CaseInsensitive);
}

} // namespace

QStringList likelyModulesOf(const QString& package) {
    const QString whole = moduleNamedBy({.name = package});
    QStringList names{whole};
    for (const QStringView prefix : {u"python_", u"py_", u"py"}) {
        if (whole.startsWith(prefix))
            names.append(whole.mid(prefix.size()));
    }
    for (const QStringView suffix : {u"_python", u"_py", u"_binary", u"_headless", u"s"}) {
        if (whole.endsWith(suffix))
            names.append(whole.chopped(suffix.size()));
    }
    return names;
}

const Package* Records::ownerOf(const QString& file) const {
    const auto known = owners_.constFind(file);
    return known != owners_.cend() ? *known : *owners_.insert(file, index_.ownerOf(file));
}

bool Records::isGone(const QString& file) const {
    if (ownerOf(file) == nullptr)
        return false;
    const IoResult<Disk::Node> node = index_.disk().locate(file);
    return !node.value && node.error.fault == IoFault::Absent;
}

QString Records::goneModule(const QString& parent, const QString& name) const {
    // A namespace package has no file of its own to tell its owner by.
    std::vector<const Package*> packages{ownerOf(ospath::child(parent, "__init__.py"))};
    if (packages.front() == nullptr) {
        packages.clear();
        const QString path = ospath::child(parent, name);
        for (const QString& site : index_.environment().modulePath) {
            const QString below = path.mid(site.size() + 1);
            if (ospath::isInside(parent, site))
                std::ranges::copy(index_.suppliersOf(below.section(ospath::separatorOf(site), 0, 0)),
                                  std::back_inserter(packages));
        }
    }
    for (const Package* package : packages) {
        for (const Damage& damage : index_.damageOf(*package)) {
            const QString& file = damage.file.path;
            const bool isModule =
                ospath::same(ospath::parent(file), parent) && ospath::name(file).startsWith(name + u'.');
            if (damage.kind == Damage::Kind::Gone &&
                (isModule || ospath::isInside(file, ospath::child(parent, name))))
                return file;
        }
    }
    return {};
}

bool Records::isCut(const QString& file) const {
    const Package* owner = ownerOf(file);
    return owner != nullptr && std::ranges::any_of(index_.damageOf(*owner), [&](const Damage& damage) {
               return damage.kind == Damage::Kind::Cut && ospath::same(damage.file.path, file);
           });
}

bool Records::lacksNamesake(const QString& file, const QString& module) const {
    const Package* owner = ownerOf(file);
    return owner != nullptr && std::ranges::any_of(index_.needsOf(*owner), [&](const Need& need) {
               return isNamesake(need, module);
           });
}

bool Records::mayBeRequired(const QString& file, const QString& module) const {
    const Package* owner = ownerOf(file);
    return std::ranges::any_of(index_.needs(), [&](const Need& need) {
        return isNamesake(need, module) ||
               (need.isAbsent && !need.hasStandIn && owner != nullptr && need.source == owner->metadata);
    });
}

const Need* Records::needOf(const QString& file, const QString& module) const {
    QStringList names{normalName(module)};
    for (const Package* supplier : index_.suppliersOf(module))
        names.append(normalName(supplier->name));
    return needAmong(file, names);
}

const Need* Records::needBetween(const QString& file, const QString& provided) const {
    const Package* provider = ownerOf(provided);
    return provider == nullptr ? nullptr : needAmong(file, {normalName(provider->name)});
}

const Need* Records::needAmong(const QString& file, const QStringList& names) const {
    const Package* owner = ownerOf(file);
    const QString requirer = owner == nullptr ? QString() : normalName(owner->name);
    const auto found = std::ranges::find_if(index_.needs(), [&](const Need& need) {
        return need.requirer == requirer && names.contains(need.name);
    });
    return found == index_.needs().end() ? nullptr : &*found;
}

} // namespace envscope
