#include "core/report/export.h"
#include "tests/support/installs.h"
#include "tests/support/suite.h"

#include <QMutex>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

struct BrokenMachine : VenvMachine {
    BrokenMachine() : VenvMachine(Torch()) { write(base + R"(\msvcp140.dll)", msvcp140("14.29")); }
};

QString passOf(const EnvironmentReport& report) {
    if (report.isUnfinished)
        return "unfinished";
    return report.depth == Depth::Full ? "full" : "quick";
}

QByteArray jsonOf(Scan scan) {
    scan.time.clear();
    return reportBytes(scan, Format::Json);
}

class PassesTest : public QObject {
    Q_OBJECT

private slots:
    void anObserverGetsEveryQuickPassFirst() {
        const BrokenMachine machine;
        QMutex mutex;
        QStringList heard;
        const ScanObserver observer{.judged = [&](const EnvironmentReport& report) {
            const QMutexLocker lock(&mutex);
            heard.append(passOf(report));
        }};
        const Scan observed = runScan(*machine.open(), {}, false, observer);
        QCOMPARE(std::exchange(heard, {}), (QStringList{"unfinished", "unfinished", "full", "full"}));
        QCOMPARE(jsonOf(observed), jsonOf(machine.scan()));

        runScan(*machine.open(), {.depth = Depth::Quick}, false, observer);
        QCOMPARE(heard, (QStringList{"quick", "quick"}));
    }

    void cancellingBetweenThePassesKeepsTheQuickOne() {
        const BrokenMachine machine;
        std::atomic_bool cancelled = false;
        const Scan scan = runScan(*machine.open(), {{venv}}, cancelled,
                                  {.judged = [&](const EnvironmentReport&) { cancelled = true; }});
        QVERIFY(scan.wasCancelled);
        QCOMPARE(passOf(scan.environments.at(0)), "unfinished");
        QCOMPARE(outcome(scan.environments.at(0)), "fails 1114 c10.dll");
    }

    void cancellingADeepPassKeepsTheQuickOne() {
        const BrokenMachine machine;
        std::atomic_bool cancelled = false;
        const Scan scan = runScan(*machine.open(), {{venv}}, cancelled,
                                  {.progressed = [&](const QString&, int, int) { cancelled = true; }});
        QCOMPARE(passOf(scan.environments.at(0)), cancelled ? "unfinished" : "full");
        QCOMPARE(outcome(scan.environments.at(0)), "fails 1114 c10.dll");
    }
};

} // namespace

ENVSCOPE_SUITE(PassesTest)
#include "passes_test.moc"
