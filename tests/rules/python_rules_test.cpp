#include "tests/support/installs.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

class PythonRulesTest : public QObject {
    Q_OBJECT

private slots:
    void torchForAnotherPython() {
        VenvMachine machine(Torch("2.1.0+cu121", "39"));
        const QStringList expected{"error python-mismatch " + venvSite + R"(\torch\_C.cp39-win_amd64.pyd)"};
        QCOMPARE(outcome(machine.judge(venv)), "fails 126 torch_python.dll");
        QCOMPARE(findings(machine.judge(venv)), expected);
        QVERIFY(bestCommand(machine.judge(venv))
                    .endsWith("torch==2.1.0 --index-url https://download.pytorch.org/whl/cu121"));

        installPython(machine, R"(C:\Python39)", "3.9.13");
        machine.appendToPath(R"(C:\Python39)");
        QCOMPARE(outcome(machine.judge(venv)), "fails");
        QCOMPARE(findings(machine.judge(venv)), expected);
    }

    void namesAReleaseThatHasWheelsForThisPython() {
        QVERIFY(bestCommand(VenvMachine(Torch("1.13.1", "39")).judge(venv)).endsWith("torch==2.0.0"));
    }

    void aSecondBuildBesideTheRightOneIsHarmless() {
        const VenvMachine machine{Torch()};
        machine.write(venvSite + R"(\torch\_C.cp39-win_amd64.pyd)", Pe{.imports = {{"python39.dll"}}});
        machine.write(base + R"(\python312.dll)", Pe{});
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void untaggedModuleForAnotherPython() {
        const VenvMachine machine;
        machine.write(venvSite + R"(\fast.pyd)", Pe{.imports = {{"python39.dll"}}});
        machine.write(venvSite + R"(\python39.dll)", Pe{});
        const EnvironmentReport report = machine.judge(venv, {"fast"});
        QVERIFY(report.imports.at(0).message.contains("conflicts with this version of Python"));
        QCOMPARE(findings(report), QStringList{"error python-mismatch " + venvSite + R"(\fast.pyd)"});
    }

    void thirtyTwoBitPython() {
        const VenvMachine machine{Torch()};
        installPython(machine, base, "3.11.9", Architecture::X86);
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(outcome(report), "fails 193 c10.dll");
        QCOMPARE(findings(report), QStringList{"error python-mismatch " + base + R"(\python.exe)"});
        QCOMPARE(findings(machine.judge(base)), QStringList());
    }

    void baseInterpreterIsGone() {
        const VenvMachine machine{Torch()};
        machine.remove(base);
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(outcome(report), "fails");
        QCOMPARE(report.environment.python, QVersionNumber(3, 11, 7));
        QCOMPARE(findings(report), QStringList{"error environment-broken " + base + R"(\python.exe)"});
        QCOMPARE(fixKinds(report), (QStringList{"manual", "manual"}));
    }

    void offersOnlyABaseOfTheSameSeries() {
        VenvMachine machine;
        machine.remove(base);
        installPython(machine, R"(D:\Py312)", "3.12.1");
        installPython(machine, R"(D:\Py311)", "3.11.2");
        machine.appendToPath(R"(D:\Py312;D:\Py311)");
        const Fix fix = machine.judge(venv).findings.at(0).fixes.at(0);
        QCOMPARE(recordOf(fix).kind, FixKind::RepointVenv);
        QCOMPARE(recordOf(fix).folder, R"(D:\Py311)");

        makeVenv(machine, venv, recordOf(fix).folder);
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void configWithoutAHome() {
        const VenvMachine machine;
        machine.write(venv + R"(\pyvenv.cfg)", QByteArray(40, '\0'));
        const Scan scan = machine.scan({{venv}});
        QCOMPARE(findings(scan.environments.at(0)),
                 QStringList{"error environment-broken " + venv + R"(\pyvenv.cfg)"});
        QCOMPARE(noticedPaths(scan.notices), QStringList{venv + R"(\pyvenv.cfg)"});
    }

    void homeInQuotesIsNamedAsTheCause() {
        const VenvMachine machine;
        makeVenv(machine, venv, u'"' + base + u'"');
        const Scan scan = machine.scan({{venv}});
        QVERIFY(scan.hasError());
        QVERIFY(scan.notices.at(0).message.text().contains("quotes"));
    }

    void pythonsOwnFilesAreGone() {
        const VenvMachine machine;
        machine.remove(base + R"(\python311.dll)");
        QCOMPARE(findings(machine.judge(venv)), QStringList{"error environment-broken python311.dll"});

        const CondaMachine other{Torch()};
        other.remove(conda + R"(\python.exe)");
        QCOMPARE(findings(other.judge(conda)),
                 QStringList{"error environment-broken " + conda + R"(\python.exe)"});
        QVERIFY(bestCommand(other.judge(conda)).endsWith("python=3.11.4=b_0"));
    }

    void configAsUsersSaveIt_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("BOM and CRLF")
            << QByteArray("\xef\xbb\xbfhome = C:\\Python311\r\nversion = 3.11.7\r\n");
        QTest::newRow("CR") << QByteArray("home = C:\\Python311\rversion = 3.11.7\r");
        QTest::newRow("case and spacing") << QByteArray("\n  HOME=c:/python311/  \n");
    }
    void configAsUsersSaveIt() {
        const QFETCH(QByteArray, text);
        const VenvMachine machine{Torch()};
        machine.write(venv + R"(\pyvenv.cfg)", text);
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(report.environment.base, base);
        QCOMPARE(outcome(report), "loads");
    }
};

} // namespace

ENVSCOPE_SUITE(PythonRulesTest)
#include "python_rules_test.moc"
