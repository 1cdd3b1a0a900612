#pragma once

#include <QString>
#include <optional>
#include <vector>

namespace envscope {

struct GpuProcess {
    qint64 id = 0;
    /// Empty if Windows does not say.
    QString name;
    /// 0 where Windows hides the figure, as it does under its usual driver model.
    qint64 memoryMib = 0;
};

struct Gpu {
    QString name;
    /// Such as "8.9". Empty if it is not known.
    QString computeCapability;
    qint64 memoryMib = 0;
    qint64 usedMemoryMib = 0;
    std::vector<GpuProcess> processes;
    /// As NVML writes it, so that the texts sort as the places do. Empty if it is not known.
    QString busId;
};

enum class Vendor { Nvidia, Amd, Intel };
enum class CardState {
    Working,
    NoDriver,
    Disabled,
    /// Its driver has reported a problem.
    Stopped,
    /// The system remembers it, and it is not connected now.
    Absent,
};

/// A graphics device as the system lists it. `Gpu` is what NVIDIA's driver says of one of its own.
struct Card {
    Vendor vendor = Vendor::Nvidia;
    QString name;
    /// Its driver's version; it may be empty.
    QString driver;
    CardState state = CardState::Working;
    /// Device Manager's code, or 0.
    int problem = 0;
    /// An AMD card's instruction set, such as "gfx1100"; empty if it is not known.
    QString target;
    qint64 memoryMib = 0;

    bool works() const { return state == CardState::Working; }
};

/// NVML's own codes for the failures that tell of the card or the driver.
namespace nvml {
constexpr int driverNotLoaded = 9;
constexpr int cardLost = 15;
constexpr int versionMismatch = 18;
} // namespace nvml

struct Hardware {
    /// 0 if it is not known.
    qint64 memoryMib = 0;
    std::optional<bool> hasAvx;
};

struct NvidiaDriver {
    QString version;
    /// "nvml"; or where that fails, "registry" on Windows and "kernel" on Linux.
    QString source;
    std::vector<Gpu> gpus;
};

} // namespace envscope
