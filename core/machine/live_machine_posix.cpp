#include "core/base/ospath.h"
#include "core/machine/linux_machine.h"
#include "core/machine/network_mounts.h"
#include "core/machine/nvml.h"

#include <QFile>
#include <QProcessEnvironment>
#include <QSysInfo>

#include <dlfcn.h>
#include <sys/statvfs.h>
#include <unistd.h>

namespace envscope {
namespace {

QMap<QString, QString> readVariables() {
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QMap<QString, QString> variables{{"COMPUTERNAME", QSysInfo::machineHostName()}};
    // Not getpwuid, which may ask a name service over a socket.
    variables.insert("USERNAME", environment.value("USER", environment.value("LOGNAME")));
    for (const QString& name : environment.keys())
        variables.insert(name, environment.value(name));
    return withLinuxDefaults(variables);
}

std::unique_ptr<FileSystem> openFiles() {
    QFile table("/proc/self/mounts");
    QByteArray text;
    if (table.open(QIODevice::ReadOnly))
        text = table.readAll();
    // No cache answers this in the server's place.
    const auto knock = [](const QString& mount) {
        struct statvfs space{};
        statvfs(QFile::encodeName(mount).constData(), &space);
    };
    return std::make_unique<AnsweringMounts>(localFileSystem(), networkMountsIn(QFile::decodeName(text)),
                                             knock);
}

class LiveMachine final : public Machine {
public:
    explicit LiveMachine(std::unique_ptr<FileSystem> files)
        : Machine(*files, {Drive::posixRoot({})}), files_(std::move(files)) {}

    QString label() const override { return {}; }
    int osBuild() const override { return 0; }
    QString variable(const QString& name) const override { return variables_.value(name); }
    QStringList variableNames() const override { return variables_.keys(); }
    QVariantMap registryValues(const QString& /*key*/) const override { return {}; }
    QStringList registrySubkeys(const QString& /*key*/) const override { return {}; }
    Hardware hardware() const override { return {(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)) >> 20}; }

    NvmlAnswer askNvml() const override {
        const QString path = findNvml();
        if (path.isEmpty())
            return {};
        return askNvmlIn(path, notices(), [file = QFile::encodeName(path)]() -> NvmlFunctions {
            const std::shared_ptr<void> library(dlopen(file.constData(), RTLD_NOW), [](void* opened) {
                if (opened != nullptr)
                    dlclose(opened);
            });
            return [library](const char* name) {
                return reinterpret_cast<void (*)()>(library ? dlsym(library.get(), name) : nullptr);
            };
        });
    }

private:
    /// Containers give the driver by LD_LIBRARY_PATH. A copy in a Python environment is never run.
    QString findNvml() const {
        const QStringList folders =
            QStringList{"/usr/lib/wsl/lib"} + ospath::splitList(variable("LD_LIBRARY_PATH")) +
            QStringList{"/usr/lib/x86_64-linux-gnu", "/usr/lib/aarch64-linux-gnu", "/usr/lib64", "/usr/lib"};
        for (const QString& folder : folders) {
            QString file = disk().realPath(folder + "/libnvidia-ml.so.1");
            bool isDrivers = !file.isEmpty() && !file.contains(u"/stubs/") && !file.contains(u"-packages/");
            for (QString above = ospath::parent(file); !above.isEmpty(); above = ospath::parent(above))
                isDrivers = isDrivers && !disk().isFile(ospath::child(above, "pyvenv.cfg")) &&
                            !disk().isFolder(ospath::child(above, "conda-meta"));
            if (isDrivers)
                return file;
        }
        return {};
    }

    std::unique_ptr<FileSystem> files_;
    QMap<QString, QString> variables_ = readVariables();
};

} // namespace

std::unique_ptr<Machine> openLiveMachine() {
    return std::make_unique<LiveMachine>(openFiles());
}

} // namespace envscope
