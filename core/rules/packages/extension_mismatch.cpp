#include "core/base/demangle.h"
#include "core/base/ospath.h"
#include "core/imports/frameworks/torch_extensions.h"
#include "core/inventory/packages.h"
#include "core/knowledge/cuda_tables.h"
#include "core/rules/common_fixes.h"
#include "core/rules/gpu_advice.h"
#include "core/rules/module_files.h"
#include "core/rules/rule.h"
#include "core/rules/torch_of.h"
#include "core/rules/wheel_needs.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

/// What the extension's own metadata asks of torch and its companions, and does not get.
std::vector<Need> unmetPinsOf(const Case& subject, const Build& extension) {
    const Package* owner = packageBehind(subject, extension.torchLinkedFile);
    std::vector<Need> pins = owner != nullptr ? subject.index().needsOf(*owner) : std::vector<Need>();
    std::erase_if(pins, [&](const Need& need) {
        return need.isMet || need.isAbsent || need.isConda || !torchOf(subject).family.contains(need.name);
    });
    return pins;
}

std::vector<Fix> matchingSet(const Case& subject, const Build& extension) {
    const Build& torch = torchOf(subject).build;
    if (torch.cuda.isEmpty() && !extension.cuda.isEmpty() && subject.inventory().hasNvidiaCard)
        return torchForThisMachine(subject);

    QMap<QString, QString> versions = torchSetFor(subject, torch.version);
    const Package* package = torchOf(subject).package;
    const bool isPublished = !torch.version.contains(u"a0") && !torch.version.contains(u"dev");
    const bool hasBuildForIt = !torch.cuda.isEmpty() || extension.module.startsWith(u"torch");
    if (versions.contains(extension.module) && package != nullptr && isPublished && hasBuildForIt) {
        versions.removeIf([&](const auto& item) {
            return item.key() != extension.module &&
                   (item.key() == u"xformers" || item.key() == u"torchcodec");
        });
        const Message title = Message::tr("Install %1 %2, with torch %3")
                                  .arg(as::package(extension.module), as::version(versions[extension.module]),
                                       as::version(versions["torch"]));
        return {subject.packageManager().matchTorch(title, *package, versions)};
    }

    std::vector<Fix> cures{advice(
        Message::tr("Install a %1 that was built for torch %2")
            .arg(as::package(extension.module), as::version(torch.version)),
        Message::tr(
            "Its wheels name the torch and the CUDA that they are for. If you built it yourself, build it "
            "again with pip's --no-cache-dir and --no-build-isolation."))};
    if (const std::vector<Need> pins = unmetPinsOf(subject, extension); !pins.empty())
        cures.insert(cures.begin(), subject.packageManager().meet(pins));
    if (const auto owner = subject.ownerOf(extension.torchLinkedFile); owner && !hasBuildForIt)
        cures.insert(cures.begin(), owner->manager.uninstall(owner->package));
    return cures;
}

Message titleFor(const Build& extension, const Build& torch) {
    const Argument name = as::package(extension.module);
    if (torch.version.isEmpty())
        return Message::tr("%1 was not built for this torch").arg(name);
    if (extension.version.isEmpty())
        return Message::tr("%1 was not built for torch %2").arg(name, as::version(torch.version));
    return Message::tr("%1 %2 was not built for torch %3")
        .arg(name, as::version(extension.version), as::version(torch.version));
}

Diagnosis mismatch(const Case& subject, const Build& extension, const QString& culprit, const Message& why) {
    Diagnosis diagnosis{{.culprit = culprit,
                         .title = titleFor(extension, torchOf(subject).build),
                         .explanation = why + needsOfWheel(subject, extension.torchLinkedFile),
                         .module = extension.module,
                         .fixes = matchingSet(subject, extension)},
                        "extension " + extension.module};
    Finding& finding = diagnosis.finding;
    finding.package = packageName(packageBehind(subject, extension.torchLinkedFile));
    // The fix may leave the extension as it is, and install the torch that it asks for.
    if (const auto* change = finding.fixes.front().actionAs<PackageChange>();
        change != nullptr && !namesIn(*change).contains(finding.package)) {
        finding.package.clear();
        diagnosis.covers = namesIn(*change);
    }
    return diagnosis;
}

bool isOfOtherCuda(const QString& dll, const QString& cuda) {
    const auto library = cudaLibraryNamed(dll);
    if (!library)
        return false;
    const auto fitting = cudaLibrary(library->library, cuda);
    return fitting && fitting->dll != library->dll;
}

/// Empty unless the fault shows a build for another torch.
Message whyItClashes(const Case& subject, const Fault& fault) {
    const Request& request = fault.request;
    const Build& torch = torchOf(subject).build;
    if (fault.lacksSymbols() && isTorchDllName(request.name) && torchOf(subject).holds(request.path))
        return Message::tr("%1 needs functions that this torch's %2 does not have.")
            .arg(as::path(fault.importerName()), as::path(request.name));
    // A mangled name holds each of its namespaces behind that name's length.
    static const QRegularExpression inTorch("^_Z.*?(?:2at|3c10|5torch|6caffe2)|^aoti_torch_|^torch_");
    if (request.problem == Problem::UndefinedSymbols && request.missingSymbols.first().contains(inTorch))
        return Message::tr("%1 needs %2, which this torch does not have.")
            .arg(as::path(request.name), as::text(readableSymbol(request.missingSymbols.first())));
    if (request.problem != Problem::Missing)
        return {};

    if (torch.cuda.isEmpty() && (isCudaLibraryName(request.name) ||
                                 ospath::matchesAny(request.name, {u"c10_cuda.dll", u"torch_cuda*",
                                                                   u"libc10_cuda.so", u"libtorch_cuda*"})))
        return Message::tr("%1 is built for CUDA, and this torch for the CPU only.")
            .arg(as::path(fault.importerName()));
    if (isOfOtherCuda(request.name, torch.cuda))
        return Message::tr("%1 needs %2, and this torch is built for CUDA %3.")
            .arg(as::path(fault.importerName()), as::path(request.name), as::version(torch.cuda));
    if (isTorchDllName(request.name) && request.parent >= 0 &&
        !subject.disk().isFile(torchOf(subject).placeOf(request.name)))
        return Message::tr("%1 needs %2, which this torch does not have.")
            .arg(as::path(fault.importerName()), as::path(request.name));
    return {};
}

Explanation lacksLibraryForTorch(const Case& subject, const Fault& fault) {
    if (fault.request.parent >= 0 || fault.request.problem != Problem::Missing)
        return std::nullopt;
    const Build& build = *subject.build(fault.load.framework);
    Diagnosis diagnosis = mismatch(
        subject, build, fault.request.name,
        Message::tr("It has a library for each CUDA release that it knows, and %1 is not among them.")
            .arg(as::path(fault.request.name)));
    diagnosis.finding.package.clear();
    if (!subject.variable("BNB_CUDA_VERSION").isEmpty())
        diagnosis.finding.fixes = {fixes::setVariable("BNB_CUDA_VERSION", {})};
    else if (const auto owner = subject.ownerOf(ospath::join(build.folder, "__init__.py")))
        diagnosis.finding.fixes = {owner->manager.upgrade(owner->package)};
    return diagnosis;
}

bool failsByItself(const Case& subject, const Build& extension) {
    const auto failing = [&](const QString& module) {
        const auto step = std::ranges::find(subject.steps(), module, &ImportResult::module);
        return step != subject.steps().end() && (*step)->verdict == Verdict::Fails ? *step : nullptr;
    };
    const ImportResult* own = failing(extension.module);
    return own != nullptr && own->obstacle.kind == Obstacle::Kind::None && failing("torch") == nullptr;
}

Explanation inspect(const Case& subject, const Build& extension) {
    const Build& torch = torchOf(subject).build;
    const QString& file = extension.torchLinkedFile;
    const Message pin = Message::tr("It asks for torch%1.").arg(as::version(extension.torchPin));
    Explanation diagnosis;
    switch (torchFit(subject.disk(), extension, torch)) {
    case TorchFit::OtherRelease:
        diagnosis = mismatch(subject, extension, file,
                             pin + Message::tr("With another, it can crash even though it loads."));
        if (extension.module != u"torchvision" && !failsByItself(subject, extension))
            diagnosis->finding.severity = Severity::Warning;
        return diagnosis;
    case TorchFit::OtherCuda:
        return mismatch(subject, extension, file,
                        Message::tr("It is built for CUDA %1 and torch for CUDA %2, which it refuses.")
                            .arg(as::version(extension.cuda), as::version(torch.cuda)));
    case TorchFit::OtherPatch:
        diagnosis = mismatch(subject, extension, file,
                             pin + Message::tr("Another patch release nearly always works."));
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
        torchOf(subject).build.cuda.isEmpty() || !subject.inventory().hasNvidiaCard)
        return std::nullopt;
    Diagnosis diagnosis =
        mismatch(subject, vision, vision.torchLinkedFile,
                 Message::tr("It is built for the CPU only, so operators such as nms fail on the GPU."));
    diagnosis.finding.severity = Severity::Warning;
    return diagnosis;
}

Explanation explainExtensionMismatch(const Case& subject, const Fault& fault) {
    if (fault.load.framework == u"bitsandbytes")
        return lacksLibraryForTorch(subject, fault);
    const QString importer =
        fault.request.problem == Problem::UndefinedSymbols ? fault.request.path : fault.importer();
    if (torchOf(subject).build.folder.isEmpty() || torchOf(subject).holds(fault.load.target) ||
        !linksToTorch(*subject.open(importer)))
        return std::nullopt;
    const Message why = whyItClashes(subject, fault);
    if (why.isEmpty())
        return std::nullopt;
    const Build* build = subject.buildBehind(fault);
    if (build != nullptr && build->module != u"torch")
        return mismatch(subject, *build, importer, why);
    Build unknown{
        .module = fault.import.module, .version = fault.import.version, .torchLinkedFile = importer};
    // The import may be of a package that only uses the extension.
    if (const Package* owner = packageBehind(subject, importer);
        owner != nullptr && owner != subject.index().installerOf(fault.import.topModule(), {})) {
        unknown.module = moduleNamedBy(*owner);
        unknown.version = owner->version;
    }
    return mismatch(subject, unknown, importer, why);
}

/// An extension for another torch can trip over it in Python code, before any of its libraries is loaded.
Explanation followExtensionMismatch(const Case& subject, const Failure& failure) {
    const InstalledTorch& torch = torchOf(subject);
    const Build* build = subject.build(topModuleOf(subject.environment(), failure.importerFile));
    const bool concernsTorch = torch.holds(failure.providerFile) || failure.is(Failure::Kind::Raised);
    if (build == nullptr || build->torchLinkedFile.isEmpty() || torch.build.folder.isEmpty() ||
        !concernsTorch)
        return std::nullopt;
    Explanation diagnosis = inspect(subject, *build);
    if (!diagnosis || diagnosis->finding.severity == Severity::Note)
        return std::nullopt;
    diagnosis->finding.severity = Severity::Error;
    return diagnosis;
}

Diagnoses inspectExtensionMismatch(const Case& subject) {
    Diagnoses found;
    for (const Build* build : subject.builds()) {
        if (build->torchLinkedFile.isEmpty() || torchOf(subject).build.folder.isEmpty())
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

} // namespace

extern const Rule extensionMismatchFailure{"extension-mismatch", Family::Packages, Systems::Both,
                                           followExtensionMismatch};
extern const Rule extensionMismatchFault{"extension-mismatch", Family::Packages, Systems::Both,
                                         explainExtensionMismatch};
extern const Rule extensionMismatch{"extension-mismatch", Family::Packages, Systems::Both,
                                    inspectExtensionMismatch};

} // namespace envscope
