#include "core/inventory/packages.h"
#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/other_gpus.h"
#include "core/rules/common_fixes.h"
#include "core/rules/gpu_advice.h"
#include "core/rules/other_gpu_advice.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace envscope {
namespace {

std::vector<Fix> tensorflowForGpu(const Case& subject, const Build& build) {
    if (subject.os().isLinux())
        return {switchRelease(subject, build, "tensorflow[and-cuda]", {})};
    const FrameworkRelease last = frameworkReleases(build.module).back();
    const Message why =
        Message::tr("It is the last that uses a GPU on Windows itself, and needs CUDA %1 and cuDNN %2.")
            .arg(as::version(last.cuda), last.cudnn);
    const Fix wsl = fixes::openPage(Message::tr("Use TensorFlow in WSL"),
                                    "https://www.tensorflow.org/install/pip#windows-wsl2");
    if (last.hasWheelsFor(subject.environment().python))
        return {switchRelease(subject, build, last.install, why), wsl};
    return {wsl, advice(Message::tr("Make an environment with Python %1 and %2")
                            .arg(last.pythonTo, as::package(last.install)),
                        why)};
}

std::vector<Fix> jaxForGpu(const Case& subject, const Build& build) {
    if (!subject.os().isLinux())
        return {fixes::openPage(Message::tr("Use JAX in WSL: it has no build for a GPU on Windows itself"),
                                "https://docs.jax.dev/en/latest/installation.html")};
    // Its CUDA 12 plug-in serves the most cards and drivers.
    return {subject.packageManager().installWithPip({"jax[cuda12]==" + build.version})};
}

/// Empty for a package that has no such build.
std::vector<Fix> buildForNvidia(const Case& subject, const Build& build) {
    if (build.module == u"torch")
        return torchForThisMachine(subject);
    if (build.module == u"tensorflow")
        return tensorflowForGpu(subject, build);
    if (build.module == u"onnxruntime")
        return {switchRelease(subject, build, "onnxruntime-gpu", {})};
    if (build.module == u"jax")
        return jaxForGpu(subject, build);
    if (build.module == u"paddle")
        return {fixes::openPage(Message::tr("Install paddlepaddle-gpu from Paddle's own index"),
                                "https://www.paddlepaddle.org.cn/en/install/quick")};
    if (build.module == u"llama_cpp")
        return {fixes::openPage(
            Message::tr("Install llama-cpp-python from its index for CUDA, or build it with GGML_CUDA"),
            "https://llama-cpp-python.readthedocs.io/en/latest/#supported-backends")};
    return {};
}

std::vector<Fix> buildForOtherCard(const Case& subject, const Build& build) {
    if (build.module == u"torch" || (build.module == u"onnxruntime" && !subject.os().isLinux()))
        return buildForThisMachine(subject, build);
    return {};
}

/// Many packages bring ONNX Runtime or JAX along for small work, which nobody expects on the GPU.
bool cameAlong(const Case& subject, const Build& build) {
    return build.module == u"onnxruntime" ||
           (build.module == u"jax" &&
            std::ranges::any_of(subject.index().needsFor("jax"),
                                [](const Need& need) { return !need.requirer.startsWith(u"jax"); }));
}

Explanation inspect(const Case& subject, const Build& build) {
    const bool hasNvidiaCard = subject.inventory().hasNvidiaCard;
    const Card* other = hasNvidiaCard ? nullptr : otherCardForTorch(subject);
    if ((!hasNvidiaCard && other == nullptr) || !build.cuda.isEmpty() || build.isForOtherGpus ||
        build.version.isEmpty() ||
        (build.module == u"torch" && findPackage(subject.environment(), "torch-directml") != nullptr))
        return std::nullopt;
    const bool isIntegrated = other != nullptr && modelOf(*other).value_or(GpuModel()).isIntegrated;
    const Message card =
        other == nullptr ? Message::tr("an NVIDIA card") : Message::tr("the %1").arg(nameOf(*other));
    Finding finding{
        .severity = isIntegrated || cameAlong(subject, build) ? Severity::Note : Severity::Warning,
        .culprit = build.folder,
        .title = Message::tr("This %1 is built for the CPU only").arg(as::package(build.module)),
        .explanation = Message::tr("This computer has %1, which %2 %3 cannot use.")
                           .arg(card, as::package(build.module), as::version(build.version)),
        .module = build.module,
        .fixes = hasNvidiaCard ? buildForNvidia(subject, build) : buildForOtherCard(subject, build)};
    if (finding.fixes.empty())
        return std::nullopt;
    if (build.module == u"torch" && !subject.os().isLinux())
        finding.explanation += Message::tr("On Windows, a plain \"pip install torch\" gives this build.");
    return Diagnosis{finding, "build of " + build.module};
}

Diagnoses inspectCpuOnlyBuild(const Case& subject) {
    Diagnoses found;
    for (const Build* build : subject.builds()) {
        if (Explanation diagnosis = inspect(subject, *build))
            found.push_back(std::move(*diagnosis));
    }
    return found;
}

} // namespace

extern const Rule cpuOnlyBuild{"cpu-only-build", Family::Gpu, Systems::Both, inspectCpuOnlyBuild};

} // namespace envscope
