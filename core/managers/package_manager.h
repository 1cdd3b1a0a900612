#pragma once

#include "core/inventory/package_index.h"
#include "core/machine/machine.h"
#include "core/model/fix.h"
#include "core/model/package_change.h"

namespace envscope {

/// The changes that rules ask for, as fixes for one environment's own tools.
class PackageManager {
public:
    PackageManager(const Machine& machine, const PackageIndex& index)
        : machine_(machine), environment_(index.environment()), index_(index) {}

    /// The same build again, from where it came, and nothing else.
    Fix reinstall(const Package& package) const;
    Fix upgrade(const Package& package) const;
    /// To the newest release below `bound`, or below its own if that is empty.
    Fix downgrade(const Package& package, const QString& bound = {}) const;
    /// For a release that is itself defective.
    Fix installOtherRelease(const Package& package) const;
    /// Replaces packages by other releases or builds: `versions` by name, all from one index of torch.
    /// An empty `buildTag` keeps the kind of build that `torch` is.
    Fix replace(const Message& title, const Package& torch, const QMap<QString, QString>& versions,
                const QString& buildTag = {}) const;
    /// Installs these releases of torch and its companions from PyTorch's index of `buildTag`, or from PyPI
    /// if that is empty, with what they need. They take the place of conda's builds.
    Fix installTorch(const Message& title, const QMap<QString, QString>& versions,
                     const QString& buildTag) const;
    /// Leaves `torch` as it is, and installs these releases of its companions from where it came.
    Fix matchTorch(const Message& title, const Package& torch, QMap<QString, QString> versions) const;
    /// Puts `requirement` in the place of `packages`.
    Fix swap(const Message& title, const std::vector<const Package*>& packages,
             const QString& requirement) const;
    /// Removes them all, and installs `kept` again.
    Fix keepOnly(const Package& kept, const std::vector<const Package*>& packages) const;
    Fix uninstall(const Package& package) const;
    /// Updates every package to what the channel of this one has.
    Fix alignWithChannelOf(const Package& package) const;
    /// They must all be pip's kind, or all conda's.
    Fix meet(const std::vector<Need>& needs) const;
    Fix installWithPip(const QStringList& requirements) const;
    Fix installWithConda(const QStringList& specs, const QStringList& channels) const;

    bool hasConda() const;
    /// The channel `pytorch`, and not conda-forge, built it.
    bool isFromPytorchChannel(const Package& package) const;

private:
    Fix changeOf(const Message& title, const PackageChange& change) const;
    /// For a change that may cost a GPU build on purpose.
    Fix choiceOf(const Message& title, PackageChange change) const;
    PackageChange reinstalling(const Package& package) const;
    PackageChange torchWheels(const QMap<QString, QString>& versions, const QString& buildTag) const;
    Fix otherRelease(const Message& title, const Package& package, const QString& relation) const;
    QString channelOf(const Package& package) const;

    const Machine& machine_;
    const Environment& environment_;
    const PackageIndex& index_;
};

} // namespace envscope
