#include "core/inventory/commented_json.h"
#include "core/inventory/conda_depends.h"
#include "core/inventory/condarc.h"
#include "tests/support/installs.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QStringEncoder>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString condarc = profile + "\\.condarc";
const QString poetryConfig = profile + "\\AppData\\Roaming\\pypoetry\\config.toml";
const QString vsCodeSettings = profile + "\\AppData\\Roaming\\Code\\User\\settings.json";

QByteArray utf16(const QString& text) {
    QStringEncoder encoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
    return encoder(text);
}

/// Ten to the power of 30 items, if anything were to expand it.
QByteArray aliasBomb() {
    QByteArray text = "a0: &a0 [x]\n";
    for (int level = 1; level <= 30; ++level) {
        const QByteArray name = 'a' + QByteArray::number(level);
        const QByteArray alias = "*a" + QByteArray::number(level - 1) + ", ";
        text += name + ": &" + name + " [" + alias.repeated(10) + "]\n";
    }
    return text + "envs_dirs: *a30\n";
}

void addRow(const char* name, const QByteArray& content, const QStringList& expected) {
    QTest::newRow(name) << content << expected;
}

void addColumns() {
    QTest::addColumn<QByteArray>("content");
    QTest::addColumn<QStringList>("expected");
}

/// The readers of other programs' YAML, TOML and JSON.
class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void readsCondarc_data() {
        addColumns();
        addRow("a hash in quotes", "envs_dirs:\n  - 'D:\\lab #2'\n", {"D:\\lab #2"});
        addRow("comments", "# envs_dirs: [x]\nenvs_dirs: # mine\n# - y\n- D:\\a#b # c\n", {"D:\\a#b"});
        addRow("flow list", "envs_dirs: [D:\\a, 'D:\\b, [c]',\n  ~/d]\n", {"D:\\a", "D:\\b, [c]", "~/d"});
        addRow("escapes", "envs_dirs: [\"D:\\\\J\\u00fcrgen\", 'D:\\it''s']", {"D:\\Jürgen", "D:\\it's"});
        addRow("the other name", "envs_path:\n  - /a\n", {"/a"});
        addRow("JSON", "{\"envs_dirs\": [\"/a\"]}", {"/a"});
        addRow("an alias", "pkgs_dirs: &both [/a]\nenvs_dirs: *both\n", {"/a"});
        addRow("BOM and CRLF",
               "\xef\xbb\xbf"
               "envs_dirs:\r\n  - D:\\a\r\n  - D:\\b\r\n",
               {"D:\\a", "D:\\b"});
        addRow("not ASCII", "envs_dirs:\n  - D:\\项目\n", {"D:\\项目"});
        addRow("UTF-16", utf16("envs_dirs:\r\n  - D:\\项目\r\n"), {"D:\\项目"});
        addRow("an empty item", "envs_dirs:\n  -\n  - /a\n", {"/a"});
        addRow("no value", "envs_dirs:\n", {});
        addRow("below another key", "other:\n  envs_dirs: [/a]\n", {});
        addRow("only a comment", "# nothing yet\n", {});
        addRow("empty", "", {});
    }
    void readsCondarc() {
        const QFETCH(QByteArray, content);
        const TestMachine machine;
        machine.write(condarc, content);
        const auto opened = machine.open();
        QTEST(readEnvsDirs(opened->disk(), condarc), "expected");
        QCOMPARE(noticedPaths(opened->notices().all()), QStringList());
    }

    void findsEnvironmentsInAFolderWithAHash() {
        const TestMachine machine;
        installCondaPython(machine, "D:\\lab #2\\a");
        installPython(machine, base);
        makeVenv(machine, "D:\\it's #3\\b", base);
        machine.write(condarc, "envs_dirs:\n  - 'D:\\lab #2'\n");
        machine.write(profile + "\\.conda\\condarc.d\\README", "conda reads only YAML files here.");
        machine.write(poetryConfig, "virtualenvs = { path = \"D:\\\\it\\u0027s #3\" } # mine\n");
        const Scan scan = machine.scan({.walk = {.depth = 0}});
        QStringList paths;
        for (const EnvironmentReport& report : scan.environments)
            paths.append(report.environment.path);
        QVERIFY(paths.contains("D:\\lab #2\\a"));
        QVERIFY(paths.contains("D:\\it's #3\\b"));
        QCOMPARE(noticedPaths(scan.notices), QStringList());
    }

    void namesAFileThatCannotBeUsedAndGoesOn_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QString& file, const QByteArray& content,
                            const QString& cause) { QTest::newRow(name) << file << content << cause; };
        add("a bad escape", condarc, "a: 1\nenvs_dirs: [\"D:\\my\"]\n",
            "not valid YAML: unknown escape character: m, in line 2");
        add("an open list", condarc, "envs_dirs: [a\n", "not valid YAML");
        add("prose", condarc, "Not settings at all.\n", "does not hold YAML settings");
        add("no list", condarc, "envs_dirs: D:\\a\n", "envs_dirs is not a list");
        add("deep lists", condarc, QByteArray(90000, '['), "nested too deeply");
        add("deep blocks", condarc, QByteArray("- ").repeated(40000), "nested too deeply");
        add("an alias bomb", condarc, aliasBomb(), "envs_dirs is not a list");
        add("a list in itself", condarc, "envs_dirs: &a [*a]\n", "envs_dirs is not a list");
        add("one text repeated", condarc,
            "a: &a " + QByteArray(40000, 'x') + "\nenvs_dirs: [" + QByteArray("*a, ").repeated(10000) + ']',
            "envs_dirs is not a list");
        add("huge", condarc, QByteArray(5000000, '['), "the limit for conda's settings");
        add("not TOML", poetryConfig, "[virtualenvs\n", "not valid TOML");
        add("a table with no name", poetryConfig, "[=]\n", "not valid TOML");
        add("a letter outside quotes", poetryConfig, "ü = 1\n", "not valid TOML");
        add("deep TOML values", poetryConfig, "a = " + QByteArray(100000, '['), "not valid TOML");
        add("a deep TOML key", poetryConfig, QByteArray("a.\"b\" . 'c'.").repeated(100000) + "a = 1",
            "nested too deeply");
        add("not JSON", vsCodeSettings, "{\"a\": \"open\\", "not valid JSON");
        add("deep JSON", vsCodeSettings, QByteArray(1000000, '['), "not valid JSON");
    }
    void namesAFileThatCannotBeUsedAndGoesOn() {
        const QFETCH(QString, file);
        const QFETCH(QByteArray, content);
        const QFETCH(QString, cause);
        const TestMachine machine;
        installCondaPython(machine, conda);
        machine.write(file, content);
        QElapsedTimer timer;
        timer.start();
        const Scan scan = machine.scan({.walk = {.depth = 0}});
        QVERIFY(timer.elapsed() < 10000);
        QCOMPARE(scan.environments.size(), 1U);
        QCOMPARE(noticedPaths(scan.notices), QStringList{file});
        const QString said = scan.notices.front().message.text();
        QVERIFY2(said.contains(cause), qPrintable(said));
    }

    void readsJsonWithCommentsAndTrailingCommas_data() {
        addColumns();
        addRow("both", "// a\r\n{\"b\": [1, {\"c\": 2,},], /* \" */ \"a\": [\"x\", // y\r\n], /**/ }//",
               {"x"});
        addRow("look-alikes in strings", "{\"a\": [\"http://x/*\", \",]\", \"\\\"//\", \"\\\\\",],}",
               {"http://x/*", ",]", "\"//", "\\"});
        addRow("commented out", "{\n/*\n\"a\": [\"x\"]\n*/\n}", {});
        addRow("UTF-16", utf16("{/* 项目 */ \"a\": [\"项目\"],}"), {"项目"});
        addRow("only a comment", "// nothing yet\n", {});
        addRow("empty", "", {});
    }
    void readsJsonWithCommentsAndTrailingCommas() {
        const QFETCH(QByteArray, content);
        const TestMachine machine;
        machine.write(vsCodeSettings, content);
        const auto opened = machine.open();
        QTEST(readCommentedJson(opened->disk(), vsCodeSettings).value("a").toVariant().toStringList(),
              "expected");
        QCOMPARE(noticedPaths(opened->notices().all()), QStringList());
    }

    void readsWhatACondaPackageDependsOn_data() {
        addColumns();
        addRow("brackets", "{\"size\": 1, \"depends\": [\"a[version='>1']\", \"b \\u003e2\"]}",
               {"a[version='>1']", "b >2"});
        addRow("the word elsewhere",
               "{\"name\": \"depends\", \"x\": {\"depends\": [\"a\"]}, \"depends\": [\"b\"]}", {"b"});
        addRow("cut short after it", "{\"depends\": [\"a\"], \"files\": [\"", {"a"});
        addRow("cut short in it", "{\"depends\": [\"a\", ", {});
        addRow("null", "{\"depends\": null, \"files\": [\"a\"]}", {});
        addRow("deep", QByteArray(1000000, '['), {});
        addRow("empty", "", {});
    }
    void readsWhatACondaPackageDependsOn() {
        const QFETCH(QByteArray, content);
        const TestMachine machine;
        const QString record = conda + "\\conda-meta\\a-1-0.json";
        machine.write(record, content);
        QTEST(readCondaDepends(machine.open()->disk(), record), "expected");
    }
};

} // namespace

ENVSCOPE_SUITE(SettingsTest)
#include "settings_test.moc"
