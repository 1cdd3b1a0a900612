#include "tests/fuzz/program_target.h"

#include "tests/imports/programs.h"

#include <QDir>
#include <QRegularExpression>

namespace envscope::test {
namespace {

void scanProgram(QByteArrayView bytes) {
    // Each file must stay inside the machine, and no name may be both a file and a folder.
    static const QRegularExpression harmless(R"(\A(?:[a-z_]{1,20}/){0,3}[a-z_0-9]{1,20}\.(?:py|pyi|pth)\z)");
    static const VenvMachine machine;
    Files files = filesIn(bytes.toByteArray());
    files.removeIf([](const auto& file) { return !file.key().contains(harmless); });
    QDir(machine.localPath(venvSite)).removeRecursively();
    installWheel(machine, venvSite, "app", "1.0", files);
    if (const EnvironmentReport report = machine.judge(venv); report.startup.verdict == Verdict::Unknown)
        qFatal("%s", qPrintable(report.startup.reason.text()));
}

} // namespace

FuzzTarget programTarget() {
    return {programTexts, scanProgram};
}

} // namespace envscope::test
