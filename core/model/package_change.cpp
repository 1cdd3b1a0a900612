#include "core/model/package_change.h"

#include "core/python/conda_spec.h"
#include "core/python/name.h"
#include "core/python/requirement.h"

namespace envscope {

QString nameIn(const QString& requirement) {
    const std::optional<Requirement> parsed = Requirement::parse(requirement);
    return parsed ? normalName(parsed->name) : QString();
}

QString condaNameIn(const QString& spec) {
    const std::optional<CondaSpec> parsed = CondaSpec::parse(spec);
    return parsed ? parsed->name() : QString();
}

QStringList namesIn(const PackageChange& change) {
    QStringList names;
    for (const Package& package : change.removals)
        names.append(normalName(package.name));
    for (const WheelRequest& request : change.wheels)
        std::ranges::transform(request.requirements, std::back_inserter(names), nameIn);
    if (change.conda) {
        for (const QString& spec : change.conda->specs)
            names.append(normalName(condaNameIn(spec)));
    }
    names.removeDuplicates();
    return names;
}

} // namespace envscope
