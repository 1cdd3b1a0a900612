#include "core/inventory/toolchain.h"

#include "core/base/ospath.h"

namespace envscope {
namespace {

using ospath::join;

QString firstFile(const Disk& disk, const QStringList& folders, const QString& name) {
    for (const QString& folder : folders) {
        if (QString file = disk.file(join(folder, name)); !file.isEmpty())
            return file;
    }
    return {};
}

QString findActivated(const Machine& machine, const Environment& environment, const QString& program) {
    const QString& prefix = environment.prefix();
    const QString own = firstFile(machine.disk(), {join(prefix, "bin"), join(prefix, "Library/bin")},
                                  machine.os().programName(program));
    return own.isEmpty() ? findOnPath(machine, program) : own;
}

QString findWindowsSdk(const Machine& machine) {
    const QString registered =
        machine
            .registryValue(R"(HKLM\SOFTWARE\WOW6432Node\Microsoft\Microsoft SDKs\Windows\v10.0)",
                           "InstallationFolder")
            .toString();
    QString newest;
    for (const QString& root : {machine.below("ProgramFiles(x86)", R"(Windows Kits\10)"), registered}) {
        for (const QString& release : machine.disk().folders(join(root, "Include"))) {
            if (machine.disk().isFile(join(release, R"(ucrt\stdlib.h)")))
                newest = release;
        }
    }
    return newest;
}

void addCompiler(const Machine& machine, const Inventory& inventory, const Environment& environment,
                 Toolchain& toolchain) {
    const bool isLinux = machine.os().isLinux();
    QStringList programs{machine.variable("CXX"), machine.variable("CC")};
    programs += isLinux ? QStringList{"g++", "clang++", "gcc", "clang", "x86_64-conda-linux-gnu-c++"}
                        : QStringList{"cl"};
    for (const QString& program : ospath::unique(programs)) {
        if (toolchain.compiler.isEmpty())
            toolchain.compiler = ospath::isAbsolute(program) ? machine.disk().file(program)
                                                             : findActivated(machine, environment, program);
    }
    toolchain.isCompilerOnPath = !toolchain.compiler.isEmpty();
    if (toolchain.compiler.isEmpty() && !inventory.msvcToolsets.empty())
        toolchain.compiler = inventory.msvcToolsets.front().path;
    if (!isLinux)
        toolchain.sdk = findWindowsSdk(machine);
}

/// In the order of `torch.utils.cpp_extension`.
QString cudaHomeOf(const Machine& machine, const Environment& environment) {
    const QString usual =
        machine.os().isLinux()
            ? machine.disk().folder("/usr/local/cuda")
            : machine.disk()
                  .folders(machine.below("ProgramFiles", R"(NVIDIA GPU Computing Toolkit\CUDA)"), u"v*")
                  .value(0);
    return ospath::unique(
               {ospath::clean(machine.variable("CUDA_HOME")), ospath::clean(machine.variable("CUDA_PATH")),
                ospath::parent(ospath::parent(findActivated(machine, environment, "nvcc"))), usual})
        .value(0);
}

} // namespace

QString findOnPath(const Machine& machine, const QString& program) {
    return firstFile(machine.disk(), ospath::splitList(machine.variable("PATH")),
                     machine.os().programName(program));
}

QString placeOfPythonHeader(const Environment& environment) {
    if (environment.os().isLinux())
        return join(environment.base, "include/" + ospath::name(environment.standardLibrary) + "/Python.h");
    return join(environment.base, R"(include\Python.h)");
}

QString placeOfPythonLibrary(const Environment& environment) {
    return join(environment.base, R"(libs\python)" + environment.pythonDigits() +
                                      (environment.isFreeThreaded ? "t.lib" : ".lib"));
}

Toolchain findToolchain(const Machine& machine, const Inventory& inventory, const Environment& environment) {
    const Disk& disk = machine.disk();
    Toolchain toolchain{.cudaHome = cudaHomeOf(machine, environment),
                        .pythonHeader = disk.file(placeOfPythonHeader(environment))};
    addCompiler(machine, inventory, environment, toolchain);
    toolchain.nvcc = disk.file(join(toolchain.cudaHome, machine.os().programName("bin/nvcc")));
    if (!machine.os().isLinux())
        toolchain.pythonLibrary =
            firstFile(disk,
                      {join(environment.prefix(), "libs"), join(environment.base, "libs"),
                       join(environment.prefix(), R"(Scripts\libs)")},
                      ospath::name(placeOfPythonLibrary(environment)));
    toolchain.triton =
        ospath::parent(ospath::parent(firstFile(disk, environment.modulePath, "triton/runtime/jit.py")));
    return toolchain;
}

} // namespace envscope
