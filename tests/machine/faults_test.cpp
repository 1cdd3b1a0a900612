#include "core/machine/network_mounts.h"
#include "core/report/export.h"
#include "tests/support/faulty_files.h"
#include "tests/support/installs.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

EnvironmentReport judgeWith(const TestMachine& machine, const FaultyFiles& files) {
    return runScan(*machine.open(files), {.environments = {venv}}).environments.at(0);
}

/// What can happen to a machine while it is scanned, and machines far larger than real ones.
class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void aFileThatVanishesIsNotChecked() {
        const VenvMachine machine{Torch()};
        FaultyFiles files;
        files.beforeOpening = [&](const QString& name) {
            if (name == u"c10.dll")
                QFile::remove(machine.localPath(venvLib + "\\c10.dll"));
        };
        const EnvironmentReport report = judgeWith(machine, files);
        QCOMPARE(outcome(report), "unknown");
        QVERIFY2(report.imports.at(0).reason.text().contains("c10.dll"),
                 qPrintable(report.imports.at(0).reason.text()));
        QVERIFY(!report.has(Severity::Error));
    }

    void aFileThatShrinksIsNotBlamed() {
#ifdef Q_OS_WIN
        QSKIP("Windows lets nobody shorten a mapped file.");
#else
        Torch torch;
        torch.dlls["c10.dll"].texts = {QString(100'000, u'x')};
        const VenvMachine machine(torch);
        FaultyFiles files;
        files.afterMapping = [](const QString& localPath) {
            if (localPath.endsWith(u"/c10.dll"))
                QFile::resize(localPath, 0);
        };
        const EnvironmentReport report = judgeWith(machine, files);
        QVERIFY2(report.startup.reason.text().contains("being rewritten"),
                 qPrintable(report.startup.reason.text()));
        QCOMPARE(findings(report), QStringList());
        QCOMPARE(outcome(VenvMachine(Torch()).judge(venv)), "loads");
#endif
    }

    void aServerThatDoesNotAnswerIsPassedOver() {
        Torch torch;
        torch.needs("c10.dll", {"extra.dll"});
        VenvMachine machine(torch);
        machine.write("C:\\dead\\extra.dll", Pe{});
        machine.write("C:\\deadline\\extra.dll", Pe{});
        machine.appendToPath("C:\\dead");
        machine.appendToPath("C:\\deadline");
        const auto revived = std::make_shared<QSemaphore>();
        const QSemaphoreReleaser revive(*revived);
        const AnsweringMounts files(
            localFileSystem(), {machine.localPath("C:\\dead"), machine.localPath("C:\\deadline")},
            [revived](const QString& mount) { revived->acquire(mount.endsWith(u"/dead/") ? 1 : 0); },
            std::chrono::seconds(1));
        const Scan scan = runScan(*machine.open(files), {.environments = {venv}});
        QCOMPARE(outcome(scan.environments.at(0)), "loads");
        QVERIFY(!scan.notices.empty());
        for (const Notice& notice : scan.notices)
            QVERIFY2(notice.message.text().contains("does not answer") && !notice.path.contains("deadline"),
                     qPrintable(notice.path));
    }

    void knowsWhichMountsHaveAServer() {
        QCOMPARE(networkMountsIn("/dev/sda1 / ext4 rw 0 0\nfiles:/a /my\\040data nfs4 rw 0 0\n"
                                 "fusectl /sys/fs/fuse fusectl rw 0 0\nsam@lab: /lab fuse.sshfs rw 0 0\n"),
                 (QStringList{"/my data", "/lab"}));
    }

    void readsPathsPast260Characters() {
        const VenvMachine machine;
        const QString deep = profile + QString("\\" + QString(90, u'a')).repeated(4);
        machine.write(deep + "\\mine\\__init__.py", "");
        machine.write(venvSite + "\\deep.pth", deep.toUtf8());
        QCOMPARE(machine.judge(venv, {"mine"}).imports.at(0).folder, deep + "\\mine");
    }

    void followsAChainThousandsDeepWithACycle() {
        constexpr int depth = 3000;
        Torch torch;
        torch.needs("c10.dll", {"link0.dll"});
        const VenvMachine machine(torch);
        for (int link = 0; link < depth; ++link)
            machine.write(base + QString("\\link%1.dll").arg(link),
                          Pe{.imports = {{QString("link%1.dll").arg(link + 1)}, {"link0.dll"}}});
        const Scan scan = machine.scan({.environments = {venv}});
        QCOMPARE(findings(scan.environments.at(0)), QStringList{"error dll-missing link3000.dll"});
        QVERIFY(reportBytes(redacted(scan, Names::Hidden), Format::Html).contains("too large to draw whole"));
    }

    void namesOnlyAFewCopiesInOtherEnvironments() {
        Torch broken;
        broken.needs("c10.dll", {"extra.dll"});
        const VenvMachine machine(broken);
        for (int index = 0; index < 15; ++index) {
            const QString other = profile + QString("\\other%1").arg(index);
            makeVenv(machine, other, base);
            machine.write(other + "\\extra.dll", Pe{});
        }
        QCOMPARE(machine.scan().environments.at(0).findings.at(0).evidence.copies.size(), 10U);
    }

    void readsLinesThatEndInACarriageReturn() {
        const VenvMachine machine;
        machine.makeFolder("C:\\extra");
        machine.write(venvSite + "\\extra.pth", "# mine\rC:\\extra\r");
        QVERIFY(machine.judge(venv).environment.modulePath.contains("C:\\extra"));
    }

    void readsPathAsUsersWriteIt() {
        Torch torch;
        torch.needs("c10.dll", {"extra.dll"});
        VenvMachine machine(torch);
        machine.write("C:\\tools\\extra.dll", Pe{});
        for (const char* path : {"C:\\tools", ";;c:\\TOOLS\\;", "%NOT_SET%\\bin;C:/tools/",
                                 "/usr/bin;C:\\tools", "\"C:\\a;b\";C:\\tools"}) {
            machine.setVariable("PATH", system32 + u';' + path);
            QVERIFY2(outcome(machine.judge(venv)) == u"loads", path);
        }
    }
};

} // namespace

ENVSCOPE_SUITE(FaultsTest)
#include "faults_test.moc"
