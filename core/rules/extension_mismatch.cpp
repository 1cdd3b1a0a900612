#include "core/binary/demangle.h"
#include "core/fixes/common_fixes.h"
#include "core/gpu/cuda_tables.h"
#include "core/loader/torch_extensions.h"
#include "core/machine/ospath.h"
#include "core/rules/gpu_advice.h"
#include "core/rules/rules.h"
#include "core/tables.h"

#include <QRegularExpression>

namespace envscope {
namespace {

std::vector<Fix> matchingSet(const Case& subject, const Build& extension) {
    const Build& torch = subject.torch();
    if (torch.cuda.isEmpty() && !extension.cuda.isEmpty() && subject.inventory().hasNvidiaCard)
        return torchForThisMachine(subject);

    QMap<QString, QString> versions = torchSetFor(subject, torch.version);
    const Package* package = subject.torchPackage();
    const bool isPublished = !torch.version.contains(u"a0") && !torch.version.contains(u"dev");
    const bool hasBuildForIt = !torch.cuda.isEmpty() || extension.module.startsWith(u"torch");
    if (versions.contains(extension.module) && package != nullptr && isPublished && hasBuildForIt) {
        versions.removeIf([&](const auto& item) {
            return item.key() != extension.module &&
                   (item.key() == u"xformers" || item.key() == u"torchcodec");
        });
        const QString title = Text::tr("Install %1 %2, with torch %3")
                                  .arg(extension.module, versions[extension.module], versions["torch"]);
        return {subject.packageManager().matchTorch(title, *package, versions)};
    }

    std::vector<Fix> cures{fixes::manual(
        Text::tr("Install a %1 that was built for torch %2").arg(extension.module, torch.version),
        Text::tr(
            "Its wheels name the torch and the CUDA that they are for. If you built it yourself, build it "
            "again with pip's --no-cache-dir and --no-build-isolation."))};
    if (const auto owner = subject.ownerOf(extension.torchLinkedFile); owner && !hasBuildForIt)
        cures.insert(cures.begin(), owner->manager.uninstall(owner->package));
    return cures;
}

Diagnosis mismatch(const Case& subject, const Build& extension, const QString& culprit, const QString& why) {
    const Build& torch = subject.torch();
    return {{.culprit = culprit,
             .title = Text::tr("%1 %2 was not built for torch %3")
                          .arg(extension.module, extension.version, torch.version)
                          .simplified(),
             .explanation = why,
             .module = extension.module,
             .fixes = matchingSet(subject, extension)},
            "extension " + extension.module};
}

/// Empty unless the fault shows a build for another torch.
QString whyItClashes(const Case& subject, const Fault& fault) {
    const Request& request = fault.request;
    const Build& torch = subject.torch();
    if (fault.lacksSymbols() && isTorchDllName(request.name) && ospath::isInside(request.path, torch.folder))
        return Text::tr("%1 needs functions that this torch's %2 does not have.")
            .arg(fault.importerName(), request.name);
    // A mangled name holds each of its namespaces behind that name's length.
    static const QRegularExpression inTorch("^_Z.*?(?:2at|3c10|5torch|6caffe2)|^aoti_torch_|^torch_");
    if (request.problem == Problem::UndefinedSymbols && request.missingSymbols.first().contains(inTorch))
        return Text::tr("%1 needs %2, which this torch does not have.")
            .arg(request.name, readableSymbol(request.missingSymbols.first()));
    if (request.problem != Problem::Missing)
        return {};
    const auto library = cudaLibraryNamed(request.name);
    if (torch.cuda.isEmpty() && (isCudaLibraryName(request.name) ||
                                 ospath::matchesAny(request.name, {u"c10_cuda.dll", u"torch_cuda*",
                                                                   u"libc10_cuda.so", u"libtorch_cuda*"})))
        return Text::tr("%1 is built for CUDA, and this torch for the CPU only.").arg(fault.importerName());
    const auto torchs = library ? cudaLibrary(library->library, torch.cuda) : std::nullopt;
    if (torchs && torchs->dll != library->dll)
        return Text::tr("%1 needs %2, and this torch is built for CUDA %3.")
            .arg(fault.importerName(), request.name, torch.cuda);
    if (isTorchDllName(request.name) && request.parent >= 0)
        return Text::tr("%1 needs %2, which this torch does not have.")
            .arg(fault.importerName(), request.name);
    return {};
}

Explanation lacksLibraryForTorch(const Case& subject, const Fault& fault) {
    if (fault.request.parent >= 0 || fault.request.problem != Problem::Missing)
        return std::nullopt;
    const Build& build = *subject.build(fault.load.framework);
    Diagnosis diagnosis =
        mismatch(subject, build, fault.request.name,
                 Text::tr("It has a library for each CUDA release that it knows, and %1 is not among them.")
                     .arg(fault.request.name));
    if (!subject.variable("BNB_CUDA_VERSION").isEmpty())
        diagnosis.finding.fixes = {fixes::setVariable("BNB_CUDA_VERSION", {})};
    else if (const auto owner = subject.ownerOf(ospath::join(build.folder, "__init__.py")))
        diagnosis.finding.fixes = {owner->manager.upgrade(owner->package)};
    return diagnosis;
}

Explanation inspect(const Case& subject, const Build& extension) {
    const Build& torch = subject.torch();
    const QString& file = extension.torchLinkedFile;
    const QString pin = Text::tr("It asks for torch%1.").arg(extension.torchPin);
    Explanation diagnosis;
    switch (torchFit(subject.disk(), extension, torch)) {
    case TorchFit::OtherRelease:
        diagnosis = mismatch(subject, extension, file,
                             pin + u' ' + Text::tr("With another, it can crash even though it loads."));
        if (extension.module != u"torchvision")
            diagnosis->finding.severity = Severity::Warning;
        return diagnosis;
    case TorchFit::OtherCuda:
        return mismatch(subject, extension, file,
                        Text::tr("It is built for CUDA %1 and torch for CUDA %2, which it refuses.")
                            .arg(extension.cuda, torch.cuda));
    case TorchFit::OtherPatch:
        diagnosis = mismatch(subject, extension, file,
                             pin + u' ' + Text::tr("Another patch release nearly always works."));
        diagnosis->finding.severity = Severity::Note;
        break;
    case TorchFit::Fits: break;
    }
    return diagnosis;
}

Explanation inspectCpuOperators(const Case& subject, const Build& vision) {
    const bool hasCudaOperators =
        !subject.open(vision.torchLinkedFile)
             ->importLike({u"c10_cuda.dll", u"torch_cuda*", u"cudart*", u"libc10_cuda.so", u"libcudart*"})
             .isEmpty();
    if (vision.module != u"torchvision" || hasCudaOperators || !vision.cuda.isEmpty() ||
        subject.torch().cuda.isEmpty() || !subject.inventory().hasNvidiaCard)
        return std::nullopt;
    Diagnosis diagnosis =
        mismatch(subject, vision, vision.torchLinkedFile,
                 Text::tr("It is built for the CPU only, so operators such as nms fail on the GPU."));
    diagnosis.finding.severity = Severity::Warning;
    return diagnosis;
}

} // namespace

Explanation explainExtensionMismatch(const Case& subject, const Fault& fault) {
    if (fault.load.framework == u"bitsandbytes")
        return lacksLibraryForTorch(subject, fault);
    const QString importer =
        fault.request.problem == Problem::UndefinedSymbols ? fault.request.path : fault.importer();
    if (subject.torch().folder.isEmpty() || ospath::isInside(fault.load.target, subject.torch().folder) ||
        !linksToTorch(*subject.open(importer)))
        return std::nullopt;
    const QString why = whyItClashes(subject, fault);
    if (why.isEmpty())
        return std::nullopt;
    const Build* build = subject.buildBehind(fault);
    const bool isKnown = build != nullptr && build->module != u"torch";
    return mismatch(subject,
                    isKnown ? *build
                            : Build{.module = fault.import.module,
                                    .version = fault.import.version,
                                    .torchLinkedFile = importer},
                    importer, why);
}

Diagnoses inspectExtensionMismatch(const Case& subject) {
    Diagnoses found;
    for (const Build* build : subject.builds()) {
        if (build->torchLinkedFile.isEmpty() || subject.torch().folder.isEmpty())
            continue;
        Explanation diagnosis = inspect(subject, *build);
        if (Explanation graver = inspectCpuOperators(subject, *build);
            graver && (!diagnosis || diagnosis->finding.severity == Severity::Note))
            diagnosis = std::move(graver);
        if (diagnosis)
            found.push_back(std::move(*diagnosis));
    }
    return found;
}

} // namespace envscope
