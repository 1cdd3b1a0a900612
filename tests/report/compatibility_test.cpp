#include "core/report/compatibility.h"
#include "core/report/file_users.h"
#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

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
        QCOMPARE(statuses(machine), "- - - - At fault Fine Blocked -");

        const Link runtime = linkOf(machine, LinkKind::MsvcRuntime);
        QCOMPARE(runtime.needed, "14.40 or later");
        QCOMPARE(runtime.used, "14.29.30133");
        QCOMPARE(runtime.file, base + "\\msvcp140.dll");
        QCOMPARE(linkOf(machine, LinkKind::Python).needed, "3.11");
    }

    void whatIsNotJudgedIsNeverFine() {
        Torch torch = cudaTorch();
        torch.dlls["cudart64_12.dll"] = {};
        torch.dlls.insert(cudnnFiles("9.10.2"));
        VenvMachine machine(torch);
        machine.addNvidiaCard();
        installTorchvision(machine, "0.24.1+cu128", "==2.9.1");
        QCOMPARE(statuses(machine), "Fine At fault Fine Fine Fine Fine Fine Fine");
        machine.setCards({""}, "");
        QCOMPARE(statuses(machine), "Not checked Not checked Fine Fine Fine Fine Fine Fine");
        QCOMPARE(linkOf(machine, LinkKind::Cudnn).used, "9.10.2");

        machine.write(venvSite + "\\torch\\__init__.py", "\n");
        QCOMPARE(statuses(machine),
                 "Not checked Not checked Not checked Not checked Not checked Fine Not checked Not checked");
    }

    void showsWhatTheCardAndTheDriverNeed() {
        VenvMachine machine(cudaTorch("2.9.1+cu130", "13.0", "75 90a ptx120"));
        machine.setCards({"6.1"}, "560.94");
        QVERIFY(statuses(machine).startsWith("Blocked At fault"));
        QCOMPARE(linkOf(machine, LinkKind::Gpu).needed, "7.5, 9.0a, PTX from 12.0 up");
        QCOMPARE(linkOf(machine, LinkKind::Driver).needed, "580 or later");
    }

    void aPythonThatCannotStartLeavesTheRestUnchecked() {
        const VenvMachine machine{Torch()};
        machine.remove(base);
        QCOMPARE(statuses(machine), "- - - - Not checked At fault Blocked -");
    }

    void knowsWhichEnvironmentsUseAFile() {
        const Scan scan = VenvMachine(Torch()).scan();
        QCOMPARE(FileUsers(scan).of(system32 + "\\msvcp140.dll").at(0)->path, venv);
        QVERIFY(FileUsers(scan).of("C:\\Program Files\\NVIDIA").empty());
    }
};

} // namespace

ENVSCOPE_SUITE(CompatibilityTest)
#include "compatibility_test.moc"
