#include "core/managers/winget.h"

namespace envscope {

Commands commandsToInstallRuntime(const QString& architecture) {
    // With no source named, one that fails, as the Store's often does, ends the install.
    return {{{"winget", "install", "--exact", "--id", "Microsoft.VCRedist.2015+." + architecture, "--source",
              "winget", "--accept-source-agreements"}}};
}

WingetResult wingetResultOf(int status) {
    enum Status : quint32 {
        Success = 0,
        NoUpdateApplies = 0x8a15002b,
        PackageIsInstalled = 0x8a150061,
        RestartFinishes = 0x8a150109,
        RestartHasBegun = 0x8a15010b,
        InstallerFindsItself = 0x8a15010d,
        InstallerFindsNewer = 0x8a15010e,
    };
    switch (static_cast<quint32>(status)) {
    case Success: return WingetResult::Installed;
    case RestartFinishes:
    case RestartHasBegun: return WingetResult::NeedsRestart;
    case NoUpdateApplies:
    case PackageIsInstalled:
    case InstallerFindsItself:
    case InstallerFindsNewer: return WingetResult::AlreadyInstalled;
    default: return WingetResult::Failed;
    }
}

} // namespace envscope
