#pragma once

#include "core/model/fix_record.h"
#include "core/model/names.h"

#include <concepts>

/// The JSON form of a scan, stated once for its writer, its reader and redaction; docs/json.md describes it.
/// `json` has:
///   always    a field that is required
///   added     one that is always written, but that earlier releases did not write
///   optional  one that is left out when it has nothing to say
///   pieces    a required list that can be huge, and so is written an item at a time
///   id        a required string of EnvScope's own, which redaction must not touch
///   choice    a value, as one of two words
///   derived   a value that is written and never read
///   object    a group of fields, which may stand for a std::optional
///   has       whether the fields that follow are there
namespace envscope::scanjson {

inline constexpr int formatVersion = 1;

/// Const for the writer, and not for the reader.
template <typename Value, typename Type>
concept Is = std::same_as<std::remove_const_t<Value>, Type>;

template <typename Value>
struct Word {
    Value value;
    const char* text;
};

void fields(auto& json, Is<SearchFolder> auto& folder) {
    json.always("folder", folder.path);
    json.always("role", folder.role);
}

void fields(auto& json, Is<Probe> auto& probe) {
    fields(json, probe.folder);
    json.always("result", probe.result);
}

void fields(auto& json, Is<Request> auto& request) {
    json.always("name", request.name);
    json.always("kind", request.kind);
    json.always("parent", request.parent);
    json.always("binding", request.binding);
    json.optional("path", request.path);
    json.optional("problem", request.problem);
    json.optional("tried", request.tried);
    json.optional("missing_symbols", request.missingSymbols);
    json.optional("needs_new_mutex", request.needsNewMutex);
    json.optional("own_order", request.hasOwnOrder);
}

void fields(auto& json, Is<Load> auto& load) {
    json.always("target", load.target);
    json.always("succeeded", load.succeeded);
    json.always("fatal", load.isRequired);
    json.always("order", load.order);
    json.always("requests", load.requests);
    json.optional("winerror", load.winerror);
    json.optional("stage", load.stage);
    json.optional("loss", load.loss);
    json.optional("error", load.error);
}

void fields(auto& json, Is<Build> auto& build) {
    json.always("module", build.module);
    json.always("version", build.version);
    json.always("folder", build.folder);
    json.optional("cuda", build.cuda);
    json.optional("hip", build.hip);
    json.optional("debug", build.isDebug);
    json.optional("also_for_cpu", build.isAlsoForCpu);
    json.optional("for_other_gpus", build.isForOtherGpus);
    json.optional("accelerator", build.accelerator);
    json.optional("amd_targets", build.amdTargets);
    json.optional("links_to_torch", build.torchLinkedFile);
    json.optional("kernel_file", build.kernelFile);
    json.optional("kernels", build.kernels);
}

void fields(auto& json, Is<OtherStart> auto& other) {
    json.always("start", other.start.kind);
    json.always("verdict", other.verdict);
    json.optional("host", other.start.host);
    json.optional("winerror", other.winerror);
    json.optional("dll", other.dll);
}

void fields(auto& json, Is<CodeLine> auto& frame) {
    json.always("file", frame.file);
    json.always("line", frame.line);
}

void outcomeFields(auto& json, Is<ImportResult> auto& result) {
    json.always("verdict", result.verdict);
    json.always("loads", result.loads);
    json.optional("reason", result.reason);
    json.optional("message", result.message);
    json.optional("traceback", result.traceback);
}

void fields(auto& json, Is<ImportResult> auto& result) {
    outcomeFields(json, result);
    json.always("module", result.module);
    json.always("version", result.version);
    json.added("opens_process", result.opensProcess);
    json.optional("cuda", result.cuda);
    json.optional("folder", result.folder);
    json.optional("recipe", result.recipe);
    json.optional("winerror", result.winerror);
    json.optional("dll", result.dll);
    json.optional("by_design", result.isByDesign);
    json.optional("frameworks", result.builds);
    json.optional("other_starts", result.otherStarts);
}

void fields(auto& json, Is<FixRecord> auto& fix) {
    json.id("id", fix.id);
    json.always("kind", fix.kind);
    json.always("title", fix.title);
    json.optional("detail", fix.detail);
    json.optional("paths", fix.paths);
    json.optional("folder", fix.folder);
    json.optional("preparation", fix.preparation);
    json.optional("command", fix.command);
    json.optional("variables", fix.variables);
    json.optional("url", fix.url);
    json.optional("for_sh", fix.isForSh);
}

void fields(auto& json, Is<Copy> auto& copy) {
    json.always("path", copy.path);
    json.always("version", copy.version);
    json.always("lost", copy.reason);
}

void fields(auto& json, Is<Evidence> auto& evidence) {
    json.always("chain", evidence.chain);
    json.always("tried", evidence.tried);
    json.always("copies", evidence.copies);
    json.always("missing_symbols", evidence.missingSymbols);
    json.always("facts", evidence.facts);
    json.optional("dll", evidence.dll);
    json.optional("retried", evidence.retried);
    json.optional("traceback", evidence.traceback);
    json.optional("exception", evidence.exception);
}

void fields(auto& json, Is<Finding> auto& finding) {
    json.id("rule", finding.rule);
    json.always("severity", finding.severity);
    json.always("culprit", finding.culprit);
    json.always("title", finding.title);
    json.always("explanation", finding.explanation);
    json.always("evidence", finding.evidence);
    json.always("fixes", finding.fixes);
    json.optional("module", finding.module);
    json.optional("modules", finding.modules);
    json.optional("package", finding.package);
    json.optional("condition", finding.condition);
}

void fields(auto& json, Is<Package> auto& package) {
    json.always("name", package.name);
    json.always("version", package.version);
    json.choice("manager", package.isConda, {true, "conda"}, {false, "pip"});
    json.optional("build", package.build);
    json.optional("origin", package.origin);
}

void fields(auto& json, Is<EnvironmentUse> auto& use) {
    json.id("tool", use.tool);
    json.always("source", use.source);
    json.optional("name", use.name);
}

void fields(auto& json, Is<RealRun::OtherCopy> auto& copy) {
    json.always("predicted", copy.predicted);
    json.always("loaded", copy.loaded);
}

void fields(auto& json, Is<RealRun> auto& run) {
    json.always("module", run.module);
    json.always("predicted", run.predicted);
    json.always("verdict", run.import.verdict);
    json.derived("differs", run.differs());
    json.optional("message", run.import.message);
    json.optional("winerror", run.import.winerror);
    json.optional("gpu_message", run.gpu.message);
    json.optional("same_libraries", run.sameLibraries);
    json.optional("other_copies", run.otherCopies);
    if (json.has("gpu", run.gpu.verdict != Verdict::Unknown))
        json.choice("gpu", run.gpu.verdict, {Verdict::Loads, "works"}, {Verdict::Fails, "fails"});
}

void fields(auto& json, Is<Toolchain> auto& toolchain) {
    json.optional("compiler", toolchain.compiler);
    json.optional("compiler_on_path", toolchain.isCompilerOnPath);
    json.optional("sdk", toolchain.sdk);
    json.optional("cuda_home", toolchain.cudaHome);
    json.optional("nvcc", toolchain.nvcc);
    json.optional("python_header", toolchain.pythonHeader);
    json.optional("python_library", toolchain.pythonLibrary);
    json.optional("triton", toolchain.triton);
}

void fields(auto& json, Is<EnvironmentReport> auto& report) {
    auto& environment = report.environment;
    json.always("path", environment.path);
    json.always("kind", environment.kind);
    json.always("python", environment.python);
    json.always("architecture", environment.architecture);
    json.always("executable", environment.executable);
    json.optional("interpreter", environment.interpreter);
    json.always("base", environment.base);
    json.optional("free_threaded", environment.isFreeThreaded);
    json.optional("part_of", environment.partOf);
    json.always("module_path", environment.modulePath);
    json.always("packages", environment.packages);
    json.added("used_by", environment.usedBy);
    json.object("startup", [&](auto& startup) { outcomeFields(startup, report.startup); });
    json.pieces("imports", report.imports);
    json.pieces("findings", report.findings);
    json.optional("host", report.host);
    json.optional("real_runs", report.realRuns);
    json.optional("asked_modules", report.askedModules);
    json.optional("unfinished", report.isUnfinished);
    if (json.has("toolchain", report.toolchain.has_value()))
        json.object("toolchain", report.toolchain,
                    [](auto& inner, auto& toolchain) { fields(inner, toolchain); });
    if (json.has("depth", true))
        json.choice("depth", report.depth, {Depth::Full, "full"}, {Depth::Quick, "quick"});
}

void placeFields(auto& json, auto& item) {
    json.always("version", item.version);
    json.always("path", item.path);
}

void fields(auto& json, Is<CudaToolkit> auto& toolkit) {
    placeFields(json, toolkit);
    json.optional("oldest_toolset", toolkit.oldestToolset);
    json.optional("newest_toolset", toolkit.newestToolset);
    json.optional("first_on_path", toolkit.isFirstOnPath);
}

void fields(auto& json, Is<LibraryCopy> auto& copy) {
    placeFields(json, copy);
    json.always("source", copy.source);
    json.optional("environment", copy.environment);
    json.optional("loaded_by", copy.loadedBy);
}

void fields(auto& json, Is<MsvcRuntime> auto& runtime) {
    placeFields(json, runtime);
    json.always("architecture", runtime.architecture);
}

void fields(auto& json, Is<MsvcToolset> auto& toolset) {
    placeFields(json, toolset);
}

void fields(auto& json, Is<MsvcRedistributable> auto& redistributable) {
    json.always("version", redistributable.version);
    json.always("architecture", redistributable.architecture);
}

void fields(auto& json, Is<GpuProcess> auto& process) {
    json.always("pid", process.id);
    json.optional("name", process.name);
    json.optional("memory_mib", process.memoryMib);
}

void fields(auto& json, Is<Gpu> auto& gpu) {
    json.always("name", gpu.name);
    json.optional("compute_capability", gpu.computeCapability);
    json.optional("memory_mib", gpu.memoryMib);
    json.optional("memory_used_mib", gpu.usedMemoryMib);
    json.optional("processes", gpu.processes);
    json.optional("pci_bus_id", gpu.busId);
}

void fields(auto& json, Is<Card> auto& card) {
    json.always("vendor", card.vendor);
    json.always("name", card.name);
    json.always("state", card.state);
    json.optional("driver", card.driver);
    json.optional("problem", card.problem);
    json.optional("target", card.target);
    json.optional("memory_mib", card.memoryMib);
}

void fields(auto& json, Is<WslDistribution> auto& distribution) {
    json.always("name", distribution.name);
    json.always("version", distribution.version);
}

void fields(auto& json, Is<Inventory> auto& inventory) {
    json.object("nvidia", inventory.nvidia, [&](auto& nvidia, auto& driver) {
        nvidia.always("driver", driver.version);
        nvidia.id("source", driver.source);
        nvidia.always("path", inventory.driverDll);
        nvidia.always("gpus", driver.gpus);
    });
    json.optional("wsl", inventory.wsl);
    json.optional("has_nvidia_card", inventory.hasNvidiaCard);
    json.optional("cards", inventory.cards);
    json.optional("nvml_error", inventory.nvmlError);
    json.optional("cuda_runtimes", inventory.cudaRuntimes);
    json.always("cuda_toolkits", inventory.cudaToolkits);
    json.always("cudnn", inventory.cudnn);
    json.always("msvc_redistributables", inventory.msvcRedistributables);
    json.always("msvc_runtimes", inventory.msvcRuntimes);
    json.always("msvc_toolsets", inventory.msvcToolsets);
}

void fields(auto& json, Is<WalkStop> auto& stop) {
    json.always("reason", stop.reason);
    json.always("count", stop.count);
    json.always("examples", stop.examples);
}

void fields(auto& json, Is<Notice> auto& notice) {
    json.always("path", notice.path);
    json.always("message", notice.message);
}

void machineFields(auto& json, Is<Scan> auto& scan) {
    auto& hardware = scan.inventory.hardware;
    json.derived("live", scan.machineLabel.isEmpty());
    json.optional("label", scan.machineLabel);
    json.optional("linux", scan.inventory.os);
    json.optional("distribution", scan.facts.distribution);
    json.optional("libc", scan.facts.libc);
    json.optional("os_build", scan.osBuild);
    json.optional("memory_mib", hardware.memoryMib);
    json.optional("processor", scan.facts.processor);
    json.optional("variables", scan.facts.variables);
    json.optional("users", scan.facts.users);
    json.optional("computers", scan.facts.computers);
    json.optional("organizations", scan.facts.organizations);
    json.optional("home", scan.facts.home);
    json.optional("avx", hardware.hasAvx);
}

void fields(auto& json, Is<Scan> auto& scan) {
    json.derived("schema", formatVersion);
    json.object("machine", [&](auto& machine) { machineFields(machine, scan); });
    json.always("inventory", scan.inventory);
    json.pieces("environments", scan.environments);
    json.pieces("findings", scan.findings);
    json.always("notices", scan.notices);
    json.optional("cancelled", scan.wasCancelled);
    json.object("search", scan.search, [](auto& search, auto& walk) {
        search.always("roots", walk.roots);
        search.always("depth", walk.depthLimit);
        search.always("folders", walk.foldersListed);
        search.always("stopped", walk.stops);
    });
    json.optional("command", scan.story.command);
    json.optional("pasted_error", scan.story.pastedError);
    json.optional("fixes_tried", scan.story.fixesTried);
    if (json.has("saved", scan.saved.has_value()))
        json.object("saved", scan.saved, [&](auto& saved, auto& as) {
            saved.id("time", scan.time);
            saved.id("envscope", as.release);
            saved.always("redacted", as.isRedacted);
        });
}

} // namespace envscope::scanjson
