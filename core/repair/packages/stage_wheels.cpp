#include "core/base/ospath.h"
#include "core/inventory/packages.h"
#include "core/managers/drivers.h"
#include "core/repair/packages/swaps.h"
#include "core/repair/packages/wheel_choice.h"

#include <QFile>

#include <algorithm>

namespace envscope {
namespace {

/// The staged tree as an environment of its own, so that the usual readers serve.
class StagedWheels {
public:
    explicit StagedWheels(const StagingCase& subject)
        : machine_(subject.desk.workshop().open()), environment_(subject.index.environment()) {
        environment_.isTwin = false;
        environment_.path = subject.desk.path(subject.prefixName);
        environment_.sitePackages = findSite(environment_.path);
        environment_.modulePath = {environment_.sitePackages};
        environment_.packages = listPackages(machine_->disk(), environment_);
    }

    const Environment& environment() const { return environment_; }
    PackageIndex index() const { return {machine_->disk(), environment_}; }

private:
    /// The shallowest folder with a record in it.
    QString findSite(const QString& prefix) const {
        const Disk& disk = machine_->disk();
        QStringList folders{prefix};
        for (qsizetype next = 0; next < folders.size(); ++next) {
            if (ospath::matches(ospath::name(folders[next]), u"*-packages") &&
                !disk.folders(folders[next], u"*.dist-info").isEmpty())
                return folders[next];
            folders += disk.folders(folders[next]);
        }
        return {};
    }

    std::unique_ptr<Machine> machine_;
    Environment environment_;
};

bool wasLackingBefore(const StagingCase& subject, const Need& need) {
    return std::ranges::any_of(subject.index.needsFor(need.name), [&](const Need& earlier) {
        return earlier.requirer == need.requirer && earlier.spec == need.spec && !earlier.isMet;
    });
}

/// What the staged wheels newly require, and neither they nor the environment supply.
QStringList stillLacking(const StagingCase& subject) {
    const StagedWheels staged(subject);
    QStringList specs;
    for (const PackageIndex index = staged.index(); const Need& need : index.needs()) {
        const Distribution* installed = subject.index.distribution(need.name);
        const SpecifierSet releases = SpecifierSet::parse(need.releases).value_or(SpecifierSet());
        if (need.isAbsent && !wasLackingBefore(subject, need) &&
            (installed == nullptr || !releases.contains(installed->version)))
            specs.append(need.spec);
    }
    return specs;
}

/// Of two requests that come to one package, the first has its way.
QStringList notYetStaged(const StagingCase& subject, QStringList requirements) {
    const StagedWheels staged(subject);
    requirements.removeIf(
        [&](const QString& text) { return findPackage(staged.environment(), nameIn(text)) != nullptr; });
    return requirements;
}

/// For a pip that cannot say what it would do: each round fetches what the last one showed to be lacking.
qint64 stageInRounds(const StagingCase& subject, const WheelInstaller& installer, const WheelChoice& choice,
                     WheelRequest request, const WheelTarget& target) {
    constexpr int maxRounds = 20;
    qint64 bytes = 0;
    request.requirements = notYetStaged(subject, request.requirements);
    request.requirements.removeIf([&](const QString& text) {
        const Distribution* installed = subject.index.distribution(nameIn(text));
        const std::optional<Requirement> wanted = Requirement::parse(text);
        return request.mode == WheelRequest::Mode::Install && request.choiceOptions.isEmpty() &&
               installed != nullptr && wanted && wanted->url.isEmpty() &&
               wanted->specifier.contains(installed->version);
    });
    for (int round = 0; round < maxRounds && !request.requirements.isEmpty(); ++round) {
        bytes += installer.stage(subject.desk, choice.located(request), choice.constraints(), target);
        request.requirements = stillLacking(subject);
    }
    const StagedWheels staged(subject);
    for (const PackageIndex index = staged.index(); const Package& package : staged.environment().packages)
        choice.check({package.name, package.version, index.originOf(package).value_or(DirectUrl()).url});
    return bytes;
}

qint64 stageRequest(const StagingCase& subject, const WheelInstaller& installer, const WheelRequest& asked) {
    const WheelChoice choice(subject, installer);
    const WheelTarget target{subject.prefixName,
                             ospath::same(subject.site, subject.index.environment().userSite)};
    WheelRequest request = choice.located(asked);
    // With nothing to choose, asking first would only have pip download it twice.
    if (request.isAlone()) {
        request.requirements = notYetStaged(subject, request.requirements);
        if (request.requirements.isEmpty())
            return 0;
        for (const QString& text : std::as_const(request.requirements))
            choice.check({.name = nameIn(text), .url = Requirement::parse(text).value_or(Requirement()).url});
        return installer.stage(subject.desk, request, {}, target);
    }
    if (!installer.canResolve())
        return stageInRounds(subject, installer, choice, asked, target);
    const std::vector<ResolvedWheel> wheels = choice.resolve(request);
    request.requirements.clear();
    std::ranges::transform(wheels, std::back_inserter(request.requirements), &ResolvedWheel::requirement);
    request.requirements = notYetStaged(subject, request.requirements);
    if (request.requirements.isEmpty())
        return 0;
    return installer.stage(subject.desk, request, {}, target);
}

qint64 download(const StagingCase& subject) {
    const std::unique_ptr<WheelInstaller> installer =
        wheelInstallerFor(subject.machine, subject.index, subject.project);
    const std::vector<WheelRequest>& requests = subject.change.wheels;
    qint64 bytes = 0;
    for (const WheelRequest& request : requests)
        bytes += stageRequest(subject, *installer, request);
    // Another release may require what the one that it replaces did not.
    if (std::ranges::find(requests, WheelRequest::Mode::Replace, &WheelRequest::mode) != requests.end()) {
        if (const QStringList lacking = stillLacking(subject); !lacking.isEmpty())
            bytes += stageRequest(subject, *installer, {lacking});
    }
    return bytes;
}

/// Fedora's Python installs compiled packages under lib64, which in a venv is a link to lib.
void linkLib64(const StagingCase& subject) {
    const Disk& disk = subject.machine.disk();
    const QString prefix = subject.index.environment().path;
    const QString lib = disk.realPath(ospath::child(prefix, "lib"));
    if (lib.isEmpty() || disk.realPath(ospath::child(prefix, "lib64")) != lib)
        return;
    const QString staged = subject.desk.localPath(subject.prefixName);
    subject.desk.workshop().toolbox().makeFolder(staged + "/lib");
    QFile::link(staged + "/lib", staged + "/lib64");
}

void replaceNamesakes(const StagingCase& subject, const Package& wheel, SwapBuilder& swaps) {
    const Environment& environment = subject.index.environment();
    for (const Package& package : environment.packages) {
        if (!package.isConda && package.name == wheel.name &&
            ospath::same(siteOf(environment, package), subject.site))
            swaps.leave(package);
    }
    const Distribution* found = subject.index.distribution(wheel.name);
    if (found == nullptr || !ospath::same(ospath::parent(found->metadata), subject.site))
        return;
    if (const Package* package = subject.index.packageOf(*found))
        swaps.leave(*package);
    if (subject.machine.disk().isFile(found->metadata))
        swaps.leave({.name = found->name, .version = found->version, .metadata = found->metadata});
}

void addArrivals(const StagingCase& subject, SwapBuilder& swaps) {
    const StagedWheels staged(subject);
    const PackageIndex index = staged.index();
    const QString& site = staged.environment().sitePackages;
    const LocalPaths localPaths(subject.desk.workshop());
    // Scripts and data lie as far from site-packages there as here.
    QString from = site;
    QString to = subject.site;
    while (ospath::isInside(from, staged.environment().path)) {
        from = ospath::parent(from);
        to = ospath::parent(to);
    }
    QSet<QString> taken;
    for (const Package& wheel : staged.environment().packages) {
        std::vector<tree::Transfer> files;
        for (const QString& path : index.manifestOf(wheel).paths()) {
            const QString source = localPaths.of(path);
            if (!ospath::isInside(path, from) || taken.contains(tree::keyOf(source)) || !tree::isFile(source))
                continue;
            taken.insert(tree::keyOf(source));
            if (ospath::isInside(path, site))
                files.push_back({source, subject.site + path.mid(site.size())});
            else
                files.push_back({source, ospath::join(to, path.mid(from.size() + 1))});
        }
        replaceNamesakes(subject, wheel, swaps);
        swaps.arrive(wheel, files);
    }
}

} // namespace

void stageWheels(const StagingCase& subject, StagedChange& staged, SwapBuilder& swaps) {
    linkLib64(subject);
    staged.plan.downloadBytes += download(subject);
    const qsizetype linkedByConda = std::ssize(staged.sources);
    addArrivals(subject, swaps);
    staged.renamed.assign(staged.sources.begin() + linkedByConda, staged.sources.end());
}

} // namespace envscope
