// Times the window's first paint, and the layout and panning of a graph of 500 DLLs.

#include "tests/benchmarks/timing.h"
#include "tests/support/installs.h"
#include "tests/support/sample_graph.h"
#include "tests/support/window_driver.h"
#include "ui/graph/graph_view.h"

#include <QApplication>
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
    const bool meetsTargets =
        firstPaint < firstPaintLimitMs && laying < layoutLimitMs && qMax(whole, actualSize) < frameLimitMs;
    fmt::print("Targets ({} ms, {} ms, {} ms): {}\n", firstPaintLimitMs, layoutLimitMs, frameLimitMs,
               meetsTargets ? "met" : "MISSED");
    return meetsTargets ? 0 : 1;
}
