#include "core/inventory/toolkit_layout.h"

#include "core/base/ospath.h"
#include "core/inventory/cuda_toolkits.h"

namespace envscope {
namespace {

namespace on_windows {

QStringList usualRoots(const Machine& machine) {
    return machine.disk().folders(defaultToolkitsFolder(machine));
}

QString rootAround(const Disk& /*disk*/, const QString& compiler) {
    return ospath::parent(ospath::parent(compiler));
}

QString trueRoot(const Disk& disk, const QString& root) {
    return disk.folder(root);
}

QString identity(const Disk& disk, const QString& root) {
    return disk.identity(root);
}

QVersionNumber version(const QVersionNumber& runtime, const QString& root) {
    // The runtime of 12.4 calls itself 6.14.11.12040.
    if (const int code = runtime.segmentAt(3); code >= 1000)
        return QVersionNumber(code / 1000, code % 1000 / 10);
    return QVersionNumber::fromString(ospath::name(root).mid(1));
}

constexpr ToolkitLayout layout{usualRoots, rootAround, trueRoot, identity, version};

} // namespace on_windows

namespace on_linux {

/// The distribution's packages have /usr for their root. /usr/local/cuda is a link, so it comes after.
QStringList usualRoots(const Machine& machine) {
    return machine.disk().folders("/usr/local", u"cuda-*") +
           QStringList{"/usr/local/cuda", "/opt/cuda", "/usr"};
}

QString rootAround(const Disk& disk, const QString& compiler) {
    return ospath::join(disk.realPath(compiler), "../..");
}

QString trueRoot(const Disk& disk, const QString& root) {
    return disk.realPath(root == u"/" ? "/usr" : root);
}

/// People link a toolkit's nvcc and libraries into /usr/local, which does not make that another.
QString identity(const Disk& disk, const QString& root) {
    const QString libraries = disk.folder(ospath::join(root, "lib64"));
    return disk.identity(libraries.isEmpty() ? root : libraries);
}

QVersionNumber version(const QVersionNumber& runtime, const QString& root) {
    const QVersionNumber series(runtime.segments().mid(0, 2));
    const QVersionNumber named = QVersionNumber::fromString(ospath::name(root).section(u'-', -1));
    return series.isPrefixOf(named) ? named : series;
}

constexpr ToolkitLayout layout{usualRoots, rootAround, trueRoot, identity, version};

} // namespace on_linux

} // namespace

const ToolkitLayout& ToolkitLayout::of(Os os) {
    return os.isLinux() ? on_linux::layout : on_windows::layout;
}

} // namespace envscope
