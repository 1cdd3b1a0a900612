#include "core/rules/common_fixes.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

Diagnoses inspectGpuHidden(const Case& subject) {
    const Build* build = subject.firstCudaBuild();
    if (build == nullptr || subject.inventory().gpus().empty() || !subject.visibleGpus().cards.empty())
        return {};
    const QString name = "CUDA_VISIBLE_DEVICES";
    return {{{.culprit = name,
              .title = Message::tr("CUDA_VISIBLE_DEVICES hides every card"),
              .explanation =
                  Message::tr("It is set to '%1', which names no card. CUDA counts only NVIDIA's cards, "
                              "from 0, so its numbers may differ from those of other tools.")
                      .arg(as::text(subject.variable(name))),
              .module = build->module,
              .fixes = {fixes::setVariable(name, {})}}}};
}

} // namespace

extern const Rule gpuHidden{"gpu-hidden", Family::Gpu, Systems::Both, inspectGpuHidden};

} // namespace envscope
