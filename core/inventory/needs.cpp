#include "core/inventory/needs.h"

#include "core/base/ospath.h"
#include "core/inventory/conda_depends.h"
#include "core/inventory/package_index.h"
#include "core/inventory/packages.h"
#include "core/python/conda_spec.h"
#include "core/python/name.h"

#include <algorithm>

namespace envscope {
namespace {

bool hasModuleOf(const PackageIndex& index, const QString& name) {
    const QString module = moduleNamedBy({.name = name});
    return std::ranges::any_of(index.environment().modulePath, [&](const QString& folder) {
        return index.disk().isFile(ospath::join(folder, module + R"(\__init__.py)")) ||
               index.disk().isFile(ospath::join(folder, module + ".py"));
    });
}

Need needOf(const PackageIndex& index, const Distribution& requirer, Requirement requirement) {
    requirement.marker.reset();
    Need need{.requirer = requirer.name,
              .requirerVersion = requirer.version,
              .source = requirer.metadata,
              .name = normalName(requirement.name),
              .releases = requirement.specifier.toString()};
    requirement.name = need.name;
    need.spec = requirement.toString();
    const Distribution* found = index.distribution(need.name);
    need.isAbsent = found == nullptr;
    if (found == nullptr) {
        need.hasStandIn = hasModuleOf(index, need.name);
        return need;
    }
    need.found = found->version;
    need.isMet = requirement.specifier.isEmpty() || requirement.specifier.contains(found->version);
    return need;
}

/// conda's recipes drop and loosen what a package's own metadata asks for, and `depends` then speaks for it.
bool isSettledByConda(const PackageIndex& index, const Distribution& requirer, const Need& need) {
    return index.isCondas(requirer) && (need.isAbsent || index.isCondas(*index.distribution(need.name)));
}

Need needOf(const PackageIndex& index, const Package& requirer, const CondaSpec& spec) {
    Need need{.requirer = normalName(requirer.name),
              .requirerVersion = requirer.version,
              .source = requirer.metadata,
              .isConda = true,
              .name = normalName(spec.name()),
              .spec = spec.toString()};
    if (const Package* found = index.condaPackage(spec.name())) {
        need.found = found->version;
        need.isMet = spec.matches(found->version, found->build);
    } else if (const Distribution* fromPip =
                   index.distribution(normalName(moduleNamedBy({.name = spec.name(), .isConda = true})))) {
        // People do put pip's build in the place of conda's.
        need.found = fromPip->version;
        const auto releases = CondaSpec::parse(need.spec.section(u' ', 0, 1));
        need.isMet = releases && releases->matches(fromPip->version.section(u'+', 0, 0), "pypi_0");
    } else {
        need.isAbsent = true;
    }
    return need;
}

void addCondaNeeds(const PackageIndex& index, const Package& requirer, std::vector<Need>& needs) {
    for (const QString& text : readCondaDepends(index.disk(), requirer.metadata)) {
        // Those with two underscores stand for the machine. The solver adds pip to Python's own.
        const std::optional<CondaSpec> spec = CondaSpec::parse(text);
        if (spec && !spec->name().startsWith(u"__") &&
            !(requirer.name == u"python" && spec->name() == u"pip"))
            needs.push_back(needOf(index, requirer, *spec));
    }
}

std::vector<Need> pipNeedsBehind(const PackageIndex& index, const Distribution& list, const QString& spec) {
    const Environment& environment = index.environment();
    const std::optional<Requirement> requirement = Requirement::parse(spec);
    if (!requirement ||
        (requirement->marker && requirement->marker->holds(interpreterOf(environment)) == false))
        return {};
    std::vector<Need> needs{needOf(index, list, *requirement)};
    if (Need& need = needs.front(); need.name == u"python") {
        need.found = environment.python.toString();
        need.isAbsent = false;
        need.isMet = need.found.isEmpty() || requirement->specifier.contains(need.found);
    } else if (const Distribution* found = index.distribution(need.name)) {
        for (const Requirement& more :
             readRequirementsOfExtras(index.disk(), environment, *found, requirement->extras))
            needs.push_back(needOf(index, list, more));
    }
    return needs;
}

std::vector<Need> condaNeedsBehind(const PackageIndex& index, const Package& list, const QString& text) {
    const std::optional<CondaSpec> spec = CondaSpec::parse(text);
    if (!spec)
        return {};
    Need need = needOf(index, list, *spec);
    if (need.isAbsent && need.name == u"python") {
        need.found = index.environment().python.toString();
        need.isAbsent = false;
        need.isMet = spec->matches(need.found, "0_cpython");
    }
    return {need};
}

} // namespace

std::vector<Need> needsBehind(const PackageIndex& index, const Demand& demand) {
    const QString name = ospath::name(demand.file);
    std::vector<Need> needs =
        demand.isConda ? condaNeedsBehind(index, {.name = name, .metadata = demand.file}, demand.spec)
                       : pipNeedsBehind(index, {.name = name, .metadata = demand.file}, demand.spec);
    for (Need& need : needs) {
        need.requirer = name;
        need.isDemanded = !demand.isHint;
    }
    return needs;
}

std::vector<Need> findNeeds(const PackageIndex& index) {
    std::vector<Need> needs;
    for (const auto& [name, requirer] : index.distributions()) {
        for (const Requirement& requirement : requirer.requirements) {
            Need need = needOf(index, requirer, requirement);
            if (need.isMet || !isSettledByConda(index, requirer, need))
                needs.push_back(std::move(need));
        }
    }
    for (const Package& package : index.environment().packages) {
        if (package.isConda)
            addCondaNeeds(index, package, needs);
    }
    return needs;
}

} // namespace envscope
