#pragma once

#include "core/machine/machine.h"
#include "core/managers/desk.h"
#include "core/model/package_change.h"

namespace envscope {

/// What conda would do. Its packages have a name, a version and a build, and no record yet.
struct CondaForecast {
    std::vector<Package> links;
    std::vector<Package> unlinks;
    qint64 downloadBytes = 0;
};

/// conda, mamba or micromamba: the one that made an environment, acting on that environment.
class Conda {
public:
    /// In the desk's folder: the package cache that a fix downloads to, and installs from.
    static constexpr const char* cacheName = "pkgs";

    Conda(const Machine& machine, const Environment& environment);

    /// For the user to type, with `variables` set.
    QList<QStringList> installCommands(const CondaRequest& request, QMap<QString, QString>& variables) const;
    QStringList removeCommand(const QStringList& names) const;

    /// `options` go to the solver, and must be the same in all three calls. Throws ManagerError.
    CondaForecast resolve(const Desk& desk, const CondaRequest& request, const QStringList& options) const;
    void download(const Desk& desk, const CondaRequest& request, const QStringList& options) const;
    /// Installs what was downloaded, with no network.
    Command offlineInstall(const Desk& desk, const CondaRequest& request, const QStringList& options) const;

private:
    bool isMamba() const;
    QStringList words(const CondaRequest& request) const;
    Command staged(const Desk& desk, const CondaRequest& request, const QStringList& options) const;

    const Machine& machine_;
    QString prefix_;
    QString program_;
};

/// The program of a conda or mamba that the variables or the usual folders show; empty if there is none.
QString installedConda(const Machine& machine);

/// A channel as a command names it, with no platform, password or token.
QString channelIn(const QString& recorded);

} // namespace envscope
