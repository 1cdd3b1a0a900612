#include "core/report/wording.h"
#include "tests/support/installs.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

class EditorsTest : public QObject {
    Q_OBJECT

private slots:
    void labelsAnEnvironmentWithWhatUsesIt_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("label");
        const QString roaming = profile + "\\AppData\\Roaming";
        const QString python = venv + "\\Scripts\\python.exe";
        const QString escaped = QString(python).replace("\\", "\\\\");
        QTest::newRow("Jupyter") << roaming + "\\jupyter\\kernels\\ml\\kernel.json"
                                 << "{\"argv\": [\"" + escaped +
                                        "\", \"-m\"], \"display_name\": \"My kernel\"}"
                                 << "Used by Jupyter (My kernel)";
        QTest::newRow("its own kernel") << venv + "\\share\\jupyter\\kernels\\python3\\kernel.json"
                                        << "{\"argv\": [\"python\"]}" << "Used by Jupyter (python3)";
        QTest::newRow("a kernel of no fixed Python")
            << roaming + "\\jupyter\\kernels\\p\\kernel.json" << "{\"argv\": [\"python\"]}" << "";
        QTest::newRow("VS Code") << roaming + "\\Code\\User\\settings.json"
                                 << "{\r\n  // mine\r\n  \"python.defaultInterpreterPath\": \"" + escaped +
                                        "\",\r\n}"
                                 << "Used by VS Code";
        QTest::newRow("Jupyter in the user base")
            << roaming + "\\Python\\share\\jupyter\\kernels\\ml\\kernel.json"
            << "{\"argv\": [\"" + escaped + "\"]}" << "Used by Jupyter (ml)";
        for (const char* fork : {"Cursor", "VSCodium", "Windsurf"})
            QTest::newRow(fork) << roaming + u'\\' + fork + "\\User\\settings.json"
                                << "{\"python.defaultInterpreterPath\": \"" + escaped + "\"}"
                                << QString("Used by ") + fork;
        QTest::newRow("VS Code, commented out")
            << roaming + "\\Code\\User\\settings.json"
            << "{\n  // \"python.defaultInterpreterPath\": \"" + escaped + "\"\n}" << "";
        QTest::newRow("VS Code project")
            << profile + "\\app\\.vscode\\settings.json"
            << "{\"python.defaultInterpreterPath\": \"${workspaceFolder}/.venv/Scripts/python.exe\"}"
            << "Used by VS Code (app)";
        const QString spyder =
            "[main]\r\ncustom = True\r\n\r\n[main_interpreter]\r\ncustom_interpreter = " + python +
            "\r\ncustom = ";
        QTest::newRow("Spyder") << profile + "\\.spyder-py3\\config\\spyder.ini" << spyder + "True\r\n"
                                << "Used by Spyder";
        QTest::newRow("Spyder, switched back")
            << profile + "\\.spyder-py3\\config\\spyder.ini" << spyder + "False\r\n"
            << "";
        QTest::newRow("PyCharm") << roaming + "\\JetBrains\\PyCharmCE2025.2\\options\\jdk.table.xml"
                                 << "<application><jdk><name value=\"R &amp; D\"/><homePath "
                                    "value=\"$USER_HOME$/app/.venv/Scripts/python.exe\"/></jdk></application>"
                                 << "Used by PyCharm (R & D)";
    }
    void labelsAnEnvironmentWithWhatUsesIt() {
        const QFETCH(QString, file);
        const QFETCH(QString, content);
        const VenvMachine machine;
        machine.write(file, content.toUtf8());
        QTEST(wording::describe(machine.judge(venv).environment.usedBy), "label");
        QVERIFY(machine.judge(base).environment.usedBy.empty());
    }

    void anEditorLeadsToAnEnvironmentThatTheSearchMisses() {
        const TestMachine machine;
        installPython(machine, "D:\\py");
        machine.write(profile + "\\AppData\\Roaming\\Code\\User\\workspaceStorage\\1f\\workspace.json",
                      "{\"folder\": \"file:///d%3A/my%20work\"}");
        machine.write("D:\\my work\\.vscode\\settings.json", "{\"python.pythonPath\": \"../py/python.exe\"}");
        const Scan scan = machine.scan({.walk = {.depth = 0}});
        QCOMPARE(wording::describe(scan.environments.at(0).environment.usedBy), "Used by VS Code (my work)");
    }

    void namesASettingsFileThatIsBroken() {
        const VenvMachine machine;
        const QString kernel = profile + "\\AppData\\Roaming\\jupyter\\kernels\\ml\\kernel.json";
        const QString table =
            profile + "\\AppData\\Roaming\\JetBrains\\PyCharm2025.2\\options\\jdk.table.xml";
        machine.write(kernel, "{");
        machine.write(table, "<application><jdk>");
        QCOMPARE(noticedPaths(machine.scan().notices), (QStringList{table, kernel}));
    }
};

} // namespace

ENVSCOPE_SUITE(EditorsTest)
#include "editors_test.moc"
