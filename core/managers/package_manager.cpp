#include "core/managers/package_manager.h"

#include "core/inventory/packages.h"
#include "core/managers/conda.h"
#include "core/managers/drivers.h"
#include "core/managers/gpu_builds.h"
#include "core/python/wheel.h"

#include <QRegularExpression>

#include <QUrl>
#include <algorithm>

namespace envscope {
namespace {

using Wheels = WheelRequest::Mode;

QString buildTagOf(const Package& package) {
    if (!package.name.startsWith(u"torch"))
        return {};
    return package.version.section(u'+', 1);
}

/// For the wheel that takes the place of a build from PyTorch's conda channel.
QString buildTagAfterConda(const Package& torch) {
    static const QRegularExpression cuda(R"(cuda(\d+))");
    // These are the last CUDA of each generation that 2.6 was built for.
    const QMap<QString, QString> tags{{"11", "cu118"}, {"12", "cu126"}};
    return tags.value(cuda.match(torch.build).captured(1));
}

bool isWheelForAnotherPython(const DirectUrl& origin, const Environment& environment) {
    const std::optional<WheelName> wheel = WheelName::parse(QUrl(origin.url).fileName());
    const auto isForThisPython = [&](const WheelTag& tag) { return fits(tag, interpreterOf(environment)); };
    return wheel && std::ranges::none_of(wheel->tags, isForThisPython);
}

QString withoutTag(const QString& version) {
    return version.section(u'+', 0, 0);
}

std::vector<Package> copiesOf(const std::vector<const Package*>& packages) {
    std::vector<Package> copies;
    std::ranges::transform(packages, std::back_inserter(copies), [](const Package* each) { return *each; });
    return copies;
}

} // namespace

bool PackageManager::hasConda() const {
    return environment_.baseIsConda && !environment_.isVirtual();
}

QString PackageManager::channelOf(const Package& package) const {
    return channelIn(index_.manifestOf(package).channel());
}

bool PackageManager::isFromPytorchChannel(const Package& package) const {
    return package.isConda && channelOf(package).section(u'/', -1).startsWith(u"pytorch");
}

Fix PackageManager::choiceOf(const Message& title, PackageChange change) const {
    change.choosesBuild = true;
    return changeOf(title, change);
}

Fix PackageManager::changeOf(const Message& title, const PackageChange& change) const {
    return fixFor(machine_, index_, title, change);
}

PackageChange PackageManager::reinstalling(const Package& package) const {
    if (package.isConda)
        return {.conda = CondaRequest{{QStringList{package.name, package.version, package.build}.join(u'=')},
                                      CondaRequest::Mode::Reinstall,
                                      {channelOf(package)}}};
    if (const std::optional<DirectUrl> origin = index_.originOf(package))
        return {.wheels = {{{origin->toRequirement(package.name)}, Wheels::Reinstall}}};
    return {.wheels = {{{package.name + "==" + package.version},
                        Wheels::Reinstall,
                        torchIndex(package.version, buildTagOf(package))}}};
}

Fix PackageManager::reinstall(const Package& package) const {
    const Message title =
        Message::tr("Reinstall %1 %2").arg(as::package(package.name), as::version(package.version));
    const std::optional<DirectUrl> origin = index_.originOf(package);
    if (origin && origin->isEditable)
        return advice(title, Message::tr("It is installed as editable from %1. Mend or build it there.")
                                 .arg(as::url(origin->url)));
    if (origin && isWheelForAnotherPython(*origin, environment_))
        return advice(
            title,
            Message::tr("It came from %1, which is not for this Python. Get one that is from its maker.")
                .arg(as::url(origin->url)));
    return changeOf(title, reinstalling(package));
}

Fix PackageManager::otherRelease(const Message& title, const Package& package,
                                 const QString& relation) const {
    if (const std::optional<DirectUrl> origin = index_.originOf(package))
        return advice(title, Message::tr("It came from %1, and not from an index, so get the other release "
                                         "from its maker too.")
                                 .arg(as::url(origin->url)));
    const QString spec = package.name + relation + withoutTag(package.version);
    if (package.isConda)
        return changeOf(title, {.conda = CondaRequest{.specs = {spec}, .channels = {channelOf(package)}}});
    return changeOf(
        title, {.wheels = {{{spec}, Wheels::Upgrade, torchIndex(package.version, buildTagOf(package))}}});
}

Fix PackageManager::upgrade(const Package& package) const {
    return otherRelease(Message::tr("Update %1").arg(as::package(package.name)), package, ">");
}

Fix PackageManager::downgrade(const Package& package, const QString& bound) const {
    Package limit = package;
    if (!bound.isEmpty())
        limit.version.replace(0, withoutTag(package.version).size(), bound);
    return otherRelease(Message::tr("Install a release of %1 before %2")
                            .arg(as::package(package.name), as::version(withoutTag(limit.version))),
                        limit, "<");
}

Fix PackageManager::installOtherRelease(const Package& package) const {
    return otherRelease(Message::tr("Install another release of %1").arg(as::package(package.name)), package,
                        "!=");
}

Fix PackageManager::replace(const Message& title, const Package& torch,
                            const QMap<QString, QString>& versions, const QString& buildTag) const {
    // PyTorch's channel ended with 2.5.1, and its later releases are wheels.
    if (isFromPytorchChannel(torch) &&
        QVersionNumber::fromString(versions["torch"]) > QVersionNumber(2, 5, 1))
        return installTorch(title, versions, buildTag.isEmpty() ? buildTagAfterConda(torch) : buildTag);
    QStringList specs;
    for (auto item = versions.begin(); item != versions.end(); ++item) {
        const bool isCondasTorch = torch.isConda && item.key() == u"torch";
        const QString name = isCondasTorch ? torch.name : item.key();
        specs.append(name + "==" + withoutTag(item.value()));
    }
    if (!torch.isConda) {
        const QString tag = buildTag.isEmpty() ? buildTagOf(torch) : buildTag;
        return choiceOf(title, {.wheels = {{specs, Wheels::Replace, torchIndex(torch.version, tag)}}});
    }
    if (buildTag == u"cpu")
        specs.append(channelOf(torch).contains(u"conda-forge") ? "pytorch-cpu" : "cpuonly");
    return choiceOf(title, {.conda = CondaRequest{.specs = specs, .channels = {channelOf(torch)}}});
}

PackageChange PackageManager::torchWheels(const QMap<QString, QString>& versions,
                                          const QString& buildTag) const {
    WheelRequest together{.index = torchIndex({}, buildTag)};
    WheelRequest forced{.mode = Wheels::Replace, .index = together.index};
    WheelRequest fromPypi{.mode = Wheels::Replace};
    PackageChange change;
    for (auto item = versions.begin(); item != versions.end(); ++item) {
        const QString& name = item.key();
        const QString spec = name + "==" + item.value();
        const Package* installed = findPackage(environment_, name);
        const bool takesTag = name.startsWith(u"torch") && name != u"torchcodec" && !buildTag.isEmpty();
        // With no tag, and a wildcard takes none, pip would keep whichever build of that release is
        // installed.
        const bool wouldStay =
            item->endsWith(u'*') || (!takesTag && name != u"torch" && installed != nullptr &&
                                     withoutTag(installed->version) == item.value());
        // The CUDA indexes have it for Windows only from 0.13.
        if (name == u"torchcodec" && !environment_.os().isLinux() &&
            QVersionNumber::fromString(item.value()) < QVersionNumber(0, 13))
            fromPypi.requirements.append(spec);
        else if (wouldStay)
            forced.requirements.append(spec);
        else if (takesTag)
            together.requirements.append(spec + u'+' + buildTag);
        else
            together.requirements.append(spec);
        std::ranges::copy_if(environment_.packages, std::back_inserter(change.removals),
                             [&](const Package& each) { return each.isConda && installsModule(each, name); });
    }
    change.wheels = {together, forced, fromPypi};
    std::erase_if(change.wheels, [](const WheelRequest& each) { return each.requirements.isEmpty(); });
    return change;
}

Fix PackageManager::installTorch(const Message& title, const QMap<QString, QString>& versions,
                                 const QString& buildTag) const {
    return choiceOf(title, torchWheels(versions, buildTag));
}

Fix PackageManager::matchTorch(const Message& title, const Package& torch,
                               QMap<QString, QString> versions) const {
    if (!torch.isConda) {
        versions["torch"] = withoutTag(torch.version);
        return changeOf(title, torchWheels(versions, buildTagOf(torch)));
    }
    versions.remove("torch");
    CondaRequest request{.channels = {channelOf(torch)}};
    PackageChange change;
    for (auto item = versions.begin(); item != versions.end(); ++item) {
        request.specs.append(item.key() + (item->endsWith(u'*') ? "=" : "==") + item.value());
        std::ranges::copy_if(environment_.packages, std::back_inserter(change.removals),
                             [&](const Package& each) { return !each.isConda && each.name == item.key(); });
    }
    change.conda = request;
    return changeOf(title, change);
}

Fix PackageManager::swap(const Message& title, const std::vector<const Package*>& packages,
                         const QString& requirement) const {
    return choiceOf(title, {.removals = copiesOf(packages), .wheels = {{{requirement}}}});
}

Fix PackageManager::keepOnly(const Package& kept, const std::vector<const Package*>& packages) const {
    PackageChange change = reinstalling(kept);
    std::vector<const Package*> leaving = packages;
    std::erase(leaving, &kept);
    change.removals = copiesOf(leaving);
    return choiceOf(Message::tr("Remove them all, and install %1 %2 alone")
                        .arg(as::package(kept.name), as::version(kept.version)),
                    change);
}

Fix PackageManager::uninstall(const Package& package) const {
    return choiceOf(
        Message::tr("Uninstall %1 %2").arg(as::package(package.name), as::version(package.version)),
        {.removals = {package}});
}

Fix PackageManager::alignWithChannelOf(const Package& package) const {
    return changeOf(
        Message::tr("Update this environment from %1's own channel").arg(as::package(package.name)),
        {.conda = CondaRequest{{package.name}, CondaRequest::Mode::UpdateAll, {channelOf(package)}}});
}

Fix PackageManager::meet(const std::vector<Need>& needs) const {
    QStringList specs;
    QStringList channels;
    for (const Need& need : needs) {
        specs.append(need.spec);
        const auto requirer = std::ranges::find(environment_.packages, need.source, &Package::metadata);
        if (need.isConda && requirer != environment_.packages.end())
            channels.append(channelOf(*requirer));
    }
    specs.removeDuplicates();
    if (needs.front().isConda)
        return installWithConda(specs, channels);
    // Another release of a build from PyTorch's index is to be had there.
    const Package installed{.name = needs.front().name, .version = needs.front().found};
    return changeOf(
        Message::tr("Install %1").arg(as::package(specs.join(", "))),
        {.wheels = {{.requirements = specs, .index = torchIndex(installed.version, buildTagOf(installed))}}});
}

Fix PackageManager::installWithPip(const QStringList& requirements) const {
    return changeOf(Message::tr("Install %1").arg(as::package(requirements.join(", "))),
                    {.wheels = {{requirements}}});
}

Fix PackageManager::installWithConda(const QStringList& specs, const QStringList& channels) const {
    return changeOf(Message::tr("Install %1").arg(as::package(specs.join(", "))),
                    {.conda = CondaRequest{.specs = specs, .channels = channels}});
}

} // namespace envscope
