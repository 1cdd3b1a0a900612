#include "core/knowledge/advised_builds.h"
#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/tables.h"
#include "core/knowledge/torch_releases.h"
#include "core/report/plain_answers.h"
#include "core/scan/build_advice.h"
#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

using namespace envscope;
using namespace envscope::test;

namespace {

Inventory inventoryWith(const QString& capability, const QString& driver) {
    return {.nvidia = NvidiaDriver{driver, "nvml", {{"Card", capability}}}, .hasNvidiaCard = true};
}

/// Each kind of card in the tables, with each of their drivers that it can have.
std::set<std::pair<QString, QString>> cardsWithTheirDrivers() {
    std::set<std::pair<QString, QString>> pairs;
    for (const QJsonObject& card : verifiedRows(readTable("gpus")["gpus"])) {
        for (const QJsonObject& release : verifiedRows(readTable("cuda_releases")["releases"])) {
            for (const char* key : {"driver", "minimum_driver"}) {
                const int capability = capabilityNumber(card["capability"].toString());
                if (canHaveDriver(capability, toVersion(release[key])) &&
                    capability <= capabilityNumber(release["capability_to"].toString()))
                    pairs.emplace(card["capability"].toString(), release[key].toString());
            }
        }
    }
    return pairs;
}

Torch torchOf(const AdvisedBuild& build) {
    const QString version = build.request.requirements.first().section("==", 1);
    const QString tag = build.request.index.section(u'/', -1);
    const std::vector<TorchWheel>& wheels = torchReleaseLike(version)->wheels;
    const TorchWheel& wheel = *std::ranges::find(wheels, tag, &TorchWheel::tag);
    QStringList kernels;
    for (const KernelTarget& target : wheel.kernels)
        kernels.append((target.isPtx ? "ptx" : "") + QString::number(target.sm));
    return cudaTorch(version + u'+' + tag, wheel.cuda, kernels.join(u' '));
}

class BuildAdviceTest : public QObject {
    Q_OBJECT

private slots:
    void everyAdvisedTorchPassesTheRules() {
        int judged = 0;
        QMap<QString, std::shared_ptr<VenvMachine>> machines;
        for (const auto& [capability, driver] : cardsWithTheirDrivers()) {
            const AdvisedBuild build = adviseBuild("torch", inventoryWith(capability, driver), {3, 11});
            if (!build.usesGpu())
                continue;
            std::shared_ptr<VenvMachine>& machine =
                machines[build.request.requirements.first() + build.request.index];
            if (!machine)
                machine = std::make_shared<VenvMachine>(torchOf(build));
            machine->setCards({capability}, driver);
            const Scan scan = machine->scan({.environments = {venv}, .depth = Depth::Quick});
            const QString result = findings(scan.environments.at(0)).join(u' ') +
                                   gpuAnswerOf(scan.environments.at(0), scan.inventory).brief;
            QVERIFY2(result.startsWith("Yes"), qPrintable(capability + u' ' + driver + u' ' + result));
            ++judged;
        }
        QVERIFY(judged > 150);
    }

    void everyOtherAdvisedBuildSuitsItsCardAndDriver() {
        for (const auto& [capability, driver] : cardsWithTheirDrivers()) {
            for (const Os os : {Os::Kind::Windows, Os::Kind::Linux}) {
                Inventory inventory = inventoryWith(capability, driver);
                inventory.os = os;
                for (const char* framework : {"tensorflow", "jax", "onnxruntime"}) {
                    const AdvisedBuild build = adviseBuild(framework, inventory, {3, 12});
                    const std::optional<CudaRelease> cuda = cudaRelease(build.platform.section("CUDA ", 1));
                    QVERIFY(!cuda || (inventory.driverVersion() >= cuda->minimumDriver &&
                                      capabilityNumber(capability) >= cuda->oldestCapability));
                }
            }
        }
    }

    void suitsTheCard_data() {
        QTest::addColumn<QString>("vendor");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("platforms");
        const auto add = [](const char* vendor, const char* name, const char* platforms) {
            QTest::newRow(name) << vendor << name << platforms;
        };
        add("amd", "AMD Radeon RX 7900 XTX", "ROCm 7.14, CPU, CPU, DirectML");
        add("amd", "AMD Radeon RX 580", "CPU, CPU, CPU, DirectML");
        add("intel", "Intel(R) Arc(TM) B580 Graphics", "XPU, CPU, CPU, DirectML");
        add("intel", "Intel(R) UHD Graphics 630", "CPU, CPU, CPU, DirectML");
        add("", "none", "CPU, CPU, CPU, CPU");
    }
    void suitsTheCard() {
        const QFETCH(QString, vendor);
        const QFETCH(QString, name);
        TestMachine machine;
        if (!vendor.isEmpty())
            machine.setOnlyCard(vendor, name);
        QStringList platforms;
        for (const AdvisedBuild& build : adviseBuilds(machine.scan()).builds) {
            platforms.append(build.platform);
            QVERIFY(!build.withPip.lines().first().contains(u'{'));
        }
        QTEST(platforms.join(", "), "platforms");
    }

    void anOldCardKeepsACudnnThatServesIt() {
        QVERIFY(adviseBuild("onnxruntime", inventoryWith("6.1", "581.57"), {3, 12})
                    .request.requirements.contains("nvidia-cudnn-cu12<9.11"));
        QCOMPARE(
            adviseBuild("onnxruntime", inventoryWith("7.5", "576.02"), {3, 12}).request.requirements.size(),
            1);
        VenvMachine machine;
        installOnnxruntime(machine);
        machine.setCards({"6.1"}, "581.57");
        QVERIFY(bestCommand(machine.judge(venv)).contains("nvidia-cudnn-cu12==9.*,<9.11"));
        machine.setCards({"8.6"}, "581.57");
        QVERIFY(bestCommand(machine.judge(venv)).endsWith("nvidia-cudnn-cu12==9.*"));
    }

    void keepsTheReleaseAndThePythonThatAreAskedFor() {
        const Inventory inventory = inventoryWith("12.0", "576.02");
        const AdvisedBuild build = adviseBuild("torch", inventory, {3, 12},
                                               SpecifierSet::parse(u"==2.7.0").value_or(SpecifierSet()));
        QCOMPARE(build.request.requirements.first() + u' ' + build.request.index,
                 "torch==2.7.0 https://download.pytorch.org/whl/cu128");
        QCOMPARE(adviseBuild("torch", inventory, {3, 8}).python, usualPython());
        QCOMPARE(adviseBuilds(VenvMachine().scan()).python, QVersionNumber(3, 11));
    }

    void saysWhenItMayBeOutOfDate() {
        const QDate made = dateOfAdvice();
        QCOMPARE(doubtsAboutAdvice(inventoryWith("12.0", "591.74"), made.addDays(30)).size(), 0);
        QCOMPARE(doubtsAboutAdvice(inventoryWith("12.0", "591.74"), made.addDays(300)).size(), 1);
        QCOMPARE(doubtsAboutAdvice(inventoryWith("14.0", "700.10"), made).size(), 2);
    }
};

} // namespace

ENVSCOPE_SUITE(BuildAdviceTest)
#include "build_advice_test.moc"
