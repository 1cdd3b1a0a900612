#include "core/rules/rule.h"

namespace envscope {
namespace {

Explanation explainCpuLacksAvx(const Case& subject, const Fault& fault) {
    if (fault.request.problem != Problem::NeedsAvx)
        return std::nullopt;
    std::vector<Fix> cures{advice(
        Message::tr("Use a TensorFlow that is built without AVX"),
        Message::tr("Google's own wheels are, up to 1.5, which needs Python 3.6. So are Anaconda's packages, "
                    "and a build "
                    "from source can be. In a virtual machine, see whether its settings hide AVX."))};
    if (subject.environment().pythonSeries() == u"3.6")
        cures.insert(cures.begin(), subject.packageManager().installWithPip({"tensorflow==1.5.0"}));
    return Diagnosis{
        {.culprit = fault.request.path,
         .title = Message::tr("This processor lacks AVX, which this TensorFlow needs"),
         .explanation = Message::tr("From 1.6 on, TensorFlow's wheels use AVX instructions as they load."),
         .fixes = cures}};
}

} // namespace

extern const Rule cpuLacksAvxFault{"cpu-lacks-avx", Family::System, Systems::Windows, explainCpuLacksAvx};

} // namespace envscope
