#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/knowledge/tables.h"
#include "core/managers/conda.h"
#include "core/managers/gpu_builds.h"
#include "core/repair/packages/swaps.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

QString stemOf(const Package& package) {
    return QStringList{package.name, package.version, package.build}.join(u'-');
}

/// The installed GPU builds that would give way to no build of their kind.
std::vector<const Package*> gpuBuildsLost(const StagingCase& subject, const CondaForecast& forecast) {
    QStringList named;
    if (subject.change.choosesBuild)
        named = namesIn(subject.change);
    std::vector<const Package*> lost;
    for (const Package& leaving : forecast.unlinks) {
        const auto next = std::ranges::find(forecast.links, leaving.name, &Package::name);
        const Package* installed = subject.index.condaPackage(leaving.name);
        const QString kind = gpuKindOf(leaving);
        if (installed != nullptr && !kind.isEmpty() && !named.contains(leaving.name) &&
            (next == forecast.links.end() || gpuKindOf(*next) != kind))
            lost.push_back(installed);
    }
    return lost;
}

/// The specs that keep conda's packages within what pip's packages require of them.
QStringList limitsFromPip(const StagingCase& subject, const CondaForecast& forecast) {
    QStringList specs;
    for (const Package& next : forecast.links) {
        for (const Need& need : subject.index.needsFor(next.name)) {
            const SpecifierSet releases = SpecifierSet::parse(need.releases).value_or(SpecifierSet());
            if (need.isMet && !releases.isEmpty() && !releases.contains(next.version) &&
                std::ranges::find(forecast.unlinks, need.requirer, &Package::name) == forecast.unlinks.end())
                specs.append(next.name + need.releases);
        }
    }
    return specs;
}

struct CondaChoice {
    CondaRequest request;
    QStringList options;
    CondaForecast forecast;
};

std::optional<CondaChoice> attempt(const StagingCase& subject, const Conda& conda,
                                   const CondaRequest& request, const QStringList& options) {
    try {
        return CondaChoice{request, options, conda.resolve(subject.desk, request, options)};
    } catch (const ManagerError&) {
        return std::nullopt;
    }
}

CondaChoice choose(const StagingCase& subject, const Conda& conda, const CondaRequest& request) {
    std::optional<CondaChoice> choice;
    if (request.mode == CondaRequest::Mode::Install)
        choice = attempt(subject, conda, request, {"--freeze-installed"});
    if (!choice)
        choice = {request, {}, conda.resolve(subject.desk, request, {})};

    const std::vector<const Package*> lost = gpuBuildsLost(subject, choice->forecast);
    CondaRequest careful = request;
    careful.specs += limitsFromPip(subject, choice->forecast);
    for (const Package* build : lost)
        careful.specs.append(build->name + "=*=*" + gpuKindOf(*build).toLower() + u'*');
    if (careful.specs != request.specs) {
        if (auto other = attempt(subject, conda, careful, {});
            other && gpuBuildsLost(subject, other->forecast).empty())
            return *other;
    }
    if (!lost.empty())
        throw InputError(Message::tr("It would replace or remove %1 %2, a %3 build.")
                             .arg(as::package(lost.front()->name), as::version(lost.front()->version),
                                  as::text(gpuKindOf(*lost.front()))));
    return *choice;
}

/// mamba files its cache by channel, and conda does not.
QString findUnpacked(const Disk& disk, const QString& cache, const Package& package) {
    QStringList folders{cache};
    for (qsizetype next = 0; next < folders.size(); ++next) {
        if (!disk.isFile(join(folders[next], "info/index.json")))
            folders += disk.folders(folders[next]);
        else if (ospath::name(folders[next]) == stemOf(package))
            return folders[next];
    }
    throw InputError(Message::tr("%1 was not downloaded.").arg(as::package(stemOf(package))));
}

/// The record that conda would write, so that the rehearsal knows whose the files are.
tree::Transfer recordOf(const StagingCase& subject, const Disk& disk, const QString& unpacked,
                        const Package& package, const std::vector<tree::Transfer>& files) {
    const QString& prefix = subject.index.environment().path;
    QJsonArray paths;
    for (const tree::Transfer& file : files) {
        if (!file.from.isEmpty())
            paths.append(file.to.mid(prefix.size() + 1).replace(u'\\', u'/'));
    }
    QJsonObject record = disk.readJson(join(unpacked, "info/repodata_record.json")).value_or(QJsonObject());
    record.insert("files", paths);
    const QString name = "conda-meta/" + stemOf(package) + ".json";
    subject.desk.write(name, QJsonDocument(record).toJson());
    return {subject.desk.localPath(name), join(prefix, name)};
}

/// The files that conda makes for an entry point.
QStringList launchersOf(const QString& command, Os os) {
    if (os.isLinux())
        return {command};
    return {os.programName(command), command + "-script.py"};
}

/// Where conda would link the files of an unpacked package.
std::vector<tree::Transfer> filesOf(const StagingCase& subject, const Disk& disk, const QString& unpacked,
                                    const Package& package) {
    const Environment& environment = subject.index.environment();
    const QString scripts = join(environment.path, environment.os().scriptsFolder());
    const QJsonObject about = disk.readJson(join(unpacked, "info/index.json")).value_or(QJsonObject());
    const bool isForAnyPython = about["noarch"].toString() == u"python";
    const QMap<QString, QString> places{{"site-packages", environment.sitePackages},
                                        {"python-scripts", scripts}};

    const QString root = subject.desk.workshop().localPath(unpacked);
    std::vector<tree::Transfer> files;
    for (const QString& source : tree::filesBelow(root)) {
        const QString path = source.mid(root.size() + 1);
        const QString top = path.section(u'/', 0, 0);
        if (isForAnyPython && places.contains(top))
            files.push_back({source, join(places[top], path.section(u'/', 1))});
        else if (top != u"info")
            files.push_back({source, join(environment.path, path)});
    }
    const QJsonObject linking = disk.readJson(join(unpacked, "info/link.json")).value_or(QJsonObject());
    for (const QString& entry : toStrings(linking["noarch"]["entry_points"])) {
        for (const QString& name : launchersOf(entry.section(u'=', 0, 0).trimmed(), environment.os()))
            files.push_back({{}, join(scripts, name)});
    }
    files.push_back(recordOf(subject, disk, unpacked, package, files));
    return files;
}

} // namespace

void stageWithConda(const StagingCase& subject, StagedChange& staged, SwapBuilder& swaps) {
    const Workshop& workshop = subject.desk.workshop();
    const Environment& environment = subject.index.environment();
    const Conda conda(subject.machine, environment);
    const CondaChoice choice = choose(subject, conda, subject.change.conda.value_or(CondaRequest()));
    if (!choice.forecast.links.empty())
        conda.download(subject.desk, choice.request, choice.options);
    staged.plan.downloadBytes = choice.forecast.downloadBytes;
    staged.install = conda.offlineInstall(subject.desk, choice.request, choice.options);
    staged.plan.steps.push_back(watching(workshop, join(environment.path, "conda-meta/history")));

    for (const std::vector<Package>* packages : {&choice.forecast.unlinks, &choice.forecast.links}) {
        for (const Package& package : *packages) {
            if (const Package* installed = subject.index.condaPackage(package.name))
                swaps.leave(*installed);
        }
    }
    const std::unique_ptr<Machine> machine = workshop.open();
    for (const Package& package : choice.forecast.links) {
        const QString unpacked = findUnpacked(machine->disk(), subject.desk.path(Conda::cacheName), package);
        swaps.arrive(package, filesOf(subject, machine->disk(), unpacked, package));
    }
}

} // namespace envscope
