#include "core/inventory/python_layout.h"

#include "core/inventory/linux_environment.h"
#include "core/inventory/windows_environment.h"

namespace envscope {

const PythonLayout& PythonLayout::of(Os os) {
    return os.isLinux() ? linuxPythonLayout : windowsPythonLayout;
}

} // namespace envscope
