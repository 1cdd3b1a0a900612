#include "core/machine/nvml.h"

#include "core/base/message.h"
#include "core/machine/time_limit.h"

#include <QScopeGuard>

#include <algorithm>
#include <array>

namespace envscope {
namespace {

constexpr int functionNotFound = 13;
constexpr unsigned maxGpus = 64;
constexpr unsigned maxProcesses = 256;
constexpr unsigned textSize = 256;

struct MemoryInfo {
    unsigned long long total, free, used;
};

struct ProcessInfo {
    unsigned pid;
    unsigned long long usedMemory;
};

/// The record of the functions whose names end in _v3.
struct ProcessInfoV3 : ProcessInfo {
    unsigned gpuInstance, computeInstance;
};

struct PciInfo {
    std::array<char, 16> shortBusId;
    unsigned domain, bus, device, deviceId, subsystemId;
    std::array<char, 32> busId;
};

/// Every NVML function returns 0 for success.
template <typename... Arguments>
int codeOf(const NvmlFunctions& nvml, const char* name, Arguments... arguments) {
    const auto address = nvml(name);
    return address == nullptr ? functionNotFound
                              : reinterpret_cast<int (*)(Arguments...)>(address)(arguments...);
}

template <typename... Arguments>
bool call(const NvmlFunctions& nvml, const char* name, Arguments... arguments) {
    return codeOf(nvml, name, arguments...) == 0;
}

template <typename Record>
bool addProcesses(const NvmlFunctions& nvml, const std::string& function, void* device, Gpu& gpu) {
    constexpr unsigned long long hidden = ~0ULL;
    std::vector<Record> records(maxProcesses);
    unsigned count = maxProcesses;
    if (!call(nvml, function.c_str(), device, &count, records.data()))
        return false;
    records.resize(std::min(count, maxProcesses));
    for (const Record& record : records) {
        if (std::ranges::find(gpu.processes, qint64{record.pid}, &GpuProcess::id) != gpu.processes.end())
            continue;
        std::array<char, textSize + 1> name{};
        call(nvml, "nvmlSystemGetProcessName", record.pid, name.data(), textSize);
        gpu.processes.push_back(
            {record.pid, QString::fromLocal8Bit(name.data()),
             record.usedMemory == hidden ? 0 : static_cast<qint64>(record.usedMemory >> 20U)});
    }
    return true;
}

Gpu describeGpu(const NvmlFunctions& nvml, void* device) {
    Gpu gpu;
    std::array<char, textSize + 1> name{};
    if (call(nvml, "nvmlDeviceGetName", device, name.data(), textSize))
        gpu.name = QString::fromUtf8(name.data());
    int major = 0;
    int minor = 0;
    if (call(nvml, "nvmlDeviceGetCudaComputeCapability", device, &major, &minor))
        gpu.computeCapability = QString("%1.%2").arg(major).arg(minor);
    if (PciInfo place{}; call(nvml, "nvmlDeviceGetPciInfo_v3", device, &place))
        gpu.busId = QString::asprintf("%08X:%02X:%02X.0", place.domain, place.bus, place.device);
    MemoryInfo memory{};
    if (call(nvml, "nvmlDeviceGetMemoryInfo", device, &memory)) {
        gpu.memoryMib = static_cast<qint64>(memory.total >> 20U);
        gpu.usedMemoryMib = static_cast<qint64>(memory.used >> 20U);
    }
    for (const std::string function :
         {"nvmlDeviceGetComputeRunningProcesses", "nvmlDeviceGetGraphicsRunningProcesses"}) {
        if (!addProcesses<ProcessInfoV3>(nvml, function + "_v3", device, gpu))
            addProcesses<ProcessInfo>(nvml, function, device, gpu);
    }
    return gpu;
}

NvmlAnswer ask(const NvmlFunctions& nvml) {
    if (const int error = codeOf(nvml, "nvmlInit_v2"); error != 0)
        return {.error = error};
    const auto shutDown = qScopeGuard([&nvml] { call(nvml, "nvmlShutdown"); });

    std::array<char, textSize + 1> version{};
    unsigned count = 0;
    int error = codeOf(nvml, "nvmlSystemGetDriverVersion", version.data(), textSize);
    if (error == 0)
        error = codeOf(nvml, "nvmlDeviceGetCount_v2", &count);
    if (error != 0)
        return {.error = error};
    NvidiaDriver driver{.version = QString::fromUtf8(version.data()), .source = "nvml"};
    for (unsigned index = 0; index < std::min(count, maxGpus); ++index) {
        void* device = nullptr;
        if (const int code = codeOf(nvml, "nvmlDeviceGetHandleByIndex_v2", index, &device); code == 0)
            driver.gpus.push_back(describeGpu(nvml, device));
        else if (error == 0)
            error = code;
    }
    return {driver, error};
}

} // namespace

NvmlAnswer askNvmlIn(const QString& path, Notices& notices, const std::function<NvmlFunctions()>& load) {
    const std::optional<NvmlAnswer> answer = answerWithin(deviceTimeLimit, [load] { return ask(load()); });
    if (!answer) {
        notices.add(
            path,
            Message::tr("It did not answer in %1 seconds, so the system's own record of the driver was used.")
                .arg(deviceTimeLimit.count()));
        return {};
    }
    if (!answer->driver)
        notices.add(
            path,
            Message::tr(
                "It reported a failure, with code %1, so the system's own record of the driver was used.")
                .arg(answer->error));
    return *answer;
}

} // namespace envscope
