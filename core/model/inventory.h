#pragma once

#include "core/base/os.h"
#include "core/model/architecture.h"
#include "core/model/hardware.h"

#include <QVersionNumber>

namespace envscope {

struct CudaToolkit {
    QVersionNumber version;
    QString path;
    /// The MSVC toolsets that its nvcc accepts, both ends included; null if its header does not say.
    QVersionNumber oldestToolset;
    QVersionNumber newestToolset;
    /// Typing `nvcc` starts its compiler.
    bool isFirstOnPath = false;
};

enum class CopySource { Installer, Toolkit, Wheel, Conda, Loose };

/// One copy of the CUDA runtime or of cuDNN.
struct LibraryCopy {
    QVersionNumber version;
    /// The file that programs link to, such as `cudnn64_9.dll`.
    QString path;
    CopySource source = CopySource::Loose;
    /// Empty unless it lies in one.
    QString environment;
    /// The environments whose imports, or first GPU calls, load this copy.
    QStringList loadedBy;
};

/// What the registry says was installed. Only the files are sure: see MsvcRuntime.
struct MsvcRedistributable {
    QVersionNumber version;
    QString architecture;
};

/// One DLL of the Visual C++ runtime.
struct MsvcRuntime {
    QVersionNumber version;
    QString path;
    Architecture architecture = Architecture::Unknown;
};

struct MsvcToolset {
    QVersionNumber version;
    QString path;
};

struct WslDistribution {
    QString name;
    /// 1 or 2.
    int version = 2;
};

/// What is installed, apart from the Python environments.
struct Inventory {
    std::optional<NvidiaDriver> nvidia;
    /// The driver's nvcuda.dll or libcuda.so.1; empty if there is none.
    QString driverDll;
    /// True also for a card that has no driver.
    bool hasNvidiaCard = false;
    /// Of every maker. It is empty where the system shows none, as in a container or under WSL.
    std::vector<Card> cards;
    /// 0 unless NVML failed.
    int nvmlError = 0;
    std::vector<CudaToolkit> cudaToolkits;
    std::vector<LibraryCopy> cudaRuntimes;
    std::vector<LibraryCopy> cudnn;
    std::vector<MsvcRedistributable> msvcRedistributables;
    std::vector<MsvcRuntime> msvcRuntimes;
    std::vector<MsvcToolset> msvcToolsets;
    Hardware hardware;
    Os os;
    std::vector<WslDistribution> wsl;

    /// The cards are known, and none that is there is NVIDIA's.
    bool lacksNvidiaCard() const { return !hasNvidiaCard && !cards.empty(); }
    std::vector<Gpu> gpus() const { return nvidia ? nvidia->gpus : std::vector<Gpu>(); }
    /// As it compares with the tables, which have Windows' numbers; null if it is not known.
    QVersionNumber driverVersion() const {
        QVersionNumber version = QVersionNumber::fromString(nvidia ? nvidia->version : QString());
        if (!os.isLinux() || version.isNull())
            return version;
        // A branch has one number on Linux and runs on through the next four on Windows: 525.60 goes with
        // 527.41.
        return QVersionNumber(branchOf(version) + 4, 99);
    }
    /// A version from the tables, as this system's user would look for it.
    QString driverText(const QVersionNumber& version) const {
        return os.isLinux() ? QString::number(branchOf(version)) : version.toString();
    }
    QString driverName() const { return os.isLinux() ? "libcuda.so.1" : "nvcuda.dll"; }

    /// From 430 on, branches are multiples of five.
    static int branchOf(const QVersionNumber& driver) {
        const int major = driver.majorVersion();
        return major < 430 ? major : major - major % 5;
    }
};

} // namespace envscope
