#pragma once

#include "core/inventory/package_index.h"
#include "core/machine/machine.h"
#include "core/managers/desk.h"
#include "core/model/package_change.h"

namespace envscope {

struct ResolvedWheel {
    /// Normalised.
    QString name;
    /// It may be empty for one with an address.
    QString version;
    /// Empty for one from an index.
    QString url;

    QString requirement() const {
        return url.isEmpty() ? QString(name + "==" + version) : name + " @ " + url;
    }
};

/// Where staged wheels are laid out, as they would be in the environment.
struct WheelTarget {
    /// In the desk's folder.
    QString name;
    /// They are for the user site, whose layout differs.
    bool isUsers = false;
};

/// pip or uv, acting on one environment with the user's own settings. Only `installCommand` and
/// `removeCommand` would change that environment, and they are for the user to type.
class WheelInstaller {
public:
    WheelInstaller() = default;
    virtual ~WheelInstaller() = default;
    Q_DISABLE_COPY_MOVE(WheelInstaller)

    virtual QStringList installCommand(const WheelRequest& request) const = 0;
    virtual QStringList removeCommand(const QStringList& names) const = 0;

    /// False for a pip before 22.2, which cannot say what it would do.
    virtual bool canResolve() const = 0;
    /// The wheels that it would install, with nothing built from source. Throws ManagerError if there are
    /// none that fit.
    virtual std::vector<ResolvedWheel> resolve(const Desk& desk, const WheelRequest& request,
                                               const QStringList& constraints) const = 0;
    /// Downloads and unpacks just these requirements. Returns the size of the download.
    virtual qint64 stage(const Desk& desk, const WheelRequest& request, const QStringList& constraints,
                         const WheelTarget& target) const = 0;
};

/// `settings` are variables for each run.
std::unique_ptr<WheelInstaller> makePip(const PackageIndex& index,
                                        const QMap<QString, QString>& settings = {});
/// It takes its settings from `project`, unless that is empty.
std::unique_ptr<WheelInstaller> makeUv(const Environment& environment, const QString& project);

/// What uv says that it would install, and remove.
struct UvForecast {
    std::vector<ResolvedWheel> installs;
    std::vector<ResolvedWheel> removals;
};
UvForecast parseUvForecast(const QString& text);

} // namespace envscope
