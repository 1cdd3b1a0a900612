#include "core/inventory/package_index.h"
#include "core/model/names.h"
#include "tests/support/faulty_files.h"
#include "tests/support/installs.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

QStringList kindsIn(const Scan& scan) {
    QStringList lines;
    for (const EnvironmentReport& report : scan.environments)
        lines.append(nameOf(report.environment.kind) + u' ' + report.environment.path);
    return lines;
}

QStringList stopsIn(const Scan& scan) {
    QStringList lines;
    const WalkReport search = scan.search.value_or(WalkReport{});
    for (const WalkStop& stop : search.stops)
        lines.append(nameOf(stop.reason) + u' ' + stop.examples.value(0));
    return lines;
}

class EnvironmentsTest : public QObject {
    Q_OBJECT

private slots:
    void findsEachKind_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("kind");
        const QString local = profile + R"(\AppData\Local)";
        QTest::newRow("Anaconda") << R"(C:\ProgramData\anaconda3)" << "conda" << "conda";
        QTest::newRow("Miniforge env") << profile + R"(\miniforge3\envs\a)" << "conda" << "conda";
        QTest::newRow("micromamba") << R"(D:\mm\envs\a)" << "conda" << "conda";
        QTest::newRow("environments.txt") << R"(D:\listed env)" << "conda" << "conda";
        QTest::newRow(".condarc") << R"(D:\my envs\a)" << "conda" << "conda";
        QTest::newRow(".condarc with ~") << profile + R"(\more\a)" << "conda" << "conda";
        QTest::newRow("registry") << R"(D:\Registered)" << "python" << "python.org";
        QTest::newRow("Store")
            << R"(D:\Apps\PythonSoftwareFoundation.Python.3.11_3.11.9.0_x64__qbz5n2kfra8p0)" << "python"
            << "store";
        QTest::newRow("install manager")
            << local + R"(\Python\pythoncore-3.11-64)" << "python" << "install-manager";
        QTest::newRow("uv's Python") << profile + R"(\AppData\Roaming\uv\python\cpython-3.11.9)" << "python"
                                     << "uv";
        QTest::newRow("pyenv-win") << profile + R"(\.pyenv\pyenv-win\versions\3.11.9)" << "python" << "pyenv";
        QTest::newRow("Poetry") << local + R"(\pypoetry\Cache\virtualenvs\app-x-py3.11)" << "venv"
                                << "poetry";
        QTest::newRow("Poetry, moved") << R"(D:\poetry envs\a)" << "venv" << "poetry";
        QTest::newRow("virtualenvwrapper") << profile + R"(\Envs\a)" << "venv" << "venv";
        QTest::newRow("PATH") << R"(D:\OnPath)" << "python" << "standalone";
        QTest::newRow("Scripts on PATH") << R"(D:\active)" << "venv" << "venv";
    }
    void findsEachKind() {
        const QFETCH(QString, path);
        const QFETCH(QString, layout);
        TestMachine machine;
        machine.setVariable("MAMBA_ROOT_PREFIX", R"(D:\mm)");
        machine.appendToPath(R"(D:\OnPath\;D:\active\Scripts;)" + profile +
                             R"(\AppData\Local\Microsoft\WindowsApps)");
        machine.write(profile + R"(\AppData\Local\Microsoft\WindowsApps\python.exe)", "");
        machine.write(profile + R"(\.conda\environments.txt)", "D:\\stale\r\nD:\\listed env\r\n");
        machine.write(profile + R"(\.condarc)", "channels:\r\n  - x\r\nenvs_dirs: # mine\r\n  - 'D:\\my "
                                                "envs'\r\n\r\n  - ~/more\r\nssl_verify: true\r\n");
        machine.write(profile + R"(\AppData\Roaming\pypoetry\config.toml)",
                      "[virtualenvs]\npath = \"D:\\\\poetry envs\"\n");
        machine.setRegistry(R"(HKCU\Software\Python\PythonCore\3.11\InstallPath)",
                            {{"", R"(D:\Registered\)"}});
        machine.setRegistry(
            R"(HKCU\Software\Classes\Local Settings\Software\Microsoft\Windows\CurrentVersion\AppModel\)"
            R"(Repository\Packages\PythonSoftwareFoundation.Python.3.11_3.11.9.0_x64__qbz5n2kfra8p0)",
            {{"PackageRootFolder",
              R"(D:\Apps\PythonSoftwareFoundation.Python.3.11_3.11.9.0_x64__qbz5n2kfra8p0)"}});
        if (layout == u"conda")
            installCondaPython(machine, path);
        else if (layout == u"python")
            installPython(machine, path);
        else
            makeVenv(machine, path, base);
        const QFETCH(QString, kind);
        QCOMPARE(kindsIn(machine.scan({.walk = {.depth = 0}})), QStringList{kind + u' ' + path});
    }

    void walksToUnlistedEnvironments() {
        const VenvMachine machine;
        makeVenv(machine, profile + R"(\a\b\c\d\项目\.venv)", base, "uv = 0.9.2\n");
        makeVenv(machine, R"(D:\a\b\c\d\e\env)", base, "virtualenv = 20.26\n");
        makeVenv(machine, base + R"(\inside)", base);
        makeVenv(machine, R"(D:\p\.venv)", base);
        machine.write(R"(D:\p\poetry.lock)", "");
        makeVenv(machine, R"(D:\pipenv)", base, "virtualenv = 20.26\n");
        machine.write(R"(D:\pipenv\.project)", "");
        machine.write(R"(D:\old\Lib\orig-prefix.txt)", base.toUtf8());
        machine.write(R"(D:\old\Scripts\python.exe)", Pe{});
        installCondaPython(machine, R"(D:\q\.pixi\envs\default)");
        machine.write(R"(D:\q\.pixi\envs\default\conda-meta\pixi)", "");
        installPython(machine, R"(D:\WPy64-31190\python-3.11.9.amd64)");
        installPython(machine, R"(D:\Comfy\python_embeded)");
        machine.write(R"(D:\Comfy\python_embeded\python311._pth)", "Lib\n.\n");

        makeVenv(machine, profile + R"(\app\node_modules\x\venv)", base);
        installPython(machine, R"(D:\q\.pixi\envs\default\pkgs\python-3.11.9)");
        machine.write(R"(D:\wsl\pyvenv.cfg)", "home = /usr/bin\n");
        machine.makeFolder(R"(D:\wsl\bin)");

        const Scan scan = machine.scan();
        QCOMPARE(kindsIn(scan),
                 (QStringList{"standalone " + base, "venv " + base + R"(\inside)",
                              "uv " + profile + R"(\a\b\c\d\项目\.venv)", "venv " + venv,
                              R"(virtualenv D:\a\b\c\d\e\env)", R"(embedded D:\Comfy\python_embeded)",
                              R"(virtualenv D:\old)", R"(poetry D:\p\.venv)", R"(pipenv D:\pipenv)",
                              R"(pixi D:\q\.pixi\envs\default)",
                              R"(winpython D:\WPy64-31190\python-3.11.9.amd64)"}));
        QVERIFY(!scan.hasError());
        QCOMPARE(noticedPaths(scan.notices), QStringList());
        QCOMPARE(stopsIn(scan), QStringList());
    }

    void saysWhereTheWalkStoppedShort() {
        const VenvMachine machine;
        makeVenv(machine, R"(D:\1\2\3\4\5\6\7)", base);
        makeVenv(machine, R"(D:\locked\venv)", base);
        makeVenv(machine, R"(D:\OneDrive\venv)", base);
        FaultyFiles files;
        files.denied = {"locked"};
        files.inCloud = {"OneDrive"};
        const Scan scan = runScan(*machine.open(files), {});
        QCOMPARE(scan.environments.size(), 2U);
        QCOMPARE(stopsIn(scan), (QStringList{R"(cloud-placeholder D:\OneDrive)", R"(unreadable D:\locked)",
                                             R"(depth D:\1\2\3\4\5\6\7)"}));
        QCOMPARE(noticedPaths(scan.notices), (QStringList{R"(D:\OneDrive)", R"(D:\locked)"}));
        QVERIFY(!files.opened().contains("OneDrive"));
    }

    void obeysItsLimitsAndCancellation() {
        const VenvMachine machine;
        QCOMPARE(stopsIn(machine.scan({.walk = {.folders = 1}})), QStringList{R"(folder-limit C:\)"});
        QCOMPARE(stopsIn(machine.scan({.walk = {.time = {}}})), QStringList{"time-limit " + profile});
        const Scan cancelled = runScan(*machine.open(), {}, true);
        QVERIFY(cancelled.wasCancelled);
        QCOMPARE(stopsIn(cancelled), QStringList{"cancelled " + profile});
    }

    void meetsEachEnvironmentOnceThroughLinks() {
#ifdef Q_OS_WIN
        QSKIP("Making a link needs a privilege on Windows, and Wine cannot make one.");
#else
        VenvMachine machine;
        machine.link(profile + R"(\alias)", profile + R"(\app)");
        machine.link(profile + R"(\app\up)", profile);
        machine.link(profile + R"(\self)", profile + R"(\self)");
        makeVenv(machine, R"(D:\1\2\3\4\5\6\7\venv)", base);
        machine.link(profile + R"(\far)", R"(D:\1\2\3\4\5\6\7)");
        machine.link(R"(C:\Current)", base);
        machine.appendToPath(base + R"(;C:\Current)");
        const Scan scan = machine.scan();
        QCOMPARE(kindsIn(scan),
                 (QStringList{"standalone " + base, "venv " + venv, "venv " + profile + R"(\far\venv)"}));
        QCOMPARE(noticedPaths(scan.notices), (QStringList{profile + R"(\app\up)", profile + R"(\self)"}));
#endif
    }

    void takesAnEnvironmentByAnyOfItsNames() {
        const VenvMachine machine;
        const Scan scan = machine.scan(
            {{venv.toUpper() + u'\\', venv + R"(\Scripts\python.exe)", machine.localPath(venv)}});
        QCOMPARE(kindsIn(scan), QStringList{"venv " + venv});
        QCOMPARE(scan.environments.at(0).environment.python, QVersionNumber(3, 11, 9));
        QVERIFY(!scan.search);
    }

    void buildsTheModulePathAsPythonDoes() {
        VenvMachine machine;
        const QString userSite = profile + R"(\AppData\Roaming\Python\Python311\site-packages)";
        const QString baseSite = base + R"(\Lib\site-packages)";
        for (const QString& folder : {userSite, baseSite, QString(R"(C:\src)"), QString(R"(C:\first)")})
            machine.makeFolder(folder);
        machine.setVariable("PYTHONPATH", R"(C:\first)");
        machine.write(venvSite + R"(\dev.pth)", "# mine\r\nC:\\src\r\nC:\\gone\r\n");
        const QStringList isolated{R"(C:\first)", base + R"(\Lib)", base, venv, venvSite, R"(C:\src)"};
        QCOMPARE(machine.judge(venv).environment.modulePath, isolated);
        makeVenv(machine, venv, base, "include-system-site-packages = true\n");
        QCOMPARE(machine.judge(venv).environment.modulePath, isolated + (QStringList{userSite, baseSite}));

        machine.write(base + R"(\python311._pth)", ".\n#import site\n");
        QCOMPARE(machine.judge(base).environment.modulePath, QStringList{base});
        machine.write(base + R"(\python311._pth)", ".\nimport site\n");
        QCOMPARE(machine.judge(base).environment.modulePath, (QStringList{base, baseSite}));
    }

    void namesBrokenMetadataAndGoesOn() {
        const CondaMachine machine(Torch("2.1.0"));
        const QStringList broken{conda + "\\Lib\\site-packages\\a-1.dist-info\\RECORD",
                                 conda + "\\conda-meta\\large-1-0.json",
                                 conda + "\\conda-meta\\small-1-0.json"};
        machine.write(broken[0], QByteArray(100, '\0'));
        machine.write(broken[1], "{\"files\": [" + QByteArray("1,").repeated(200000));
        machine.write(broken[2], "{not json}");
        const Scan scan = machine.scan();
        QCOMPARE(noticedPaths(scan.notices), broken);
        QCOMPARE(outcome(scan.environments.at(0)), "loads");
    }

    void knowsWhoOwnsAFile() {
        const CondaMachine machine(Torch("2.1.0"));
        const QString site = conda + R"(\Lib\site-packages)";
        installWheel(machine, site, "torch", "2.1.0", {});
        machine.write(site + R"(\torch-2.1.0.dist-info\INSTALLER)", "conda\n");
        machine.write(site + R"(\My_Pkg-1.0.dist-info\RECORD)",
                      "\xef\xbb\xbf\"my/a,b.txt\",,\r\n../../Library/bin/X.dll,,5\r\n");
        machine.write(conda + R"(\conda-meta\cut-1.0-0.json)", "{\"files\": [");
        const Environment environment = machine.judge(conda).environment;
        QStringList names;
        for (const Package& package : environment.packages)
            names.append(package.name);
        QCOMPARE(names, (QStringList{"cut", "my-pkg", "python", "pytorch"}));

        const auto opened = machine.open();
        const PackageIndex index(opened->disk(), environment);
        QCOMPARE(index.ownerOf(site + R"(\torch\version.py)")->name, "pytorch");
        QCOMPARE(index.ownerOf(site + R"(\my\a,b.txt)")->name, "my-pkg");
        QCOMPARE(index.recordsOf(conda + R"(\library\bin\x.dll)").at(0).size, 5);
        QCOMPARE(index.ownerOf(site + R"(\version.py)"), nullptr);
        QCOMPARE(noticedPaths(opened->notices().all()), QStringList{conda + R"(\conda-meta\cut-1.0-0.json)"});
    }
};

} // namespace

ENVSCOPE_SUITE(EnvironmentsTest)
#include "environments_test.moc"
