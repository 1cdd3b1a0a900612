#pragma once

#include "core/base/os.h"
#include "core/model/environment.h"
#include "core/model/fix.h"

namespace envscope::fixes {

Fix setAside(const QStringList& paths, const Message& detail = {});
/// For this environment alone, in the way that its Python reads.
Fix registerFolder(const Environment& environment, const QString& folder);
/// For a load that reads PATH if `readsPath`, and otherwise the folders that code adds.
Fix registerFolders(const QStringList& folders, bool readsPath);
/// Its words name `dll`, and it loads all of `files`.
Fix preload(const QString& dll, const QStringList& files);
Fix preload(const QString& dll);
/// An empty value removes it.
Fix setVariable(const QString& name, const QString& value);
Fix removePathEntry(const QString& folder);
Fix addPathEntry(const QString& folder);
Fix takeOffLibraryPath(const QString& folder);
Fix importFirst(const QString& first, const QString& second, const Message& why, const QString& folder = {});
Fix useEnvironment(const Environment& other);
Fix installRedistributable(Architecture architecture);
/// For a runtime file that is damaged though its version is current.
Fix repairRedistributable(Architecture architecture);
Fix installNvidiaDriver();
Fix openPage(const Message& title, const QString& url);

/// Linux keeps variables in shell scripts, which EnvScope does not edit, so there such a fix becomes advice.
Fix adaptedTo(Os os, Fix fix);

} // namespace envscope::fixes
