#include "tests/support/explaining.h"
#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString toolset =
    R"(C:\Program Files\Microsoft Visual Studio\2022\Community\VC\Tools\MSVC\14.44.35207)";
const QString sdkHeader = R"(C:\Program Files (x86)\Windows Kits\10\Include\10.0.26100.0\ucrt\stdlib.h)";

struct TritonMachine : VenvMachine {
    explicit TritonMachine(bool bringsCompiler = true, const QString& version = "3.5.1.post24")
        : VenvMachine(cudaTorch()) {
        setCards({"8.6"});
        setVariable("ProgramFiles(x86)", R"x(C:\Program Files (x86))x");
        Files files{{"triton/__init__.py", ""},
                    {"triton/runtime/jit.py", ""},
                    {"triton/backends/nvidia/bin/ptxas.exe", "MZ"}};
        if (bringsCompiler)
            files.insert("triton/runtime/tcc/tcc.exe", "MZ");
        installWheel(*this, venvSite, "triton_windows", version, files);
        write(base + R"(\include\Python.h)", "");
        write(base + R"(\libs\python311.lib)", "");
    }
};

QString titleFor(const TestMachine& machine, const QString& text) {
    const Answer answer = explainError(*machine.open(), text, {{venv}});
    return answer.kind == AnswerKind::CauseFound ? answer.scan.environments.at(0).findings.at(0).title.text()
                                                 : QString();
}

class BuildToolsTest : public QObject {
    Q_OBJECT

private slots:
    void tritonNeedsPythonsHeadersAndLibrary() {
        const TritonMachine machine;
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.remove(base + R"(\libs)");
        QCOMPARE(findings(machine.judge(venv)), {"error build-tools-missing " + base + R"(\libs)"});
        machine.remove(base + R"(\include)");
        QCOMPARE(machine.judge(venv).findings.at(0).title.text(),
                 "Python's folders include and libs are missing");
        QCOMPARE(ruleThatExplains(machine, "main.c:5: error: include file 'Python.h' not found"),
                 "build-tools-missing");
    }

    void aTritonWithNoCompilerOfItsOwnNeedsVisualStudioAndItsSdk() {
        const TritonMachine machine(false);
        QCOMPARE(findings(machine.judge(venv)), {"error build-tools-missing cl.exe"});
        machine.makeFolder(toolset);
        QCOMPARE(findings(machine.judge(venv)), {"error build-tools-missing Windows SDK"});
        machine.write(sdkHeader, "");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void eachTorchHasItsTriton() {
        const TritonMachine machine(true, "3.2.0");
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(findings(report), {"warning build-tools-missing triton-windows"});
        QVERIFY(bestCommand(report).endsWith("triton-windows==3.5.*"));
    }

    void aCompilersAbsenceCountsOnlyOnceItWasMissed() {
        VenvMachine machine(cudaTorch());
        machine.setCards({"8.6"});
        machine.makeFolder(toolset);
        machine.write(sdkHeader, "");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        QCOMPARE(titleFor(machine, "RuntimeError: Compiler: cl is not found."),
                 "Visual C++ is installed, but cl.exe is not on PATH");
        const QString noHome = "OSError: CUDA_HOME environment variable is not set.";
        QCOMPARE(titleFor(machine, noHome), "No CUDA toolkit is where torch looks for one");
        installToolkit(machine, "12.8");
        QCOMPARE(titleFor(machine, noHome), "");
    }
};

} // namespace

ENVSCOPE_SUITE(BuildToolsTest)
#include "build_tools_test.moc"
