#include "core/base/ospath.h"
#include "core/inventory/packages.h"
#include "core/inventory/toolchain.h"
#include "core/knowledge/tables.h"
#include "core/knowledge/torch_releases.h"
#include "core/rules/common_fixes.h"
#include "core/rules/other_gpu_advice.h"
#include "core/rules/rule.h"
#include "core/rules/torch_of.h"

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;
using Lack = std::optional<Finding>;

Lack pythonFiles(const Case& subject, const Toolchain& toolchain) {
    const Environment& environment = subject.environment();
    const Argument series = as::version(environment.pythonSeries());
    if (environment.os().isLinux()) {
        if (!toolchain.pythonHeader.isEmpty())
            return std::nullopt;
        return Finding{
            .culprit = placeOfPythonHeader(environment),
            .title = Message::tr("Python's headers are not installed"),
            .explanation = Message::tr("Nothing can be compiled for this Python without Python.h."),
            .fixes = {
                advice(Message::tr("Install the system's development package for Python %1").arg(series),
                       Message::tr("It is python%1-dev on Debian and Ubuntu, and python%1-devel on Fedora.")
                           .arg(series))}};
    }
    if (!toolchain.pythonHeader.isEmpty() && !toolchain.pythonLibrary.isEmpty())
        return std::nullopt;
    const QString file = toolchain.pythonHeader.isEmpty() ? placeOfPythonHeader(environment)
                                                          : placeOfPythonLibrary(environment);
    Message title =
        Message::tr("Python's folder %1 is missing").arg(as::path(ospath::name(ospath::parent(file))));
    if (toolchain.pythonHeader.isEmpty() && toolchain.pythonLibrary.isEmpty())
        title = Message::tr("Python's folders include and libs are missing");
    Finding finding{
        .culprit = ospath::parent(file),
        .title = title,
        .explanation = Message::tr("Nothing can be compiled for this Python without Python.h and %1.")
                           .arg(as::path(ospath::name(placeOfPythonLibrary(environment)))),
        .fixes = {{.title = Message::tr("Copy include and libs from an installed Python %1 to %2")
                                .arg(series, as::path(environment.base)),
                   .detail = Message::tr("The folder is libs, and not Lib."),
                   .action = Advice{"https://www.python.org/downloads/windows/", environment.base}}}};
    if (environment.kind == EnvironmentKind::Embedded)
        finding.explanation += Message::tr("The embeddable package comes without them.");
    return finding;
}

Fix installBuildTools() {
    return fixes::openPage(
        Message::tr("Install Visual Studio's Build Tools, with \"Desktop development with C++\""),
        "https://visualstudio.microsoft.com/visual-cpp-build-tools/");
}

Lack compiler(const Case& subject, const Toolchain& toolchain) {
    const bool isLinux = subject.os().isLinux();
    if (toolchain.compiler.isEmpty())
        return Finding{.culprit = isLinux ? "gcc" : "cl.exe",
                       .title = Message::tr("No C compiler is installed"),
                       .fixes = {isLinux ? advice(Message::tr("Install the system's C and C++ compilers"))
                                         : installBuildTools()}};
    if (!isLinux && toolchain.sdk.isEmpty() && toolchain.compiler.contains(u"MSVC", Qt::CaseInsensitive))
        return Finding{.culprit = "Windows SDK",
                       .title = Message::tr("The Windows SDK is not installed"),
                       .explanation = Message::tr("Visual C++ has not even stdlib.h without it."),
                       .fixes = {advice(Message::tr("Add the Windows SDK in the Visual Studio Installer"))}};
    return std::nullopt;
}

Lack compilerOnPath(const Case& subject, const Toolchain& toolchain) {
    if (Lack lack = compiler(subject, toolchain); lack || toolchain.isCompilerOnPath)
        return lack;
    return Finding{
        .culprit = toolchain.compiler,
        .title = Message::tr("Visual C++ is installed, but cl.exe is not on PATH"),
        .fixes = {advice(Message::tr("Start the program from Visual Studio's x64 Native Tools prompt"),
                         Message::tr("That also sets INCLUDE and LIB, which PATH alone would not."))}};
}

Lack cudaToolkit(const Case& subject, const Toolchain& toolchain) {
    const Build& torch = torchOf(subject).build;
    if (subject.inventory().lacksNvidiaCard())
        return Finding{.culprit = "nvcc",
                       .title =
                           Message::tr("It compiles code for NVIDIA's cards, and this computer has none"),
                       .fixes = {advice(Message::tr("Leave that package out"))}};
    // A torch for the CPU takes no notice of any toolkit.
    if (!torch.folder.isEmpty() && torch.cuda.isEmpty())
        return Finding{.culprit = torch.folder,
                       .title = Message::tr("This torch is not built for CUDA, and so ignores CUDA_HOME"),
                       .fixes = buildForThisMachine(subject, torch)};
    if (!toolchain.nvcc.isEmpty())
        return std::nullopt;
    Finding finding{.culprit = "CUDA_HOME",
                    .title = Message::tr("No CUDA toolkit is where torch looks for one")};
    if (!toolchain.cudaHome.isEmpty())
        finding.explanation =
            Message::tr("It looks in %1, which has no nvcc.").arg(as::path(toolchain.cudaHome));
    for (const CudaToolkit& toolkit : subject.inventory().cudaToolkits) {
        if (toolkit.version.majorVersion() == seriesOf(torch.cuda).majorVersion() &&
            subject.disk().isFile(join(toolkit.path, subject.os().programName("bin/nvcc"))))
            finding.fixes.push_back(fixes::setVariable("CUDA_HOME", toolkit.path));
    }
    if (finding.fixes.empty())
        finding.fixes = {fixes::openPage(Message::tr("Install CUDA %1").arg(as::version(torch.cuda)),
                                         "https://developer.nvidia.com/cuda-toolkit-archive")};
    return finding;
}

/// Recent wheels of triton-windows bring the three files that it needs of a toolkit.
Lack cudaForTriton(const Case& subject, const Toolchain& toolchain) {
    const QStringList roots{join(toolchain.triton, "backends/nvidia"), toolchain.cudaHome,
                            join(ospath::parent(toolchain.triton), "nvidia/cuda_nvcc"),
                            join(subject.environment().prefix(), "Library")};
    if (subject.os().isLinux() || !subject.inventory().hasNvidiaCard ||
        !subject.inventory().cudaToolkits.empty() || std::ranges::any_of(roots, [&](const QString& root) {
            return subject.disk().isFile(join(root, "bin/ptxas.exe"));
        }))
        return std::nullopt;
    return Finding{.culprit = "ptxas.exe",
                   .title = Message::tr("This Triton needs a CUDA toolkit, and none is installed"),
                   .fixes = {advice(Message::tr("Install a later triton-windows, which brings its own"))}};
}

Lack tritonRelease(const Case& subject, const Toolchain& /*toolchain*/) {
    const Build& torch = torchOf(subject).build;
    const QString name = subject.os().isLinux() ? "triton" : "triton-windows";
    const Package* installed = findPackage(subject.environment(), name);
    const QVersionNumber wanted = tritonFor(torch.version);
    // No triton-windows 3.0 was published.
    const QVersionNumber offered = subject.os().isLinux() ? wanted : std::max(wanted, QVersionNumber(3, 1));
    if (wanted.isNull() || torch.cuda.isEmpty() ||
        (installed != nullptr && seriesOf(installed->version) == offered))
        return std::nullopt;
    return Finding{
        .culprit = name,
        .title =
            Message::tr("torch %1 needs Triton %2 for torch.compile").arg(seriesOf(torch.version), offered),
        .explanation = installed == nullptr
                           ? Message::tr("It is not installed.")
                           : Message::tr("%1 is installed.").arg(as::version(installed->version)),
        .module = "torch",
        .fixes = {subject.packageManager().installWithPip({name + "==" + offered.toString() + ".*"})},
        .package = name};
}

/// On Linux, torch brings Triton along whether or not anything compiles.
Severity severityOfLack(const Case& subject) {
    if (subject.os().isLinux())
        return subject.index().needsFor("triton").empty() ? Severity::Warning : Severity::Note;
    return subject.inventory().hasNvidiaCard ? Severity::Error : Severity::Warning;
}

Diagnoses inspectTriton(const Case& subject) {
    const bool hasTriton = std::ranges::any_of(subject.environment().packages, [](const Package& each) {
        return ospath::matchesAny(each.name, {u"triton", u"triton-windows"});
    });
    const bool isMet = !subject.isAsked() || subject.modules().contains("triton");
    if (!hasTriton || !isMet || (subject.os().isLinux() && !subject.inventory().hasNvidiaCard))
        return {};
    const Toolchain toolchain = findToolchain(subject.machine(), subject.inventory(), subject.environment());
    if (toolchain.triton.isEmpty())
        return {};
    const bool bringsCompiler = subject.disk().isFile(join(toolchain.triton, "runtime/tcc/tcc.exe"));
    Diagnoses found;
    for (Lack lack : {pythonFiles(subject, toolchain), bringsCompiler ? Lack() : compiler(subject, toolchain),
                      cudaForTriton(subject, toolchain)}) {
        if (!lack)
            continue;
        lack->severity = severityOfLack(subject);
        lack->module = "triton";
        lack->explanation +=
            Message::tr("Triton imports, but it compiles C code at its first GPU call, which then fails.");
        found.push_back({*lack});
    }
    if (Lack lack = subject.os().isLinux() ? Lack() : tritonRelease(subject, toolchain)) {
        lack->severity = Severity::Warning;
        lack->condition = Message::tr("if torch.compile is used");
        found.push_back({*lack});
    }
    return found;
}

/// Few programs compile, so the rest is a finding only where a message shows that one did.
Diagnoses readBuildFailure(const Case& subject, const Symptom& symptom) {
    static const QMap<QString, Lack (*)(const Case&, const Toolchain&)> parts{{"python", pythonFiles},
                                                                              {"compiler", compilerOnPath},
                                                                              {"cuda", cudaToolkit},
                                                                              {"triton", tritonRelease}};
    if (symptom.kind != Symptom::Kind::Known || !parts.contains(symptom.name))
        return {};
    Lack lack = parts[symptom.name](
        subject, findToolchain(subject.machine(), subject.inventory(), subject.environment()));
    if (!lack)
        return {};
    lack->explanation = symptom.meaning + lack->explanation;
    return {{*lack}};
}

} // namespace

extern const Rule buildToolsOfTriton{"build-tools-missing", Family::System, Systems::Both, inspectTriton};
extern const Rule buildToolsInMessage{"build-tools-missing", Family::System, Systems::Both, readBuildFailure};

} // namespace envscope
