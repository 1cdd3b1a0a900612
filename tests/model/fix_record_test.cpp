#include "core/model/fix_record.h"
#include "tests/support/suite.h"

using namespace envscope;

namespace {

QStringList fieldsOf(const FixRecord& record) {
    QStringList fields;
    const auto add = [&](const QString& name, const QStringList& words) {
        if (!words.join(QString()).isEmpty())
            fields.append(name + u' ' + words.join(u' '));
    };
    add("paths", record.paths);
    add("folder", {record.folder});
    add("preparation", record.preparation.value(0));
    add("command", record.command);
    add("variables", record.variables.keys() + record.variables.values());
    add("url", {record.url});
    return fields;
}

class FixRecordTest : public QObject {
    Q_OBJECT

private slots:
    void everyActionSurvivesItsRecord_data() {
        using Effect = StartupLine::Effect;
        using Edit = Variable::Edit;
        QTest::addColumn<Fix>("fix");
        QTest::addColumn<QStringList>("published");
        const Commands pip{{{"pip", "uninstall", "a"}, {"pip", "install", "b"}}, {{"A", "1"}}};
        QTest::newRow("manual") << Fix{.action = Advice{.folder = "f"}} << QStringList{"folder f"};
        QTest::newRow("open-page") << Fix{.action = Advice{"u"}} << QStringList{"url u"};
        QTest::newRow("set-aside") << Fix{.action = SetAside{{"a", "b"}}} << QStringList{"paths a b"};
        QTest::newRow("register-dll-folder")
            << Fix{.action = StartupLine{Effect::RegisterFolders, {"a"}}} << QStringList{"folder a"};
        QTest::newRow("prepend-process-path") << Fix{.action = StartupLine{Effect::PrependToPath, {"a", "b"}}}
                                              << QStringList{"paths a b", "folder a"};
        QTest::newRow("preload-dll") << Fix{.action = StartupLine{Effect::Preload, {"a"}}}
                                     << QStringList{"paths a"};
        QTest::newRow("set-variable")
            << Fix{.action = Variable{Edit::Set, "A", "1"}} << QStringList{"variables A 1"};
        QTest::newRow("remove-path-entry")
            << Fix{.action = Variable{Edit::RemoveEntry, "PATH", "f"}} << QStringList{"folder f"};
        QTest::newRow("add-path-entry")
            << Fix{.action = Variable{Edit::PrependEntry, "PATH", "f"}} << QStringList{"folder f"};
        QTest::newRow("repoint-venv")
            << Fix{.action = RepointVenv{"c", "h"}} << QStringList{"paths c", "folder h"};
        QTest::newRow("run-package-manager")
            << Fix{.action = PackageChange(), .commands = pip}
            << QStringList{"preparation pip uninstall a", "command pip install b", "variables A 1"};
        QTest::newRow("install-redistributable")
            << Fix{.action = InstallRuntime{"u"}, .commands = {{{"winget", "install"}}}}
            << QStringList{"command winget install", "url u"};
    }
    void everyActionSurvivesItsRecord() {
        const QFETCH(Fix, fix);
        for (const Fix& each : {fix, fixOf(recordOf(fix))}) {
            QCOMPARE(nameOf(recordOf(each).kind), QTest::currentDataTag());
            QCOMPARE(each.action.index(), fix.action.index());
            QTEST(fieldsOf(recordOf(each)), "published");
        }
    }

    void anIdGoesByTheActionAndNotByTheWords() {
        const Fix fix{.title = Message::tr("One"), .action = SetAside{{R"(C:\a.dll)"}}};
        const QString id = makeFixId(fix, R"(C:\env)", "rule");
        QCOMPARE(makeFixId({.title = Message::tr("Two"), .action = SetAside{{R"(C:\A.DLL)"}}}, R"(C:\env)",
                           "rule"),
                 id);
        QVERIFY(makeFixId({.action = SetAside{{R"(C:\b.dll)"}}}, R"(C:\env)", "rule") != id);
        QVERIFY(makeFixId(fix, R"(C:\other)", "rule") != id);
    }
};

} // namespace

ENVSCOPE_SUITE(FixRecordTest)
#include "fix_record_test.moc"
