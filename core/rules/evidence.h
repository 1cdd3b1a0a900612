#pragma once

#include "core/model/scan.h"
#include "core/rules/case.h"

namespace envscope {

/// The chain, the folders tried and the other copies for one request.
Evidence evidenceFor(const Case& subject, const Fault& fault);

/// The search that settled the request, which for a loaded module was an earlier one.
std::vector<Probe> foldersTried(const Case& subject, const Fault& fault);

/// Where an environment keeps DLLs, whether or not a load searches there.
QStringList dllFoldersOf(const Disk& disk, const Environment& environment);

/// Nearest first, so that the first copy that would serve is the best to use.
QStringList foldersWithinReach(const Case& subject, const Fault& fault);

/// Every copy of the requested DLL within this environment's reach, but for the one that Windows took.
std::vector<Copy> otherCopies(const Case& subject, const Fault& fault);

/// The files with such a name that one process loads, in order.
QStringList loadedFiles(const std::vector<const ImportResult*>& process,
                        bool (*isWanted)(const QString& name));

/// The earlier import of the same process whose package holds the file that won; empty if there is none.
QString importThatBroughtIt(const Case& subject, const Fault& fault);

/// "14.44.35112" for a runtime DLL, or words that say that it has no version.
Message versionText(const QVersionNumber& version);

} // namespace envscope
