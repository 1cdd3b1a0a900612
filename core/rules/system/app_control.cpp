#include "core/base/ospath.h"
#include "core/rules/common_fixes.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

Diagnoses inspectAppControl(const Case& subject) {
    constexpr int enforcing = 1;
    if (subject.machine()
            .registryValue(R"(HKLM\SYSTEM\CurrentControlSet\Control\CI\Policy)",
                           "VerifiedAndReputablePolicyState")
            .toInt() != enforcing)
        return {};
    for (const auto& process : subject.processes()) {
        QStringList files =
            loadedFiles({process.begin() + 1, process.end()}, [](const QString&) { return true; });
        // Windows' own files are signed through catalogues.
        files.removeIf([&](const QString& file) {
            return ospath::isInside(file, subject.surroundings().system.windows().windowsFolder()) ||
                   !subject.open(file)->image || subject.open(file)->image->hasSignature();
        });
        if (files.isEmpty())
            continue;
        return {
            {{.severity = Severity::Warning,
              .culprit = files.first(),
              .title = Message::tr("Smart App Control may block %1").arg(as::package(process.back()->module)),
              .explanation =
                  Message::tr(
                      "It is on, and %1 of the files that this import loads are unsigned. It lets such a "
                      "file through only if Microsoft's cloud knows it well, and otherwise gives "
                      "WinError 4551.")
                      .arg(files.size()),
              .module = process.back()->module,
              .evidence = {.facts = {Message::tr("Event Viewer lists each block under Microsoft, Windows, "
                                                 "CodeIntegrity, Operational.")}},
              .fixes = {advice(Message::tr("If it is blocked, use a signed or widely used release"),
                               Message::tr(
                                   "A release that has been out for some weeks is likelier to be known.")),
                        fixes::openPage(Message::tr("Work in WSL, where it does not apply"),
                                        "https://learn.microsoft.com/windows/wsl/install")},
              .condition = Message::tr("if Microsoft does not know these files")}}};
    }
    return {};
}

} // namespace

extern const Rule appControl{"app-control", Family::System, Systems::Windows, inspectAppControl};

} // namespace envscope
