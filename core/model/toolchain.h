#pragma once

#include <QString>

namespace envscope {

/// What an environment would compile with. Each path is empty if there is no such thing.
struct Toolchain {
    /// A toolset of Visual C++, or the C++ compiler on Linux.
    QString compiler;
    /// torch.compile looks nowhere else.
    bool isCompilerOnPath = false;
    /// The Windows SDK's headers.
    QString sdk;
    /// Where torch would look for CUDA, even if none is there.
    QString cudaHome;
    QString nvcc;
    QString pythonHeader;
    /// `python3XX.lib`, which only Windows needs.
    QString pythonLibrary;
    /// The folder of the package.
    QString triton;
};

} // namespace envscope
