#include "core/report/compatibility.h"

#include "core/inventory/msvc.h"
#include "core/machine/winpath.h"
#include "core/text.h"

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

LinkKind linkOf(const Finding& finding) {
    const QString dll =
        finding.evidence.dll.isEmpty() ? winpath::name(finding.culprit) : finding.evidence.dll;
    if (finding.rule == u"environment-broken" || finding.rule == u"python-mismatch")
        return LinkKind::Python;
    if (finding.rule == u"leftover-file")
        return LinkKind::Framework;
    if (winpath::matchesAny(dll, {u"nvcuda.dll", u"nvml.dll"}))
        return LinkKind::Driver;
    if (isMsvcRuntimeName(dll))
        return LinkKind::MsvcRuntime;
    if (winpath::matchesAny(dll, {u"cudnn*", u"zlibwapi.dll"}))
        return LinkKind::Cudnn;
    if (winpath::matchesAny(dll, {u"cudart*", u"cublas*", u"cufft*", u"curand*", u"cusolver*", u"cusparse*",
                                  u"cupti*", u"nvrtc*", u"nvJitLink*", u"nvToolsExt*"}))
        return LinkKind::CudaRuntime;
    return LinkKind::Framework;
}

/// Fine only if a load that took this DLL went through.
Link bound(const EnvironmentReport& report, QStringView pattern, const QString& needed) {
    Link link{.status = LinkStatus::NotChecked, .needed = needed, .used = Text::tr("Not loaded")};
    forEachRequest(report, [&](const Load& load, const Request& request) {
        if (!winpath::matches(request.name, pattern) || link.status == LinkStatus::Fine)
            return;
        link.file = request.path;
        link.used = winpath::name(request.path);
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

Link msvcLink(const EnvironmentReport& report, const Inventory& inventory) {
    Link link = bound(report, u"msvcp140.dll", Text::tr("2015 or later"));
    forEachRequest(report, [&](const Load&, const Request& request) {
        if (request.needsNewMutex)
            link.needed = Text::tr("14.40 or later");
    });
    showVersion(link, report.msvcRuntimes);
    showVersion(link, inventory.msvcRuntimes);
    return link;
}

Link pythonLink(const EnvironmentReport& report) {
    const Environment& environment = report.environment;
    Link link{report.startup.verdict == Verdict::Loads ? LinkStatus::Fine : LinkStatus::NotChecked,
              Text::tr("Any"),
              environment.interpreter.isEmpty() ? Text::tr("None") : environment.python.toString(),
              environment.interpreter};
    if (report.startup.verdict == Verdict::Fails)
        link.status = LinkStatus::Blocked;
    QStringList modules;
    forEachRequest(report, [&](const Load&, const Request& request) { modules.append(request.path); });
    for (const Finding& finding : report.findings)
        modules.append(finding.culprit);
    for (const QString& module : std::as_const(modules)) {
        // The tag in _C.cp311-win_amd64.pyd.
        if (const QString tag = winpath::name(module).section(u'.', -2, -2); tag.startsWith(u"cp3"))
            link.needed = "3." + tag.mid(3).section(u'-', 0, 0);
    }
    if (environment.interpreter.isEmpty() && !environment.python.isNull())
        link.needed = environment.pythonSeries();
    return link;
}

Link frameworkLink(const EnvironmentReport& report) {
    if (report.imports.empty())
        return {.used = Text::tr("None installed")};
    const auto failing = std::ranges::find(report.imports, Verdict::Fails, &ImportResult::verdict);
    const auto unknown = std::ranges::find(report.imports, Verdict::Unknown, &ImportResult::verdict);
    const auto shown =
        std::min({failing != report.imports.end() ? failing : unknown, report.imports.end() - 1});
    Link link{LinkStatus::Fine, Text::tr("Its own DLLs"),
              QString(shown->module + u' ' + shown->version).trimmed(), shown->folder};
    if (shown->verdict != Verdict::Loads)
        link.status = shown->verdict == Verdict::Fails ? LinkStatus::Blocked : LinkStatus::NotChecked;
    return link;
}

Link companionsLink(const EnvironmentReport& report) {
    QStringList installed;
    for (const Package& package : report.environment.packages) {
        if (winpath::matchesAny(package.name, {u"torchvision", u"torchaudio", u"torchcodec", u"xformers",
                                               u"flash-attn", u"bitsandbytes"}))
            installed.append(package.name + u' ' + package.version);
    }
    if (installed.isEmpty())
        return {.used = Text::tr("None installed")};
    return {LinkStatus::NotChecked, Text::tr("Built for this torch"), installed.join(", ")};
}

void addGpuLinks(const EnvironmentReport& report, const Inventory& inventory, Chain& chain) {
    const auto at = [&](LinkKind kind) -> Link& { return chain.at(static_cast<size_t>(kind)); };
    const NvidiaDriver driver = inventory.nvidia.value_or(NvidiaDriver{});
    at(LinkKind::Gpu).used =
        driver.gpus.empty() ? Text::tr("None found") : QString(driver.gpus.front().name).remove("NVIDIA ");
    at(LinkKind::Driver).used = driver.version.isEmpty() ? Text::tr("None found") : driver.version;

    const auto build =
        std::ranges::find_if(report.imports, [](const ImportResult& each) { return !each.cuda.isEmpty(); });
    if (build == report.imports.end()) {
        const bool isCpuBuild = std::ranges::any_of(
            report.imports, [](const ImportResult& each) { return each.module == u"torch"; });
        for (const LinkKind kind :
             {LinkKind::Gpu, LinkKind::Driver, LinkKind::CudaRuntime, LinkKind::Cudnn}) {
            at(kind).status =
                isCpuBuild || report.imports.empty() ? LinkStatus::NotNeeded : LinkStatus::NotChecked;
            at(kind).needed = isCpuBuild ? Text::tr("None (CPU build)") : QString();
        }
        return;
    }
    // Whether the card has kernels and the driver is new enough is not judged, so neither may look fine.
    at(LinkKind::Gpu).status = at(LinkKind::Driver).status = LinkStatus::NotChecked;
    at(LinkKind::Gpu).needed = Text::tr("An NVIDIA card");
    at(LinkKind::Driver).needed = Text::tr("One for CUDA %1").arg(build->cuda);
    at(LinkKind::Driver).file = inventory.driverDll;
    at(LinkKind::CudaRuntime) = bound(report, u"cudart64_*.dll", "CUDA " + build->cuda);
    at(LinkKind::Cudnn) = bound(report, u"cudnn64_*.dll", Text::tr("The build's own"));
    showVersion(at(LinkKind::Cudnn), report.cudnn);
    showVersion(at(LinkKind::Cudnn), inventory.cudnn);
}

} // namespace

Chain chainOf(const EnvironmentReport& report, const Inventory& inventory) {
    Chain chain;
    const auto at = [&](LinkKind kind) -> Link& { return chain.at(static_cast<size_t>(kind)); };
    addGpuLinks(report, inventory, chain);
    if (!report.imports.empty())
        at(LinkKind::MsvcRuntime) = msvcLink(report, inventory);
    at(LinkKind::Python) = pythonLink(report);
    at(LinkKind::Framework) = frameworkLink(report);
    at(LinkKind::Companions) = companionsLink(report);

    for (const Finding& finding : report.findings) {
        Link& link = at(linkOf(finding));
        if (finding.severity == Severity::Note)
            continue;
        link.status = std::max(link.status, finding.severity == Severity::Error ? LinkStatus::Broken
                                                                                : LinkStatus::Warning);
        if (!winpath::isAbsolute(finding.culprit) && linkOf(finding) < LinkKind::Python) {
            link.used = Text::tr("No %1").arg(finding.culprit);
            link.file.clear();
        }
    }
    return chain;
}

QString label(LinkKind kind) {
    switch (kind) {
    case LinkKind::Gpu: return Text::tr("GPU");
    case LinkKind::Driver: return Text::tr("Driver");
    case LinkKind::CudaRuntime: return Text::tr("CUDA runtime");
    case LinkKind::Cudnn: return Text::tr("cuDNN");
    case LinkKind::MsvcRuntime: return Text::tr("MSVC runtime");
    case LinkKind::Python: return Text::tr("Python");
    case LinkKind::Framework: return Text::tr("Framework");
    case LinkKind::Companions: return Text::tr("Companions");
    }
    return {};
}

QString label(LinkStatus status) {
    switch (status) {
    case LinkStatus::NotNeeded: return Text::tr("Not needed");
    case LinkStatus::Fine: return Text::tr("Fine");
    case LinkStatus::NotChecked: return Text::tr("Not checked");
    case LinkStatus::Warning: return Text::tr("Warning");
    case LinkStatus::Blocked: return Text::tr("Cannot load");
    case LinkStatus::Broken: return Text::tr("At fault");
    }
    return {};
}

std::vector<const Environment*> environmentsUsing(const Scan& scan, const QString& place) {
    std::vector<const Environment*> users;
    for (const EnvironmentReport& report : scan.environments) {
        // Recent CUDA builds open the driver only at their first GPU call.
        bool uses = place == scan.inventory.driverDll &&
                    std::ranges::any_of(report.imports,
                                        [](const ImportResult& each) { return !each.cuda.isEmpty(); });
        forEachRequest(report, [&](const Load&, const Request& request) {
            uses = uses || winpath::same(request.path, place) || winpath::isInside(request.path, place);
        });
        if (uses)
            users.push_back(&report.environment);
    }
    return users;
}

} // namespace envscope
