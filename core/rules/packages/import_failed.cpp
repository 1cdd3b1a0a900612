#include "core/rules/real_run.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace envscope {
namespace {

Diagnosis failure(const ImportResult& import, const Message& title, const RealRun::Attempt& attempt) {
    return {{.culprit = import.folder.isEmpty() ? import.module : import.folder,
             .title = title.arg(as::package(import.module)),
             .explanation = Message::tr("The files did not show this. Python says: %1").arg(attempt.message),
             .module = import.module,
             .fixes = {advice(Message::tr("Go by Python's message"),
                              Message::tr("Take it to the package's own support, with this scan."))}}};
}

Diagnoses confirmImport(const EnvironmentReport& report, const ImportResult& import, const RealRun& real) {
    if (real.import.verdict == Verdict::Fails) {
        if (real.predicted == Verdict::Fails)
            return {};
        return {failure(import, Message::tr("A real import of %1 fails"), real.import)};
    }
    const bool hasCause =
        std::ranges::any_of(report.findings, [&](const Finding& each) { return isErrorOf(each, import); });
    if (real.gpu.verdict != Verdict::Fails || hasCause)
        return {};
    return {failure(import, Message::tr("A real GPU call of %1 fails"), real.gpu)};
}

} // namespace

extern const Rule importFailed{"import-failed", Family::Packages, Systems::Both, confirmImport};

} // namespace envscope
