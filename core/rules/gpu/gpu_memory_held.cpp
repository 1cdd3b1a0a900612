#include "core/base/ospath.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace envscope {
namespace {

/// A CUDA context with cuDNN takes several hundred MiB before any model does.
bool isNearlyFull(const Gpu& gpu) {
    constexpr qint64 ampleMib = 2048;
    const qint64 free = gpu.memoryMib - gpu.usedMemoryMib;
    return gpu.memoryMib > 0 && free * 10 <= gpu.memoryMib && free < ampleMib;
}

Message nameOf(const GpuProcess& process) {
    if (process.name.isEmpty())
        return Message::tr("a program (process %1)").arg(process.id);
    return Message::tr("%1 (process %2)").arg(as::path(ospath::name(process.name)), process.id);
}

Message factOf(const GpuProcess& process) {
    if (process.memoryMib == 0)
        return Message::tr("%1 uses the card.").arg(nameOf(process));
    return Message::tr("%1 holds %2 MiB.").arg(nameOf(process), process.memoryMib);
}

/// The processes come largest first.
Message whoHoldsIt(const std::vector<GpuProcess>& processes) {
    if (processes.empty())
        return Message::tr("The driver does not say by which programs.");
    if (processes.front().memoryMib > 0)
        return factOf(processes.front());
    Message names = nameOf(processes.front());
    for (size_t index = 1; index < std::min<size_t>(processes.size(), 3); ++index)
        names = Message::tr("%1, %2").arg(names, nameOf(processes[index]));
    return Message::tr("Windows does not say how much each program holds. Among those that use the card: %1.")
        .arg(names);
}

Message whereToLook(Os os) {
    if (os.isLinux())
        return Message::tr("nvidia-smi shows each program's share.");
    return Message::tr(
        "In Task Manager's Details page, the column \"Dedicated GPU memory\" shows each program's share.");
}

Diagnosis held(Gpu gpu, const QString& module, Os os) {
    std::ranges::stable_sort(gpu.processes, std::greater{}, [](const GpuProcess& process) {
        return std::pair(process.memoryMib, ospath::matches(ospath::name(process.name), u"python*"));
    });
    const GpuProcess largest = gpu.processes.empty() ? GpuProcess() : gpu.processes.front();
    Messages facts;
    std::ranges::transform(gpu.processes, std::back_inserter(facts), factOf);
    return {
        {.severity = Severity::Warning,
         .culprit = largest.memoryMib > 0 && !largest.name.isEmpty() ? largest.name : gpu.name,
         .title = Message::tr("Other programs hold nearly all of the card's memory"),
         .explanation = Message::tr("%1 of the %2 MiB of the %3 are in use, so cuDNN may fail to initialise, "
                                    "or memory may run out.")
                            .arg(gpu.usedMemoryMib, gpu.memoryMib, as::text(gpu.name)) +
                        whoHoldsIt(gpu.processes),
         .module = module,
         .evidence = {.facts = facts},
         .fixes = {advice(
             Message::tr("Close the program that holds it"),
             Message::tr("An idle notebook counts: TensorFlow takes nearly all of the card as it starts.") +
                 whereToLook(os))},
         .condition = Message::tr("while they run")}};
}

Diagnoses inspectGpuMemoryHeld(const Case& subject) {
    const Build* build = subject.firstCudaBuild();
    Diagnoses found;
    const VisibleGpus visible = subject.visibleGpus();
    if (!visible.isSure && !std::ranges::all_of(visible.cards, isNearlyFull))
        return found;
    for (const Gpu& gpu : visible.cards) {
        if (build != nullptr && isNearlyFull(gpu))
            found.push_back(held(gpu, build->module, subject.os()));
    }
    return found;
}

} // namespace

extern const Rule gpuMemoryHeld{"gpu-memory-held", Family::Gpu, Systems::Both, inspectGpuMemoryHeld};

} // namespace envscope
