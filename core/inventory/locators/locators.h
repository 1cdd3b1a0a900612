#pragma once

#include "core/inventory/environment_reader.h"

namespace envscope {

using Candidates = std::vector<Candidate>;

/// Every place where some tool lists or keeps environments, the most specific tools first. A candidate may
/// be stale or repeated.
Candidates locateListedEnvironments(const Machine& machine);

Candidates locateConda(const Machine& machine);
Candidates locateStore(const Machine& machine);
Candidates locateInstallManager(const Machine& machine);
Candidates locateUv(const Machine& machine);
Candidates locatePyenv(const Machine& machine);
Candidates locatePoetry(const Machine& machine);
Candidates locateVirtualenvHomes(const Machine& machine);
Candidates locateRegistered(const Machine& machine);
Candidates locateOnPath(const Machine& machine);

/// Where conda or mamba may be installed.
QStringList condaRoots(const Machine& machine);
QString poetryConfigFolder(const Machine& machine);

/// Each subfolder of each of `homes`.
Candidates childrenOf(const Disk& disk, const QStringList& homes, EnvironmentKind kind);

bool isStorePackageName(const QString& folderName);
/// The name that a Store package keeps from one update to the next.
QString storeFamilyOf(const QString& packageFolder);

} // namespace envscope
