#include "core/loader/system.h"

#include "core/loader/glibc/glibc_loader.h"
#include "core/loader/windows/windows_loader.h"

namespace envscope {

System::System(const Machine& machine, const Binaries& binaries)
    : machine_(machine), binaries_(binaries), windows_(machine, binaries), glibc_(machine, binaries) {
    if (machine.os().isLinux())
        glibc_.read();
    else
        windows_.read();
}

std::unique_ptr<NativeLoader> System::newLoader(const QString& program, Architecture architecture) const {
    if (machine_.os().isLinux())
        return std::make_unique<GlibcLoader>(glibc_, program, architecture);
    return std::make_unique<WindowsLoader>(windows_, program, architecture);
}

} // namespace envscope
