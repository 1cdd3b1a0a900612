#pragma once

#include "core/imports/read_ahead.h"

#include <functional>

namespace envscope {

/// People do not import a package's tests, its scripts or its copies of other packages.
bool isPublicName(const QString& name);

/// The top-level modules of every installed package, sorted.
QStringList topModulesOf(const PackageIndex& index);

/// Judges each framework and each other top-level module as the first import of a process, and then their
/// public submodules. Of those it keeps the ones that do not load, unless they only lack something optional.
/// `goesOn` hears how many of how many are done, and may be empty.
Replay replayEverything(Replayer& replayer, const QStringList& frameworks,
                        const std::function<bool(int, int)>& goesOn, const IdleCore& idleCore = {});

} // namespace envscope
