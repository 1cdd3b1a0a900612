#include "core/base/input_error.h"
#include "core/report/graph/dll_details.h"
#include "core/report/graph/graph_export.h"
#include "core/scan/file_details.h"
#include "core/scan/single_file.h"
#include "tests/support/installs.h"
#include "tests/support/sample_graph.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QXmlStreamReader>

using namespace envscope;
using namespace envscope::test;

namespace {

QStringList namesIn(const DllGraph& graph, NodeState state) {
    QStringList names;
    for (const GraphNode& node : graph.nodes) {
        if (node.state == state)
            names.append(node.name);
    }
    names.sort();
    return names;
}

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void marksTheCulpritAndEveryAncestor() {
        const VenvMachine machine{Torch()};
        machine.write(base + "\\msvcp140.dll", msvcp140("14.29"));
        const DllGraph graph = buildGraph(machine.judge(venv));
        QCOMPARE(namesIn(graph, NodeState::AtFault), QStringList{"msvcp140.dll"});
        QCOMPARE(namesIn(graph, NodeState::Blocked),
                 (QStringList{"c10.dll", "import torch", "shm.dll", "torch", "torch_cpu.dll",
                              "torch_python.dll"}));
        QVERIFY(namesIn(graph, NodeState::Fine).contains("libiomp5md.dll"));
        QVERIFY(namesIn(buildGraph(machine.judge(venv), {.onlyProblems = true}), NodeState::Fine).isEmpty());
    }

    void blamesALeftoverNotWhatItImports() {
        const VenvMachine machine{Torch()};
        machine.write(venvLib + "\\old.dll", Pe{.imports = {{"torch_cpu.dll", {"gone"}}}});
        const DllGraph graph = buildGraph(machine.judge(venv));
        QCOMPARE(namesIn(graph, NodeState::AtFault), QStringList{"old.dll"});
        QCOMPARE(namesIn(graph, NodeState::Blocked), (QStringList{"import torch", "torch"}));
    }

    void foldsTheSystemAndKeepsDelayLoadsApart() {
        Torch torch;
        torch.needs("c10.dll", {"later.dll", {"run"}, true});
        const EnvironmentReport report = VenvMachine(torch).judge(venv);
        const DllGraph graph = buildGraph(report);
        QVERIFY(!graph.hasFault());
        QCOMPARE(namesIn(graph, NodeState::NotChecked), QStringList{"later.dll"});
        QVERIFY(!namesIn(graph, NodeState::Fine).contains("kernel32.dll"));
        QCOMPARE(std::ssize(buildGraph(report, {.showsSystem = true}).nodes),
                 std::ssize(graph.nodes) + graph.foldedCount);
        QVERIFY(toDot(graph).contains("style=dotted") && toDot(graph).contains("style=dashed"));
    }

    void laysOutWithoutOverlapAndLeftToRight() {
        const DllGraph graph = sampleGraph(80);
        const GraphLayout layout = layOut(graph);
        for (size_t node = 0; node < layout.nodes.size(); ++node) {
            QVERIFY(QRectF({}, layout.size).contains(layout.nodes[node]));
            for (size_t other = 0; other < node; ++other)
                QVERIFY(!layout.nodes[node].intersects(layout.nodes[other]));
        }
        for (size_t edge = 0; edge < graph.edges.size(); ++edge) {
            QCOMPARE(layout.edges[edge].front().x(), layout.nodes[graph.edges[edge].from].right());
            QCOMPARE(layout.edges[edge].back().x(), layout.nodes[graph.edges[edge].to].left());
            QVERIFY(layout.edges[edge].front().x() < layout.edges[edge].back().x());
        }
    }

    void untanglesWhatCanBeUntangled() {
        DllGraph graph{.nodes = std::vector<GraphNode>(7),
                       .edges = {{0, 1}, {0, 2}, {0, 3}, {1, 6}, {2, 4}, {3, 5}}};
        QCOMPARE(layOut(graph).crossings, 0);
        graph.edges = {{0, 2}, {0, 3}, {1, 2}, {1, 3}};
        QCOMPARE(layOut(graph).crossings, 1);
    }

    void drawsACycle() {
        const GraphLayout layout =
            layOut({.nodes = std::vector<GraphNode>(3), .edges = {{0, 1}, {1, 2}, {2, 1}}});
        QCOMPARE(layout.edges.at(2).back().x(), layout.nodes.at(1).right());
    }

    void namesStayTextInExports() {
        const QString name = "<b>&\"\\\x01.dll";
        const DllGraph graph{.nodes = {{.name = "import x"}, {.name = name}}, .edges = {{0, 1}}};
        QXmlStreamReader svg(toSvg(graph, layOut(graph)));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts.append(svg.readElementText());
        }
        QVERIFY(!svg.hasError());
        QVERIFY(texts.contains("<b>&\"\\?.dll"));
        QVERIFY(toDot(graph).contains("label=\"<b>&amp;\\\"\\\\?.dll\\n"));
    }

    void detailsReachTheMissingSymbolAndEveryCopy() {
        Torch torch("2.16.0");
        torch.needs("torch_cpu.dll", {"wanted.dll", {"?add@Tensor@at@@QEBA?AV12@AEBV12@@Z"}});
        const VenvMachine machine(torch);
        installWheel(machine, venvSite, "stray", "1.0",
                     {{"../../Library/bin/wanted.dll", Pe{.version = {1, 2, 3, 4}}.bytes()}});
        machine.write(system32 + "\\wanted.dll", Pe{.architecture = Architecture::X86});
        const Scan scan = machine.scan();
        const DllGraph graph = buildGraph(scan.environments.at(0));
        const auto node = std::ranges::find(graph.nodes, NodeState::AtFault, &GraphNode::state);
        QStringList lines;
        for (const wording::Section& section :
             detailsOf(scan.environments.at(0), *node,
                       readFileDetails(*machine.open(), scan, scan.environments.at(0),
                                       node->request.value_or(RequestIndex()), node->path)))
            lines += section.lines;
        QCOMPARE(lines,
                 (QStringList{venv + "\\Library\\bin\\wanted.dll", "Version: 1.2.3.4", "Package: stray 1.0",
                              "Architecture: x64", "Signer: no embedded signature", "Toolset: linker 14.29",
                              "Searched for by name, for torch_cpu.dll.",
                              "at::Tensor::add, which torch_cpu.dll needs from wanted.dll",
                              venvSite + "\\torch (the loaded file's folder): not there",
                              base + " (python.exe's folder): not there",
                              venv + "\\Library\\bin (added by code): found, and used",
                              system32 + "\\wanted.dll (unknown version): built for another processor"}));
    }

    void tracesAnExtensionInItsOwnPython() {
        const VenvMachine machine{Torch()};
        const QString extension = venvSite + "\\vision\\_C.pyd";
        machine.write(extension, Pe{.imports = {{"python311.dll"}, {"c10.dll"}}});
        QCOMPARE(outcome(traceFile(*machine.open(), machine.localPath(extension))), "loads");
        machine.write("C:\\loose\\_C.pyd", machine.read(extension));
        const DllGraph loose = buildGraph(traceFile(*machine.open(), machine.localPath("C:\\loose\\_C.pyd")));
        QCOMPARE(namesIn(loose, NodeState::AtFault), (QStringList{"c10.dll", "python311.dll"}));
        QVERIFY_THROWS_EXCEPTION(InputError,
                                 traceFile(*machine.open(), machine.localPath(venv + "\\pyvenv.cfg")));
    }
};

} // namespace

ENVSCOPE_SUITE(GraphTest)
#include "graph_test.moc"
