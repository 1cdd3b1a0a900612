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
};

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
