#include "core/base/ospath.h"
#include "core/inventory/packages.h"
#include "core/rules/common_fixes.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

/// MAX_PATH, less the closing zero.
constexpr qsizetype longestAllowed = 259;
/// The longest path within the wheel of TensorFlow 2.10, which is also about that of recent torch wheels.
constexpr qsizetype usualDepth = 170;

Diagnosis tooLong(Severity severity, const QString& culprit, const QString& module, const Message& why) {
    return {
        {.severity = severity,
         .culprit = culprit,
         .title = Message::tr("This environment's paths come near Windows' limit of 260 characters"),
         .explanation =
             why + Message::tr(
                       "Long paths are off, so pip fails on such a file with \"No such file or directory\"."),
         .module = module,
         .fixes = {
             fixes::openPage(Message::tr("Enable long paths in Windows"),
                             "https://learn.microsoft.com/windows/win32/fileio/maximum-file-path-limitation"),
             advice(Message::tr("Make the environment again in a shorter folder"),
                    Message::tr("Such as C:\\envs."))}}};
}

Diagnoses inspectLongPath(const Case& subject) {
    const Environment& environment = subject.environment();
    if (subject.machine()
            .registryValue(R"(HKLM\SYSTEM\CurrentControlSet\Control\FileSystem)", "LongPathsEnabled")
            .toInt() == 1)
        return {};
    for (const Build* build : subject.builds()) {
        const Package* package = findInstaller(environment, build->module, ospath::parent(build->folder));
        if (package == nullptr)
            continue;
        const QString longest = subject.index().manifestOf(*package).longestPath();
        if (longest.size() > longestAllowed)
            return {tooLong(Severity::Warning, environment.path, build->module,
                            Message::tr("%1 has a file whose path here is %2 characters long: %3.")
                                .arg(as::package(package->name), longest.size(), as::path(longest)))};
    }
    if (environment.sitePackages.size() + usualDepth <= longestAllowed ||
        environment.defect.kind != Defect::Kind::None)
        return {};
    return {tooLong(Severity::Note, environment.path, {},
                    Message::tr("Its site-packages takes %1, and a large wheel can need %2 more.")
                        .arg(environment.sitePackages.size(), usualDepth))};
}

} // namespace

extern const Rule longPath{"long-path", Family::System, Systems::Windows, inspectLongPath};

} // namespace envscope
