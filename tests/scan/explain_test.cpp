#include "core/base/input_error.h"
#include "core/model/names.h"
#include "core/scan/explain.h"
#include "tests/support/installs.h"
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
        QCOMPARE(gist(bare), "no-environment-named");
        QVERIFY(!bare.usualCauses.empty());
        QCOMPARE(gist(explainError(*machine.open(), "WinError 126", {{venv}})), "cause-found " + venv);
    }

    void saysWhenItsCauseWouldGiveAnotherCode() {
        const VenvMachine machine{Torch()};
        machine.remove(system32 + "\\msvcp140.dll");
        QVERIFY(
            explain(machine, message(venv, 1114)).summary.text().contains("would not give WinError 1114"));
        QVERIFY(!explain(machine, message(venv, 126)).summary.text().contains("would not"));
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
