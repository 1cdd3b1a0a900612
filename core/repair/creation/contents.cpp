#include "core/repair/creation/contents.h"

#include "core/base/input_error.h"
#include "core/knowledge/advised_builds.h"
#include "core/managers/gpu_builds.h"

#include <algorithm>

namespace envscope {
namespace {

Requirement parse(const QString& text) {
    const std::optional<Requirement> requirement = Requirement::parse(text);
    if (!requirement)
        throw InputError(Message::tr("\"%1\" is not a requirement.").arg(as::text(text.left(100))));
    return *requirement;
}

/// Empty where the user has chosen a build, or it is no framework.
QString frameworkOf(const QString& text) {
    const Requirement requirement = parse(text);
    const QString name = nameIn(text);
    if (!requirement.url.isEmpty() || !requirement.extras.isEmpty())
        return {};
    if (QStringList{"torch", "pytorch", "torchvision", "torchaudio"}.contains(name))
        return "torch";
    return advisedFrameworks().contains(name) && requirement.specifier.isEmpty() ? name : QString();
}

/// The companions come from the same index, where the manager finds the release that fits.
AdvisedBuild torchFor(const QStringList& requirements, const Inventory& inventory,
                      const QVersionNumber& python) {
    SpecifierSet releases;
    QStringList companions;
    for (const QString& text : requirements) {
        if (frameworkOf(text) == u"torch" && nameIn(text).endsWith(u"torch"))
            releases = parse(text).specifier;
        else if (frameworkOf(text) == u"torch")
            companions.append(text);
    }
    AdvisedBuild build = adviseBuild("torch", inventory, python, releases);
    build.request.requirements = build.request.requirements.mid(0, 1) + companions;
    // Such a companion decides which torch it is.
    if (releases.isEmpty() &&
        std::ranges::any_of(companions, [](const QString& each) { return !parse(each).specifier.isEmpty(); }))
        build.request.requirements.first() = build.request.requirements.first().section("==", 0, 0);
    return build;
}

void add(const QString& requirement, const WheelRequest& like, std::vector<WheelRequest>& requests) {
    auto found = std::ranges::find(requests, like.index, &WheelRequest::index);
    if (found == requests.end())
        found = requests.insert(like.index.isEmpty() ? requests.end() : requests.begin(),
                                {.mode = like.mode, .index = like.index});
    if (!found->requirements.contains(requirement))
        found->requirements.append(requirement);
}

/// Empty for an editable install, which is the user's own code.
QString sourceOf(const PackageIndex& index, const Distribution& installed, const QString& otherwise) {
    const std::optional<DirectUrl> origin = readOrigin(index.disk(), installed.metadata);
    if (!origin || index.isCondas(installed))
        return otherwise;
    return origin->isEditable ? QString() : origin->toRequirement(installed.name);
}

} // namespace

QStringList frameworksAmong(const QStringList& requirements) {
    QStringList named;
    std::ranges::transform(requirements, std::back_inserter(named), frameworkOf);
    QStringList frameworks = advisedFrameworks();
    frameworks.removeIf([&](const QString& each) { return !named.contains(each); });
    return frameworks;
}

Contents contentsFor(const QStringList& requirements, const Inventory& inventory,
                     const QVersionNumber& python) {
    Contents contents;
    for (const QString& framework : frameworksAmong(requirements)) {
        const AdvisedBuild build = framework == u"torch" ? torchFor(requirements, inventory, python)
                                                         : adviseBuild(framework, inventory, python);
        if (build.python != python)
            throw InputError(
                Message::tr("The build of %1 that suits this computer (%2) is for Python %3, and not %4.")
                    .arg(as::package(framework), as::text(build.platform), build.python, python));
        for (const QString& requirement : build.request.requirements)
            add(requirement, build.request, contents.wheels);
        contents.builds.push_back(build);
    }
    for (const QString& text : requirements) {
        if (frameworkOf(text).isEmpty())
            add(text, {}, contents.wheels);
    }
    // A later command must not trade that build for the usual index's.
    if (contents.wheels.size() > 1 && contents.wheels.front().requirements.first().contains(u"=="))
        add(contents.wheels.front().requirements.first(), {}, contents.wheels);
    return contents;
}

Contents copyOf(const PackageIndex& index, const QStringList& more, bool hasConda) {
    Contents contents;
    for (const Package& package : index.environment().packages) {
        if (package.isConda && hasConda && package.name != u"python" && package.name != u"pip")
            contents.condaSpecs.append(package.name + "==" + package.version);
    }
    for (const auto& [name, installed] : index.distributions()) {
        if (name == u"pip" || (hasConda && index.isCondas(installed)) || nameIn(name) != name)
            continue;
        const QString requirement = sourceOf(index, installed, name + "==" + installed.version);
        if (requirement.isEmpty())
            contents.notes.append(Message::tr("%1 is installed as editable. Install it again yourself.")
                                      .arg(as::package(name)));
        else
            add(requirement, {.index = torchIndex(installed.version, installed.version.section(u'+', 1))},
                contents.wheels);
    }
    for (const QString& text : more)
        add(text, {}, contents.wheels);
    return contents;
}

QStringList wantedIn(const PackageIndex& index) {
    QStringList wanted;
    for (const auto& [name, installed] : index.distributions()) {
        if (name != u"pip" && nameIn(name) == name && (name == u"torch" || index.needsFor(name).empty()))
            wanted.append(sourceOf(index, installed, name));
    }
    wanted.removeAll(QString());
    return wanted;
}

} // namespace envscope
