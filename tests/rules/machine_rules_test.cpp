#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString control = "HKLM\\SYSTEM\\CurrentControlSet\\Control\\";

QStringList ofMachine(const TestMachine& machine) {
    return findings(machine.scan({{venv}}).findings);
}

class MachineRulesTest : public QObject {
    Q_OBJECT

private slots:
    void countsTheWorkersThatThePageFileAllows_data() {
        QTest::addColumn<QStringList>("pagingFiles");
        QTest::addColumn<int>("memoryMib");
        QTest::addColumn<QString>("condition");
        QTest::newRow("automatic") << QStringList{"?:\\pagefile.sys"} << 8192 << "";
        QTest::newRow("managed") << QStringList{"c:\\pagefile.sys 0 0"} << 8192 << "";
        QTest::newRow("off") << QStringList() << 8192 << "with more than 3 worker processes";
        QTest::newRow("off, with ample memory") << QStringList() << 65536 << "";
        QTest::newRow("capped") << QStringList{"c:\\pagefile.sys 1024 2048"} << 8192
                                << "with more than 5 worker processes";
        QTest::newRow("capped high") << QStringList{"c:\\pagefile.sys 16 2048", "d:\\pagefile.sys 16 32000"}
                                     << 0 << "";
    }
    void countsTheWorkersThatThePageFileAllows() {
        const QFETCH(QStringList, pagingFiles);
        const QFETCH(int, memoryMib);
        const QFETCH(QString, condition);
        Torch torch;
        torch.dlls["torch_cpu.dll"].writableMib = 1000;
        VenvMachine machine(torch);
        machine.setFact("memory_mib", memoryMib);
        machine.setRegistry(control + "Session Manager\\Memory Management",
                            {{"PagingFiles", QJsonArray::fromStringList(pagingFiles)}});
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(findings(report),
                 condition.isEmpty() ? QStringList() : QStringList{"warning commit-limit pagefile.sys"});
        QVERIFY(condition.isEmpty() || report.findings[0].condition.text() == condition);
    }

    void smartAppControlMindsOnlyUnsignedFiles() {
        VenvMachine machine;
        machine.write(venvSite + "\\fast.pyd", Pe{.imports = {{"msvcp140.dll"}}});
        machine.setRegistry(control + "CI\\Policy", {{"VerifiedAndReputablePolicyState", 2}});
        QCOMPARE(findings(machine.judge(venv, {"fast"})), QStringList());
        machine.setRegistry(control + "CI\\Policy", {{"VerifiedAndReputablePolicyState", 1}});
        QCOMPARE(findings(machine.judge(venv, {"fast"})), {"warning app-control " + venvSite + "\\fast.pyd"});
        machine.write(venvSite + "\\fast.pyd", Pe{.imports = {{"msvcp140.dll"}}, .isSigned = true});
        QCOMPARE(findings(machine.judge(venv, {"fast"})), QStringList());
    }

    void longPathsMatterOnlyWhileTheyAreOff() {
        VenvMachine machine{Torch()};
        const QString record = venvSite + "\\torch-2.9.1+cpu.dist-info\\RECORD";
        const auto recordPathOf = [&](qsizetype length) {
            machine.write(record, machine.read(record) +
                                      QByteArray("torch/").leftJustified(length - venvSite.size() - 1, 'x') +
                                      ",,\n");
        };
        recordPathOf(259);
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        recordPathOf(260);
        QCOMPARE(findings(machine.judge(venv)), {"warning long-path " + venv});

        const QString deep = profile + u'\\' + QString(70, u'd');
        makeVenv(machine, deep, base);
        QCOMPARE(findings(machine.judge(deep)), {"note long-path " + deep});
        machine.setRegistry(control + "FileSystem", {{"LongPathsEnabled", 1}});
        QCOMPARE(findings(machine.judge(venv)) + findings(machine.judge(deep)), QStringList());
    }

    void cudasVariablesMustNameTheirToolkit_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("cure");
        QTest::newRow("right") << "CUDA_PATH" << toolkits + "\\v12.4\\" << "none";
        QTest::newRow("an older one, by its own name") << "CUDA_PATH_V11_8" << toolkits + "\\v11.8" << "none";
        QTest::newRow("uninstalled") << "CUDA_PATH" << toolkits + "\\v10.1" << toolkits + "\\v12.4";
        QTest::newRow("bin") << "CUDA_PATH" << toolkits + "\\v12.4\\bin" << toolkits + "\\v12.4";
        QTest::newRow("a list") << "CUDA_PATH" << toolkits + "\\v12.4;C:\\other" << toolkits + "\\v12.4";
        QTest::newRow("another version") << "CUDA_PATH_V11_8" << toolkits + "\\v12.4" << toolkits + "\\v11.8";
        QTest::newRow("left behind") << "CUDA_PATH_V10_1" << toolkits + "\\v10.1" << "";
        QTest::newRow("not the one on PATH") << "CUDA_PATH" << toolkits + "\\v11.8" << toolkits + "\\v12.4";
    }
    void cudasVariablesMustNameTheirToolkit() {
        const QFETCH(QString, name);
        const QFETCH(QString, value);
        const QFETCH(QString, cure);
        VenvMachine machine;
        machine.appendToPath(installToolkit(machine, "12.4"));
        machine.appendToPath(installToolkit(machine, "11.8"));
        machine.setVariable(name, value);
        const Scan scan = machine.scan({{venv}});
        QCOMPARE(findings(scan.findings),
                 cure == u"none" ? QStringList() : QStringList{"warning path-problem " + name});
        QVERIFY(cure == u"none" || recordOf(scan.findings[0].fixes.at(0)).variables.value(name, "?") == cure);
    }

    void onlyCudasDeadEntriesOnPathAreOurs() {
        VenvMachine machine;
        machine.appendToPath(installToolkit(machine, "12.4"));
        machine.appendToPath(toolkits + "\\v12.4\\libnvvp;C:\\gone\\bin;C:\\barracuda\\bin");
        QCOMPARE(ofMachine(machine), QStringList());
        machine.appendToPath(toolkits + "\\v11.2\\bin");
        QCOMPARE(ofMachine(machine), {"warning path-problem " + toolkits + "\\v11.2\\bin"});
    }

    void aCompilerThatNvccRefusesIsOnlyANote() {
        VenvMachine machine(cudaTorch());
        machine.setCards({"8.6"});
        const QString toolkit = installToolkit(machine, "11.8").chopped(4);
        const QString toolset =
            "C:\\Program Files\\Microsoft Visual Studio\\2022\\Community\\VC\\Tools\\MSVC\\14.40.33807";
        machine.makeFolder(toolset);
        machine.write(toolkit + "\\include\\crt\\host_config.h", "#if _MSC_VER < 1910 || _MSC_VER > 1940\n");
        QCOMPARE(ofMachine(machine), QStringList());
        machine.write(toolkit + "\\include\\crt\\host_config.h", "#if _MSC_VER < 1910 || _MSC_VER >= 1940\n");
        QCOMPARE(ofMachine(machine), {"note compiler-mismatch " + toolset});
        QCOMPARE(findings(machine.judge(venv)), {"note compiler-mismatch " + toolkit});
    }

    void pythonHomeMustHoldThisPythonsLibrary() {
        VenvMachine machine{Torch()};
        machine.setVariable("PYTHONHOME", base + u'\\');
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        installPython(machine, "C:\\Python39", "3.9.13");
        machine.setVariable("PYTHONHOME", "C:\\Python39");
        QCOMPARE(findings(machine.judge(venv)), {"error environment-broken PYTHONHOME"});
    }
};

} // namespace

ENVSCOPE_SUITE(MachineRulesTest)
#include "machine_rules_test.moc"
