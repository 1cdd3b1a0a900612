#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "tests/support/faulty_files.h"
#include "tests/support/suite.h"
#include "tests/support/test_machine.h"

#include <QJsonArray>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

class DiskTest : public QObject {
    Q_OBJECT

private slots:
    void findsNamesInAnyCaseAndShowsTheirOwn() {
        const TestMachine machine;
        machine.write(R"(D:\Données\模型\Torch.DLL)", "x");
        QCOMPARE(machine.open()->disk().file("d:/DONNÉES/模型/torch.dll"), R"(D:\Données\模型\Torch.DLL)");
    }

    void listsInTheOrderOfNtfs() {
        const TestMachine machine;
        const QStringList names{"c10.dll", "c10_cuda.dll", "cublas64_12.dll", "cublasLt64_12.dll",
                                "cu_x.dll"};
        QStringList paths;
        for (const QString& name : names)
            machine.write(paths.emplace_back(R"(C:\lib\)" + name), "");
        machine.write(R"(C:\lib\notes.txt)", "");
        QCOMPARE(machine.open()->disk().files(R"(C:\lib)", u"*.dll"), paths);
    }

    void readsTextHoweverItWasSaved() {
        const TestMachine machine;
        machine.write(R"(C:\bom.txt)", "\xef\xbb\xbfh\xc3\xa9");
        machine.write(R"(C:\wide.txt)", QByteArray("\xff\xfeh\0\xe9\0", 6));
        QCOMPARE(machine.open()->disk().readText(R"(C:\bom.txt)"), "hé");
        QCOMPARE(machine.open()->disk().readText(R"(C:\wide.txt)"), "hé");
    }

    void refusesHugeText() {
        const TestMachine machine;
        machine.write(R"(C:\huge.txt)", "");
        QVERIFY(QFile::resize(machine.localPath(R"(C:\huge.txt)"), Disk::maxTextBytes + 1));
        const auto opened = machine.open();
        QVERIFY(!opened->disk().readText(R"(C:\huge.txt)"));
        QCOMPARE(noticedPaths(opened->notices().all()), QStringList{R"(C:\huge.txt)"});
    }

    void touchesNoShare() {
        const TestMachine machine;
        const auto opened = machine.open();
        QCOMPARE(opened->disk().locate(R"(\\server\tools\bin\x.dll)").error.fault, IoFault::Network);
        QCOMPARE(noticedPaths(opened->notices().all()), QStringList{R"(\\server\tools)"});
    }

    void opensNoCloudPlaceholder() {
        const TestMachine machine;
        machine.write(R"(C:\OneDrive\pyvenv.cfg)", "x");
        FaultyFiles files;
        files.inCloud = {"pyvenv.cfg"};
        QCOMPARE(machine.open(files)->disk().map(R"(C:\OneDrive\pyvenv.cfg)").error.fault,
                 IoFault::Placeholder);
        QVERIFY(!files.opened().contains("pyvenv.cfg"));
    }

    void defaultsWhatMachineJsonLeavesOut() {
        const TestMachine machine;
        QVERIFY(QFile::remove(machine.folder() + "/machine.json"));
        machine.makeFolder(R"(C:\Users\Public)");
        const auto opened = machine.open();
        QCOMPARE(opened->variable("AppData"), R"(C:\Users\sam\AppData\Roaming)");
        QCOMPARE(opened->variable("ProgramFiles"), R"(C:\Program Files)");
        QCOMPARE(opened->variable("Path"), R"(C:\Windows\System32;C:\Windows)");
        QCOMPARE(opened->expand("%UNSET%;%SystemRoot%;50%"), R"(%UNSET%;C:\Windows;50%)");
    }

    void readsTheRegistryOfMachineJson() {
        TestMachine machine;
        machine.setRegistry(R"(HKEY_LOCAL_MACHINE\Software\A\One\Deep)", {{"", "default"}, {"Count", 2}});
        machine.setRegistry(R"(HKLM\SOFTWARE\A\Two)", {{"List", QJsonArray{"x", "y"}}});
        const auto opened = machine.open();
        QCOMPARE(opened->registrySubkeys(R"(HKLM\software\a)"),
                 (QStringList{R"(HKLM\software\a\One)", R"(HKLM\software\a\Two)"}));
        QCOMPARE(opened->registryValue(R"(HKLM\Software\A\one\deep)", "").toString(), "default");
        QCOMPARE(opened->registryValue(R"(HKLM\Software\A\one\deep)", "COUNT").toInt(), 2);
        QCOMPARE(opened->registryValue(R"(HKLM\Software\A\Two)", "list").toStringList(),
                 (QStringList{"x", "y"}));
    }

    void namesWhatIsWrongWithMachineJson_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("syntax") << QByteArray("{\"os\": }") << "not valid JSON";
        QTest::newRow("a list") << QByteArray("[]") << "does not hold a JSON object";
        QTest::newRow("type") << QByteArray(R"({"environment": {"PATH": 3}})")
                              << R"("PATH" must be a string)";
    }
    void namesWhatIsWrongWithMachineJson() {
        const QFETCH(QByteArray, text);
        const QFETCH(QString, cause);
        const TestMachine machine;
        QFile file(machine.folder() + "/machine.json");
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text);
        file.close();
        try {
            machine.open();
            QFAIL("It was accepted.");
        } catch (const InputError& error) {
            QVERIFY2(error.message().text().contains("machine.json") &&
                         error.message().text().contains(cause),
                     error.what());
        }
    }

    void joinsFoldersThatDifferOnlyInCase() {
        const TestMachine machine;
        machine.write(R"(C:\users\Public\a.txt)", "");
        QVERIFY(machine.open()->disk().isFile(R"(C:\Users\Public\a.txt)"));
        QVERIFY(machine.open()->disk().isFolder(R"(C:\users\sam)"));
    }
};

} // namespace

ENVSCOPE_SUITE(DiskTest)
#include "disk_test.moc"
