#include "core/base/input_error.h"
#include "core/model/names.h"
#include "core/report/json_report.h"
#include "core/report/saved_scan.h"
#include "core/report/text_report.h"
#include "tests/support/as_if_live.h"
#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString rtx = "NVIDIA GeForce RTX 4060";
const QString devices = R"(HKLM\SYSTEM\CurrentControlSet\Enum\)";

/// Returns its instance id.
QString addDevice(TestMachine& machine, const QString& vendor, const QString& name, const QString& version) {
    const QString displays = "{4d36e968-e325-11ce-bfc1-08002be10318}";
    const QString driver = displays + u'\\' + vendor;
    QString instance = R"(PCI\VEN_)" + vendor + R"(&DEV_2882\4&1)";
    machine.setRegistry(devices + instance, {{"ClassGUID", displays}, {"Driver", driver}});
    machine.setRegistry(R"(HKLM\SYSTEM\CurrentControlSet\Control\Class\)" + driver,
                        {{"DriverDesc", name}, {"DriverVersion", version}});
    return instance;
}

class CardsTest : public QObject {
    Q_OBJECT

private slots:
    void tellsEachStateOfACard_data() {
        QTest::addColumn<bool>("isPresent");
        QTest::addColumn<int>("problem");
        QTest::addColumn<QString>("state");
        QTest::addColumn<QString>("finding");
        QTest::newRow("working") << true << 0 << "working" << "";
        QTest::newRow("disabled") << true << 22 << "disabled" << "error gpu-unavailable " + rtx;
        QTest::newRow("stopped") << true << 43 << "stopped" << "error gpu-unavailable " + rtx;
        QTest::newRow("taken out") << false << 0 << "absent" << "warning gpu-unavailable " + rtx;
    }
    void tellsEachStateOfACard() {
        const QFETCH(bool, isPresent);
        const QFETCH(int, problem);
        VenvMachine machine(cudaTorch());
        machine.write(system32 + R"(\nvcuda.dll)", Pe{});
        const QString instance = addDevice(machine, "10DE", rtx, "32.0.15.9174");
        AsIfLive live(machine.open());
        live.devices.insert(instance, {isPresent, problem});
        const Scan scan = runScan(live, {{venv}});
        QTEST(nameOf(scan.inventory.cards.at(0).state), "state");
        QCOMPARE(scan.inventory.hasNvidiaCard, isPresent);
        QTEST(findings(scan.environments.at(0)).join(u'\n'), "finding");
    }

    void findsEveryMakersCardsAndNoOtherDevice() {
        TestMachine machine;
        addDevice(machine, "1002", "AMD Radeon RX 7900 XTX", "32.0.21013.1000");
        addDevice(machine, "8086", "Intel(R) Arc(TM) A770 Graphics", "32.0.101.6790");
        machine.setRegistry(devices + R"(PCI\VEN_10DE&DEV_22BE\4&2)",
                            {{"ClassGUID", "{4d36e96c-e325-11ce-bfc1-08002be10318}"}});
        const Scan scan = machine.scan();
        QStringList cards;
        for (const Card& card : scan.inventory.cards)
            cards.append(QStringList{nameOf(card.vendor), card.driver, card.target}.join(u' ').trimmed());
        QCOMPARE(cards, (QStringList{"amd 32.0.21013.1000 gfx1100", "intel 32.0.101.6790"}));
        QVERIFY(scan.inventory.lacksNvidiaCard());
        QVERIFY(
            toText(scan, Colour::Off).contains("AMD Radeon RX 7900 XTX  driver 32.0.21013.1000 (gfx1100)"));
    }

    void aCardWithNoDriverHasNoClassYet() {
        VenvMachine machine(cudaTorch());
        machine.setRegistry(devices + R"(PCI\VEN_10DE&DEV_2882\4&1)",
                            {{"CompatibleIDs", QJsonArray{R"(PCI\CC_0300)"}}});
        QCOMPARE(findings(machine.judge(venv)), {"error driver-missing nvcuda.dll"});
    }

    void readsNvmlsCode_data() {
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("title");
        QTest::newRow("not loaded") << 9 << "The NVIDIA driver is installed, but not running";
        QTest::newRow("lost") << 15 << "The driver has lost the GeForce RTX 4060";
        QTest::newRow("mixed") << 18 << "The NVIDIA driver's parts are of different releases";
        QTest::newRow("no permission") << 4 << "";
    }
    void readsNvmlsCode() {
        const QFETCH(int, code);
        VenvMachine machine(cudaTorch());
        machine.write(system32 + R"(\nvcuda.dll)", Pe{});
        addDevice(machine, "10DE", rtx, "32.0.15.9174");
        machine.setFact("nvidia", QJsonObject{{"error", code}});
        const Scan scan = machine.scan({{venv}});
        QCOMPARE(scan.inventory.nvmlError, code);
        const std::vector<Finding>& found = scan.environments.at(0).findings;
        QTEST(found.empty() ? QString() : found.front().title.text(), "title");
    }

    void aStatedCardIsCheckedAndSaved() {
        TestMachine machine;
        machine.setOnlyCard("AMD", "Radeon RX 6600", "Disabled");
        QByteArray json;
        writeJson(machine.scan(), QJsonDocument::Compact, [&](const QByteArray& bytes) { json += bytes; });
        const Card card = scanFromJson(json).inventory.cards.at(0);
        QCOMPARE(card.state, CardState::Disabled);
        QCOMPARE(card.target, "gfx1032");
        machine.setOnlyCard("amd", "Radeon RX 6600", "off");
        QVERIFY_THROWS_EXCEPTION(InputError, machine.open());
    }
};

} // namespace

ENVSCOPE_SUITE(CardsTest)
#include "cards_test.moc"
