#pragma once

#include "core/machine/machine.h"

#include <QVersionNumber>

namespace envscope {

/// How NVIDIA lays out a CUDA Toolkit on one operating system.
struct ToolkitLayout {
    /// The roots that installers choose.
    QStringList (*usualRoots)(const Machine& machine);
    /// The root of the toolkit that an nvcc belongs to.
    QString (*rootAround)(const Disk& disk, const QString& compiler);
    /// The name under which a root is reported; empty if nothing is there.
    QString (*trueRoot)(const Disk& disk, const QString& root);
    /// Equal for two roots that hold one toolkit.
    QString (*identity)(const Disk& disk, const QString& root);
    /// For a toolkit that states none: from its runtime library's version, or else from its root's name.
    QVersionNumber (*version)(const QVersionNumber& runtime, const QString& root);

    static const ToolkitLayout& of(Os os);
};

} // namespace envscope
