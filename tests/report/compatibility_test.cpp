#include "core/report/compatibility.h"
#include "tests/support/installs.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

Chain chainIn(const TestMachine& machine) {
    const Scan scan = machine.scan({{venv}});
    return chainOf(scan.environments.at(0), scan.inventory);
}

Link linkOf(const TestMachine& machine, LinkKind kind) {
    return chainIn(machine).at(static_cast<size_t>(kind));
}

QString statuses(const TestMachine& machine) {
    QStringList words;
    for (const Link& link : chainIn(machine))
        words.append(link.status == LinkStatus::NotNeeded ? QString("-") : label(link.status));
    return words.join(u' ');
}

class CompatibilityTest : public QObject {
    Q_OBJECT

private slots:
    void marksOnlyTheLinkAtFault() {
        const VenvMachine machine{Torch()};
        QCOMPARE(statuses(machine), "- - - - Fine Fine Fine -");
        machine.write(base + "\\msvcp140.dll", msvcp140("14.29.30133.0"));
        QCOMPARE(statuses(machine), "- - - - At fault Fine Cannot load -");

        const Link runtime = linkOf(machine, LinkKind::MsvcRuntime);
        QCOMPARE(runtime.needed, "14.40 or later");
        QCOMPARE(runtime.used, "14.29.30133");
        QCOMPARE(runtime.file, base + "\\msvcp140.dll");
        QCOMPARE(linkOf(machine, LinkKind::Python).needed, "3.11");
    }

    void whatIsNotJudgedIsNeverFine() {
        Torch torch("2.9.1+cu128");
        torch.cuda = "12.8";
        torch.dlls["cudart64_12.dll"] = {};
        torch.dlls["cudnn64_9.dll"] = {.version = {9, 10, 2, 21}};
        VenvMachine machine(torch);
        machine.addNvidiaCard();
        installWheel(machine, venvSite, "torchvision", "0.1", {});
        QCOMPARE(statuses(machine), "Not checked At fault Fine Fine Fine Fine Fine Not checked");
        machine.write(system32 + "\\nvcuda.dll", Pe{});
        QCOMPARE(statuses(machine), "Not checked Not checked Fine Fine Fine Fine Fine Not checked");
        QCOMPARE(linkOf(machine, LinkKind::Cudnn).used, "9.10.2");

        machine.write(venvSite + "\\torch\\__init__.py", "");
        QCOMPARE(statuses(machine),
                 "Not checked Not checked Not checked Not checked Not checked Fine Not checked Not checked");
    }

    void aPythonThatCannotStartLeavesTheRestUnchecked() {
        const VenvMachine machine{Torch()};
        machine.remove(base);
        QCOMPARE(statuses(machine), "- - - - Not checked At fault Cannot load -");
    }

    void knowsWhichEnvironmentsUseAFile() {
        const Scan scan = VenvMachine(Torch()).scan();
        QCOMPARE(environmentsUsing(scan, system32 + "\\msvcp140.dll").at(0)->path, venv);
        QVERIFY(environmentsUsing(scan, "C:\\Program Files\\NVIDIA").empty());
    }
};

} // namespace

QTEST_GUILESS_MAIN(CompatibilityTest)
#include "compatibility_test.moc"
