#include "core/base/ospath.h"
#include "core/knowledge/runtimes.h"
#include "core/rules/common_fixes.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

Message stateOfRuntime(const Case& subject) {
    const QVersionNumber present =
        subject.open(ospath::child(subject.systemFolder(), "vcruntime140.dll"))->version();
    if (present.isNull())
        return Message::tr("It comes with Microsoft's Visual C++ runtime, which is not installed.");
    return Message::tr("It comes with Microsoft's Visual C++ runtime, and the installed one (%1) lacks it.")
        .arg(versionText(present));
}

Explanation explainMsvcRuntimeMissing(const Case& subject, const Fault& fault) {
    if (fault.request.problem != Problem::Missing || !isMsvcRuntimeName(fault.request.name))
        return std::nullopt;
    const QString name = fault.request.name.toLower();
    return Diagnosis{{.culprit = name,
                      .title = Message::tr("%1 is missing").arg(as::path(name)),
                      .explanation = Message::tr("%1 needs it.").arg(as::path(fault.importerName())) +
                                     stateOfRuntime(subject),
                      .fixes = {fixes::installRedistributable(subject.environment().architecture)}},
                     systemRuntimeCause};
}

} // namespace

extern const Rule msvcRuntimeMissingFault{"msvc-runtime-missing", Family::Dll, Systems::Windows,
                                          explainMsvcRuntimeMissing};

} // namespace envscope
