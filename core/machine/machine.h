#pragma once

#include "core/machine/disk.h"
#include "core/model/hardware.h"

#include <QVariant>

#include <chrono>
#include <functional>

namespace envscope {

struct NvmlAnswer {
    std::optional<NvidiaDriver> driver;
    /// NVML's code for the first failure; 0 if there was none.
    int error = 0;
};

/// What Windows' device manager says of one device.
struct DeviceStatus {
    bool isPresent = true;
    int problem = 0;
};

/// For NVML and the device manager alike, which are asked side by side.
inline constexpr std::chrono::seconds deviceTimeLimit{2};

/// The only door to the outside. One object serves one scan, from any thread.
class Machine {
public:
    virtual ~Machine() = default;
    Q_DISABLE_COPY_MOVE(Machine)

    const Disk& disk() const { return disk_; }
    Os os() const { return disk_.os(); }
    QString mount(const QString& localFolder) { return disk_.mount(localFolder); }
    Notices& notices() const { return disk_.notices(); }

    /// Empty for the computer that EnvScope runs on.
    virtual QString label() const = 0;
    /// The local folder that holds a machine folder; empty for any other machine.
    virtual QString folder() const { return {}; }
    /// 0 if it is not known.
    virtual int osBuild() const = 0;
    virtual QString variable(const QString& name) const = 0;
    virtual QStringList variableNames() const = 0;
    /// A key's values by lower-case name. Keys start with `HKLM` or `HKCU`.
    virtual QVariantMap registryValues(const QString& key) const = 0;
    /// Full keys, sorted.
    virtual QStringList registrySubkeys(const QString& key) const = 0;
    virtual NvmlAnswer askNvml() const = 0;
    /// By instance id, such as `PCI\VEN_10DE&DEV_2882\4&1`. Those with no answer are left out.
    virtual QMap<QString, DeviceStatus> askDevices(const QStringList& /*instances*/) const { return {}; }
    /// Those that a machine folder states, in the place of the system's own list.
    virtual std::vector<Card> statedCards() const { return {}; }
    virtual Hardware hardware() const { return {}; }

    /// The name "" is a key's default value.
    QVariant registryValue(const QString& key, const QString& name) const {
        return registryValues(key).value(name.toLower());
    }
    /// Replaces each `%NAME%` that is set, and leaves the others, as Windows does.
    QString expand(const QString& text) const;
    /// `relative` below the folder that a variable names; empty if it is unset.
    QString below(const QString& variableName, const QString& relative) const;
    QString windowsFolder() const;
    QString system32() const;
    int ansiCodePage() const;

protected:
    Machine(const FileSystem& files, std::vector<Drive> drives);

private:
    Notices notices_;
    Disk disk_;
};

/// Gives the machine afresh each time, so that nothing read is stale. May throw.
using MachineOpener = std::function<std::unique_ptr<Machine>()>;

/// An installation in a local folder; see docs/command-line.md. Throws InputError.
std::unique_ptr<Machine> openMachineFolder(const QString& folder,
                                           const FileSystem& files = localFileSystem());
/// The running Windows or Linux.
std::unique_ptr<Machine> openLiveMachine();

} // namespace envscope
