#include "core/report/graph/dll_graph.h"
#include "core/report/plain_answers.h"
#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

QString answersOf(const TestMachine& machine) {
    const Scan scan = machine.scan({{venv}});
    const EnvironmentReport& report = scan.environments.at(0);
    return worksAnswerOf(report).brief + " | " + gpuAnswerOf(report, scan.inventory).brief;
}

QString wayToTheFault(const EnvironmentReport& report) {
    const DllGraph graph = buildGraph(report, {.onlyProblems = true});
    QStringList names{graph.nodes.at(0).name};
    auto edge = std::ranges::find(graph.edges, 0U, &GraphEdge::from);
    for (; edge != graph.edges.end(); edge = std::ranges::find(graph.edges, edge->to, &GraphEdge::from))
        names.append(graph.nodes.at(edge->to).name);
    return names.join(" > ");
}

class PlainAnswersTest : public QObject {
    Q_OBJECT

private slots:
    void aCpuTorchBesideACardIsTheHeadline() {
        VenvMachine machine{Torch()};
        QCOMPARE(answersOf(machine), "Yes | No: a CPU build");
        QCOMPARE(wording::headline(machine.scan({{venv}})), "No error was found in this Python environment.");
        machine.setCards({"8.6"});
        QCOMPARE(answersOf(machine), "Yes, with a warning | No: a CPU build");
        QCOMPARE(wording::headline(machine.scan({{venv}})),
                 "This Python environment will not use the graphics card.");
    }

    void aCudaTorchNeedsItsCardAndDriver() {
        VenvMachine machine(cudaTorch());
        machine.setCards({"8.6"});
        QCOMPARE(answersOf(machine), "Yes | Yes: Card 8.6");
        machine.setCards({"8.6"}, "472.12");
        QCOMPARE(answersOf(machine), "No | No");
        machine.setCards({"8.6"});
        machine.setVariable("CUDA_VISIBLE_DEVICES", "-1");
        QVERIFY(answersOf(machine).endsWith("| No"));
        machine.remove(venvLib + "\\c10.dll");
        QCOMPARE(answersOf(machine), "No | Not until it works");
    }

    void theBuildIsAtFaultAndNotTheCard() {
        VenvMachine machine(cudaTorch());
        machine.setCards({"6.1"}, "576.02");
        const Scan scan = machine.scan({{venv}});
        const Chain chain = chainOf(scan.environments.at(0), scan.inventory);
        QCOMPARE(chain.at(static_cast<size_t>(LinkKind::Gpu)).status, LinkStatus::Blocked);
        QCOMPARE(chain.at(static_cast<size_t>(LinkKind::Framework)).status, LinkStatus::Broken);
    }

    void aQuickScanNeverSaysThatItWorks() {
        const Scan scan = VenvMachine(Torch()).scan({.environments = {venv}, .depth = Depth::Quick});
        QCOMPARE(worksAnswerOf(scan.environments.at(0)).brief, "No error found");
    }

    void aFileIsASharedCauseAndAPackageIsNot() {
        const VenvMachine machine{Torch()};
        const QString other = profile + "\\other\\.venv";
        makeVenv(machine, other, base);
        Torch().installWithPip(machine, other + "\\Lib\\site-packages");
        for (const QString& prefix : {venv, other})
            installWheel(machine, prefix + "\\Lib\\site-packages", "app", "1", {{"app.py", "import yaml"}});
        QCOMPARE(sharedCausesOf(machine.scan()).size(), 0);
        machine.write(base + "\\msvcp140.dll", msvcp140("14.29"));
        const Scan scan = machine.scan();
        QCOMPARE(sharedCausesOf(scan).at(0).environments.size(), 2);
    }

    void theGraphRunsThroughThePythonFiles() {
        const VenvMachine machine;
        installWheel(machine, venvSite, "app", "1",
                     {{"app/__init__.py", "from app import inner"},
                      {"app/inner.py", "from app import fast"},
                      {"app/fast.pyd", Pe{.imports = {{"wanted.dll"}}, .exports = {"PyInit_fast"}}.bytes()},
                      {"plain.py", "import absent"}});
        QCOMPARE(wayToTheFault(machine.judge(venv, {"app"})),
                 "import app > app\\__init__.py > app\\inner.py > fast.pyd > wanted.dll");
        QCOMPARE(wayToTheFault(machine.judge(venv, {"plain"})),
                 "import plain > site-packages\\plain.py > absent");
    }
};

} // namespace

ENVSCOPE_SUITE(PlainAnswersTest)
#include "plain_answers_test.moc"
