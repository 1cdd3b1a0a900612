#include "core/imports/process/python_platform.h"
#include "core/imports/process/python_process.h"

namespace envscope {
namespace {

/// musl's loader, and Nix's glibc, search in other ways.
bool usesSystemGlibc(const ElfImage& program) {
    return program.interpreter().startsWith(u"/lib") && program.interpreter().contains(u"ld-linux");
}

class LinuxPlatform final : public PythonPlatform {
public:
    explicit LinuxPlatform(const Environment& environment) : environment_(environment) {}

    std::unique_ptr<PythonPlatform> copy() const override { return std::make_unique<LinuxPlatform>(*this); }

    ImportResult start(PythonProcess& python) override {
        ImportResult startup;
        const BinaryPtr program = python.open(environment_.interpreter);
        if (program->elf && !usesSystemGlibc(*program->elf)) {
            giveUp(startup,
                   Message::tr(
                       "This Python does not use the system's glibc, the only loader that EnvScope knows."));
            return startup;
        }
        startup.loads.push_back(python.loader().start());
        settleLastLoad(startup, OnFailure::Raise, startup.loads.back().error);
        return startup;
    }

    QStringList extensionSuffixes() const override {
        const char* processor = environment_.architecture == Architecture::Arm64 ? "aarch64" : "x86_64";
        const QString platform = QString(processor) + "-linux-gnu";
        QStringList suffixes{
            QString(".cpython-%1%2-%3.so").arg(environment_.pythonDigits(), abiFlag(), platform)};
        if (!environment_.pythonIsAtLeast(3, 15))
            return suffixes << ".abi3.so" << ".so";
        if (!environment_.isFreeThreaded)
            suffixes << ".abi3-" + platform + ".so" << ".abi3.so";
        return suffixes << ".abi3t-" + platform + ".so" << ".abi3t.so" << ".so";
    }

    QString importError(const Load& load) const override { return "ImportError: " + load.error; }

private:
    QString abiFlag() const {
        if (environment_.isFreeThreaded)
            return "t";
        return environment_.pythonIsAtLeast(3, 8) ? "" : "m";
    }

    const Environment& environment_;
};

} // namespace

std::unique_ptr<PythonPlatform> linuxPlatform(const Environment& environment) {
    return std::make_unique<LinuxPlatform>(environment);
}

} // namespace envscope
