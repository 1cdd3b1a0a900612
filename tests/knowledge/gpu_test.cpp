#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/tables.h"
#include "core/knowledge/torch_releases.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

using namespace envscope;

namespace {

std::vector<QJsonObject> rowsOf(const QJsonValue& array) {
    std::vector<QJsonObject> rows;
    for (const QVariant& row : array.toArray().toVariantList())
        rows.push_back(QJsonObject::fromVariantMap(row.toMap()));
    return rows;
}

class GpuTest : public QObject {
    Q_OBJECT

private slots:
    void aNumberNamesOneOfUnlikeCardsOnlyInTheOrderOfTheBus() {
        const std::vector<Gpu> cards{{.name = "fast", .busId = "00000000:65:00.0"},
                                     {.name = "slow", .busId = "00000000:0A:00.0"}};
        const VisibleGpus byBus = visibleGpus(cards, "0", "PCI_BUS_ID");
        QVERIFY(byBus.isSure);
        QCOMPARE(byBus.cards.at(0).name, "slow");
        QVERIFY(!visibleGpus(cards, "0").isSure);
        QVERIFY(visibleGpus(cards, "1,0").isSure);
    }

    void readsVisibleDevicesAsCudaDoes_data() {
        QTest::addColumn<QString>("value");
        QTest::addColumn<int>("count");
        const QMap<QString, int> counts{{"", 0},     {"-1", 0},          {"2", 0},      {"\"0\"", 0},
                                        {"none", 0}, {"1", 1},           {"1,-1,0", 1}, {"0, 1", 2},
                                        {"0 ", 1},   {"GPU-8932f937", 2}};
        for (auto item = counts.begin(); item != counts.end(); ++item)
            QTest::addRow("[%s]", qPrintable(item.key())) << item.key() << item.value();
    }
    void readsVisibleDevicesAsCudaDoes() {
        const QFETCH(QString, value);
        QTEST(static_cast<int>(visibleGpus({Gpu{}, Gpu{}}, value).cards.size()), "count");
    }

    void recommendsTheNewestTorchThatFits_data() {
        QTest::addColumn<int>("card");
        QTest::addColumn<QString>("driver");
        QTest::addColumn<QString>("python");
        QTest::addColumn<QString>("choice");
        QTest::newRow("GTX 10 keeps CUDA 12.6") << 61 << "581.80" << "3.12" << "2.14.1 cu126";
        QTest::newRow("RTX 50 on Python 3.9") << 120 << "591.74" << "3.9" << "2.8.0 cu129";
        QTest::newRow("not ahead of the driver") << 120 << "572.61" << "3.9" << "2.8.0 cu128";
        QTest::newRow("a driver for CUDA 11") << 86 << "516.94" << "3.11" << "2.7.1 cu118";
        QTest::newRow("RTX 50 is not given old PTX") << 120 << "591.74" << "3.8" << "";
        QTest::newRow("GT 710") << 35 << "475.14" << "3.9" << "";
    }
    void recommendsTheNewestTorchThatFits() {
        const QFETCH(int, card);
        const QFETCH(QString, driver);
        const QFETCH(QString, python);
        const auto choice = newestTorchFor({card}, QVersionNumber::fromString(driver),
                                           QVersionNumber::fromString(python), Os());
        QTEST(choice ? QString(choice->release->torch() + u' ' + choice->wheel->tag) : QString(), "choice");
    }

    void anythingNewerThanTheTablesIsNotKnown() {
        QVERIFY(minimumDriverFor("99.0").isNull());
        QVERIFY(!cudaLibrary("cublas", "99.0"));
        QCOMPARE(minimumDriverFor("12.99"), minimumDriverFor("12.0"));
        QCOMPARE(capabilityOfModel("NVIDIA GeForce GT 710"), "3.5");
        QCOMPARE(capabilityOfModel("NVIDIA GeForce GT 730"), "");
    }

    void everyRowHasASource() {
        const QMap<QString, QStringList> tables{{"cuda_releases", {"releases", "last_drivers"}},
                                                {"cuda_libraries", {"libraries"}},
                                                {"torch_releases", {"releases"}},
                                                {"framework_releases", {"releases", "numpy2"}},
                                                {"gpus", {"gpus"}},
                                                {"dll_providers", {"providers"}}};
        for (auto table = tables.begin(); table != tables.end(); ++table) {
            for (const QString& list : table.value()) {
                std::vector<QJsonObject> rows = rowsOf(readTable(table.key()).value(list));
                QVERIFY2(!rows.empty(), qPrintable(list));
                for (size_t index = 0; index < rows.size(); ++index) {
                    QVERIFY2(rows[index].value("source").toString().size() > 10, qPrintable(table.key()));
                    QVERIFY(QRegularExpression(rows[index].value("pattern").toString()).isValid());
                    std::ranges::move(rowsOf(rows[index].value("builds")), std::back_inserter(rows));
                }
            }
        }
    }

    void cudaReleasesAscend() {
        QJsonObject before;
        for (const QJsonObject& row : rowsOf(readTable("cuda_releases").value("releases"))) {
            for (const char* key : {"cuda", "driver", "minimum_driver", "capability_from", "capability_to"})
                QVERIFY2(toVersion(row.value(key)) >= toVersion(before.value(key)) &&
                             !toVersion(row.value(key)).isNull(),
                         key);
            QVERIFY(toVersion(row["minimum_driver"]) <= toVersion(row["driver"]));
            before = row;
        }
    }

    void eachCudaHasOneNameForEachLibrary() {
        const std::vector<QJsonObject> libraries = rowsOf(readTable("cuda_libraries").value("libraries"));
        for (const QJsonObject& release : rowsOf(readTable("cuda_releases").value("releases"))) {
            for (const char* name :
                 {"cudart", "cublas", "cufft", "curand", "cusolver", "cusparse", "nvrtc"}) {
                const auto count = std::ranges::count_if(libraries, [&](const QJsonObject& row) {
                    return row["library"].toString() == name &&
                           toVersion(row["cuda_from"]) <= toVersion(release["cuda"]) &&
                           toVersion(release["cuda"]) < toVersion(row["cuda_below"]) &&
                           isCudaLibraryName(row["dll"].toString());
                });
                QVERIFY2(count == 1, qPrintable(release["cuda"].toString() + name));
            }
        }
    }

    void torchWheelsAgreeWithTheirCuda() {
        const QJsonObject byPython = readTable("torch_wheels").value("by_python").toObject();
        QVersionNumber before;
        for (const TorchRelease& release : torchReleases()) {
            QVERIFY(std::exchange(before, seriesOf(release.torch())) < seriesOf(release.torch()));
            QVERIFY(release.pythonFrom <= release.pythonTo);
            const QVersionNumber last =
                toVersion(byPython[release.pythonFrom.toString()].toObject().value("last"));
            QVERIFY2(last.isNull() || QVersionNumber::fromString(release.torch()) <= last,
                     qPrintable(release.torch()));
            for (const TorchWheel& wheel : release.wheels) {
                QCOMPARE(wheel.tag, "cu" + QString(wheel.cuda).remove(u'.'));
                QVERIFY(
                    wheel.kernels.at(0).sm >=
                    cudaRelease(wheel.cuda).value_or(CudaRelease{.oldestCapability = 999}).oldestCapability);
            }
        }
    }

    void frameworkRangesFollowOneAnother() {
        for (const char* module : {"tensorflow", "onnxruntime", "ctranslate2"}) {
            QVersionNumber end;
            for (const FrameworkRelease& release : frameworkReleases(module)) {
                QVERIFY(end <= release.from && cudaRelease(release.cuda));
                const QVersionNumber offered = QVersionNumber::fromString(release.install.section("==", 1));
                QVERIFY2(offered >= release.from && (release.below.isNull() || offered < release.below),
                         qPrintable(release.install));
                end = release.below;
            }
            QVERIFY(!frameworkReleases(module).empty());
        }
    }
};

} // namespace

ENVSCOPE_SUITE(GpuTest)
#include "gpu_test.moc"
