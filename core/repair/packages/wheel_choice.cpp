#include "core/repair/packages/wheel_choice.h"

#include "core/base/input_error.h"
#include "core/managers/gpu_builds.h"

#include <QUrl>

#include <algorithm>

namespace envscope {
namespace {

void checkIsWheel(const QString& name, const QString& url) {
    if (!url.isEmpty() && !QUrl(url).path().endsWith(u".whl"))
        throw InputError(
            Message::tr("%1 would have to be built from %2, and EnvScope installs only ready-made "
                        "wheels. Run the command by hand.")
                .arg(as::package(name), as::url(QUrl(url).toString(QUrl::RemoveUserInfo))));
}

[[noreturn]] void refuseStranger(const QString& name, const QString& source) {
    throw InputError(
        Message::tr("It would replace %1, which comes from %2, by whatever the index has of that name.")
            .arg(as::package(name), as::url(QUrl(source).toString(QUrl::RemoveUserInfo))));
}

} // namespace

WheelChoice::WheelChoice(const StagingCase& subject, const WheelInstaller& installer)
    : subject_(subject), index_(subject.index), installer_(installer), named_(namesIn(subject.change)) {
    if (subject.project && !subject.change.isAsTyped)
        locked_ = subject.project->readLock(subject.machine.disk());
    PackageChange moves = subject.change;
    std::erase_if(moves.wheels,
                  [](const WheelRequest& each) { return each.mode == WheelRequest::Mode::Reinstall; });
    moving_ = namesIn(moves);
}

QStringList WheelChoice::constraints() const {
    if (subject_.change.isAsTyped)
        return subject_.change.limits;
    return pins() + limits() + lockedVersions();
}

WheelRequest WheelChoice::located(WheelRequest request) const {
    for (QString& text : request.requirements) {
        const std::optional<Requirement> requirement = Requirement::parse(text);
        if (!requirement)
            throw InputError(
                Message::tr("\"%1\" is not a requirement that pip would take.").arg(as::package(text)));
        const LockedPackage locked = locked_.value(nameIn(text));
        if (request.index.isEmpty())
            request.index = locked.index;
        const QString url = requirement->url.isEmpty() ? locked.url : requirement->url;
        checkIsWheel(requirement->name, url);
        if (requirement->url.isEmpty() && !url.isEmpty())
            text = requirement->name + " @ " + url;
    }
    return request;
}

QStringList WheelChoice::pins() const {
    QStringList pins = subject_.change.limits;
    for (const auto& [name, installed] : index_.distributions()) {
        const bool isPrecious =
            !gpuKindOf(index_, installed).isEmpty() || readOrigin(index_.disk(), installed.metadata);
        if (isPrecious && !moving_.contains(name) && Version::parse(installed.version))
            pins.append(name + "==" + installed.version);
    }
    return pins;
}

QStringList WheelChoice::limits() const {
    QStringList limits;
    for (const Need& need : index_.needs()) {
        if ((need.isMet || need.isAbsent) && !need.releases.isEmpty() && !moving_.contains(need.requirer))
            limits.append(need.name + need.releases);
    }
    limits.removeDuplicates();
    return limits;
}

/// What others have asked in vain of the packages that are about to change anyway.
QStringList WheelChoice::unmetLimits() const {
    QStringList limits;
    for (const Need& need : index_.needs()) {
        if (!need.isMet && !need.isAbsent && !need.releases.isEmpty() && moving_.contains(need.name) &&
            !moving_.contains(need.requirer))
            limits.append(need.name + need.releases);
    }
    return limits;
}

/// What a project lacks is best installed as it is locked.
QStringList WheelChoice::lockedVersions() const {
    QStringList pins;
    for (auto item = locked_.begin(); item != locked_.end(); ++item) {
        if (index_.distribution(item.key()) == nullptr && item->url.isEmpty() && item->versions.size() == 1 &&
            Version::parse(item->versions.first()))
            pins.append(item.key() + "==" + item->versions.first());
    }
    return pins;
}

/// The packages that stay, and whose requirements these wheels would no longer meet.
QStringList WheelChoice::bystandersOf(const std::vector<ResolvedWheel>& wheels) const {
    QStringList names;
    for (const ResolvedWheel& wheel : wheels) {
        for (const Need& need : index_.needsFor(wheel.name)) {
            const bool stays =
                std::ranges::find(wheels, need.requirer, &ResolvedWheel::name) == wheels.end() &&
                !moving_.contains(need.requirer);
            if (stays && need.isMet && !need.releases.isEmpty() &&
                !SpecifierSet::parse(need.releases).value_or(SpecifierSet()).contains(wheel.version))
                names.append(need.requirer);
        }
    }
    names.removeDuplicates();
    return names;
}

std::optional<std::vector<ResolvedWheel>> WheelChoice::attempt(const WheelRequest& request,
                                                               const QStringList& constraints) const {
    try {
        return installer_.resolve(subject_.desk, request, constraints);
    } catch (const ManagerError&) {
        return std::nullopt;
    }
}

std::vector<ResolvedWheel> WheelChoice::choose(const WheelRequest& request) const {
    if (const QStringList unmet = unmetLimits(); !unmet.isEmpty() && !subject_.change.isAsTyped) {
        if (auto forAll = attempt(request, constraints() + unmet))
            return *forAll;
    }
    if (constraints().isEmpty() || subject_.change.isAsTyped)
        return installer_.resolve(subject_.desk, request, constraints());
    if (auto gentle = attempt(request, constraints()))
        return *gentle;
    // With nothing held back, the answer shows what stands in the way.
    std::vector<ResolvedWheel> free = installer_.resolve(subject_.desk, request, {});
    WheelRequest wider = request;
    wider.requirements += bystandersOf(free);
    wider.mode = WheelRequest::Mode::Install;
    if (wider.requirements != request.requirements) {
        if (auto together = attempt(wider, pins()); together && bystandersOf(*together).isEmpty())
            return *together;
    }
    return free;
}

std::vector<ResolvedWheel> WheelChoice::resolve(const WheelRequest& request) const {
    std::vector<ResolvedWheel> wheels = choose(request);
    for (const ResolvedWheel& wheel : wheels) {
        check(wheel);
        const QString index = locked_.value(wheel.name).index;
        if (!index.isEmpty() && request.index.isEmpty())
            refuseStranger(wheel.name, index);
    }
    // The manager counts on what is installed, even where that is about to be removed.
    for (const Package& removed : subject_.change.removals) {
        const auto isIt = [&](const QString& text) { return nameIn(text) == removed.name; };
        if (std::ranges::any_of(request.requirements, isIt) &&
            std::ranges::find(wheels, removed.name, &ResolvedWheel::name) == wheels.end())
            wheels.push_back({removed.name, removed.version});
    }
    return wheels;
}

void WheelChoice::check(const ResolvedWheel& wheel) const {
    checkIsWheel(wheel.name, wheel.url);
    if (subject_.change.isAsTyped)
        return;
    if (const QString url = locked_.value(wheel.name).url; wheel.url.isEmpty() && !url.isEmpty())
        refuseStranger(wheel.name, url);
    const Distribution* installed = index_.distribution(wheel.name);
    if (installed == nullptr)
        return;
    if (const auto origin = readOrigin(index_.disk(), installed->metadata); origin && wheel.url.isEmpty())
        refuseStranger(wheel.name, origin->url);

    // The rehearsal judges a build that the fix asks for, and one from PyPI for Linux, which has no tag.
    const QString kind = gpuKindOf(index_, *installed);
    const bool mayBeCuda = index_.environment().os().isLinux() && !wheel.version.contains(u'+') &&
                           !installed->version.contains(u'+') && !index_.isCondas(*installed);
    if (!kind.isEmpty() && !named_.contains(wheel.name) && !mayBeCuda &&
        gpuKindOf({.name = wheel.name, .version = wheel.version}) != kind)
        throw InputError(Message::tr("It would replace %1 %2, a %3 build, by the index's %1 %4.")
                             .arg(as::package(wheel.name), as::version(installed->version), as::text(kind),
                                  as::version(wheel.version)));
}

} // namespace envscope
