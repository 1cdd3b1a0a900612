#include "tests/support/installs.h"
#include "tests/support/suite.h"
#include "tests/support/zip_builder.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

QStringList broken(const QString& culprit) {
    return {"error environment-broken " + culprit};
}

void writeLibrary(const TestMachine& machine, const QString& folder, const QString& modules) {
    for (const QString& name : QString("os codecs encodings\\__init__ " + modules).simplified().split(u' '))
        machine.write(folder + u'\\' + name + ".py", "");
}

QByteArray utf16(const QString& text) {
    const QString wide = QChar(0xfeff) + text;
    return {reinterpret_cast<const char*>(wide.utf16()), wide.size() * 2};
}

class StartRulesTest : public QObject {
    Q_OBJECT

private slots:
    void theLibraryMustBeThere() {
        const VenvMachine machine;
        const QString library = base + "\\Lib";
        machine.write(library + "\\codecs.py", "");
        QCOMPARE(findings(machine.judge(venv)), broken(library));
        writeLibrary(machine, library, "");
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.remove(library + "\\os.py");
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(findings(report), broken(library));
        QCOMPARE(report.startup.message, "ModuleNotFoundError: No module named 'encodings'");
        QCOMPARE(fixKinds(report), QStringList{"manual"});

        const QByteArray zip = zipOf({{"encodings/__init__.pyc", ""}, {"os.pyc", ""}});
        machine.write(base + "\\python311.zip", zip);
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        machine.write(base + "\\python311.zip", zip.chopped(40));
        QCOMPARE(findings(machine.judge(venv)), broken(library));
    }

    void aPathFileMustLeadToIt() {
        const VenvMachine machine;
        const QString file = base + "\\python311._pth";
        for (const char* text : {".\n", "\357\273\277Lib\n.\n"}) {
            machine.write(file, text);
            QCOMPARE(findings(machine.judge(base)), broken(file));
        }
        machine.write(file, "Lib # the library\r\n.\r\n");
        QCOMPARE(findings(machine.judge(base)), QStringList());
    }

    void anotherReleasesLibraryOnPythonPath() {
        VenvMachine machine;
        const QString since39 = "_aix_support zoneinfo graphlib ";
        writeLibrary(machine, "C:\\Same\\Lib", since39 + "tomllib imp cgi");
        writeLibrary(machine, "C:\\Old\\Lib", since39 + "binhex imp cgi");
        machine.write("C:\\mine\\binhex.py", "");
        machine.setVariable("PYTHONPATH", "C:\\mine;C:\\Same\\Lib;C:\\Old\\Lib");
        QCOMPARE(findings(machine.judge(venv)), QStringList());

        machine.setVariable("PYTHONPATH", "C:\\Old\\Lib;C:\\mine;C:\\Old\\DLLs");
        const EnvironmentReport report = machine.judge(venv);
        QCOMPARE(findings(report), broken("C:\\Old\\Lib"));
        QCOMPARE(report.findings.at(0).title.text(), "PYTHONPATH holds the standard library of Python 3.10");
        QCOMPARE(std::get<Variable>(report.findings.at(0).fixes.at(0).action).value, "C:\\mine");
    }

    void anOlderLibraryThatStillStartsIsAWarning() {
        VenvMachine machine;
        installPython(machine, base, "3.10.11");
        writeLibrary(machine, "C:\\Old\\Lib", "formatter symbol");
        machine.setVariable("PYTHONPATH", "C:\\Old\\Lib");
        const EnvironmentReport report = machine.judge(base);
        QCOMPARE(findings(report), QStringList{"warning environment-broken C:\\Old\\Lib"});
        QCOMPARE(report.startup.verdict, Verdict::Loads);
    }

    void theConfigMustBeUtf8() {
        const VenvMachine machine;
        const QString file = venv + "\\pyvenv.cfg";
        const QString text = "home = " + base + "\r\nprompt = Bücher\r\n";
        machine.write(file, utf16(text));
        QCOMPARE(findings(machine.judge(venv)), broken(file));
        QCOMPARE(fixKinds(machine.judge(venv)), QStringList{"repoint-venv"});
        machine.write(file, text.toLatin1());
        QCOMPARE(findings(machine.judge(venv)), broken(file));
        QCOMPARE(fixKinds(machine.judge(venv)), QStringList{"manual"});
        machine.write(file, text.toUtf8());
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void aPthFileMustDecode() {
        VenvMachine machine;
        const QString file = venvSite + "\\mine.pth";
        // Code page 1252 has a letter for each of these bytes.
        machine.write(file, utf16("C:\\src\r\n"));
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        QCOMPARE(noticedPaths(machine.scan({{venv}}).notices), QStringList{file});
        machine.setRegistry("HKLM\\SYSTEM\\CurrentControlSet\\Control\\Nls\\CodePage", {{"ACP", "65001"}});
        QCOMPARE(findings(machine.judge(venv)), broken(file));
        QCOMPARE(fixKinds(machine.judge(venv)), (QStringList{"manual", "set-aside"}));
        installWheel(machine, venvSite, "mine", "1", {{"mine.pth", machine.read(file)}});
        QCOMPARE(fixKinds(machine.judge(venv)), QStringList{"manual"});
    }
};

} // namespace

ENVSCOPE_SUITE(StartRulesTest)
#include "start_rules_test.moc"
