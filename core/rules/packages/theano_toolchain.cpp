#include "core/base/ospath.h"
#include "core/inventory/theano_setup.h"
#include "core/rules/common_fixes.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

TheanoSetup setupOf(const Case& subject) {
    return readTheanoSetup(subject.machine(), subject.environment(), subject.start());
}

Fix installToolchain(const Case& subject) {
    if (subject.packageManager().hasConda())
        return subject.packageManager().installWithConda({"m2w64-toolchain", "libpython", "mkl-service"}, {});
    return fixes::openPage(Message::tr("Install MinGW-w64, and put its bin folder on PATH"),
                           "https://www.mingw-w64.org/downloads/");
}

/// The paths in a setting's value, if it is one that names any.
QStringList pathsIn(const QString& name, const QString& value) {
    static const QRegularExpression folderFlag(R"(-[LI]\s*([A-Za-z]:.*?)(?=\s+-|$))");
    if (ospath::matchesAny(name, {u"cuda.root", u"cuda.include_path", u"dnn.*_path"}))
        return ospath::splitList(value);
    if (!name.endsWith(u"flags"))
        return {};
    QStringList paths;
    for (const auto& match : folderFlag.globalMatch(value))
        paths.append(ospath::clean(match.captured(1)));
    return paths;
}

Diagnosis pointsNowhere(const QString& name, const TheanoSetup::Setting& setting, const QString& path) {
    return {{.severity = Severity::Warning,
             .culprit = setting.source,
             .title = Message::tr("Theano's setting %1 points nowhere").arg(as::text(name)),
             .explanation =
                 Message::tr("It names %1, which does not exist, so what Theano compiles with it fails.")
                     .arg(as::path(path)),
             .module = "theano",
             .fixes = {advice(
                 Message::tr("Correct or remove %1 in %2").arg(as::text(name), as::path(setting.source)))}}};
}

Explanation explainTheanoToolchain(const Case& subject, const Fault& fault) {
    const QString cache = ospath::parent(ospath::parent(fault.load.target));
    if (subject.build("theano") == nullptr)
        return std::nullopt;
    const TheanoSetup setup = setupOf(subject);
    if (!setup.caches.contains(cache))
        return std::nullopt;

    const std::vector<Copy> copies = otherCopies(subject, fault);
    const auto usable = std::ranges::find_if(copies, &Copy::wouldServe);
    QString copy = subject.disk().file(ospath::join(ospath::parent(setup.compiler), fault.request.name));
    if (copy.isEmpty() && usable != copies.end())
        copy = usable->path;
    const Fix clear = fixes::setAside({cache}, Message::tr("Theano compiles what it needs again."));
    Finding finding{
        .culprit = fault.request.path.isEmpty() ? fault.request.name : fault.request.path,
        .title = Message::tr("Theano's compiled modules cannot use %1").arg(as::path(fault.request.name)),
        .explanation =
            Message::tr("%1, in Theano's cache, was compiled against a copy that is no longer within reach.")
                .arg(as::path(ospath::name(fault.load.target))),
        .fixes = {clear, installToolchain(subject)}};
    if (!copy.isEmpty() && fault.request.problem == Problem::Missing) {
        finding.culprit = copy;
        finding.explanation =
            Message::tr(
                "%1, in Theano's cache, needs it. It is in %2, where this Python does not look for DLLs.")
                .arg(as::path(ospath::name(fault.load.target)), as::path(ospath::parent(copy)));
        finding.fixes = {fixes::registerFolder(subject.environment(), ospath::parent(copy)), clear};
    } else if (!copy.isEmpty() && !ospath::same(copy, fault.request.path)) {
        finding.fixes.insert(finding.fixes.begin(), fixes::preload(copy));
    }
    return Diagnosis{finding, "theano " + ospath::key(ospath::parent(copy))};
}

Diagnoses inspectTheanoToolchain(const Case& subject) {
    if (subject.build("theano") == nullptr)
        return {};
    const TheanoSetup setup = setupOf(subject);
    const TheanoSetup::Setting cxx = setup.settings["cxx"];
    Diagnoses found;
    if (setup.compiler.isEmpty() && !cxx.value.isEmpty()) {
        found.push_back(pointsNowhere("cxx", cxx, cxx.value));
        found.back().finding.severity = Severity::Error;
    } else if (setup.compiler.isEmpty() && cxx.source.isEmpty()) {
        found.push_back({{.severity = Severity::Warning,
                          .culprit = "g++.exe",
                          .title = Message::tr("Theano finds no g++"),
                          .explanation = Message::tr(
                              "It falls back on Python code, which is many times slower, and what needs "
                              "compiled code fails."),
                          .module = "theano",
                          .fixes = {installToolchain(subject)}}});
    }
    for (auto item = setup.settings.begin(); item != setup.settings.end(); ++item) {
        for (const QString& path : pathsIn(item.key(), item->value)) {
            if (!subject.disk().isFolder(path))
                found.push_back(pointsNowhere(item.key(), *item, path));
        }
    }
    return found;
}

} // namespace

extern const Rule theanoToolchainFault{"theano-toolchain", Family::Packages, Systems::Windows,
                                       explainTheanoToolchain};
extern const Rule theanoToolchain{"theano-toolchain", Family::Packages, Systems::Windows,
                                  inspectTheanoToolchain};

} // namespace envscope
