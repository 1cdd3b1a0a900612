#include "core/repair/confirm.h"
#include "tests/support/repairs.h"
#include "tests/support/sample_imports.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

class ScopeTest : public QObject {
    Q_OBJECT

private slots:
    void onlyFrameworksAndProblemsAreRunForReal() {
        EnvironmentReport report = scanOfManyImports().environments.at(0);
        QCOMPARE(processesToConfirm(report), std::vector<size_t>{0});
        addDoubts(report);
        QCOMPARE(processesToConfirm(report), (std::vector<size_t>{0, 198, 199}));
        QCOMPARE(processesToConfirm(narrowedTo(report, 7)), std::vector<size_t>{0});
        addMissingPackage(report);
        const std::vector<size_t> many = processesToConfirm(report);
        QCOMPARE(many.size(), maxRealRuns);
        QCOMPARE((std::vector{many.at(0), many.at(1), many.back()}), (std::vector<size_t>{0, 100, 199}));
    }

    void aFixIsJudgedDeeplyInItsOwnEnvironmentAlone() {
        VenvMachine machine{Torch()};
        machine.write(base + R"(\msvcp140.dll)", msvcp140("14.29"));
        machine.setVariable("CUDA_PATH", R"(C:\gone)");
        const Workshop workshop(openerOf(machine));
        const Scan scan = machine.scan();
        const QString id = scan.environments.at(0).findings.at(0).fixes.at(0).id;
        const ScanRequest own = outlineFix(workshop, {}, id).request;
        QCOMPARE(own.environments, QStringList{venv});
        QCOMPARE(own.depth, Depth::Full);
        QCOMPARE(outlineFix(workshop, {.depth = Depth::Quick}, id).request.depth, Depth::Quick);
        QCOMPARE(outlineFix(workshop, {}, scan.findings.at(0).fixes.at(0).id).request.depth, Depth::Quick);
        QVERIFY(failureOf([&] { outlineFix(workshop, {}, "absent"); }).contains("No finding has the fix"));
    }
};

} // namespace

ENVSCOPE_SUITE(ScopeTest)
#include "scope_test.moc"
