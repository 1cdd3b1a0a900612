#include "core/repair/journal.h"
#include "core/repair/planning/merged_change.h"
#include "core/repair/planning/release_search.h"
#include "core/repair/whole_repair.h"
#include "tests/support/repairs.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

/// The release that the search settles on, where those from `first` up to, but not including, `dropped` work.
QString searched(const QStringList& releases, const QString& installed, const QString& first,
                 const QString& dropped) {
    using Result = ReleaseProbe::Result;
    const auto isBelow = [](const QString& one, const QString& other) {
        return QVersionNumber::fromString(one).normalized() < QVersionNumber::fromString(other).normalized();
    };
    QString best;
    int probes = 0;
    searchReleases(installed, [&](const QString& bound) -> ReleaseProbe {
        ++probes;
        const auto above =
            std::ranges::find_if(releases, [&](const QString& each) { return !isBelow(each, bound); });
        const QString version = releases.value(above - releases.begin() - 1);
        if (version.isEmpty() || isBelow(version, first))
            return {};
        if (!isBelow(version, dropped))
            return {Result::TooNew, version};
        best = version;
        return {Result::Works, version};
    });
    return probes <= maxReleaseProbes ? best : "over the budget";
}

class PlanningTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheLastSeriesWithAName() {
        QStringList releases;
        for (int minor = 1; minor <= 30; ++minor)
            releases << QString("0.%1.0").arg(minor) << QString("0.%1.3").arg(minor);
        for (int last = 29; last >= 15; --last)
            QCOMPARE(searched(releases, "0.30.3", "0.5", QString("0.%1").arg(last + 1)),
                     QString("0.%1.3").arg(last));
        QCOMPARE(searched(releases + QStringList{"1.0.0", "1.1.0", "1.2.0"}, "1.2.0", "0.5", "0.29"),
                 "0.28.3");
        QCOMPARE(searched({"41.0.7", "42.0.8", "43.0.3", "44.0.1", "45.0.2"}, "45.0.2", "0", "42"), "41.0.7");
        QCOMPARE(searched({"0.0.8", "0.0.9", "0.0.10"}, "0.0.10", "0", "0.0.9"), "0.0.8");
        QCOMPARE(searched(releases, "0.30.3", "0", "0"), "");
    }

    void mergesWhatTheManagerCanWeighTogether() {
        using Mode = WheelRequest::Mode;
        const PackageChange all =
            merged({{.wheels = {{{"cut==1", "old==1"}, Mode::Reinstall}}},
                    {.wheels = {{{"a>=2"}}}},
                    {.wheels = {{{"old>1"}, Mode::Upgrade}}},
                    {.wheels = {{{"torch==2+cu128"}, Mode::Install, "index"}}, .choosesBuild = true}});
        QStringList requests;
        for (const WheelRequest& request : all.wheels)
            requests.append(request.requirements.join(u' '));
        QCOMPARE(requests, (QStringList{"torch==2+cu128", "a>=2 old>1", "cut==1"}));
    }

    void curesAFaultBehindAFaultAsOneEntry() {
        VenvMachine machine{Torch()};
        machine.write(base + "\\msvcp140.dll", msvcp140("14.29"));
        machine.setVariable("PYTHONHOME", "C:\\gone");
        const auto before = snapshotOf(machine);
        const Workshop workshop(openerOf(machine));
        const PreparedRepair repair = prepareRepair(workshop, {{venv}}, {});
        QCOMPARE(repair.preview.cures.size(), 2);
        QVERIFY(repair.preview.impasses.empty());
        QCOMPARE(snapshotOf(machine), before);

        const RepairOutcome outcome = applyRepair(workshop, repair);
        QCOMPARE(findings(machine.judge(venv)), QStringList());
        QCOMPARE(outcome.entry.number, 1);
        QVERIFY(failureOf([&] { applyRepair(workshop, repair); }).contains("has changed in the meantime"));
        undo(workshop, 1);
        QCOMPARE(snapshotOf(machine), before);
    }

    void leavesAnInstallerToTheUser() {
        const VenvMachine machine{Torch()};
        installRuntime(machine, system32, "14.34");
        const RepairPreview preview = prepareRepair(Workshop(openerOf(machine)), {{venv}}, {}).preview;
        QVERIFY(preview.cures.empty());
        QVERIFY(preview.impasses.at(0).choices.first().text().contains("Visual C++"));
    }
};

} // namespace

ENVSCOPE_SUITE(PlanningTest)
#include "planning_test.moc"
