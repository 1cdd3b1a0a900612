// The last rules for a failure: nothing outside the code that fails accounts for it.

#include "core/base/ospath.h"
#include "core/rules/common_fixes.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

using Kind = Failure::Kind;

Diagnosis atFault(const Case& subject, const Failure& failure, const Message& title, const Message& why) {
    const QString file = failure.providerFile.isEmpty() ? failure.importerFile : failure.providerFile;
    const Package* package = failure.providerFile.isEmpty() ? failure.importer : failure.provider;
    Finding finding{.culprit = file.isEmpty() ? failure.import.module : file,
                    .title = title,
                    .explanation = why,
                    .package = packageName(package)};
    if (package == nullptr) {
        finding.fixes = {advice(Message::tr("Correct or remove %1").arg(as::path(finding.culprit)),
                                Message::tr("No installed package owns it."))};
        return {finding};
    }
    finding.fixes = {subject.packageManager().installOtherRelease(*package)};
    if (subject.index().needsFor(finding.package).empty())
        finding.fixes.push_back(subject.packageManager().uninstall(*package));
    return {finding, "release of " + package->metadata};
}

Explanation followCircularImport(const Case& subject, const Failure& failure) {
    if (!failure.is(Kind::Circular))
        return std::nullopt;
    return atFault(subject, failure,
                   Message::tr("%1 is imported in a circle").arg(as::package(failure.obstacle.subject)),
                   failure.symptom());
}

Explanation followSyntaxError(const Case& subject, const Failure& failure) {
    if (!failure.is(Kind::Syntax))
        return std::nullopt;
    return atFault(
        subject, failure,
        Message::tr("%1 is not valid Python").arg(as::path(ospath::name(failure.obstacle.subject))),
        Message::tr("Python %1 cannot compile it. It may be written for Python 2, or saved in another "
                    "encoding.")
            .arg(subject.environment().python));
}

Diagnosis refusedVariable(const Case& subject, const Failure& failure) {
    const QString& name = failure.obstacle.subject;
    Finding finding{.culprit = name,
                    .title =
                        Message::tr("%1 refuses the value of %2").arg(failure.importerName(), as::text(name)),
                    .explanation = Message::tr("It reads that variable as it is imported."),
                    .fixes = {fixes::setVariable(name, {})}};
    if (subject.variable(name).isEmpty()) {
        finding.title = Message::tr("%1 needs the variable %2").arg(failure.importerName(), as::text(name));
        finding.fixes = {
            advice(Message::tr("Set %1 as the package's documentation says").arg(as::text(name)))};
    }
    return {finding};
}

Diagnosis absentFile(const Case& subject, const Failure& failure) {
    const QString& path = failure.obstacle.subject;
    if (!ospath::isAbsolute(path))
        return {
            {.culprit = path,
             .title =
                 Message::tr("%1 cannot be imported without %2").arg(failure.importerName(), as::path(path)),
             .explanation =
                 Message::tr("It looks for that where the system keeps such files, and does not find it."),
             .fixes = {advice(Message::tr("Install what supplies %1").arg(as::path(path)))}}};
    Diagnosis diagnosis =
        atFault(subject, failure,
                Message::tr("%1 cannot be imported without %2")
                    .arg(failure.importerName(), as::path(ospath::name(path))),
                Message::tr("It looks for %1, which is not there, and which no installed package lists.")
                    .arg(as::path(path)));
    Finding& finding = diagnosis.finding;
    finding.culprit = path;
    finding.fixes.insert(
        subject.isInsidePython(path) ? finding.fixes.end() : finding.fixes.begin(),
        advice(Message::tr("Supply %1").arg(as::path(path)),
               Message::tr("The package's installation notes should say where it comes from.")));
    return diagnosis;
}

Explanation followImportRefused(const Case& subject, const Failure& failure) {
    if (failure.is(Kind::FileAbsent))
        return absentFile(subject, failure);
    if (failure.is(Kind::Raised) && !failure.obstacle.subject.isEmpty())
        return refusedVariable(subject, failure);
    if (failure.import.verdict != Verdict::Fails)
        return std::nullopt;
    return atFault(subject, failure, Message::tr("%1 cannot be imported").arg(failure.importerName()),
                   failure.symptom() + Message::tr("Nothing else that is installed accounts for that."));
}

} // namespace

extern const Rule circularImport{"circular-import", Family::Packages, Systems::Both, followCircularImport};
extern const Rule syntaxError{"syntax-error", Family::Packages, Systems::Both, followSyntaxError};
extern const Rule importRefused{"import-refused", Family::Packages, Systems::Both, followImportRefused};

} // namespace envscope
