#include "core/knowledge/standard_modules.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

Diagnosis leftOutOfBuild(const Case& subject, const Failure& failure) {
    const Message how =
        subject.os().isLinux()
            ? Message::tr(
                  "A distribution may ship it as a package of its own, such as python3-tk. A Python built "
                  "from source needs the library's headers when it is built.")
            : Message::tr(
                  "Run its installer again, and choose Modify or Repair. The embeddable Python leaves "
                  "several modules out.");
    return {
        {.culprit = failure.wanted,
         .title = Message::tr("This Python lacks its standard module %1").arg(as::package(failure.wanted)),
         .explanation = failure.symptom() + Message::tr("It is part of Python, and no wheel supplies it."),
         .fixes = {advice(Message::tr("Complete the Python in %1").arg(as::path(subject.environment().base)),
                          how)}}};
}

Diagnosis ofOtherReleases(const Case& subject, const Failure& failure, const StandardModule& module) {
    const PackageManager manager = subject.packageManager();
    const Argument name = as::package(failure.wanted);
    const bool isTooNew = subject.environment().python < module.since;
    Diagnosis diagnosis{{.culprit = failure.wanted,
                         .explanation = failure.symptom(),
                         .package = packageName(failure.importer)}};
    Finding& finding = diagnosis.finding;
    if (isTooNew)
        finding.title = Message::tr("%1 comes only with Python %2 and later").arg(name, module.since);
    else
        finding.title = Message::tr("%1 was removed in Python %2").arg(name, module.removedIn);
    finding.explanation += Message::tr("This environment runs Python %1.").arg(subject.environment().python);

    if (failure.importer != nullptr)
        finding.fixes = {isTooNew ? manager.downgrade(*failure.importer)
                                  : manager.upgrade(*failure.importer)};
    if (!module.standIn.isEmpty()) {
        const QString standIn = nameIn(module.standIn);
        const bool isDeclared = !subject.index().needsFor(standIn).empty();
        finding.fixes.insert(isDeclared ? finding.fixes.begin() : finding.fixes.end(),
                             manager.installWithPip({module.standIn}));
        if (isDeclared || failure.importer == nullptr)
            finding.package = standIn;
        if (subject.index().distribution(standIn) == nullptr)
            diagnosis.covers = {standIn};
    }
    if (finding.fixes.empty())
        finding.fixes = {advice(Message::tr("Use a Python that has %1").arg(name))};
    return diagnosis;
}

Explanation followStandardModule(const Case& subject, const Failure& failure) {
    const StandardModule* module = failure.lacksModule() ? standardModule(failure.wanted) : nullptr;
    if (module == nullptr || module->system.value_or(subject.os()) != subject.os())
        return std::nullopt;
    if (module->comesWith(subject.environment().python, subject.os()))
        return leftOutOfBuild(subject, failure);
    return ofOtherReleases(subject, failure, *module);
}

} // namespace

extern const Rule standardModuleMissing{"standard-module-missing", Family::Packages, Systems::Both,
                                        followStandardModule};

} // namespace envscope
