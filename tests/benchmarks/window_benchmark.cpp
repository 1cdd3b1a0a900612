// Times the window's first paint, a key in its filter, and the layout and panning of a graph of 500 DLLs.

#include "tests/benchmarks/timing.h"
#include "tests/support/installs.h"
#include "tests/support/sample_graph.h"
#include "tests/support/window_driver.h"
#include "ui/graph/graph_view.h"

#include <QApplication>
#include <QLineEdit>
#include <QScrollBar>
#include <QTest>

#include <fmt/core.h>

namespace {

using namespace envscope;
using namespace envscope::test;

constexpr double firstPaintLimitMs = 300;
constexpr double layoutLimitMs = 200;
/// 30 frames a second.
constexpr double frameLimitMs = 33;

double panningMs(ui::GraphView& view) {
    int frame = 0;
    return medianMs(101, [&] {
        // Back and forth, and every frame painted whole.
        view.horizontalScrollBar()->setValue(view.horizontalScrollBar()->value() +
                                             (++frame % 40 < 20 ? 10 : -10));
        view.viewport()->repaint();
    });
}

constexpr double keyLimitMs = 16;

/// 200 environments with 150 packages each.
Scan crowdedScan(Scan scan) {
    EnvironmentReport& one = scan.environments.at(0);
    for (int number = 1; number < 150; ++number)
        one.environment.packages.push_back({QString("package-%1").arg(number), "1.0"});
    scan.environments.resize(200, EnvironmentReport(one));
    for (int number = 0; EnvironmentReport& report : scan.environments)
        report.environment.path = profile + QString("\\project%1").arg(number++);
    scan.saved = SavedAs();
    return scan;
}

/// Of the slowest key of a word that is typed and deleted again, with the painting that follows it.
double keyMs(WindowDriver& driver, const QString& tab, const QString& word) {
    driver.openTab(tab);
    QLineEdit* filter = driver.visible<QLineEdit>().at(0);
    double slowest = 0;
    for (qsizetype length = 0; length < word.size(); ++length) {
        for (const auto& [from, to] : {std::pair(length, length + 1), std::pair(length + 1, length)}) {
            std::vector<double> times;
            for (int round = 0; round < 5; ++round) {
                filter->setText(word.left(from));
                QCoreApplication::processEvents();
                QElapsedTimer timer;
                timer.start();
                filter->setText(word.left(to));
                QCoreApplication::processEvents();
                times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            }
            std::ranges::sort(times);
            slowest = std::max(slowest, times.at(2));
        }
    }
    return slowest;
}

} // namespace

int main(int argc, char** argv) {
    const VenvMachine machine{Torch()};
    QElapsedTimer sinceStart;
    sinceStart.start();
    const QApplication application(argc, argv);
    ui::prepareApplication();
    WindowDriver driver(machine);
    driver.window().repaint();
    const auto firstPaint = static_cast<double>(sinceStart.elapsed());
    driver.waitForScan();

    driver.session().showSaved(crowdedScan(machine.scan({{venv}})), {});
    const double key =
        std::max({keyMs(driver, "Overview", "ject12"), keyMs(driver, "All packages", "ge-12")});

    const DllGraph graph = sampleGraph(500);
    GraphLayout layout;
    const double laying = medianMs(5, [&] { layout = layOut(graph); });
    ui::GraphView view;
    view.resize(1000, 560);
    const double filling = medianMs(3, [&] { view.setGraph(graph, layout); });
    view.show();
    if (!QTest::qWaitForWindowExposed(&view))
        return 2;
    const double whole = panningMs(view);
    view.zoom(1 / view.transform().m11());
    const double actualSize = panningMs(view);

    fmt::print("From the start of the application to the painted window: {:.0f} ms\n", firstPaint);
    fmt::print("{} nodes, {} edges: layout {:.0f} ms, scene {:.0f} ms\n", graph.nodes.size(),
               graph.edges.size(), laying, filling);
    fmt::print("A frame while panning: {:.1f} ms at actual size, {:.1f} ms with all in view\n", actualSize,
               whole);
    fmt::print("The slowest key in the filter, with 200 environments and 30,000 packages: {:.1f} ms\n", key);
    const bool meetsTargets = key < keyLimitMs && firstPaint < firstPaintLimitMs && laying < layoutLimitMs &&
                              qMax(whole, actualSize) < frameLimitMs;
    fmt::print("Targets ({} ms, {} ms, {} ms, {} ms): {}\n", firstPaintLimitMs, layoutLimitMs, frameLimitMs,
               keyLimitMs, meetsTargets ? "met" : "MISSED");
    return meetsTargets ? 0 : 1;
}
