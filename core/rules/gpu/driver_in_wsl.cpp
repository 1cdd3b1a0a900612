#include "core/base/ospath.h"
#include "core/inventory/linux_driver.h"
#include "core/rules/common_fixes.h"
#include "core/rules/gpu/linux_driver_library.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

Diagnoses inspectDriverInWsl(const Case& subject) {
    const Build* build = gpuUser(subject);
    const QString library = driverLibrary(subject);
    const QString windows = subject.disk().file(wslDriverFolder + "/libcuda.so.1");
    // Only a Linux driver's library has the driver's version in its name. Docker mounts Windows' in its
    // place.
    if (build == nullptr || windows.isEmpty() || !isWsl(subject.disk()) ||
        subject.open(library)->version().majorVersion() < 100)
        return {};
    std::vector<Fix> cures{
        advice(Message::tr("Remove the Linux driver from WSL"),
               Message::tr(
                   "Uninstall the package that \"dpkg -S %1\" names. For CUDA itself, install cuda-toolkit: "
                   "the packages cuda and cuda-drivers bring the driver back.")
                   .arg(as::path(subject.disk().realPath(library)))),
        fixes::preload(windows)};
    if (isOnLibraryPath(subject, library))
        cures.insert(cures.begin(), fixes::takeOffLibraryPath(ospath::parent(library)));
    return {{{.culprit = library,
              .title = Message::tr("A Linux NVIDIA driver is installed inside WSL"),
              .explanation =
                  Message::tr(
                      "WSL reaches the card only through Windows' driver, which is %1. This copy is found "
                      "first, and sees no card.")
                      .arg(as::path(windows)),
              .module = build->module,
              .fixes = cures},
             "driver"}};
}

} // namespace

extern const Rule driverInWsl{"driver-in-wsl", Family::Gpu, Systems::Linux, inspectDriverInWsl};

} // namespace envscope
