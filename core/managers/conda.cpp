#include "core/managers/conda.h"

#include "core/base/ospath.h"
#include "core/inventory/locators/locators.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QUrl>

#include <ranges>

namespace envscope {
namespace {

using ospath::join;
using Mode = CondaRequest::Mode;

QString condaIn(const Machine& machine, const QString& root) {
    const Os os = machine.os();
    return machine.disk().file(join(join(root, os.scriptsFolder()), os.programName("conda")));
}

/// conda names its script or its `__main__.py`, which lie below its root.
QString programBehind(const Machine& machine, const QString& file) {
    if (ospath::matchesAny(ospath::name(file), {u"mamba", u"mamba.exe", u"micromamba", u"micromamba.exe"}))
        return file;
    for (QString folder = ospath::parent(file); !folder.isEmpty(); folder = ospath::parent(folder)) {
        if (QString conda = condaIn(machine, folder); !conda.isEmpty())
            return conda;
    }
    return {};
}

/// The line has no quotes, so the program ends at whichever space leaves the name of a file.
QString programOfCommand(const Machine& machine, const QString& command) {
    constexpr int maxSpaces = 16;
    for (int last = 0; last <= std::min<qsizetype>(maxSpaces, command.count(u' ')); ++last) {
        if (const QString file = machine.disk().file(command.section(u' ', 0, last)); !file.isEmpty())
            return programBehind(machine, file);
    }
    return {};
}

QString findConda(const Machine& machine, const Environment& environment) {
    const Disk& disk = machine.disk();
    const QString history = disk.readText(join(environment.path, "conda-meta/history")).value_or(QString());
    const QStringList commands = history.split(u'\n').filter(QRegularExpression("^# cmd: "));
    QStringList candidates;
    for (const QString& line : commands | std::views::reverse | std::views::take(100))
        candidates.append(programOfCommand(machine, line.section(u' ', 2).trimmed()));
    candidates << condaIn(machine, environment.path) << condaIn(machine, join(environment.path, "../.."))
               << installedConda(machine);
    const bool isMicromambas =
        environment.path.contains(u"mamba", Qt::CaseInsensitive) || history.contains(u"micromamba");
    return ospath::unique(candidates).value(0, isMicromambas ? "micromamba" : "conda");
}

std::vector<Package> packagesIn(const QJsonArray& records) {
    std::vector<Package> packages;
    for (const auto& item : records) {
        const QJsonObject record = item.toObject();
        packages.push_back({.name = record["name"].toString(),
                            .version = record["version"].toString(),
                            .isConda = true,
                            .build = record["build_string"].toString(record["build"].toString())});
    }
    return packages;
}

} // namespace

QString installedConda(const Machine& machine) {
    QStringList candidates{machine.disk().file(machine.variable("CONDA_EXE")),
                           machine.disk().file(machine.variable("MAMBA_EXE"))};
    for (const QString& root : condaRoots(machine))
        candidates.append(condaIn(machine, root));
    return ospath::unique(candidates).value(0);
}

QString channelIn(const QString& recorded) {
    static const QRegularExpression platform("/((win|linux)-[a-z0-9]+|noarch)/?$");
    static const QRegularExpression token("/t/[^/]+");
    // One that starts with a dash would be read as an option.
    static const QRegularExpression dashes("^-+");
    return QUrl(recorded).toString(QUrl::RemoveUserInfo).remove(token).remove(platform).remove(dashes);
}

Conda::Conda(const Machine& machine, const Environment& environment)
    : machine_(machine), prefix_(environment.path), program_(findConda(machine, environment)) {}

bool Conda::isMamba() const {
    return ospath::name(program_).contains(u"mamba", Qt::CaseInsensitive);
}

QStringList Conda::words(const CondaRequest& request) const {
    const bool updatesWithMamba = request.mode == Mode::UpdateAll && isMamba();
    QStringList words{program_, updatesWithMamba ? "update" : "install", "--yes", "--prefix", prefix_};
    for (const QString& channel : ospath::unique(request.channels))
        words << "--channel" << channel;
    if (updatesWithMamba)
        return words << "--all" << "--strict-channel-priority";
    if (request.mode == Mode::UpdateAll)
        words << "--update-all" << "--strict-channel-priority";
    if (request.mode == Mode::Reinstall)
        words << "--force-reinstall" << "--no-deps";
    return words + request.specs;
}

QList<QStringList> Conda::installCommands(const CondaRequest& request,
                                          QMap<QString, QString>& variables) const {
    const QStringList install = words(request);
    // conda hard-links its cache into environments, so the cached copy is the damaged one too.
    const QString fresh = machine_.below("LOCALAPPDATA", R"(EnvScope\conda-pkgs)");
    if (request.mode != Mode::Reinstall || fresh.isEmpty())
        return {install};
    variables.insert("CONDA_PKGS_DIRS", fresh);
    if (!isMamba())
        return {install};
    // mamba 2 downloads nothing for a reinstall: it would remove the package, and then fail.
    const QString scratch = fresh + "-download";
    QStringList download = install;
    download[download.indexOf("install")] = "create";
    download[download.indexOf("--prefix") + 1] = scratch;
    download[download.indexOf("--force-reinstall")] = "--download-only";
    return {download, {program_, "env", "remove", "--yes", "--prefix", scratch}, install};
}

QStringList Conda::removeCommand(const QStringList& names) const {
    return QStringList{program_, "remove", "--yes", "--force", "--prefix", prefix_} + names;
}

Command Conda::staged(const Desk& desk, const CondaRequest& request, const QStringList& options) const {
    return {words(request) + options,
            {{"CONDA_PKGS_DIRS", desk.path(cacheName)},
             // That cache is deleted afterwards, and a soft link into it would then lead nowhere.
             {"CONDA_ALLOW_SOFTLINKS", "false"},
             {"CONDA_ALWAYS_SOFTLINK", "false"},
             {"CONDA_AUTO_UPDATE_CONDA", "false"},
             {"CONDA_NUMBER_CHANNEL_NOTICES", "0"}}};
}

CondaForecast Conda::resolve(const Desk& desk, const CondaRequest& request,
                             const QStringList& options) const {
    const QString output =
        desk.run(staged(desk, request, options + QStringList{"--dry-run", "--json"})).output;
    const QJsonObject actions =
        parseJsonObject(output.mid(std::max<qsizetype>(0, output.indexOf(u'{')))).value("actions").toObject();
    CondaForecast forecast{packagesIn(actions["LINK"].toArray()), packagesIn(actions["UNLINK"].toArray())};
    const QJsonArray fetched = actions["FETCH"].toArray();
    for (const auto& item : fetched)
        forecast.downloadBytes += item.toObject().value("size").toInteger();
    return forecast;
}

void Conda::download(const Desk& desk, const CondaRequest& request, const QStringList& options) const {
    desk.run(staged(desk, request, options + QStringList{"--download-only", "--quiet"}));
}

Command Conda::offlineInstall(const Desk& desk, const CondaRequest& request,
                              const QStringList& options) const {
    return staged(desk, request, options + QStringList{"--offline", "--quiet"});
}

} // namespace envscope
