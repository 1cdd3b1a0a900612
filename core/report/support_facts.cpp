#include "core/report/support_facts.h"

#include "core/report/compatibility.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

QString orElse(const QString& text, const char* otherwise) {
    return text.isEmpty() ? QString(otherwise) : text;
}

std::optional<Build> torchOf(const EnvironmentReport& report) {
    for (const ImportResult& import : report.imports) {
        if (const auto build = std::ranges::find(import.builds, QString("torch"), &Build::module);
            build != import.builds.end())
            return *build;
    }
    // Python did not get as far as the import, or was asked for another.
    const std::vector<Package>& packages = report.environment.packages;
    const auto package = std::ranges::find_if(
        packages, [](const Package& each) { return each.name == u"torch" || each.name == u"pytorch"; });
    if (package == packages.end())
        return std::nullopt;
    return Build{.version = package->version};
}

QString cudaAvailability(const Scan& scan, const EnvironmentReport& report, const Build& torch) {
    const auto run = std::ranges::find(report.realRuns, QString("torch"), &RealRun::module);
    if (run != report.realRuns.end() && run->gpu.verdict == Verdict::Loads)
        return "True (a real run)";
    const auto import = std::ranges::find(report.imports, QString("torch"), &ImportResult::module);
    if (import == report.imports.end() || import->verdict == Verdict::Unknown)
        return "not checked";
    if (import->verdict == Verdict::Fails)
        return "False (torch does not import)";
    if (torch.cuda.isEmpty())
        return torch.isForOtherGpus ? "not checked" : "False (not a CUDA build)";
    for (const Finding& finding : report.findings) {
        if (QStringList{"driver-missing", "driver-outdated", "driver-mismatch", "driver-in-wsl", "gpu-hidden",
                        "gpu-unavailable"}
                .contains(finding.rule) &&
            finding.severity != Severity::Note)
            return "False (predicted: " + finding.rule + u')';
    }
    return scan.inventory.gpus().empty() ? "False (no NVIDIA card)" : "True (predicted)";
}

QStringList torchLines(const std::optional<Build>& torch) {
    if (!torch)
        return {"PyTorch version: not installed"};
    if (torch->folder.isEmpty())
        return {"PyTorch version: " + torch->version};
    return {"PyTorch version: " + torch->version,
            QString("Is debug build: ") + (torch->isDebug ? "True" : "False"),
            "CUDA used to build PyTorch: " + orElse(torch->cuda, "None"),
            "ROCM used to build PyTorch: " + orElse(torch->hip, "None")};
}

template <typename Item>
QString versionsOf(const std::vector<Item>& items) {
    QStringList versions;
    for (const Item& item : items)
        versions.append(item.version.toString());
    return orElse(versions.join(", "), "none found");
}

QStringList gpuLines(const Scan& scan, const Environment& environment) {
    const Inventory& inventory = scan.inventory;
    QStringList cards;
    for (const Gpu& gpu : inventory.gpus())
        cards.append(QString("GPU %1: %2 (compute capability %3, %4 MiB)")
                         .arg(QString::number(cards.size()), gpu.name,
                              orElse(gpu.computeCapability, "unknown"), QString::number(gpu.memoryMib)));
    QStringList cudnn;
    for (const LibraryCopy& copy : inventory.cudnn) {
        if (copy.environment.isEmpty() || copy.environment == environment.path)
            cudnn.append(copy.version.toString() + " (" + copy.path + u')');
    }
    return {"CUDA runtime version: " + versionsOf(inventory.cudaToolkits),
            "CUDA_MODULE_LOADING set to: " + orElse(scan.facts.variables["CUDA_MODULE_LOADING"], "not set"),
            "GPU models and configuration: " + orElse(cards.join("; "), "none found"),
            "Nvidia driver version: " +
                orElse(inventory.nvidia.value_or(NvidiaDriver()).version, "none found"),
            "cuDNN version: " + orElse(cudnn.join("; "), "none found")};
}

QString processorOf(const Scan& scan) {
    const Hardware& hardware = scan.inventory.hardware;
    QStringList parts{orElse(scan.facts.processor, "unknown")};
    if (hardware.hasAvx)
        parts.append(*hardware.hasAvx ? "AVX" : "no AVX");
    if (hardware.memoryMib > 0)
        parts.append(QString("%1 MiB of memory").arg(hardware.memoryMib));
    return parts.join(", ");
}

QString libraryLine(const Package& package) {
    if (package.isConda)
        return QString("[conda] %1 %2 %3").arg(package.name, package.version, package.build);
    return QString("[pip] %1==%2").arg(package.name, package.version);
}

/// What collect_env lists, and the other frameworks.
QStringList libraryLines(const Environment& environment) {
    static const QRegularExpression relevant(
        "torch|numpy|triton|optree|onnx|mypy|flake8|cuda|cublas|cudnn|cufft|curand|cusolver|cusparse|nccl|"
        "nvjitlink|nvtx|mkl|magma|intel-|dpcpp|oneccl|tbb|tensorflow|keras|ctranslate2|cupy|theano|pymc|"
        "pygpu|"
        "xformers|flash-attn|sageattention|bitsandbytes|jax|paddle|llama|tensorrt|openvino|rocm");
    QStringList lines;
    for (const Package& package : environment.packages) {
        if (relevant.match(package.name).hasMatch())
            lines.append(libraryLine(package));
    }
    if (lines.isEmpty())
        return {"No relevant packages"};
    return lines;
}

QString toolchainLine(const Scan& scan) {
    if (scan.inventory.os.isLinux())
        return "Libc version: glibc-" + scan.facts.libc;
    return "MSVC version: " + versionsOf(scan.inventory.msvcToolsets);
}

QString describeWindows(int build) {
    constexpr int firstOf10 = 10240;
    constexpr int firstOf11 = 22000;
    if (build >= firstOf11)
        return QString("Windows 11 (build %1)").arg(build);
    if (build >= firstOf10)
        return QString("Windows 10 (build %1)").arg(build);
    if (build != 0)
        return QString("Windows (build %1)").arg(build);
    return "Windows";
}

} // namespace

QString describeSystem(const Scan& scan) {
    if (scan.inventory.os.isLinux())
        return orElse(scan.facts.distribution, "Linux");
    return describeWindows(scan.osBuild);
}

QStringList supportFactsOf(const Scan& scan, const EnvironmentReport& report) {
    const Environment& environment = report.environment;
    const std::optional<Build> torch = torchOf(report);
    const Link runtime = chainOf(report, scan.inventory).at(static_cast<size_t>(LinkKind::MsvcRuntime));
    QStringList lines = torchLines(torch);
    lines << "" << "OS: " + describeSystem(scan) << toolchainLine(scan);
    if (!runtime.file.isEmpty())
        lines << "C++ runtime: " + runtime.used + " (" + runtime.file + u')';
    lines << ""
          << QString("Python version: %1 (%2-bit runtime)")
                 .arg(orElse(environment.python.toString(), "unknown"),
                      environment.architecture == Architecture::X86 ? "32" : "64")
          << "Python platform: " + describeSystem(scan) + ", " + nameOf(environment.architecture);
    if (torch)
        lines << "Is CUDA available: " + cudaAvailability(scan, report, *torch);
    return lines << gpuLines(scan, environment) << "" << "CPU: " + processorOf(scan) << ""
                 << "Versions of relevant libraries:" << libraryLines(environment);
}

} // namespace envscope
