#pragma once

#include "core/loader/common/native_loader.h"
#include "core/loader/glibc/glibc_setup.h"
#include "core/loader/windows/windows_setup.h"

namespace envscope {

/// What every process of a machine shares. Safe from any thread.
class System {
public:
    System(const Machine& machine, const Binaries& binaries);

    const Machine& machine() const { return machine_; }
    const Disk& disk() const { return machine_.disk(); }
    const Binaries& binaries() const { return binaries_; }

    /// The loader of a new process, in which nothing is loaded yet, not even the program.
    std::unique_ptr<NativeLoader> newLoader(const QString& program, Architecture architecture) const;

    /// Only the machine's own set-up is read. The other one holds its system's defaults.
    const WindowsSetup& windows() const { return windows_; }
    const GlibcSetup& glibc() const { return glibc_; }

private:
    const Machine& machine_;
    const Binaries& binaries_;
    WindowsSetup windows_;
    GlibcSetup glibc_;
};

} // namespace envscope
