// Why pip could not install something, going by its message and by the Python that it ran in.

#include "core/knowledge/standard_modules.h"
#include "core/knowledge/usual_packages.h"
#include "core/python/name.h"
#include "core/python/requirement.h"
#include "core/rules/rule.h"

#include <QRegularExpression>

namespace envscope {
namespace {

struct Reason {
    Message why;
    Fix cure;
};

Reason reasonFor(const Symptom& symptom, const QString& name, const Environment& environment) {
    static const QRegularExpression tagged(R"(\+((?:cu|rocm|xpu|cpu)[\w.]*))");
    const Argument python = as::version(environment.pythonSeries());
    if (const QString tag = tagged.match(symptom.subject).captured(1);
        !tag.isEmpty() && !symptom.name.contains(u'+'))
        return {Message::tr("Builds with a tag such as +%1 are not on PyPI.").arg(as::text(tag)),
                advice(Message::tr("Ask PyTorch's own index"),
                       Message::verbatim("--index-url https://download.pytorch.org/whl/" + tag))};
    if (standardModule(name) != nullptr)
        return {Message::tr("It is a part of Python's own library, and no package."),
                advice(Message::tr("Leave it out of the command"))};
    if (const QString usual = usualPackageOf(name); !usual.isEmpty() && normalName(usual) != normalName(name))
        return {Message::tr("That is the name of a module, and its package has another."),
                advice(Message::tr("Install %1 in its place").arg(as::package(usual)))};
    if (!symptom.name.isEmpty() && symptom.name != u"none") {
        const QStringList releases = symptom.name.split(", ");
        return {Message::tr("For Python %1, the index has only releases from %2 to %3.")
                    .arg(python, as::version(releases.first()), as::version(releases.last())),
                advice(Message::tr("Ask for one of those, or use a Python of that release's own time"))};
    }
    if (environment.architecture == Architecture::X86)
        return {Message::tr("This Python is 32-bit, and many packages are built only for 64."),
                advice(Message::tr("Install a 64-bit Python"))};
    return {
        Message::tr("The index has no release of it for Python %1 on this system. Either it is not built for "
                    "this Python, "
                    "which is usual for the newest, or its name is misspelt.")
            .arg(python),
        advice(Message::tr("Look up which Pythons it supports, and make an environment with one of them"))};
}

Diagnoses readNoDistribution(const Case& subject, const Symptom& symptom) {
    if (symptom.kind != Symptom::Kind::NoDistribution)
        return {};
    const Environment& environment = subject.environment();
    const QString name =
        Requirement::parse(symptom.subject).value_or(Requirement{.name = symptom.subject}).name;
    const Reason reason = reasonFor(symptom, name, environment);
    return {{{.culprit = name,
              .title = Message::tr("pip finds no %1 for Python %2")
                           .arg(as::package(symptom.subject), as::version(environment.pythonSeries())),
              .explanation = reason.why,
              .fixes = {reason.cure},
              .package = normalName(name)}}};
}

Diagnoses readCompilerMissing(const Case& subject, const Symptom& symptom) {
    if (symptom.kind != Symptom::Kind::NoCompiler)
        return {};
    const Environment& environment = subject.environment();
    const Argument package =
        symptom.subject.isEmpty() ? Argument(Message::tr("the package")) : as::package(symptom.subject);
    Finding finding{
        .culprit = environment.os().isLinux() ? "gcc" : "cl.exe",
        .title = Message::tr("pip has to compile %1, and finds no compiler").arg(package),
        .explanation = Message::tr("That release has no wheel for Python %1 on this system.")
                           .arg(as::version(environment.pythonSeries())),
        .fixes = {advice(Message::tr("Install a release that has a wheel"),
                         Message::tr("Add --only-binary :all: to the command, or use an older Python."))},
        .package = normalName(symptom.subject)};
    if (environment.os().isLinux())
        finding.fixes.push_back(advice(Message::tr("Install the system's C and C++ compilers")));
    else if (subject.inventory().msvcToolsets.empty())
        finding.fixes.push_back(advice(
            Message::tr("Install Visual Studio's Build Tools, with \"Desktop development with C++\"")));
    else
        finding.fixes.push_back(advice(
            Message::tr("Run the command in Visual Studio's x64 Native Tools prompt"),
            Message::tr("A compiler is installed, but the build did not find it or the Windows SDK.")));
    return {{finding}};
}

} // namespace

extern const Rule noDistribution{"no-distribution", Family::Packages, Systems::Both, readNoDistribution};
extern const Rule compilerMissing{"compiler-missing", Family::Packages, Systems::Both, readCompilerMissing};

} // namespace envscope
