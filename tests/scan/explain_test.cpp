#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/model/names.h"
#include "core/scan/pasted/explain.h"
#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

/// Deeper than the search goes, and named with all that a path may hold.
const QString odd = "D:\\1\\2\\3\\4\\5\\6\\my project (v2)\\实验\\env";

QString message(const QString& prefix, int winerror) {
    return QString("Traceback (most recent call last):\n  File "
                   "\"%1\\Lib\\site-packages\\torch\\__init__.py\", line 281\n"
                   "OSError: [WinError %2] Error loading \"%1\\Lib\\site-packages\\torch\\lib\\c10.dll\" or "
                   "one of its dependencies.\n")
        .arg(prefix, QString::number(winerror));
}

Answer explain(const TestMachine& machine, const QString& text) {
    return explainError(*machine.open(), text, {});
}

QString gist(const Answer& answer) {
    QStringList words{nameOf(answer.kind)};
    for (const EnvironmentReport& report : answer.scan.environments)
        words.append(report.environment.path);
    return words.join(u' ');
}

/// Each frame is a file below site-packages, or a path. A `#` and a name put it in a function.
QString traceback(const QStringList& frames, const QString& exception) {
    QString text = "Traceback (most recent call last):\n";
    for (const QString& frame : frames) {
        const QString function = frame.contains(u'#') ? frame.section(u'#', 1) : "<module>";
        text += QString("  File \"%1\", line 1, in %2\n")
                    .arg(ospath::join(venvSite, frame.section(u'#', 0, 0)), function);
    }
    return text + exception + u'\n';
}

QStringList causesOf(const Answer& answer) {
    return answer.scan.environments.empty() ? QStringList() : findings(answer.scan.environments.front());
}

/// It has faults that no message below is about.
void addBystanders(const TestMachine& machine) {
    installWheel(machine, venvSite, "bystander", "1.0", {{"bystander.py", "import gone\n"}}, {"gone"});
    installWheel(machine, venvSite, "native", "1.0", {{"native.pyd", Pe{.imports = {{"lost.dll"}}}.bytes()}});
}

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheEnvironmentInAnyLanguage_data() {
        QTest::addColumn<QString>("text");
        const QString c10 = odd + "\\lib\\site-packages\\torch\\lib\\c10.dll";
        QTest::newRow("English") << message(odd, 1114);
        QTest::newRow("German") << "OSError: [WinError 1114] Eine DLL-Initialisierungsroutine ist "
                                   "fehlgeschlagen. Error loading „" +
                                       c10 + "“";
        QTest::newRow("French") << "[WinError 1114] Une routine d’initialisation a échoué. Error loading « " +
                                       c10 + " »";
        QTest::newRow("Chinese") << "[WinError 1114] 动态链接库(DLL)初始化例程失败。加载" + c10 + "时出错";
        QTest::newRow("curly quotes")
            << "[WinError 1114] Error loading “" + c10 + "” or one of its dependencies.";
        QTest::newRow("doubled backslashes")
            << message(odd, 1114).replace("\\", "\\\\").replace("\"", "\\\"");
        QTest::newRow("forward slashes") << message(odd, 1114).replace("\\", "/");
        QTest::newRow("colour") << "\x1b[1;31mOSError\x1b[0m: [WinError \x1b[36m1114\x1b[0m] \x1b[32m" + c10 +
                                       "\x1b[0m";
        QTest::newRow("CRLF, upper case") << message(odd.toUpper(), 1114).replace("\n", "\r\n");
        QTest::newRow("another module first")
            << "File \"" + base + "\\Lib\\site-packages\\ipykernel\\x.py\"\n" + message(odd, 1114);
    }
    void findsTheEnvironmentInAnyLanguage() {
        const QFETCH(QString, text);
        const VenvMachine machine{Torch()};
        makeVenv(machine, odd, base);
        Torch().installWithPip(machine, odd + "\\Lib\\site-packages");
        machine.write(base + "\\msvcp140.dll", msvcp140("14.29"));
        const Answer answer = explain(machine, text);
        QCOMPARE(gist(answer), "cause-found " + odd);
        QCOMPARE(answer.error.winerror, 1114);
        QCOMPARE(answer.error.dll, "c10.dll");
        QCOMPARE(findings(answer.scan.environments.at(0)),
                 QStringList{"error msvc-runtime-outdated " + base + "\\msvcp140.dll"});
        QVERIFY(answer.usualCauses.empty());
    }

    void followsShortenedPaths() {
        const VenvMachine machine{Torch()};
        machine.remove(system32 + "\\msvcp140.dll");
        QCOMPARE(gist(explain(machine, "File ~\\app\\.venv\\Lib\\site-packages\\torch\\__init__.py:137")),
                 "cause-found " + venv);
        QCOMPARE(gist(explain(machine, ".venv\\Lib\\site-packages\\torch\\__init__.py:137: in <module>")),
                 "cause-found " + venv);
    }

    void findsWhoseUserSiteItIs() {
        const VenvMachine machine;
        const QString site = profile + "\\AppData\\Roaming\\Python\\Python311\\site-packages";
        Torch().installWithPip(machine, site);
        machine.remove(system32 + "\\msvcp140.dll");
        QCOMPARE(gist(explain(machine, "File \"" + site + "\\torch\\__init__.py\", line 1")),
                 "cause-found " + base);
    }

    void findsTheVenvWhoseBaseIsGone() {
        const VenvMachine machine;
        machine.remove(base);
        QCOMPARE(gist(explain(machine, "No Python at \"" + base + "\\python.exe\"")), "cause-found " + venv);
    }

    void triesPackagesThatMayHaveBeenImportedEarlier() {
        const VenvMachine machine{Torch()};
        installWheel(machine, venvSite, "Toolkit", "5.15",
                     {{"Toolkit/__init__.py", "import os\nos.add_dll_directory(__path__[0] + \"/bin\")\n"},
                      {"Toolkit/bin/msvcp140.dll", msvcp140("14.26").bytes()}});
        const Answer answer = explain(machine, message(venv, 1114));
        QCOMPARE(findings(answer.scan.environments.at(0)),
                 QStringList{"error msvc-runtime-outdated " + venvSite + "\\Toolkit\\bin\\msvcp140.dll"});
        QCOMPARE(gist(explain(machine, message(venv, 126))), "no-cause-found " + venv);
    }

    void neverAnswersWithAnotherEnvironment() {
        const VenvMachine machine{Torch()};
        machine.remove(system32 + "\\msvcp140.dll");
        const Answer elsewhere = explain(machine, message("C:\\Users\\other\\app\\.venv", 193));
        QCOMPARE(gist(elsewhere), "not-on-this-machine");
        QStringList rules;
        for (const UsualCause& cause : elsewhere.usualCauses)
            rules.append(cause.rule);
        QCOMPARE(rules,
                 (QStringList{"package-shadowed", "damaged-file", "wrong-architecture", "python-mismatch"}));

        const Answer bare = explain(machine, "ImportError: DLL load failed while importing _C");
        QCOMPARE(gist(bare), "cause-found " + venv);
        const Answer other = explain(machine, "ImportError: DLL load failed while importing _imaging");
        QCOMPARE(gist(other), "no-environment-named");
        QVERIFY(!other.usualCauses.empty());
        QCOMPARE(gist(explainError(*machine.open(), "WinError 126", {{venv}})), "cause-found " + venv);
    }

    void saysWhenItsCauseWouldGiveAnotherCode() {
        const VenvMachine machine{Torch()};
        machine.remove(system32 + "\\msvcp140.dll");
        QVERIFY(
            explain(machine, message(venv, 1114)).summary.text().contains("would not give WinError 1114"));
        QVERIFY(!explain(machine, message(venv, 126)).summary.text().contains("would not"));
    }

    void findsTheNameThatAReleaseDropped() {
        const VenvMachine machine;
        addBystanders(machine);
        installWheel(machine, venvSite, "hub", "2.0", {{"hub/__init__.py", ""}});
        installWheel(
            machine, venvSite, "app", "1.0",
            {{"app/__init__.py", "from hub import old\n"}, {"late.py", "def run():\n    hub.other\n"}},
            {"hub"});
        const QString last = "ImportError: cannot import name 'old' from 'hub'";
        const QStringList cause{"error version-mismatch hub"};
        QCOMPARE(causesOf(explain(machine, traceback({"app/__init__.py"}, last))), cause);
        QCOMPARE(causesOf(explain(machine, last)), cause);
        const Answer late = explain(
            machine, traceback({"late.py#run"}, "AttributeError: module 'hub' has no attribute 'other'"));
        QCOMPARE(causesOf(late), cause);
        QVERIFY(late.summary.text().contains("app 1.0 does not work with hub 2.0"));
    }

    void letsTheMessageSettleWhatTheScanDoubts() {
        const VenvMachine machine;
        installWheel(
            machine, venvSite, "app", "1.0",
            {{"app/__init__.py", "from . import _core\n"}, {"app/_core.pyd", Pe{.texts = {"url"}}.bytes()}},
            {"url>=2"});
        installWheel(machine, venvSite, "url", "1.0", {{"url.py", ""}});
        const QString text =
            traceback({"app/__init__.py"}, "AttributeError: module 'lib' has no attribute 'build'");
        QCOMPARE(causesOf(explain(machine, text)), {"warning version-conflict url"});

        installWheel(machine, venvSite, "app", "1.0",
                     {{"app/__init__.py", "from . import _core\n"}, {"app/_core.pyd", Pe().bytes()}},
                     {"url"});
        QCOMPARE(gist(explain(machine, text)), "no-cause-found " + venv);
    }

    void saysWhichEnvironmentHasTheModule() {
        const VenvMachine machine;
        const QString other = profile + "\\other\\.venv";
        makeVenv(machine, other, base);
        installWheel(machine, other + "\\Lib\\site-packages", "PyYAML", "6.0", {{"yaml/__init__.py", ""}});
        machine.write(profile + "\\app\\run.py", "import yaml\n");

        const Answer answer = explain(
            machine, traceback({profile + "\\app\\run.py"}, "ModuleNotFoundError: No module named 'yaml'"));

        QCOMPARE(gist(answer), "cause-found " + venv);
        QCOMPARE(causesOf(answer), {"error package-missing yaml"});
        QCOMPARE(answer.scan.environments.at(0).findings.at(0).fixes.back().title.text(), "Install pyyaml");
        QCOMPARE(answer.worksIn, {other});
    }

    void seesThroughALibrarysOwnWords() {
        const VenvMachine machine;
        addBystanders(machine);
        installWheel(machine, venvSite, "app", "1.0", {{"app.py", "def use():\n    import engine\n"}});
        installWheel(machine, venvSite, "engine", "1.0",
                     {{"engine/__init__.py", "from . import _core\n"},
                      {"engine/_core.pyd", Pe{.imports = {{"blas.dll"}}}.bytes()}});
        const QString text =
            traceback({"app.py#use", "engine/__init__.py"},
                      "ImportError: DLL load failed while importing _core: 找不到指定的模块。") +
            "\nDuring handling of the above exception, another exception occurred:\n\n" +
            traceback({"app.py#use"}, "ValueError: The engine package is not installed.");
        QCOMPARE(causesOf(explain(machine, text)), {"error dll-missing blas.dll"});
    }

    void countsWhatAScanExpectsAtFirstUse() {
        VenvMachine machine{Torch()};
        addBystanders(machine);
        const QString last = "AssertionError: Torch not compiled with CUDA enabled";
        const Answer noCard = explain(machine, traceback({"torch/cuda/__init__.py#_lazy_init"}, last));
        QCOMPARE(gist(noCard), "no-cause-found " + venv);
        QCOMPARE(noCard.usualCauses.size(), 1U);

        machine.setCards({"8.6"});
        for (const QString& text : {last, traceback({"torch/cuda/__init__.py#_lazy_init"}, last)})
            QCOMPARE(explain(machine, text).scan.environments.at(0).findings.at(0).rule, "cpu-only-build");

        installTorchvision(machine, "0.23.0", "==2.8.0", linkedToTorch("older"));
        const Answer nms = explain(machine, "RuntimeError: operator torchvision::nms does not exist");
        QCOMPARE(nms.scan.environments.at(0).findings.at(0).rule, "extension-mismatch");
        QCOMPARE(causesOf(nms).size(), 1);
    }

    void triesEarlierImportsForAnExtensionWithoutACode() {
        const VenvMachine machine;
        const Pe locking{.imports = {{"msvcp140.dll", {"_Mtx_lock"}}}, .linker = {14, 44}};
        installWheel(
            machine, venvSite, "engine", "1.0",
            {{"engine/__init__.py", "from . import _core\n"}, {"engine/_core.pyd", locking.bytes()}});
        installWheel(machine, venvSite, "gui", "1.0",
                     {{"gui/__init__.py", "import os\nos.add_dll_directory(__path__[0])\n"},
                      {"gui/msvcp140.dll", msvcp140("14.26").bytes()}});
        const QString last = "ImportError: DLL load failed while importing _core: Eine "
                             "DLL-Initialisierungsroutine ist fehlgeschlagen.";
        QCOMPARE(causesOf(explain(machine, traceback({"engine/__init__.py"}, last))),
                 {"error msvc-runtime-outdated " + venvSite + "\\gui\\msvcp140.dll"});
    }

    void followsTheScriptInItsOwnOrder() {
        const VenvMachine machine;
        installWheel(machine, venvSite, "lib", "1.0", {{"lib.py", "from helper import tool\n"}});
        installWheel(machine, venvSite, "helper", "1.0", {{"helper.py", "tool = 1\n"}});
        machine.write(profile + "\\app\\helper.py", "");
        machine.write(profile + "\\app\\run.py", "import lib\n");
        const Answer answer =
            explain(machine, traceback({profile + "\\app\\run.py", "lib.py"},
                                       "ImportError: cannot import name 'tool' from 'helper'"));
        QCOMPARE(causesOf(answer), {"error package-shadowed " + profile + "\\app\\helper.py"});
    }

    void listsNothingForAnErrorInTheProgramItself() {
        const VenvMachine machine;
        addBystanders(machine);
        installWheel(machine, venvSite, "lib", "1.0", {{"lib.py", ""}});
        const Answer answer =
            explain(machine, traceback({"lib.py#mean"}, "ZeroDivisionError: division by zero"));
        QVERIFY(answer.isUnrelated);
        QCOMPARE(causesOf(answer), QStringList());
        QVERIFY(answer.usualCauses.empty());
        QCOMPARE(gist(explain(machine, traceback({"/home/kim/run.py"},
                                                 "ModuleNotFoundError: No module named 'gone'"))),
                 "not-on-this-machine");
    }

    void blamesACallBetweenPackages_data() {
        QTest::addColumn<QByteArray>("call");
        QTest::addColumn<QStringList>("frames");
        QTest::addColumn<QString>("refusal");
        QTest::addColumn<QString>("cause");
        const QString keyword = "Option.__init__() got an unexpected keyword argument 'hint'";
        const QString lack = "Option.__init__() missing 1 required positional argument: 'name'";
        const QStringList direct{"app.py#run"};
        const QStringList passedOn{"app.py#run", "lib.py#option"};
        QTest::newRow("a keyword") << QByteArray("lib.Option(hint=1)") << direct << keyword << "lib";
        QTest::newRow("by way of a helper")
            << QByteArray("lib.option(hint=1)") << passedOn << keyword << "lib";
        QTest::newRow("too few") << QByteArray("lib.Option()") << direct << lack << "lib";
        QTest::newRow("an override") << QByteArray("pass") << passedOn
                                     << "Own.show() takes 1 positional argument but 2 were given" << "lib";
        QTest::newRow("the user's keyword") << QByteArray("lib.Option(**given)") << direct << keyword << "";
        QTest::newRow("the user's too few") << QByteArray("lib.Option(*given)") << direct << lack << "";
        QTest::newRow("within one package")
            << QByteArray("pass") << QStringList{"lib.py#option"} << keyword << "";
    }
    void blamesACallBetweenPackages() {
        const QFETCH(QByteArray, call);
        const QFETCH(QStringList, frames);
        const QFETCH(QString, refusal);
        const QFETCH(QString, cause);
        const VenvMachine machine;
        addBystanders(machine);
        installWheel(machine, venvSite, "lib", "2.0",
                     {{"lib.py", "def option(): self.show(1)\nclass Option: pass\n"}});
        installWheel(machine, venvSite, "app", "1.0",
                     {{"app.py", "def run(): " + call + "\nimport lib\nclass Own(lib.Option): pass\n"}},
                     {"lib"});
        const Answer answer = explain(machine, traceback(frames, "TypeError: " + refusal));
        QCOMPARE(answer.isUnrelated, cause.isEmpty());
        QCOMPARE(causesOf(answer).size(), cause.isEmpty() ? 0 : 1);
        if (!cause.isEmpty())
            QCOMPARE(answer.scan.environments.at(0).findings.at(0).package, cause);
    }

    void explainsPipsOwnFailures_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const QString none =
            "ERROR: Could not find a version that satisfies the requirement %1 (from versions: %2)\n"
            "ERROR: No matching distribution found for %1";
        QTest::newRow("a tag") << none.arg("torch==2.1.0+cu121", "2.2.0")
                               << "no-distribution: Builds with a tag";
        QTest::newRow("a release")
            << none.arg("torch==1.9.0", "2.0.0, 2.9.1")
            << "no-distribution: For Python 3.11, the index has only releases from 2.0.0 to 2.9.1";
        QTest::newRow("a module") << none.arg("cv2", "none")
                                  << "no-distribution: That is the name of a module";
        QTest::newRow("nothing") << none.arg("mediapipe", "none")
                                 << "no-distribution: The index has no release";
        QTest::newRow("a compiler") << "error: Microsoft Visual C++ 14.0 or greater is required.\nERROR: "
                                       "Failed building wheel for insightface"
                                    << "compiler-missing: That release has no wheel for Python 3.11";
    }
    void explainsPipsOwnFailures() {
        const QFETCH(QString, text);
        const QFETCH(QString, cause);
        VenvMachine machine;
        machine.appendToPath(venv + "\\Scripts");
        const Finding finding = explain(machine, text).scan.environments.at(0).findings.at(0);
        QCOMPARE(QString(finding.rule + ": " + finding.explanation.text()).left(cause.size()), cause);
        const Answer offline = explain(machine, "WARNING: Retrying (Retry(total=0)) after 'ProxyError'\n" +
                                                    text.section(u'\n', 1));
        QCOMPARE(causesOf(offline), QStringList());
    }

    void refusesNothingAndTooMuch() {
        QVERIFY_THROWS_EXCEPTION(InputError, readPastedError(" \r\n"));
        QVERIFY_THROWS_EXCEPTION(InputError, readPastedError(QString(PastedError::maxLength + 1, u'x')));
        QCOMPARE(readPastedError(QString(PastedError::maxLength, u'x')).dll, "");
    }
};

} // namespace

ENVSCOPE_SUITE(ExplainTest)
#include "explain_test.moc"
