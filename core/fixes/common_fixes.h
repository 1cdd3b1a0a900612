#pragma once

#include "core/fixes/fix.h"
#include "core/inventory/environment.h"

namespace envscope::fixes {

Fix setAside(const QStringList& paths, const QString& detail = {});
/// For this environment alone, in the way that its Python reads.
Fix registerFolder(const Environment& environment, const QString& folder);
Fix preload(const QString& dll);
Fix installRedistributable(Architecture architecture);
/// For a runtime file that is damaged though its version is current.
Fix repairRedistributable(Architecture architecture);
Fix installNvidiaDriver();
Fix openPage(const QString& title, const QString& url);
Fix manual(const QString& title, const QString& detail);

} // namespace envscope::fixes
