#include "core/inventory/environment_reader.h"
#include "core/inventory/package_index.h"
#include "tests/support/installs.h"
#include "tests/support/suite.h"
#include "tests/support/zip_builder.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString site = base + "\\Lib\\site-packages";

struct PythonMachine : TestMachine {
    explicit PythonMachine(const QString& version = "3.11.9") {
        installPython(*this, base, version);
        makeFolder(site);
    }

    Environment started(const QString& path = base) const {
        const auto machine = open();
        return readWholeEnvironment(*machine, Binaries(machine->disk()), path);
    }

    QStringList addedPath() const {
        const QStringList path = started().modulePath;
        return path.mid(path.indexOf(site) + 1);
    }

    QStringList code() const {
        QStringList lines;
        for (const StartupCode& line : started().startupCode)
            lines.append(
                QString("%1:%2 %3").arg(line.file.mid(site.size() + 1)).arg(line.line).arg(line.code));
        return lines;
    }
};

class PythonStartTest : public QObject {
    Q_OBJECT

private slots:
    void decodesPthFilesAsThatReleaseDoes_data() {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("codePage");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("result");
        const QByteArray ansi = "C:\\B\374cher\r\n";
        const QByteArray utf8 = "C:\\Bücher\r\n";
        const QByteArray marked = "\357\273\277C:\\src\r\n";
        QTest::newRow("1252") << "3.11.9" << "" << ansi << "C:\\Bücher";
        QTest::newRow("1252 as the fallback") << "3.13.1" << "" << ansi << "C:\\Bücher";
        QTest::newRow("UTF-8 too early") << "3.12.3" << "" << utf8 << "";
        QTest::newRow("UTF-8") << "3.12.4" << "" << utf8 << "C:\\Bücher";
        QTest::newRow("UTF-8 as the code page") << "3.9.13" << "65001" << utf8 << "C:\\Bücher";
        QTest::newRow("1252 where it is UTF-8") << "3.13.1" << "65001" << ansi << "undecodable";
        QTest::newRow("936") << "3.10.11" << "936" << QByteArray("C:\\\312\351\n") << "C:\\书";
        QTest::newRow("half a letter") << "3.10.11" << "936" << QByteArray("C:\\书\n") << "undecodable";
        QTest::newRow("a gap in 1252") << "3.11.9" << "" << QByteArray("C:\\Łódź\n") << "undecodable";
        QTest::newRow("BOM kept") << "3.11.9" << "" << marked << "";
        QTest::newRow("BOM dropped") << "3.12.4" << "" << marked << "C:\\src";
        QTest::newRow("CR and spaces") << "3.8.10" << "" << QByteArray("# a\rC:\\src  \r") << "C:\\src";
        QTest::newRow("indented") << "3.14.0" << "" << QByteArray(" C:\\src") << "";
        QTest::newRow("indented in 3.15") << "3.15.0" << "" << QByteArray(" C:\\src") << "C:\\src";
    }
    void decodesPthFilesAsThatReleaseDoes() {
        const QFETCH(QString, version);
        const QFETCH(QString, codePage);
        const QFETCH(QByteArray, text);
        const QFETCH(QString, result);
        PythonMachine machine(version);
        if (!codePage.isEmpty())
            machine.setRegistry("HKLM\\SYSTEM\\CurrentControlSet\\Control\\Nls\\CodePage",
                                {{"ACP", codePage}});
        for (const char* folder : {"C:\\Bücher", "C:\\书", "C:\\src"})
            machine.makeFolder(folder);
        machine.write(site + "\\a.pth", text);
        const bool stops = machine.started().defect.kind == Defect::Kind::Undecodable;
        QCOMPARE(stops ? QString("undecodable") : machine.addedPath().join(u';'), result);
    }

    void runsPthFilesInOrder() {
        const PythonMachine machine("3.11.7");
        for (const char* name : {"a.pth", "Z.pth", "_b.pth", ".hidden.pth", "c.PTH"})
            machine.write(site + u'\\' + name, "# note\n\nimport x\n");
        const QStringList expected{".hidden.pth:3 import x", "Z.pth:3 import x", "_b.pth:3 import x",
                                   "a.pth:3 import x"};
        QCOMPARE(machine.code(), expected);
        installPython(machine, base, "3.11.8");
        QCOMPARE(machine.code(), expected.mid(1));
    }

    void runsStartFilesFromPython315() {
        const PythonMachine machine("3.14.2");
        machine.makeFolder("C:\\src");
        machine.write(site + "\\a.pth", "import old\nC:\\src\n");
        machine.write(site + "\\a.start",
                      "\357\273\277# new\r\n pkg.mod:Hook.run \r\nno.colon\r\nx:y; z\r\n");
        machine.write(site + "\\b.pth", "import other\n");
        QCOMPARE(machine.code(), (QStringList{"a.pth:1 import old", "b.pth:1 import other"}));
        installPython(machine, base, "3.15.0");
        QCOMPARE(machine.code(),
                 (QStringList{"b.pth:1 import other", "a.start:2 import pkg.mod; pkg.mod.Hook.run()"}));
        QCOMPARE(machine.addedPath(), QStringList{"C:\\src"});
    }

    void takesTheLibraryFromZipsHomeAndRegistry() {
        PythonMachine machine;
        machine.write(base + "\\python311.zip", zipOf({{"encodings/__init__.pyc", ""}}));
        machine.makeFolder("C:\\app");
        machine.setRegistry("HKLM\\Software\\Python\\PythonCore\\3.11\\PythonPath\\App", {{"", "C:\\app"}});
        QCOMPARE(machine.started().modulePath,
                 (QStringList{base + "\\python311.zip", "C:\\app", base + "\\Lib", base, site}));

        installPython(machine, "D:\\Other", "3.11.4");
        machine.makeFolder("D:\\Other\\Lib\\site-packages");
        machine.setVariable("PYTHONHOME", "d:/other/");
        const Environment moved = machine.started();
        QCOMPARE(moved.defect.kind, Defect::Kind::None);
        QCOMPARE(moved.standardLibrary, "D:\\Other\\Lib");
        QCOMPARE(moved.modulePath.mid(2),
                 (QStringList{"D:\\Other\\Lib", base, "D:\\Other", moved.sitePackages}));
    }

    void seesTheBaseUnlessTheVenvSaysNot() {
        const PythonMachine machine;
        makeVenv(machine, venv, base);
        QVERIFY(!machine.started(venv).modulePath.contains(site));
        machine.write(venv + "\\pyvenv.cfg", "home = " + base.toUtf8());
        QVERIFY(machine.started(venv).modulePath.contains(site));
    }

    void followsCondasRecordOfTheLayout() {
        const PythonMachine machine;
        installCondaPython(machine, conda, "3.15.0");
        machine.remove(conda + "\\Lib\\os.py");
        machine.write(conda + "\\conda-meta\\python-3.15.0-b_0.json",
                      "{\"python_site_packages_path\": \"lib/python/site-packages\"}");
        const QString library = conda + "\\Lib\\python";
        machine.write(library + "\\os.py", "");
        machine.makeFolder(library + "\\lib-dynload");
        installWheel(machine, library + "\\site-packages", "six", "1.17", {});
        const Environment environment = machine.started(conda);
        QCOMPARE(environment.defect.kind, Defect::Kind::None);
        QCOMPARE(environment.modulePath,
                 (QStringList{library, library + "\\lib-dynload", conda, library + "\\site-packages"}));
        QCOMPARE(environment.packages.back().name, "six");
    }

    void listsEggsWithTheirRequirements() {
        const PythonMachine machine;
        machine.write(site + "\\Zipped-1.2-py3.11.egg",
                      zipOf({{"EGG-INFO/PKG-INFO", "Name: Zipped\nVersion: 1.2\n"},
                             {"EGG-INFO/requires.txt", "plain>=3\n\n[more]\nextra\n"},
                             {"EGG-INFO/top_level.txt", "zpd\n"}}));
        machine.write(site + "\\plain-2.0-py3.11.egg\\EGG-INFO\\PKG-INFO", "Name: plain\nVersion: 2.0\n");
        machine.write(site + "\\unlisted-1-py3.11.egg\\EGG-INFO\\PKG-INFO", "Name: unlisted\n");
        machine.write(site + "\\easy-install.pth", "./Zipped-1.2-py3.11.egg\n./plain-2.0-py3.11.egg\n");
        machine.write(site + "\\mine.egg-link", "C:\\src\r\n.");
        machine.write("C:\\src\\mine.egg-info\\PKG-INFO", "Name: mine\nVersion: 0.3\n");
        QCOMPARE(machine.addedPath(),
                 (QStringList{site + "\\Zipped-1.2-py3.11.egg", site + "\\plain-2.0-py3.11.egg"}));

        const Environment environment = machine.started();
        QStringList packages;
        for (const Package& package : environment.packages)
            packages.append(package.name + u' ' + package.version);
        QCOMPARE(packages, (QStringList{"mine 0.3", "plain 2.0", "zipped 1.2"}));
        const auto opened = machine.open();
        const PackageIndex index(opened->disk(), environment);
        QCOMPARE(index.modulesOf(environment.packages.back()), QStringList{"zpd"});
        QCOMPARE(index.needs().size(), 1U);
        QCOMPARE(index.needs().front().name, "plain");
        QCOMPARE(noticedPaths(opened->notices().all()), QStringList());
    }
};

} // namespace

ENVSCOPE_SUITE(PythonStartTest)
#include "python_start_test.moc"
