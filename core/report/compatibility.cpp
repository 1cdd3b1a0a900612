#include "core/report/compatibility.h"

#include "core/base/ospath.h"
#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/gpu_fit.h"
#include "core/knowledge/other_gpus.h"
#include "core/knowledge/runtimes.h"
#include "core/model/gpu_use.h"
#include "core/model/imports.h"
#include "core/report/inventory_wording.h"
#include "core/report/text.h"

#include <algorithm>

namespace envscope {
namespace {

/// Calls `visit(load, request)` for each DLL that the imports bound to, or would have.
template <typename Visit>
void forEachRequest(const EnvironmentReport& report, const Visit& visit) {
    for (const ImportResult& import : report.imports) {
        for (const Load& load : import.loads) {
            for (const Request& request : load.requests) {
                if (!request.path.isEmpty())
                    visit(load, request);
            }
        }
    }
}

QString nameOf(const Gpu& gpu) {
    const QString name = QString(gpu.name).remove("NVIDIA ").remove("GeForce ");
    return wording::withRemark(name, gpu.computeCapability);
}

Link& linkIn(Chain& chain, LinkKind kind) {
    return chain.at(static_cast<size_t>(kind));
}

/// A link whose import fails is only blocked. The findings say which is at fault.
LinkStatus statusAfter(Verdict verdict) {
    switch (verdict) {
    case Verdict::Loads: return LinkStatus::Fine;
    case Verdict::Fails: return LinkStatus::Blocked;
    default: return LinkStatus::NotChecked;
    }
}

LinkKind linkOf(const Finding& finding) {
    const QString dll = finding.evidence.dll.isEmpty() ? ospath::name(finding.culprit) : finding.evidence.dll;
    static const QMap<QString, LinkKind> byRule{{"environment-broken", LinkKind::Python},
                                                {"python-mismatch", LinkKind::Python},
                                                {"leftover-file", LinkKind::Framework},
                                                {"package-shadowed", LinkKind::Framework},
                                                {"extension-mismatch", LinkKind::Companions},
                                                {"linux-only-package", LinkKind::Companions},
                                                {"numpy-mismatch", LinkKind::Companions},
                                                {"gpu-unsupported", LinkKind::Framework},
                                                {"gpu-hidden", LinkKind::Gpu},
                                                {"gpu-unavailable", LinkKind::Gpu},
                                                {"gpu-other-maker", LinkKind::Framework},
                                                {"build-tools-missing", LinkKind::Companions},
                                                {"gpu-memory-held", LinkKind::Gpu},
                                                {"long-path", LinkKind::Python}};
    if (byRule.contains(finding.rule))
        return byRule[finding.rule];
    if (ospath::matchesAny(dll, {u"nvcuda.dll", u"nvml.dll", u"libcuda.so*"}))
        return LinkKind::Driver;
    if (isMsvcRuntimeName(dll) || ospath::matchesAny(dll, {u"libstdc++.so*", u"libc.so*"}))
        return LinkKind::MsvcRuntime;
    if (ospath::matchesAny(dll, {u"cudnn*", u"libcudnn*", u"zlibwapi.dll"}))
        return LinkKind::Cudnn;
    if (isCudaLibraryName(dll))
        return LinkKind::CudaRuntime;
    return LinkKind::Framework;
}

/// Fine only if a load that took this DLL went through.
Link bound(const EnvironmentReport& report, QStringView pattern, const QString& needed) {
    Link link{.status = LinkStatus::NotChecked, .needed = needed, .used = Text::tr("Not loaded")};
    forEachRequest(report, [&](const Load& load, const Request& request) {
        if (!ospath::matches(request.name, pattern) || link.status == LinkStatus::Fine)
            return;
        link.file = request.path;
        link.used = ospath::name(request.path);
        if (load.succeeded)
            link.status = LinkStatus::Fine;
    });
    return link;
}

template <typename Item>
void showVersion(Link& link, const std::vector<Item>& known) {
    const auto item = std::ranges::find(known, link.file, &Item::path);
    if (item != known.end() && !item->version.isNull())
        link.used = QVersionNumber(item->version.segments().mid(0, 3)).toString();
}

Link libstdcxxLink(const EnvironmentReport& report) {
    Link link = bound(report, u"libstdc++.so*", "libstdc++");
    if (link.file.isEmpty() && !report.isBroken())
        return {};
    return link;
}

Link msvcLink(const EnvironmentReport& report, const Inventory& inventory) {
    Link link = bound(report, u"msvcp140.dll", Text::tr("2015 or later"));
    forEachRequest(report, [&](const Load&, const Request& request) {
        if (request.needsNewMutex)
            link.needed = Text::tr("%1 or later").arg(newMutexToolset.toString());
    });
    showVersion(link, report.msvcRuntimes);
    showVersion(link, inventory.msvcRuntimes);
    return link;
}

Link pythonLink(const EnvironmentReport& report) {
    const Environment& environment = report.environment;
    Link link{statusAfter(report.startup.verdict), Text::tr("Any"), environment.python.toString(),
              environment.interpreter};
    if (environment.interpreter.isEmpty())
        link.used = Text::tr("None");
    QStringList modules;
    forEachRequest(report, [&](const Load&, const Request& request) { modules.append(request.path); });
    for (const Finding& finding : report.findings)
        modules.append(finding.culprit);
    for (const QString& module : std::as_const(modules)) {
        // The tag in _C.cp311-win_amd64.pyd.
        if (const QString tag = ospath::name(module).section(u'.', -2, -2); tag.startsWith(u"cp3"))
            link.needed = "3." + tag.mid(3).section(u'-', 0, 0);
        else if (tag.startsWith(u"cpython-3"))
            link.needed = "3." + tag.mid(9).section(u'-', 0, 0);
    }
    if (environment.interpreter.isEmpty() && !environment.python.isNull())
        link.needed = environment.pythonSeries();
    return link;
}

/// The import that speaks for all. There must be at least one.
const ImportResult& leadingImport(const std::vector<ImportResult>& imports) {
    for (const Verdict verdict : {Verdict::Fails, Verdict::Unknown}) {
        if (const auto found = std::ranges::find(imports, verdict, &ImportResult::verdict);
            found != imports.end())
            return *found;
    }
    return imports.back().opensProcess ? imports.front() : imports.back();
}

Link frameworkLink(const EnvironmentReport& report) {
    if (report.imports.empty())
        return {.used = Text::tr("None installed")};
    const ImportResult& shown = leadingImport(report.imports);
    return {statusAfter(shown.verdict), Text::tr("Its own libraries"),
            QString(shown.module + u' ' + shown.version).trimmed(), shown.folder};
}

/// The packages that are built against torch.
Link companionsLink(const EnvironmentReport& report) {
    Link link{LinkStatus::Fine, Text::tr("Built for this torch")};
    QStringList names;
    for (const ImportResult& import : report.imports) {
        for (const Build& build : import.builds) {
            if (build.torchLinkedFile.isEmpty() && build.module != u"bitsandbytes")
                continue;
            names.append(build.module + u' ' + build.version);
            link.status = std::max(link.status, statusAfter(import.verdict));
        }
    }
    if (names.isEmpty())
        return {.used = Text::tr("None")};
    link.used = names.join(", ");
    return link;
}

std::vector<const Build*> buildsIn(const EnvironmentReport& report) {
    std::vector<const Build*> builds;
    for (const ImportResult& import : report.imports) {
        for (const Build& build : import.builds)
            builds.push_back(&build);
    }
    return builds;
}

/// Fine only where the kernels were read and serve a card. The findings say what is at fault.
Link gpuLink(const Build& build, const Inventory& inventory, Link link) {
    link.needed = build.kernels.empty() ? Text::tr("An NVIDIA card") : describe(build.kernels).text();
    link.status = LinkStatus::NotChecked;
    for (const Gpu& gpu : inventory.gpus()) {
        const int capability = capabilityNumber(gpu.computeCapability);
        const int oldest = oldestCapabilityOf(build);
        const bool compilesForIt = oldest != 0 && capability >= oldest;
        if (link.status != LinkStatus::Fine &&
            (compilesForIt || kernelFit(build.kernels, build.cuda, capability, {}) == KernelFit::Runs)) {
            link.status = LinkStatus::Fine;
            link.used = nameOf(gpu);
        }
    }
    return link;
}

void markGpuUnused(const EnvironmentReport& report, bool hasFramework, Chain& chain) {
    const bool isKnown = std::ranges::none_of(report.imports, [](const ImportResult& each) {
        return each.builds.empty() && (each.verdict == Verdict::Unknown || !each.cuda.isEmpty());
    });
    for (const LinkKind kind : {LinkKind::Gpu, LinkKind::Driver, LinkKind::CudaRuntime, LinkKind::Cudnn}) {
        Link& link = linkIn(chain, kind);
        link.status = isKnown ? LinkStatus::NotNeeded : LinkStatus::NotChecked;
        if (hasFramework)
            link.needed = Text::tr("None");
    }
}

Link driverLink(const Build& build, const Inventory& inventory, Link link) {
    const QVersionNumber minimum = minimumDriverFor(build.cuda);
    link.status = LinkStatus::NotChecked;
    link.file = inventory.driverDll;
    if (minimum.isNull()) {
        link.needed = Text::tr("One for CUDA %1").arg(build.cuda);
        return link;
    }
    link.needed = Text::tr("%1 or later").arg(inventory.driverText(minimum));
    if (inventory.nvidia && !inventory.nvidia->version.isEmpty())
        link.status = LinkStatus::Fine;
    return link;
}

Link cudaRuntimeLink(const EnvironmentReport& report, const Build& build) {
    Link link;
    // Some builds have the runtime linked in, and show their CUDA only by its other libraries.
    for (const QStringView library :
         std::initializer_list<QStringView>{u"cudart64_*.dll", u"cublas64_*.dll", u"nvrtc64_*.dll",
                                            u"libcudart.so*", u"libcublas.so*", u"libnvrtc.so*"}) {
        if (link.file.isEmpty())
            link = bound(report, library, "CUDA " + build.cuda);
    }
    return link;
}

Link cudnnLink(const EnvironmentReport& report, const Build& build, const Inventory& inventory) {
    const auto release = frameworkRelease(build.module, build.version);
    if (build.module == u"cupy" || build.module == u"llama_cpp" || build.module == u"tensorrt" ||
        (release && release->cudnn.isNull()))
        return {};
    const QStringView files = inventory.os.isLinux() ? u"libcudnn*" : u"cudnn64_*.dll";
    Link link = bound(report, files, Text::tr("The build's own"));
    if (release)
        link.needed = QString("cuDNN %1").arg(release->cudnn.majorVersion());
    showVersion(link, report.cudnn);
    showVersion(link, inventory.cudnn);
    return link;
}

/// Fine only where the kernels were seen to serve the card, or the build compiles its own.
void markOtherGpu(const Build& build, const Inventory& inventory, Chain& chain) {
    Link gpu{LinkStatus::NotChecked, Text::tr("A card for %1").arg(platformOf(build)),
             Text::tr("None found")};
    Link driver{LinkStatus::NotChecked, Text::tr("The card's own"), Text::tr("None found")};
    for (const Card& card : cardsFor(build, inventory)) {
        if (!card.works() || gpu.status == LinkStatus::Fine)
            continue;
        const bool isServed =
            build.accelerator == Accelerator::Xpu
                ? modelOf(card).value_or(GpuModel()).hasTorchOn(inventory.os)
                : build.accelerator != Accelerator::Rocm || build.amdTargets.contains(card.target);
        gpu.status = isServed ? LinkStatus::Fine : LinkStatus::NotChecked;
        gpu.used = wording::nameOfCard(card);
        driver = {LinkStatus::Fine, driver.needed, card.driver};
    }
    linkIn(chain, LinkKind::Gpu) = gpu;
    linkIn(chain, LinkKind::Driver) = driver;
    linkIn(chain, LinkKind::CudaRuntime) = linkIn(chain, LinkKind::Cudnn) = {};
}

void addGpuLinks(const EnvironmentReport& report, const Inventory& inventory, Chain& chain) {
    Link& gpu = linkIn(chain, LinkKind::Gpu);
    Link& driver = linkIn(chain, LinkKind::Driver);
    const NvidiaDriver installed = inventory.nvidia.value_or(NvidiaDriver{});
    gpu.used = installed.gpus.empty() ? Text::tr("None found") : nameOf(installed.gpus.front());
    driver.used = installed.version.isEmpty() ? Text::tr("None found") : installed.version;

    if (const auto card = std::ranges::find_if(inventory.cards, &Card::works);
        installed.gpus.empty() && card != inventory.cards.end())
        gpu.used = wording::nameOfCard(*card);

    const std::vector<const Build*> builds = buildsIn(report);
    const auto found = std::ranges::find_if(builds, [&](const Build* each) {
        return !each->cuda.isEmpty() && (!each->isAlsoForCpu || inventory.hasNvidiaCard);
    });
    if (found == builds.end()) {
        const auto other = std::ranges::find_if(
            builds, [](const Build* each) { return each->accelerator != Accelerator::None; });
        if (other != builds.end())
            markOtherGpu(**other, inventory, chain);
        else
            markGpuUnused(report, !builds.empty(), chain);
        return;
    }
    const Build& build = **found;
    gpu = gpuLink(build, inventory, gpu);
    driver = driverLink(build, inventory, driver);
    linkIn(chain, LinkKind::CudaRuntime) = cudaRuntimeLink(report, build);
    linkIn(chain, LinkKind::Cudnn) = cudnnLink(report, build, inventory);
}

Link cppRuntimeLink(const EnvironmentReport& report, const Inventory& inventory) {
    if (report.imports.empty())
        return {};
    return inventory.os.isLinux() ? libstdcxxLink(report) : msvcLink(report, inventory);
}

/// It names some package that is no link of this chain.
bool isOffTheChain(const Finding& finding, const EnvironmentReport& report) {
    if (linkOf(finding) != LinkKind::Framework)
        return false;
    return report.imports.empty() ||
           (!finding.package.isEmpty() && std::ranges::none_of(report.imports, [&](const ImportResult& each) {
               return concerns(finding, each) || each.module == finding.package;
           }));
}

} // namespace

Chain chainOf(const EnvironmentReport& whole, const Inventory& inventory) {
    const EnvironmentReport report = prominentPartOf(whole);
    Chain chain;
    addGpuLinks(report, inventory, chain);
    linkIn(chain, LinkKind::MsvcRuntime) = cppRuntimeLink(report, inventory);
    linkIn(chain, LinkKind::Python) = pythonLink(report);
    linkIn(chain, LinkKind::Framework) = frameworkLink(report);
    linkIn(chain, LinkKind::Companions) = companionsLink(report);

    for (const Finding& finding : report.findings) {
        if (finding.severity == Severity::Note || isOffTheChain(finding, report))
            continue;
        Link& link = linkIn(chain, linkOf(finding));
        link.status = std::max(link.status, markOf(finding.severity));
        // The card is sound. It is the build that does not fit.
        if (finding.rule == u"gpu-unsupported" && finding.severity == Severity::Error)
            linkIn(chain, LinkKind::Gpu).status = LinkStatus::Blocked;
        if (!ospath::isAbsolute(finding.culprit) &&
            (ospath::matches(finding.culprit, u"*.dll") || finding.culprit.contains(u".so")) &&
            finding.rule != u"driver-outdated" && linkOf(finding) < LinkKind::Python) {
            link.used = Text::tr("No %1").arg(finding.culprit);
            link.file.clear();
        }
    }
    for (size_t index = 0; index < chain.size(); ++index)
        chain.at(index).title = label(static_cast<LinkKind>(index), inventory.os);
    if (!report.askedModules.isEmpty() && !report.imports.empty() &&
        !isFramework(leadingImport(report.imports)))
        linkIn(chain, LinkKind::Framework).title = Text::tr("Package");
    return chain;
}

} // namespace envscope
