#include "core/base/input_error.h"
#include "core/python/conda_spec.h"
#include "core/python/conda_version.h"
#include "core/python/direct_url.h"
#include "core/python/headers.h"
#include "core/python/metadata.h"
#include "core/python/name.h"
#include "core/python/wheel.h"
#include "tests/fuzz/python_targets.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const Interpreter onWindows{.python = QVersionNumber(3, 11, 9), .isWindows = true, .machine = "AMD64"};
const Interpreter onLinux{
    .python = QVersionNumber(3, 12), .machine = "x86_64", .glibc = QVersionNumber(2, 28)};

/// Ends the run as a failure if there is no value.
template <typename Value>
Value present(const std::optional<Value>& value) {
    if (!value)
        throw std::runtime_error("It does not parse.");
    return *value;
}

template <typename Value>
Value parsed(const QString& text) {
    return present(Value::parse(text));
}

QStringList words(const QString& text) {
    return text.split(u' ', Qt::SkipEmptyParts);
}

template <typename Value>
QStringList texts(const QList<Value>& values) {
    QStringList all;
    for (const Value& value : values)
        all.append(value.toString());
    return all;
}

template <typename Predicate>
QStringList those(QStringList candidates, Predicate isKept) {
    candidates.removeIf([&](const QString& each) { return !isKept(each); });
    return candidates;
}

template <typename Value>
QStringList thoseThatParse(const QStringList& candidates) {
    return those(candidates, [](const QString& each) { return Value::parse(each).has_value(); });
}

template <typename Value>
void verifyAscending(const QStringList& versions) {
    for (qsizetype left = 0; left < versions.size(); ++left) {
        for (qsizetype right = 0; right < versions.size(); ++right)
            QVERIFY2((parsed<Value>(versions[left]) <=> parsed<Value>(versions[right])) == (left <=> right),
                     qPrintable(versions[left] + " and " + versions[right]));
    }
}

QString answer(const QString& marker, const Interpreter& interpreter, const QString& extra = {}) {
    const auto holds = parsed<Marker>(marker).holds(interpreter, extra);
    if (!holds)
        return "unknown";
    return *holds ? "yes" : "no";
}

void verifyFitting(const Interpreter& interpreter, const QString& fitting, const QString& others) {
    const auto isFitting = [&](const QString& tag) {
        return fits(parsed<WheelName>("a-1-" + tag + ".whl").tags.front(), interpreter);
    };
    QCOMPARE(those(words(fitting) + words(others), isFitting), words(fitting));
}

QString nested(const QString& text, int depth) {
    return QString(depth, u'(') + text + QString(depth, u')');
}

/// Text is best damaged with its own characters.
QByteArray mutated(const QByteArray& seed, QRandomGenerator& random) {
    const auto somewhereIn = [&](const QByteArray& bytes) {
        return random.bounded(static_cast<int>(bytes.size()) + 1);
    };
    QByteArray bytes = seed;
    for (int edits = random.bounded(1, 4); edits > 0; --edits) {
        const int from = somewhereIn(seed);
        QByteArray piece = seed.mid(from, random.bounded(4));
        if (random.bounded(8) == 0)
            piece.append(static_cast<char>(random.bounded(256)));
        const int at = somewhereIn(bytes);
        bytes = bytes.left(at) + piece + bytes.mid(at + random.bounded(3));
    }
    return bytes;
}

bool isAccepted(const FuzzTarget& target, const QByteArray& bytes) {
    try {
        target.parse(bytes);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void normalisesNames() {
        QCOMPARE(normalName(u"Ruamel_.-YAML.clib"), "ruamel-yaml-clib");
        QCOMPARE(normalName({}), "");
    }

    void normalisesVersions() {
        QCOMPARE(parsed<Version>(" v01.0-ALPHA\n").toString(), "1.0a0");
        QCOMPARE(parsed<Version>("0!1.0preview_2-3dev").toString(), "1.0rc2.post3.dev0");
        QCOMPARE(parsed<Version>("2!1.rev+Ubuntu-007").toString(), "2!1.post0+ubuntu.7");
        QCOMPARE(Version().toString(), "0");
    }

    void takesAVersionApart() {
        const auto version = parsed<Version>("2.10.0.dev20250101+cu128");
        QCOMPARE(texts(version.release()), words("2 10 0"));
        QCOMPARE(version.release().at(1).toInt(), 10);
        QCOMPARE(version.local(), "cu128");
        QCOMPARE(version.withoutLocal().toString(), "2.10.0.dev20250101");
        QVERIFY(version.isPreRelease());
        QVERIFY(!parsed<Version>("1.0.post1").isPreRelease());
    }

    void refusesWhatIsNoVersion() {
        QCOMPARE(thoseThatParse<Version>({"", "v", "1.", "1..2", "1!", "1.0+", "1.0+a..b", "1.0a1b1", "1 .0",
                                          "2004d", "1.*", "1+\u212a", "\u0661"}),
                 QStringList());
    }

    void ordersVersions() {
        verifyAscending<Version>(words(
            "1.dev0 1.0.dev456 1.0a1 1.0a2.dev456 1.0a12 1.0b2 1.0b2.post345.dev456 1.0b2.post345 1.0rc1 1.0 "
            "1.0+abc 1.0+abc.5 1.0+abc.10 1.0+5 1.0.post456.dev34 1.0.post456 1.0.15 1.1.dev1 2147483647 "
            "2147483648 99999999999999999999 100000000000000000000 100000000000000000001 1!0"));
        QVERIFY(parsed<Version>("1.0") == parsed<Version>("1.0.0"));
    }

    void judgesInstalledVersions_data() {
        QTest::addColumn<QString>("inside");
        QTest::addColumn<QString>("outside");
        QTest::newRow(">=1.2,<2") << "1.2 1.3rc1 1.9+cpu" << "1.2rc1 2.0rc1 2.0.dev0 2 unknown";
        QTest::newRow("<2rc2") << "2rc1 2rc2.dev1" << "2rc2";
        QTest::newRow("<1.post2") << "1rc1 1 1.post1" << "1.post2.dev1";
        QTest::newRow("<=1") << "1 1.0+cpu" << "1.post1";
        QTest::newRow(">1") << "1.0.1 1.1.dev0" << "1 1+cpu 1.post1";
        QTest::newRow(">1.post1") << "1.post2" << "1.post1+cpu";
        QTest::newRow("==2.9.1") << "2.9.1.0 2.9.1+cu128" << "2.9.1rc1 2.9.1.post1 1!2.9.1";
        QTest::newRow("==2.9.1+cpu") << "2.9.1+CPU" << "2.9.1 2.9.1+cu128";
        QTest::newRow("==1.0.*") << "1 1.0rc1 1.0.7+cpu" << "1.1 1!1.0";
        QTest::newRow("!=1.5.*") << "1.50 1.4" << "1.5.2 unknown";
        QTest::newRow("~=1.4.5a4") << "1.4.5 1.4.9" << "1.4.5a3 1.5.dev0";
        QTest::newRow("===1.0") << "1.0 v1.0" << "1.0.0 1.0+cpu";
        QTest::newRow("===Unknown") << "unknown" << "1";
        QTest::newRow(",") << "1 unknown" << "";
    }

    void judgesInstalledVersions() {
        const QFETCH(QString, inside);
        const QFETCH(QString, outside);
        const auto specifier = parsed<SpecifierSet>(QTest::currentDataTag());
        QCOMPARE(those(words(inside) + words(outside),
                       [&](const QString& version) { return specifier.contains(version); }),
                 words(inside));
    }

    void refusesWhatIsNoSpecifier() {
        QCOMPARE(thoseThatParse<SpecifierSet>({"1.0", "=1", ">=", "==.*", ">=3.6.*", ">=1+cpu", "~=1",
                                               "==1a1.*", "==1 .*", ">1 <2", "===a b"}),
                 QStringList());
    }

    void evaluatesMarkers() {
        QCOMPARE(answer("sys_platform == 'win32' and platform.machine == 'AMD64'", onWindows), "yes");
        QCOMPARE(answer("platform_system != 'Linux' or 'x86' not in platform_machine", onLinux), "no");
        QCOMPARE(answer("python_version > '3.9' and '3.11.10' > python_full_version", onWindows), "yes");
        QCOMPARE(answer("python_version in '2.7 3.11'", onWindows), "yes");
        QCOMPARE(answer("os_name == 'nt' or os_name == 'a' and os_name == 'b'", onWindows), "yes");
        QCOMPARE(answer("(os_name == 'nt' or os_name == 'a') and os_name == 'b'", onWindows), "no");
        QCOMPARE(answer("extra == 'A.b'", onWindows, "a_B"), "yes");
        QCOMPARE(answer("extra == 'a'", onWindows), "no");
    }

    void saysWhenAMarkerHangsOnTheUnknown() {
        QCOMPARE(answer("platform_release >= '10'", onWindows), "unknown");
        QCOMPARE(answer("platform_release >= '10' or os_name == 'nt'", onWindows), "yes");
        QCOMPARE(answer("platform_release >= '10' and os_name == 'nt'", onWindows), "unknown");
        QCOMPARE(answer("platform_release >= '10' and os_name == 'nt'", onLinux), "no");
        QCOMPARE(answer("os_name ~= 'nt'", onWindows), "unknown");
        QCOMPARE(answer("'a' == 'a'", onWindows), "unknown");
        QCOMPARE(answer("python_version < '3' or platform_machine == 'x86'", {}), "unknown");
    }

    void doesWithoutAMicroVersionThatDoesNotMatter() {
        QCOMPARE(answer("python_full_version >= '3.11.4'", onLinux), "yes");
        QCOMPARE(answer("python_full_version == '3.12.*'", onLinux), "yes");
        QCOMPARE(answer("python_full_version < '3.12.0'", onLinux), "no");
        QCOMPARE(answer("python_full_version != '3.12.4'", onLinux), "unknown");
    }

    void refusesWhatIsNoMarker() {
        QCOMPARE(thoseThatParse<Marker>({"", "()", "os_name", "colour == 'red'", "os_name = 'nt'",
                                         "os_name == 'nt", "os_name notin 'nt'", "os_name == 'nt' and",
                                         "(os_name == 'nt'", "os_name == 'nt')",
                                         "os_name == 'nt' nor os_name == 'a'"}),
                 QStringList());
    }

    void limitsNesting() {
        QVERIFY(Marker::parse(nested("os_name == 'nt'", maxMarkerNesting)));
        QVERIFY(!Marker::parse(nested("os_name == 'nt'", maxMarkerNesting + 1)));
        QVERIFY(!Marker::parse(nested("os_name == 'nt'", 1000000)));
        QVERIFY(parseCondaVersions(nested(">1", maxCondaNesting)));
        QVERIFY(!parseCondaVersions(nested(">1", maxCondaNesting + 1)));
        QVERIFY(!parseCondaVersions(nested(">1", 1000000)));
    }

    void readsRequirements() {
        const auto old =
            parsed<Requirement>(" Jax [ CUDA_12 , k8s,cuda.12 ] ( >= 0.4, <1 );os.name=='posix'");
        QCOMPARE(old.name, "Jax");
        QCOMPARE(old.extras, words("cuda-12 k8s"));
        QCOMPARE(old.toString(), R"(Jax[cuda-12,k8s]>=0.4,<1; os_name == "posix")");

        const auto direct = parsed<Requirement>("a@file:/a;b.whl ;extra=='c'");
        QCOMPARE(direct.url, "file:/a;b.whl");
        QVERIFY(direct.specifier.isEmpty());
        QCOMPARE(direct.toString(), R"(a @ file:/a;b.whl ; extra == "c")");
    }

    void refusesWhatIsNoRequirement() {
        QCOMPARE(thoseThatParse<Requirement>({"", "-e .", "a-", "a[b_]", "a b", "a 1.0", "a[b", "a[b,]",
                                              "a[b c]", "a (>=1", "a>=1)", "a>=1,,<2", "a @", "a @ b c", "a;",
                                              "a>=1 # why"}),
                 QStringList());
    }

    void readsWheelNames() {
        const auto wheel = parsed<WheelName>("Foo_bar-2.9.1+cpu-1b-py2.py3-none-ANY.whl");
        QCOMPARE(wheel.name, "Foo_bar");
        QCOMPARE(wheel.version.toString(), "2.9.1+cpu");
        QCOMPARE(wheel.build, "1b");
        QCOMPARE(texts(wheel.tags), words("py2-none-any py3-none-any"));
        QCOMPARE(
            thoseThatParse<WheelName>(words("a-1-py3-none-any.zip a-1-py3-none.whl a-x-py3-none-any.whl "
                                            "a-1-b-py3-none-any.whl a-1-py3.-none-any.whl (a)-1-b-c-d.whl")),
            QStringList());
    }

    void readsWheelFiles() {
        QCOMPARE(
            texts(tagsInWheelFile("Wheel-Version: 1.0\r\nTag: cp39-abi3-win32.win_amd64\r\nTag: broken\r\n"
                                  "tag: py3-none-any\r\n")),
            words("cp39-abi3-win32 cp39-abi3-win_amd64 py3-none-any"));
        const QByteArray many = QByteArray("a.").repeated(999) + 'a';
        QCOMPARE(tagsInWheelFile("Tag: " + many + '-' + many + '-' + many).size(), 0);
        QCOMPARE(tagsInWheelFile(QByteArray("Tag: " + many + "-b-c\n").repeated(3)).size(), maxWheelTags);
    }

    void fitsTagsToWindows() {
        verifyFitting(
            onWindows,
            "cp311-cp311-win_amd64 cp37-abi3-win_amd64 py3-none-any py39-none-win_amd64 cp311-none-any",
            "cp310-cp310-win_amd64 cp312-abi3-win_amd64 cp311-cp311-win32 cp311-cp311t-win_amd64 "
            "py2-none-any py312-none-any cp310-none-any cp311-abi3-any py3-none-linux_x86_64");
        verifyFitting({.python = QVersionNumber(3, 7), .isWindows = true, .machine = "x86"},
                      "cp37-cp37m-win32", "cp37-cp37-win32 cp37-cp37m-win_amd64");
        verifyFitting(
            {.python = QVersionNumber(3, 15), .isWindows = true, .machine = "ARM64", .isFreeThreaded = true},
            "cp315-cp315t-win_arm64 cp315-abi3t-win_arm64", "cp315-cp315-win_arm64 cp39-abi3-win_arm64");
    }

    void fitsTagsToLinux() {
        verifyFitting(onLinux,
                      "cp312-cp312-manylinux_2_28_x86_64 py3-none-manylinux1_x86_64 py3-none-linux_x86_64",
                      "py3-none-manylinux_2_31_x86_64 py3-none-manylinux2014_aarch64 py3-none-win_amd64 "
                      "py3-none-musllinux_1_2_x86_64 py3-none-macosx_11_0_x86_64");
        verifyFitting({}, "cp39-cp39-manylinux_2_39_aarch64 py3-none-musllinux_1_2_x86_64", "py3-none-win32");
    }

    void readsMetadata() {
        const Metadata metadata = parseMetadata(
            "\xef\xbb\xbfName: Foo\r\nversion:1.0 \r\nLicense: One\r\n  \r\n  Requires-Dist: licence\r\n"
            "Requires-Python: >=3.9\r\nREQUIRES-DIST: a (>=1);\r\n\textra == 'b'\r\nRequires-Dist: c>=1.*\r\n"
            "Provides-Extra: B_b\r\nRequires-Dist: d\r\n\r\nRequires-Dist: description\r\n");
        QCOMPARE(metadata.name, "Foo");
        QCOMPARE(metadata.version, "1.0");
        QCOMPARE(metadata.requiresPython.toString(), ">=3.9");
        QCOMPARE(texts(metadata.requirements), QStringList({R"(a>=1; extra == "b")", "d"}));
        QCOMPARE(metadata.unreadable, words("c>=1.*"));
        QCOMPARE(metadata.extras, words("b-b"));
    }

    void readsDamagedMetadataAsFarAsPythonDoes() {
        const Metadata metadata = parseMetadata("Name: a\nRequires-Python: 3\nno header: here\nVersion: 1\n");
        QCOMPARE(metadata.name, "a");
        QVERIFY(metadata.requiresPython.isEmpty());
        QCOMPARE(metadata.version, "");
    }

    void readsEggRequirements() {
        const QByteArray file = "a>=1\r\n# why\r\n\r\n[:os_name == 'nt']\r\nb\r\n[Dev_Tools]\r\nc\r\n"
                                "[d:os_name == 'a' or os_name == 'b']\r\ne\r\n[f:broken]\r\ng\r\n";
        QCOMPARE(texts(parseEggRequirements(file)),
                 QStringList({"a>=1", R"(b; os_name == "nt")", R"(c; extra == "dev-tools")",
                              R"(e; (os_name == "a" or os_name == "b") and extra == "d")"}));
    }

    void limitsHugeFiles() {

        const QByteArray line = "Requires-Dist: " + QByteArray(1000, 'a') + '\n';
        const QList<Requirement> requirements = parseMetadata(line.repeated(2000)).requirements;
        QCOMPARE(requirements.size(), maxMetadataBytes / line.size());
        QCOMPARE(requirements.back().name.size(), 1000);

        QCOMPARE(parseEggRequirements(QByteArray("a\n").repeated(2001)).size(), 2000);
        QCOMPARE(texts(parseEggRequirements("a\n[" + QByteArray(1001, 'b') + "]\nc\n")), words("a"));
    }

    void readsAnArchivesUrl() {
        const auto archive = present(DirectUrl::parse(
            R"({"url": "file:/a.zip", "subdirectory": "b", )"
            R"("archive_info": {"hash": "md5=00", "hashes": {"md5": "00", "sha256": "11"}}})"));
        QCOMPARE(archive.kind, DirectUrl::Kind::Archive);
        QCOMPARE(archive.toRequirement("a"), "a @ file:/a.zip#sha256=11&subdirectory=b");
        QCOMPARE(present(DirectUrl::parse(R"({"url": "a", "archive_info": {"hash": "md5=00"}})")).hash,
                 "md5=00");
    }

    void readsTheUrlsOfFoldersAndRepositories() {
        const auto folder =
            present(DirectUrl::parse(R"({"url": "file:/a", "dir_info": {"editable": true}})"));
        QCOMPARE(folder.kind, DirectUrl::Kind::Folder);
        QVERIFY(folder.isEditable);
        QCOMPARE(folder.toRequirement("a"), "a @ file:/a");

        const auto repository =
            present(DirectUrl::parse(R"({"url": "file:/a", "vcs_info": {"vcs": "git", "commit_id": "22"}})"));
        QCOMPARE(repository.kind, DirectUrl::Kind::Vcs);
        QCOMPARE(repository.toRequirement("a"), "a @ git+file:/a@22");
    }

    void refusesWhatIsNoDirectUrl() {
        for (const char* file : {"", "[]", R"({"url": "a"})", R"({"dir_info": {}})",
                                 R"({"url": "a", "vcs_info": {"vcs": "git"}})"})
            QVERIFY2(!DirectUrl::parse(file), file);
    }

    void ordersCondaVersions() {
        verifyAscending<CondaVersion>(words("0.4 0.4.1.rc 0.4.1 0.5a1 0.5 0.9.6 0.960923 1.1dev1 1.1_ 1.1a1 "
                                            "1.1.0rc1 1.1+a 1.1 1.1+1 1.1.post1 1.1.1w 1.1post1 9e "
                                            "99999999999999999999 100000000000000000000 1!0.4"));
        QVERIFY(parsed<CondaVersion>("1.1.A1") == parsed<CondaVersion>("1_1_0a1.0"));
        QCOMPARE(parsed<CondaVersion>("1.0-RC1").toString(), "1.0_rc1");
        QCOMPARE(
            thoseThatParse<CondaVersion>({"", "1..2", "a!1", "1!2!3", "1+", "+1", "1+2+3", "1-2_3", "1 2"}),
            QStringList());
    }

    void matchesCondaRecords_data() {
        QTest::addColumn<QString>("inside");
        QTest::addColumn<QString>("outside");
        QTest::newRow("A") << "1=b ?=b" << "";
        QTest::newRow("a >=1.2,<2.0a0") << "1.2=b 1.99=b" << "1.2rc1=b 2.0rc1=b ?=b";
        QTest::newRow("a 1.2") << "1.2.0=b" << "1.2.3=b";
        QTest::newRow("main::a=1.2") << "1.2.3=b 1.2rc1=b" << "1.20=b";
        QTest::newRow("a=1.2=b") << "1.2=b" << "1.2.3=b 1.2=bb";
        QTest::newRow("a 3.11.* *_cp311") << "3.11=8_cp311" << "3.11=8_cp311t 3.12=8_cp311";
        QTest::newRow("a * cuda*_*1") << "1=cuda12_h1" << "1=cuda1 1=cpu_1";
        QTest::newRow("a * ^py3\\d+$ # why") << "1=py311" << "1=py3";
        QTest::newRow("a >= 2, <3 | 1.*.5") << "2.5=b 1.7.5=b" << "3=b 1.7=b";
        QTest::newRow("a (<2|>3),!=1.5.*") << "1.4=b 4=b" << "1.5.1=b 2.5=b";
        QTest::newRow("a ~=1.4.5") << "1.4.9=b" << "1.4.4=b 1.5=b";
        QTest::newRow("a 9[version='>=1,<2', build=py*, subdir=noarch]") << "1.5=py_0" << "9=py_0 1.5=b";
    }

    void matchesCondaRecords() {
        const QFETCH(QString, inside);
        const QFETCH(QString, outside);
        const auto spec = parsed<CondaSpec>(QTest::currentDataTag());
        const auto matches = [&](const QString& record) {
            return spec.matches(record.section(u'=', 0, 0), record.section(u'=', 1));
        };
        QCOMPARE(spec.name(), "a");
        QCOMPARE(spec.toString(), QTest::currentDataTag());
        QCOMPARE(those(words(inside) + words(outside), matches), words(inside));
    }

    void refusesWhatIsNoCondaSpec() {
        QCOMPARE(
            thoseThatParse<CondaSpec>({"", ">=1", "a >=", "a <>1", "a >1,", "a (>1", "a ~=1", "a ~=1.2.*",
                                       "a[version=1", "a[b]", "a * ^($", "a[when=__win]", "a 1 if __win"}),
            QStringList());
    }

    void survivesDamagedInput_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : pythonFuzzTargets().keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void survivesDamagedInput() {
        const QFETCH(QString, name);
        const FuzzTarget target = pythonFuzzTargets().value(name);
        QRandomGenerator random(1);
        int accepted = 0;
        for (const QByteArray& seed : target.seeds()) {
            QVERIFY2(isAccepted(target, seed), seed.constData());
            for (int round = 0; round < 2000; ++round)
                accepted += isAccepted(target, mutated(seed, random)) ? 1 : 0;
        }
        QVERIFY2(accepted > 100, "Hardly any damaged input got past the first check.");
    }
};

} // namespace

ENVSCOPE_SUITE(FormatsTest)
#include "formats_test.moc"
