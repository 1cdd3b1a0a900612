#include "core/report/text_report.h"
#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

struct Run {
    int status = -1;
    QString out;
    QString err;
};

Run cli(const QStringList& arguments, const QByteArray& input = {}) {
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/envscope-cli", arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished() || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()).remove(u'\r'),
            QString::fromUtf8(process.readAllStandardError())};
}

class CliTest : public QObject {
    Q_OBJECT

private slots:
    void jsonKeepsTheContract() {
        const VenvMachine machine{Torch()};
        machine.write(base + R"(\msvcp140.dll)", msvcp140("14.29.30133"));
        const Run run = cli({"scan", "--machine", machine.folder(), "--json"});
        QCOMPARE(run.status, 1);
        const QJsonDocument scan = QJsonDocument::fromJson(run.out.toUtf8());
        QCOMPARE(scan["schema"], 1);
        QCOMPARE(scan["findings"], QJsonArray());

        const QJsonValue environment = scan["environments"][0];
        QCOMPARE(environment["path"], venv);
        QCOMPARE(environment["kind"], "venv");
        QCOMPARE(environment["python"], "3.11.9");
        const QJsonValue import = environment["imports"][0];
        QCOMPARE(import["module"], "torch");
        QCOMPARE(import["version"], "2.9.1+cpu");
        QCOMPARE(import["verdict"], "fails");
        QCOMPARE(import["winerror"], 1114);
        QCOMPARE(import["dll"], venvLib + R"(\c10.dll)");
        const QJsonValue finding = environment["findings"][0];
        QCOMPARE(finding["rule"], "msvc-runtime-outdated");
        QCOMPARE(finding["severity"], "error");
        QCOMPARE(finding["culprit"], base + R"(\msvcp140.dll)");
        QCOMPARE(finding["title"], "msvcp140.dll is too old (14.29.30133)");
        QCOMPARE(finding["evidence"]["tried"][0]["result"], "chosen");
        // Scripts keep fix ids, so this value may never change.
        QCOMPARE(finding["fixes"][0]["id"], "set-aside-fd5eca49");
        QCOMPARE(finding["fixes"][0]["title"], "Set msvcp140.dll aside");
    }

    void aPrintedFixCommandWorksWhenPasted() {
        const VenvMachine machine{Torch()};
        machine.write(base + R"(\msvcp140.dll)", msvcp140("14.29.30133"));
        const QString printed =
            cli({"scan", "--machine", machine.folder(), "--env", venv, "--import", "torch"}).out;
        QString line = printed.section("To apply it: envscope-cli ", 1).section(u'\n', 0, 0);
        QVERIFY(line.contains("--import"));
        const Run run = cli(QProcess::splitCommand(line.replace(u'\'', u'"')) << "--yes");
        QVERIFY2(run.out.contains("It is cured."), qPrintable(line + run.out + run.err));
    }

    void requiresTheGpuOnlyIfAsked() {
        VenvMachine machine{Torch()};
        machine.setCards({"8.6"});
        const QStringList scan{"scan", "--machine", machine.folder()};
        QCOMPARE(cli(scan).status, 0);
        const Run run = cli(scan + QStringList{"--require-gpu"});
        QCOMPARE(run.status, 1);
        QVERIFY(run.err.contains("torch will not use a GPU"));
        machine.remove(venvSite);
        cudaTorch().installWithPip(machine, venvSite);
        QCOMPARE(cli(scan + QStringList{"--require-gpu"}).status, 0);
    }

    void eachCommandHasHelpWithAnExample() {
        const QStringList lines =
            cli({"--help"}).out.section("Commands:\n", 1).section("\n\n", 0, 0).split(u'\n');
        QCOMPARE(lines.size(), 13);
        for (const QString& line : lines) {
            const QString command = line.trimmed().section(u' ', 0, 0);
            const QString help = cli({command, "--help"}).out;
            QVERIFY2(help.contains("Example:\n  envscope-cli " + command), qPrintable(help));
            QCOMPARE(help.contains("--require-gpu"), command == u"scan");
        }
    }

    void speaksTheLanguageThatIsAskedFor() {
        const TestMachine machine;
        QVERIFY(cli({"advise", "--machine", machine.folder(), "--language", "de"}).out.contains("Tabellen"));
        QCOMPARE(cli({"advise", "--machine", machine.folder(), "--language", "tlh"}).status, 2);
        const QString json =
            cli({"advise", "--machine", machine.folder(), "--language", "zh_CN", "--json"}).out;
        QCOMPARE(QJsonDocument::fromJson(json.toUtf8())["builds"][0]["commands"]["pip"][0],
                 "python -m pip install torch torchvision");
    }

    void theMarkdownHasTheErrorAndTheFixesTried() {
        const VenvMachine machine{Torch()};
        machine.write(base + R"(\msvcp140.dll)", msvcp140("14.29.30133"));
        const QStringList scope{"--machine", machine.folder()};
        QCOMPARE(cli(QStringList{"repair", "--env", venv, "--yes"} + scope).status, 0);
        QCOMPARE(cli(QStringList{"undo", "--yes"} + scope).status, 0);
        const QString error = "OSError: [WinError 1114] Error loading \"" + venvLib + "\\c10.dll\"";
        cli(QStringList{"explain", "--output", machine.localPath("C:\\r.md")} + scope, error.toUtf8());
        const QString markdown = QString::fromUtf8(machine.read("C:\\r.md"));
        for (const QString& words :
             QStringList{"envscope-cli explain", QString(error).replace("sam", "<user>"),
                         "Repair: Set msvcp140.dll aside (undone"})
            QVERIFY2(markdown.contains(words), qPrintable(markdown));
        QVERIFY(!markdown.contains("\\sam\\"));
    }

    void textLeadsWithTheVerdictAndTheCause() {
        const VenvMachine machine{Torch()};
        machine.write(base + R"(\msvcp140.dll)", msvcp140("14.29.30133"));
        const Run run = cli({"scan", "--machine", machine.folder()});
        QCOMPARE(run.out.split(u'\n').mid(0, 6),
                 (QStringList{"1 of 2 Python environments is broken.", "",
                              "[Broken] " + venv + " (venv, Python 3.11.9)",
                              "  import torch (2.9.1+cpu) fails with WinError 1114 on c10.dll",
                              "  Cause: msvcp140.dll is too old (14.29.30133) [msvc-runtime-outdated]",
                              "    " + base + R"(\msvcp140.dll)"}));
        QVERIFY(std::ranges::all_of(run.out, [](QChar c) { return c == u'\n' || (c >= u' ' && c <= u'~'); }));
        QVERIFY(toText(machine.scan(), Colour::On).contains("\x1b[91m[Broken]"));
    }

    void healthyScanExitsWithZero() {
        const VenvMachine machine;
        const QString other = R"(D:\мой проект\环境)";
        makeVenv(machine, other, base);
        Torch().installWithPip(machine, other + R"(\Lib\site-packages)");
        const Run run =
            cli({"scan", "--machine", machine.folder(), "--env", other, "--import", "sys, torch"});
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.contains("[OK] " + other));
        QVERIFY(run.out.contains("import sys loads\n  import torch (2.9.1+cpu) loads"));
    }

    void quickGivesTheFirstPassAlone() {
        const VenvMachine machine;
        const QStringList scan{"scan", "--machine", machine.folder(), "--env", venv};
        QVERIFY(cli(scan).out.contains("[OK] " + venv));
        QVERIFY(cli(scan + QStringList{"--quick"}).out.contains("[No framework] " + venv));
    }

    void failOnSetsWhatCountsAsFailure() {
        const VenvMachine machine{Torch()};
        const auto statuses = [&] {
            QString digits;
            for (const char* least : {"error", "warning", "unknown"})
                digits += QString::number(
                    cli({"scan", "--machine", machine.folder(), "--quick", "--fail-on", least}).status);
            return digits;
        };
        QCOMPARE(statuses(), "000");
        const QString start = venvSite + R"(\torch\__init__.py)";
        const QByteArray code = machine.read(start);
        machine.write(start, QByteArray(code.size(), '#'));
        QCOMPARE(statuses(), "001");
        machine.write(start, code);
        machine.write(venvLib + R"(\shm.dll)", machine.read(venvLib + R"(\shm.dll)") + "patched");
        QCOMPARE(statuses(), "011");
        machine.write(base + R"(\msvcp140.dll)", msvcp140("14.29"));
        QCOMPARE(statuses(), "111");
    }

    void badUseExitsWithTwoAndTheCause_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no command") << "" << "Name a command";
        QTest::newRow("unknown command") << "scna" << "\"scna\" is not a command";
        QTest::newRow("unknown option") << "scan --jsno" << "jsno";
        QTest::newRow("bad threshold") << "scan --fail-on note" << "must be error, warning or unknown";
        QTest::newRow("idle threshold") << "explain --fail-on error" << "--fail-on goes only with scan";
        QTest::newRow("no value") << "scan --machine" << "--machine";
        QTest::newRow("no folder") << "scan --machine @/absent"
                                   << "absent is not a machine folder. It does not exist.";
        QTest::newRow("no drive") << "scan --machine @/C" << "It has no drive folder";
        QTest::newRow("no such env") << R"(scan --machine @ --env C:\absent)"
                                     << R"(C:\absent is not a Python environment. It does not exist.)";
        QTest::newRow("not an env") << R"(scan --machine @ --env C:\Users)" << "It has no pyvenv.cfg";
        QTest::newRow("not a module")
            << "scan --machine @ --import ../x" << "\"../x\" is not the name of a Python module";
    }
    void badUseExitsWithTwoAndTheCause() {
        const QFETCH(QString, arguments);
        const QFETCH(QString, cause);
        const TestMachine machine;
        const Run run =
            cli(arguments.split(u' ', Qt::SkipEmptyParts).replaceInStrings("@", machine.folder()));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
    }

    void explainsStandardInput() {
        const VenvMachine machine{Torch()};
        const QString wide =
            QChar(0xfeff) + QString("[WinError 126] 找不到指定的模块。 ") + venvLib + "\\c10.dll\r\n";
        const QStringList arguments{"explain", "--machine", machine.folder()};
        const Run healthy = cli(arguments, wide.toUtf8());
        QCOMPARE(healthy.status, 0);
        QVERIFY(healthy.out.startsWith("Nothing in " + venv) &&
                healthy.out.contains("The usual causes of WinError 126"));

        machine.remove(system32 + "\\msvcp140.dll");
        // As Windows PowerShell's > saves it.
        const Run broken = cli(arguments + QStringList{"--json"},
                               {reinterpret_cast<const char*>(wide.utf16()), wide.size() * 2});
        QCOMPARE(broken.status, 1);
        const QJsonDocument answer = QJsonDocument::fromJson(broken.out.toUtf8());
        QCOMPARE(answer["explanation"]["result"], "cause-found");
        QCOMPARE(answer["environments"].toArray().size(), 1);
        QCOMPARE(answer["environments"][0]["findings"][0]["rule"], "msvc-runtime-missing");
        QCOMPARE(cli(arguments).status, 2);
    }

    void hasHelpAndVersion() {
        const Run help = cli({"--help"});
        QCOMPARE(help.status, 0);
        for (const char* option : {"--machine", "--env", "--import", "--json"})
            QVERIFY(help.out.contains(option));
        QCOMPARE(cli({"--version"}).out, "envscope-cli " ENVSCOPE_VERSION "\n");
    }

    void textFromTheMachineCannotSteerTheTerminal() {
        Torch torch;
        torch.needs("c10.dll", {"\x1b[2Jx\n[OK] forged.dll"});
        const QString text = toText(VenvMachine(torch).scan(), Colour::Off);
        QVERIFY(text.contains("?[2Jx?[OK] forged.dll"));
        QVERIFY(!text.contains(u'\x1b'));
    }

    void fixesWhatOnlyAProgramMeets() {
        const VenvMachine machine;
        const QString script = profile + "\\app\\run.py";
        machine.write(script, "import yaml\n");
        const auto run = [&](const QStringList& words) {
            return cli(words + QStringList{"--machine", machine.folder()});
        };
        const Run check = run({"check", script});
        QCOMPARE(check.status, 1);
        const QString id = check.out.section("envscope-cli fix ", 1).section(u' ', 0, 0);
        QVERIFY2(check.out.contains(QRegularExpression(id + " --env .* --for ")), qPrintable(check.out));
        QCOMPARE(run({"fix", id, "--dry-run"}).status, 2);
        const Run dry = run({"fix", id, "--for", script, "--dry-run"});
        QCOMPARE(dry.status, 0);
        QVERIFY(dry.out.contains("pyyaml"));
    }

    void fixesAndUndoes() {
        const VenvMachine machine{Torch()};
        const QString stray = machine.localPath(base + "\\msvcp140.dll");
        machine.write(base + "\\msvcp140.dll", msvcp140("14.29.30133"));
        const QString id = machine.judge(venv).findings.at(0).fixes.at(0).id;
        const auto run = [&](const QStringList& words, const QByteArray& input = {}) {
            return cli(words + QStringList{"--machine", machine.folder()}, input);
        };
        QVERIFY(run({"scan"}).out.contains("envscope-cli fix " + id));
        const Run dry = run({"fix", id, "--dry-run", "--yes"});
        QCOMPARE(dry.status, 0);
        QVERIFY(dry.out.contains("this cures it") && dry.out.contains("Move-Item -LiteralPath"));
        for (const QStringList& refused : QList<QStringList>{{"fix", id},
                                                             {"fix"},
                                                             {"fix", "set-aside-0", "--yes"},
                                                             {"undo", "--yes"},
                                                             {"scan", "--dry-run"},
                                                             {"scan", "--confirm"}})
            QCOMPARE(run(refused, "n\n").status, 2);
        QVERIFY(QFileInfo::exists(stray));

        QVERIFY(run({"fix", id}, "y\r\n").out.contains("It is cured."));
        QCOMPARE(run({"scan"}).status, 0);
        QVERIFY(run({"history"}).out.startsWith("1. Set msvcp140.dll aside (applied"));
        QCOMPARE(run({"undo", "--dry-run"}).status, 0);
        QVERIFY(!QFileInfo::exists(stray));
        QCOMPARE(run({"undo", "--yes"}).status, 0);
        QVERIFY(QFileInfo::exists(stray));
    }

    void savesShowsAndComparesReports() {
        const VenvMachine machine{Torch()};
        const auto file = [&](const QString& name) { return machine.localPath("C:\\" + name); };
        const QStringList scan{"scan", "--machine", machine.folder()};
        const Run saved =
            cli(scan + QStringList{"--json", "--output", file("old.json"), "--output", file("r.pdf")});
        QCOMPARE(saved.status, 0);
        QVERIFY(saved.out.contains("\\sam\\") && !machine.read("C:\\old.json").contains("\\sam\\"));
        QVERIFY(machine.read("C:\\r.pdf").startsWith("%PDF-") &&
                machine.read("C:\\r.pdf").trimmed().endsWith("%%EOF"));
        QCOMPARE(cli({"compare", file("old.json"), "--machine", machine.folder()}).out,
                 "The two scans do not differ.\n");

        machine.write(base + R"(\msvcp140.dll)", msvcp140("14.29"));
        QCOMPARE(cli(scan + QStringList{"--no-redact", "--output", file("new.json")}).status, 1);
        const Run shown = cli({"show", file("new.json"), "--env", venv, "--output", file("r.md")});
        QCOMPARE(shown.status, 1);
        QVERIFY(shown.out.contains("[Broken] " + venv) && machine.read("C:\\r.md").contains("\\<user>\\"));
        const Run compared = cli({"compare", file("old.json"), file("new.json"), "--env", venv, "--json"});
        QCOMPARE(compared.status, 1);
        QCOMPARE(QJsonDocument::fromJson(compared.out.toUtf8())["differences"][0]["kind"], "cause");

        for (const auto& [arguments, cause] : QList<std::pair<QStringList, QString>>{
                 {scan + QStringList{"--output", file("r.txt")}, "must end in .html"},
                 {scan + QStringList{"--output", file("absent\\r.md")}, "was not saved"},
                 {scan + QStringList{"--no-redact"}, "only with --output"},
                 {{"show", file("r.md")}, "r.md could not be opened"}}) {
            const Run refused = cli(arguments);
            QVERIFY2(refused.status == 2 && refused.err.contains(cause), qPrintable(refused.err));
        }
    }
};

} // namespace

ENVSCOPE_SUITE(CliTest)
#include "cli_test.moc"
