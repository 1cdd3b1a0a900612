#include "core/base/ospath.h"
#include "core/inventory/toolchain.h"
#include "core/knowledge/tables.h"
#include "core/rules/common_fixes.h"
#include "core/rules/rule.h"
#include "core/rules/torch_of.h"

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

bool accepts(const CudaToolkit& toolkit, const MsvcToolset& toolset) {
    const QVersionNumber series = seriesOf(toolset.version.toString());
    return toolkit.newestToolset.isNull() ||
           (series >= toolkit.oldestToolset && series <= toolkit.newestToolset);
}

/// The newest toolset that Visual Studio's installer offers in the range.
Message toolsetToInstall(const CudaToolkit& toolkit) {
    const int newest = toolkit.newestToolset.minorVersion();
    if (newest < 20)
        return Message::tr("MSVC 14.%1 (Visual Studio 2017)").arg(std::min(newest, 16));
    if (newest < 30)
        return Message::tr("MSVC 14.%1 (Visual Studio 2019)").arg(newest);
    return Message::tr("MSVC 14.%1 (Visual Studio 2022)").arg(std::min(newest, 44));
}

/// A build takes the newest toolset unless it is told otherwise.
Explanation compare(const CudaToolkit& toolkit, const std::vector<MsvcToolset>& toolsets,
                    Severity ifNoneFits) {
    if (toolsets.empty() || accepts(toolkit, toolsets.front()))
        return std::nullopt;
    const auto fitting =
        std::ranges::find_if(toolsets, [&](const MsvcToolset& each) { return accepts(toolkit, each); });
    Fix fix =
        fixes::openPage(Message::tr("Add %1 in the Visual Studio Installer").arg(toolsetToInstall(toolkit)),
                        "https://visualstudio.microsoft.com/visual-cpp-build-tools/");
    if (fitting != toolsets.end())
        fix = advice(Message::tr("Build with MSVC %1, which is installed").arg(fitting->version),
                     Message::tr("Start the build's prompt with: vcvars64.bat -vcvars_ver=%1")
                         .arg(seriesOf(fitting->version.toString())));
    const QString cuda = seriesOf(toolkit.version.toString()).toString();
    return Diagnosis{
        {.severity = fitting == toolsets.end() ? ifNoneFits : Severity::Note,
         .culprit = toolsets.front().path,
         .title =
             Message::tr("CUDA %1 does not accept MSVC %2").arg(as::version(cuda), toolsets.front().version),
         .explanation =
             Message::tr(
                 "Its nvcc takes MSVC %1 to %2, and otherwise stops with \"unsupported Microsoft Visual "
                 "Studio version\". This matters only when CUDA code is compiled.")
                 .arg(toolkit.oldestToolset, toolkit.newestToolset),
         .fixes = {fix}}};
}

bool isTorchSource(const Disk& disk, const QString& folder) {
    return disk.isFile(join(folder, "setup.py")) && disk.isFolder(join(folder, "aten"));
}

bool buildsFromSource(const Case& subject) {
    const Build& torch = torchOf(subject).build;
    return torch.version.contains(u"a0") || isTorchSource(subject.disk(), ospath::parent(torch.folder)) ||
           isTorchSource(subject.disk(), ospath::parent(subject.environment().path));
}

/// As `torch.utils.cpp_extension` chooses it.
const CudaToolkit* toolkitInUse(const Case& subject) {
    if (subject.inventory().cudaToolkits.empty())
        return nullptr;
    const QString home =
        findToolchain(subject.machine(), subject.inventory(), subject.environment()).cudaHome;
    const std::vector<CudaToolkit>& toolkits = subject.inventory().cudaToolkits;
    const auto found = std::ranges::find_if(
        toolkits, [&](const CudaToolkit& each) { return ospath::same(each.path, home); });
    return found == toolkits.end() ? nullptr : &*found;
}

Diagnoses surveyCompilerMismatch(const Machine& /*machine*/, const Inventory& inventory) {
    Diagnoses found;
    for (const CudaToolkit& toolkit : inventory.cudaToolkits) {
        if (Explanation diagnosis = compare(toolkit, inventory.msvcToolsets, Severity::Note))
            found.push_back(std::move(*diagnosis));
    }
    return found;
}

Diagnoses inspectCompilerMismatch(const Case& subject) {
    const CudaToolkit* toolkit = toolkitInUse(subject);
    if (toolkit == nullptr || subject.inventory().lacksNvidiaCard())
        return {};
    const bool builds = buildsFromSource(subject);
    Diagnoses found;
    if (Explanation diagnosis = compare(*toolkit, subject.inventory().msvcToolsets, Severity::Warning);
        diagnosis && builds)
        found.push_back(std::move(*diagnosis));

    const QString cuda = torchOf(subject).build.cuda;
    if (!cuda.isEmpty() && seriesOf(cuda).majorVersion() != toolkit->version.majorVersion() &&
        subject.disk().isFile(join(toolkit->path, R"(bin\nvcc.exe)")))
        found.push_back({{.severity = builds ? Severity::Warning : Severity::Note,
                          .culprit = toolkit->path,
                          .title = Message::tr("nvcc is of CUDA %1, and torch of CUDA %2")
                                       .arg(seriesOf(toolkit->version.toString()), as::version(cuda)),
                          .explanation = Message::tr(
                              "torch runs without a toolkit, but refuses to compile an extension with one "
                              "of another major version."),
                          .module = "torch",
                          .fixes = {fixes::openPage(
                              Message::tr("To compile extensions, install CUDA %1 and set CUDA_HOME to it")
                                  .arg(as::version(cuda)),
                              "https://developer.nvidia.com/cuda-toolkit-archive")}}});
    for (Diagnosis& diagnosis : found) {
        if (diagnosis.finding.severity == Severity::Warning)
            diagnosis.finding.condition = Message::tr("when it next compiles CUDA code");
    }
    return found;
}

} // namespace

extern const Rule compilerMismatch{"compiler-mismatch", Family::System, Systems::Windows,
                                   inspectCompilerMismatch};
extern const Rule compilerMismatchOnMachine{"compiler-mismatch", Family::System, Systems::Windows,
                                            surveyCompilerMismatch};

} // namespace envscope
