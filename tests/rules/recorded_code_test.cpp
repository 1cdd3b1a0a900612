#include "tests/rules/replayed.h"
#include "tests/support/faulty_files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace envscope;
using namespace envscope::test;

namespace {

using Kind = Obstacle::Kind;

const QByteArray code = "import os\n\ndef first():\n    return 1\n\ndef second():\n    return 2\n";

struct AppMachine : VenvMachine {
    AppMachine() {
        installWheel(*this, venvSite, "app", "1.0",
                     {{"app/__init__.py", code},
                      {"app/amp/__init__.py", code},
                      {"app/amp/cast.py", code},
                      {"app/amp/empty/__init__.py", ""},
                      {"app/core.pyd", Pe{}.bytes()},
                      {"app/data.json", "{}"},
                      {"app/tests/test_app.py", code},
                      {"tests/test_app.py", code},
                      {"../../Scripts/app.py", code}});
    }
    QStringList found() const { return findings(ruleOn(*this, {})); }
};

QStringList damaged(const QString& file) {
    return {"error damaged-file " + inSite(file)};
}

class RecordedCodeTest : public QObject {
    Q_OBJECT

private slots:
    void goneCodeIsOneErrorForEachPackage() {
        const AppMachine machine;
        QCOMPARE(machine.found(), QStringList());
        machine.remove(inSite("app/amp/cast.py"));
        machine.remove(inSite("app/core.pyd"));
        const EnvironmentReport report = ruleOn(machine, {});
        QCOMPARE(findings(report), damaged("app/amp/cast.py"));
        QCOMPARE(report.findings[0].package, "app");
        QCOMPARE(textsOf(report.findings[0].evidence.facts), {inSite("app/core.pyd") + " is gone too."});
        QCOMPARE(fixTitles(report), {"Reinstall app 1.0"});

        QCOMPARE(findings(ruleOn(machine, {}, {Depth::Quick})), QStringList());
        QCOMPARE(findings(ruleOn(machine, {{.module = "other"}}, {Depth::Full, true})), QStringList());
        QCOMPARE(findings(ruleOn(machine, {{.module = "app"}}, {Depth::Full, true})),
                 damaged("app/amp/cast.py"));
    }

    void whatNoImportNeedsMayBeGone() {
        const AppMachine machine;
        for (const char* path : {"app/data.json", "app/tests", "tests", "app/amp/empty/__init__.py"})
            machine.remove(inSite(path));
        machine.remove(venv + R"(\Scripts\app.py)");
        machine.remove(inSite("app/amp/cast.py"));
        machine.write(inSite("app/amp/cast.pyc"), "compiled");
        QCOMPARE(machine.found(), QStringList());
    }

    void anUnreadableFolderIsNotGone() {
        FaultyFiles files;
        files.denied = {"amp"};
        QCOMPARE(findings(ruleOn(AppMachine(), {}, {Depth::Full}, venv, files)), QStringList());
    }

    void aCutFileIsToldFromAnEditedOne() {
        const AppMachine machine;
        const QString file = inSite("app/amp/cast.py");
        for (const QByteArray& edited : {QByteArray(code + "#"), code.left(10), code.chopped(1),
                                         QByteArray(code).replace("\n", "\r\n")}) {
            machine.write(file, edited);
            QCOMPARE(machine.found(), QStringList());
        }
        for (const QByteArray& cut : {code.left(20), QByteArray()}) {
            machine.write(file, cut);
            QCOMPARE(machine.found(), damaged("app/amp/cast.py"));
        }
        machine.write(file, code);
        machine.write(inSite("app/core.pyd"), Pe{}.bytes().left(300));
        QCOMPARE(machine.found(), damaged("app/core.pyd"));
    }

    void aStaleRecordSaysNothing() {
        const AppMachine machine;
        machine.remove(inSite("app"));
        installWheel(machine, venvSite, "app", "2.0", {{"app/__init__.py", "new = 1\n"}});
        QCOMPARE(machine.found(), QStringList());
    }

    void packagesOfOneNamespaceShareItsStub() {
        const VenvMachine machine;
        installWheel(machine, venvSite, "ns_one", "1.0",
                     {{"ns/__init__.py", "# one\n"}, {"ns/one.py", code}});
        installWheel(machine, venvSite, "ns_two", "1.0",
                     {{"ns/__init__.py", "# second\n"}, {"ns/two.py", code}});
        QCOMPARE(findings(ruleOn(machine, {})), QStringList());
        machine.remove(inSite("ns/__init__.py"));
        QCOMPARE(findings(ruleOn(machine, {})), QStringList());
    }

    void condasRecordsAreReadAsCondaMeansThem() {
        const TestMachine machine;
        installCondaPython(machine, conda);
        const QString file = conda + R"(\Lib\site-packages\pure.py)";
        const QString rewritten = conda + R"(\Lib\site-packages\paths.py)";
        machine.write(file, code);
        machine.write(rewritten, "a");
        const QJsonArray paths{
            QJsonObject{{"_path", "site-packages/pure.py"}, {"size_in_bytes", code.size()}},
            QJsonObject{{"_path", "site-packages/paths.py"},
                        {"size_in_bytes", 300},
                        {"sha256", "00"},
                        {"sha256_in_prefix", "01"}}};
        const QJsonObject entry{
            {"files", QJsonArray{"Lib/site-packages/pure.py", "Lib/site-packages/paths.py"}},
            {"paths_data", QJsonObject{{"paths", paths}}}};
        machine.write(conda + R"(\conda-meta\pure-1.0-py_0.json)", QJsonDocument(entry).toJson());
        installCondaPackage(
            machine, conda, "old", "1.0",
            {{"Lib/site-packages/old.py", code}, {"Lib/site-packages/old-1.0.dist-info/METADATA", ""}});
        machine.remove(conda + R"(\Lib\site-packages\old.py)");
        machine.remove(conda + R"(\Lib\site-packages\old-1.0.dist-info)");
        QCOMPARE(findings(ruleOn(machine, {}, {Depth::Full}, conda)), QStringList());
        machine.write(file, code.left(20));
        QCOMPARE(findings(ruleOn(machine, {}, {Depth::Full}, conda)), {"error damaged-file " + file});
    }

    void anImportThatFailsByDamageJoinsItsFinding() {
        const AppMachine machine;
        machine.remove(inSite("app/amp/__init__.py"));
        machine.remove(inSite("app/amp/cast.py"));
        const EnvironmentReport report = ruleOn(
            machine, {failing("app", {Kind::NameAbsent, "app.amp", {}, "autocast"}, {"app/__init__.py"}),
                      failing("app.x", {Kind::ModuleAbsent, "app.amp.cast"}, {"app/__init__.py"})});
        QCOMPARE(findings(report), damaged("app/amp/__init__.py"));
        QCOMPARE(report.findings[0].modules, (QStringList{"app", "app.x"}));
    }

    void anEditIsBlamedButOtherLineEndingsAreNot() {
        const AppMachine machine;
        installWheel(machine, venvSite, "user", "1.0", {{"user.py", code}});
        const QString file = inSite("app/__init__.py");
        const ImportResult import = failing("user", {Kind::NameAbsent, "app", file, "second"}, {"user.py"});
        machine.write(file, QByteArray(code).replace("\n", "\r\n"));
        QCOMPARE(findings(ruleOn(machine, {import})), {"error version-mismatch app"});
        machine.write(file, code.left(10));
        QCOMPARE(findings(ruleOn(machine, {import})), damaged("app/__init__.py"));
        machine.write(file, QByteArray(code.size(), '\0'));
        QCOMPARE(findings(ruleOn(machine, {failing("app", {Kind::Syntax, file}, {file})})),
                 damaged("app/__init__.py"));
    }

    void anOldVariantThatOverwroteTheNewIsTheCause() {
        const VenvMachine machine;
        installNumpy(machine, venvSite, "2.1.0");
        const QString file = inSite("cv2/cv2.pyd");
        installWheel(machine, venvSite, "opencv_python", "4.13.0",
                     {{"cv2/cv2.pyd", Pe{.texts = {QString(2000, u'x')}}.bytes()}});
        installWheel(machine, venvSite, "opencv_python_headless", "4.7.0", {{"cv2/cv2.pyd", Pe{}.bytes()}});
        QCOMPARE(findings(ruleOn(machine, {})), {"warning package-overlap " + file});
        const EnvironmentReport report = ruleOn(machine, {failing("cv2", {Kind::Numpy, file})});
        QCOMPARE(findings(report), {"error package-overlap " + file});
        QCOMPARE(report.findings[0].package, "opencv-python-headless");
        QVERIFY(bestCommand(report).endsWith("opencv-python==4.13.0"));
    }
};

} // namespace

ENVSCOPE_SUITE(RecordedCodeTest)
#include "recorded_code_test.moc"
