#include "core/base/input_error.h"
#include "core/model/names.h"
#include "core/scan/programs/check.h"
#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString project = profile + "\\app";

Check check(const TestMachine& machine, const QString& path, const QStringList& environments = {}) {
    const std::unique_ptr<Machine> opened = machine.open();
    return checkProgram(*opened, {.environments = environments, .program = openProgram(*opened, path)});
}

Check checkText(const TestMachine& machine, const QString& name, const QByteArray& text) {
    machine.write(project + u'\\' + name, text);
    return check(machine, project + u'\\' + name);
}

/// The verdict, and then the findings.
QString gist(const Check& result) {
    return (QStringList{nameOf(result.verdict)} + findings(result.scan.environments.at(0))).join("; ");
}

QString environmentOf(const Check& result) {
    return result.scan.environments.at(0).environment.path;
}

QByteArray notebook(const QStringList& cells, const QString& kernel = "python3") {
    QJsonArray all{QJsonObject{{"cell_type", "markdown"}, {"source", "import prose"}}};
    for (const QString& cell : cells)
        all.append(QJsonObject{{"cell_type", "code"}, {"source", QJsonArray{cell}}});
    return QJsonDocument(
               QJsonObject{{"cells", all},
                           {"metadata", QJsonObject{{"kernelspec", QJsonObject{{"name", kernel}}}}}})
        .toJson();
}

void installLib(const TestMachine& machine, const QString& prefix = venv) {
    installWheel(machine, prefix + "\\Lib\\site-packages", "lib", "1.5", {{"lib/__init__.py", "kept = 1\n"}},
                 {"fast; extra == 'speed'"});
}

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void judgesAScript_data() {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("expected");
        const QString absent = "fails; error package-missing absent";
        QTest::newRow("fine") << QByteArray("import json, lib, own\nprint(lib.kept)\n") << "loads";
        QTest::newRow("absent") << QByteArray("import lib\nimport absent\n") << absent;
        QTest::newRow("guarded") << QByteArray("try:\n    import absent\nexcept ImportError:\n    pass\n")
                                 << "loads";
        QTest::newRow("in main")
            << QByteArray("def main():\n    import absent\nif __name__ == '__main__':\n    main()\n")
            << absent;
        QTest::newRow("it ends itself") << QByteArray("import sys\nsys.exit(0)\nimport absent\n") << "loads";
        QTest::newRow("in its own module") << QByteArray("import broken\n") << absent;
        QTest::newRow("a name") << QByteArray("from lib import dropped\n")
                                << "fails; error version-mismatch lib";
        QTest::newRow("syntax") << QByteArray("def f():\n    print 1\n")
                                << "fails; error syntax-error " + project + "\\run.py";
        QTest::newRow("as Notepad saves it")
            << QByteArray("\xef\xbb\xbfimport lib\r\nimport absent\r\n") << absent;
        QTest::newRow("opaque") << QByteArray("import random\nif random.random():\n    import absent\n")
                                << "unknown";
    }
    void judgesAScript() {
        const QFETCH(QByteArray, code);
        const VenvMachine machine;
        installLib(machine);
        installWheel(machine, venvSite, "bystander", "1.0", {{"bystander.py", "import gone\n"}}, {"gone"});
        machine.write(project + "\\own.py", "import lib\n");
        machine.write(project + "\\broken.py", "import absent\n");
        QTEST(gist(checkText(machine, "run.py", code)), "expected");
    }

    void keepsToTheScriptsOrderAndItsOwnFolders() {
        const VenvMachine machine{Torch()};
        installWheel(machine, venvSite, "gui", "1.0",
                     {{"gui/__init__.py", "import os\nos.add_dll_directory(__path__[0])\n"},
                      {"gui/msvcp140.dll", msvcp140("14.26").bytes()}});
        QCOMPARE(gist(checkText(machine, "run.py", "import torch\nimport gui\n")), "loads");
        const Check late = checkText(machine, "run.py", "import gui\nimport torch\n");
        QCOMPARE(gist(late), "fails; error msvc-runtime-outdated " + venvSite + "\\gui\\msvcp140.dll");
        QCOMPARE(late.scan.environments[0].findings[0].fixes.at(0).title.text(), "Import torch before gui");

        installWheel(machine, venvSite, "native", "1.0",
                     {{"native.pyd", Pe{.imports = {{"tool.dll"}}}.bytes()}});
        machine.write("C:\\tools\\tool.dll", Pe());
        QCOMPARE(checkText(machine, "run.py", "import native\n").verdict, Verdict::Fails);
        QCOMPARE(gist(checkText(machine, "run.py",
                                "import os\nos.add_dll_directory('C:/tools')\nimport native\n")),
                 "loads");
    }

    void blamesAFileOfTheProjectThatHidesAPackage() {
        const VenvMachine machine;
        installLib(machine);
        QCOMPARE(gist(checkText(machine, "lib.py", "import lib\nprint(lib.kept)\n")),
                 "fails; error package-shadowed " + project + "\\lib.py");
    }

    void judgesANotebook() {
        const VenvMachine machine;
        installLib(machine);
        const QStringList start{"%matplotlib inline\nimport lib\nfiles = !dir\nlib.kept?\nx = (1\n % 2)",
                                "%%bash\nimport not python"};
        QCOMPARE(gist(checkText(machine, "a.ipynb", notebook(start + QStringList{"await lib.kept"}))),
                 "loads");
        QCOMPARE(gist(checkText(machine, "a.ipynb", notebook(start + QStringList{"lib.dropped"}))),
                 "fails; error version-mismatch lib");
        QCOMPARE(gist(checkText(machine, "a.ipynb", notebook({"%pip install absent", "import absent"}))),
                 "unknown");
    }

    void judgesAList_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const QString both = "fails; error package-missing absent; error version-conflict lib";
        QTest::newRow("met")
            << "requirements.txt"
            << QByteArray("# all\n-i https:/"
                          "/index.example\nLib >= 1.0 \\\n  --hash=sha256:00\nabsent; os_name == 'posix'\n")
            << "loads";
        QTest::newRow("unmet") << "requirements.txt"
                               << QByteArray("\xef\xbb\xbflib>=2  # new\r\n-r more.txt\r\n") << both;
        QTest::newRow("an extra") << "requirements.txt" << QByteArray("lib[speed]")
                                  << "fails; error package-missing fast";
        QTest::newRow("a checkout") << "requirements.txt"
                                    << QByteArray("-e git+https:/"
                                                  "/host.example/a.git#egg=absent")
                                    << "fails; error package-missing absent";
        QTest::newRow("a project")
            << "pyproject.toml"
            << QByteArray("[project]\nrequires-python = '>=3.9'\ndependencies = ['absent', 'lib<1']") << both;
        QTest::newRow("another Python")
            << "pyproject.toml" << QByteArray("[project]\nrequires-python = '>=3.13'")
            << "fails; error version-conflict python";
        QTest::newRow("Poetry")
            << "pyproject.toml"
            << QByteArray("[tool.poetry.dependencies]\npython = '^3.9'\nlib = '~1.4'\nabsent = '*'") << both;
        QTest::newRow("Poetry met") << "pyproject.toml"
                                    << QByteArray("[tool.poetry.dependencies]\nlib = {version = '^1.4'}")
                                    << "loads";
        QTest::newRow("conda") << "environment.yml"
                               << QByteArray("dependencies:\n- python=3.11\n- lib=1.4\n- pip:\n  - absent\n")
                               << both;
    }
    void judgesAList() {
        const QFETCH(QString, name);
        const QFETCH(QByteArray, text);
        const VenvMachine machine;
        installLib(machine);
        machine.write(project + "\\more.txt", "absent\n-r requirements.txt\n");
        QTEST(gist(checkText(machine, name, text)), "expected");
        QTEST(gist(check(machine, project)), "expected");
    }

    void namesWhatIsWrongWithAFile_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut") << "a.ipynb" << notebook({"1"}).left(40) << "not valid JSON";
        QTest::newRow("no cells") << "a.ipynb" << QByteArray("{}") << "no list of cells";
        QTest::newRow("a line") << "requirements.txt" << QByteArray("torch=2.1")
                                << "\"torch=2.1\" is not a requirement";
        QTest::newRow("an absent list") << "requirements.txt" << QByteArray("-r gone.txt") << "gone.txt";
        QTest::newRow("TOML") << "pyproject.toml" << QByteArray("[project") << "not valid TOML";
        QTest::newRow("YAML") << "environment.yml" << QByteArray("name: a") << "no list of dependencies";
        QTest::newRow("another kind") << "a.csv" << QByteArray() << "not a script";
    }
    void namesWhatIsWrongWithAFile() {
        const QFETCH(QString, name);
        const QFETCH(QByteArray, text);
        const QFETCH(QString, cause);
        try {
            checkText(VenvMachine(), name, text);
            QFAIL("It was read.");
        } catch (const InputError& error) {
            QVERIFY2(error.message().text().contains(project) && error.message().text().contains(cause),
                     qPrintable(error.message().text()));
        }
    }

    void judgesTheEnvironmentThatItWouldGet() {
        VenvMachine machine;
        const QString other = profile + "\\other\\.venv";
        makeVenv(machine, other, base);
        installLib(machine, other);
        machine.appendToPath(base);
        machine.write(profile + "\\loose.py", "import lib\n");
        QCOMPARE(environmentOf(check(machine, profile + "\\loose.py")), base);

        const Check beside = checkText(machine, "src\\run.py", "import lib\n");
        QCOMPARE(environmentOf(beside), venv);
        QCOMPARE(beside.verdict, Verdict::Fails);
        QCOMPARE(beside.worksIn, {other});
        QVERIFY(beside.choice.text().contains("project's folder"));
        QCOMPARE(check(machine, machine.localPath(project + "\\src\\run.py"), {other}).verdict,
                 Verdict::Loads);

        machine.write(profile + "\\AppData\\Roaming\\jupyter\\kernels\\ml\\kernel.json",
                      QJsonDocument(QJsonObject{{"argv", QJsonArray{base + "\\python.exe"}}}).toJson());
        machine.write(project + "\\.vscode\\settings.json",
                      QJsonDocument(QJsonObject{{"python.defaultInterpreterPath", other}}).toJson());
        QCOMPARE(environmentOf(check(machine, project + "\\src\\run.py")), other);
        QCOMPARE(environmentOf(checkText(machine, "a.ipynb", notebook({"1"}, "ml"))), base);
    }

    void namesTheNodeThatFails() {
        const VenvMachine machine;
        const QString python = "D:\\portable\\python_embeded";
        const QString root = "D:\\portable\\ComfyUI\\";
        installPython(machine, python);
        machine.write(python + "\\python311._pth", "Lib\n..\\ComfyUI\nimport site\n");
        installLib(machine, python);
        const Files files{{"main.py", "import nodes, lib\n"},
                          {"nodes.py", ""},
                          {"comfy\\__init__.py", ""},
                          {"custom_nodes\\Fine-Node\\__init__.py", "from .part import lib\nimport nodes\n"},
                          {"custom_nodes\\Fine-Node\\part.py", "import lib\n"},
                          {"custom_nodes\\off.disabled\\__init__.py", "import absent\n"}};
        for (auto file = files.begin(); file != files.end(); ++file)
            machine.write(root + file.key(), file.value());
        QCOMPARE(gist(check(machine, "D:\\portable")), "loads");

        machine.write(root + "custom_nodes\\Face.v2\\__init__.py", "import insight\n");
        machine.write(root + "custom_nodes\\Face.v2\\requirements.txt", "insight==0.7\n");
        const Check result = check(machine, root + "main.py");
        QCOMPARE(gist(result), "fails; error package-missing insight");
        QCOMPARE(result.summary.text(), "ComfyUI would start in " + python + ", but without Face.v2.");
        QVERIFY(bestCommand(result.scan.environments[0]).endsWith("insight==0.7"));
    }
};

} // namespace

ENVSCOPE_SUITE(CheckTest)
#include "check_test.moc"
