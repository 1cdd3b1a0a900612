#pragma once

#include "core/managers/wheel_installer.h"
#include "core/repair/packages/staged_change.h"

namespace envscope {

/// Has the manager choose wheels such that what is installed goes on working, if there is such a choice.
class WheelChoice {
public:
    WheelChoice(const StagingCase& subject, const WheelInstaller& installer);

    /// The request, with the sources that the project's lock file gives its packages.
    WheelRequest located(WheelRequest request) const;
    /// Throws InputError if there are none, or if they would cost a GPU build or a package's own source.
    std::vector<ResolvedWheel> resolve(const WheelRequest& request) const;
    /// Everything that had better stay as it is, or within what other packages allow.
    QStringList constraints() const;
    /// Throws InputError if a wheel must not take the place of what is installed.
    void check(const ResolvedWheel& wheel) const;

private:
    QStringList pins() const;
    QStringList limits() const;
    QStringList unmetLimits() const;
    QStringList lockedVersions() const;
    QStringList bystandersOf(const std::vector<ResolvedWheel>& wheels) const;
    std::optional<std::vector<ResolvedWheel>> attempt(const WheelRequest& request,
                                                      const QStringList& constraints) const;
    std::vector<ResolvedWheel> choose(const WheelRequest& request) const;

    const StagingCase& subject_;
    const PackageIndex& index_;
    const WheelInstaller& installer_;
    /// What the change itself is about.
    QStringList named_;
    /// The same, less those that are only installed again.
    QStringList moving_;
    QMap<QString, LockedPackage> locked_;
};

} // namespace envscope
