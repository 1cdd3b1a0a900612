#include "core/inventory/packages.h"
#include "core/knowledge/cuda_tables.h"
#include "core/rules/common_fixes.h"
#include "core/rules/gpu_advice.h"
#include "core/rules/rule.h"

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

Diagnoses inspectCpuOnlyBuild(const Case& subject) {
    Diagnoses found;
    for (const Build* build : subject.builds()) {
        if (!subject.inventory().hasNvidiaCard || !build->cuda.isEmpty() || build->isForOtherGpus ||
            build->version.isEmpty())
            continue;
        Finding finding{
            .severity = Severity::Warning,
            .culprit = build->folder,
            .title = Message::tr("This %1 is built for the CPU only").arg(as::package(build->module)),
            .explanation = Message::tr("This computer has an NVIDIA card, which %1 %2 cannot use.")
                               .arg(as::package(build->module), as::version(build->version)),
            .module = build->module};
        if (build->module == u"torch" && findPackage(subject.environment(), "torch-directml") == nullptr) {
            if (!subject.os().isLinux())
                finding.explanation +=
                    Message::tr("On Windows, a plain \"pip install torch\" gives this build.");
            finding.fixes = torchForThisMachine(subject);
        } else if (build->module == u"tensorflow") {
            finding.fixes = tensorflowForGpu(subject, *build);
        } else if (build->module == u"onnxruntime") {
            // Many packages bring it along for small models, which nobody expects on the GPU.
            finding.severity = Severity::Note;
            finding.fixes = {switchRelease(subject, *build, "onnxruntime-gpu", {})};
        } else {
            continue;
        }
        found.push_back({finding, "build of " + build->module});
    }
    return found;
}

} // namespace

extern const Rule cpuOnlyBuild{"cpu-only-build", Family::Gpu, Systems::Both, inspectCpuOnlyBuild};

} // namespace envscope
