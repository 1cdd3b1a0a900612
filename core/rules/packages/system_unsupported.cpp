#include "core/knowledge/standard_modules.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

Explanation followSystemUnsupported(const Case& subject, const Failure& failure) {
    const StandardModule* module = failure.lacksModule() ? standardModule(failure.wanted) : nullptr;
    const bool isForeign = module != nullptr && module->system.value_or(subject.os()) != subject.os();
    if (!isForeign && !failure.is(Failure::Kind::SystemRefused))
        return std::nullopt;
    Finding finding{
        .culprit = failure.importer != nullptr ? packageName(failure.importer) : failure.import.module,
        .title = Message::tr("%1 is not for this system").arg(failure.importerName()),
        .explanation = Message::tr("It checks the operating system or the processor, and refuses this one."),
        .package = packageName(failure.importer)};
    if (isForeign)
        finding.explanation =
            Message::tr("It needs %1, a standard module that Python has only on other systems.")
                .arg(as::package(failure.wanted));
    if (failure.importer != nullptr)
        finding.fixes = {subject.packageManager().upgrade(*failure.importer),
                         subject.packageManager().uninstall(*failure.importer)};
    finding.fixes.push_back(advice(Message::tr("Run it on a system that it supports")));
    return Diagnosis{finding};
}

} // namespace

extern const Rule systemUnsupported{"system-unsupported", Family::Packages, Systems::Both,
                                    followSystemUnsupported};

} // namespace envscope
