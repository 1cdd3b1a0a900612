#include "ui/graph/graph_page.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/report/export.h"
#include "core/report/graph/graph_export.h"
#include "ui/graph/details_pane.h"
#include "ui/graph/graph_tree.h"
#include "ui/graph/graph_view.h"
#include "ui/widgets/text.h"

#include <QBuffer>
#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QSplitter>
#include <QStackedWidget>

#include <algorithm>

namespace envscope::ui {
namespace {

QByteArray encode(const QString& suffix, const DllGraph& graph, const GraphLayout& layout,
                  const QImage& picture) {
    if (suffix == u"svg")
        return toSvg(graph, layout);
    if (suffix == u"dot")
        return toDot(graph);
    QBuffer png;
    if (suffix != u"png" || !picture.save(&png, "PNG"))
        throw InputError(Message::tr("The graph was not saved: its name must end in .svg, .png or .dot."));
    return png.data();
}

} // namespace

GraphPage::GraphPage()
    : search_(new QLineEdit), onlyProblems_(new QCheckBox(tr("Only &problems"))),
      showSystem_(new QCheckBox(tr("S&ystem DLLs"))), asTree_(new QCheckBox(tr("As a &tree"))),
      view_(new GraphView), tree_(new GraphTree), details_(new DetailsPane),
      status_(new Line({}, Tone::Quiet)) {
    QVBoxLayout* layout = column({holding(makeControls())}, 6);
    auto* views = new QStackedWidget;
    views->addWidget(view_);
    views->addWidget(tree_);
    auto* splitter = new QSplitter;
    splitter->addWidget(views);
    splitter->addWidget(details_);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({7000, 3000});
    layout->addWidget(splitter, 1);
    layout->addWidget(status_);
    layout->setContentsMargins(20, 8, 20, 6);
    setLayout(layout);

    connect(asTree_, &QCheckBox::toggled, views, &QStackedWidget::setCurrentIndex);
    for (const QCheckBox* box : {onlyProblems_, showSystem_}) {
        connect(box, &QCheckBox::toggled, this, [this] {
            hasChosenView_ = true;
            rebuild();
        });
    }
    connect(view_, &GraphView::picked, this, [this](size_t node) {
        tree_->select(node);
        pick(node);
    });
    connect(tree_, &GraphTree::picked, this, [this](size_t node) {
        view_->select(node);
        pick(node);
    });
    connect(search_, &QLineEdit::returnPressed, this, &GraphPage::findNext);
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (!text.isEmpty())
            onlyProblems_->setChecked(false);
        view_->highlight(text);
        selected_.reset();
        findNext();
    });
}

QLayout* GraphPage::makeControls() {
    search_->setPlaceholderText(tr("Find a DLL"));
    search_->setAccessibleName(tr("Find a DLL"));
    search_->setClearButtonEnabled(true);
    search_->setMaximumWidth(220);
    QHBoxLayout* controls = row({search_, onlyProblems_, showSystem_, asTree_});
    const auto addViewButton = [&](const QString& caption, const QString& name,
                                   const std::function<void()>& pressed) {
        QPushButton* made = button(caption, pressed);
        made->setFixedWidth(qMax(36, fontMetrics().horizontalAdvance(caption) + 28));
        made->setAccessibleName(name);
        made->setToolTip(name);
        controls->addWidget(made);
        connect(asTree_, &QCheckBox::toggled, made, &QWidget::setDisabled);
    };
    addViewButton("−", tr("Zoom out"), [this] { view_->zoom(1 / GraphView::zoomStep); });
    addViewButton("+", tr("Zoom in"), [this] { view_->zoom(GraphView::zoomStep); });
    addViewButton(tr("Fit"), tr("Fit the whole graph"), [this] { view_->fitAll(); });
    controls->addWidget(button(tr("Save…"), [this] { askWhereToSave(); }));
    return controls;
}

void GraphPage::setReport(const ScanPtr& scan, const EnvironmentReport& report, const MachineOpener& opener) {
    const bool isSame =
        report.environment.path == report_.environment.path && !report.environment.path.isEmpty();
    if (!isSame) {
        selectedName_.clear();
        hasChosenView_ = false;
        search_->clear();
    }
    scan_ = scan;
    report_ = report;
    opener_ = opener;
    if (isSame && isVisible() && !isStale_ && keepsGraph())
        return;
    isStale_ = true;
    if (isVisible())
        rebuild();
}

void GraphPage::showEvent(QShowEvent* /*event*/) {
    if (isStale_)
        rebuild();
}

bool GraphPage::keepsGraph() {
    const DllGraph graph = buildGraph(report_, {showSystem_->isChecked(), onlyProblems_->isChecked()});
    if (graph.foldedCount != graph_.foldedCount || toDot(graph) != toDot(graph_))
        return false;
    graph_ = graph;
    if (selected_)
        pick(*selected_);
    return true;
}

void GraphPage::rebuild() {
    isStale_ = false;
    selected_.reset();
    // It opens on the way to the fault, until the user says otherwise.
    if (!hasChosenView_) {
        const QSignalBlocker quiet(onlyProblems_);
        onlyProblems_->setChecked(buildGraph(report_).hasFault());
    }
    graph_ = buildGraph(report_, {showSystem_->isChecked(), onlyProblems_->isChecked()});
    layout_ = layOut(graph_);
    view_->setGraph(graph_, layout_);
    view_->highlight(search_->text());
    tree_->setGraph(graph_);
    details_->showLegend();

    const auto files =
        std::ranges::count_if(graph_.nodes, [](const GraphNode& node) { return node.request.has_value(); });
    if (files == 0 && graph_.foldedCount == 0 && !graph_.hasFault())
        status_->setText(
            tr("No DLL is loaded: either nothing was imported here, or Python does not get that far."));
    else
        status_->setText(
            tr("Files shown: %1.  System and runtime DLLs folded away: %2.  Drag to move; scroll to zoom.")
                .arg(files)
                .arg(graph_.foldedCount));
    if (graph_.isCut)
        status_->setText(tr("The graph is too large to draw whole.") + "  " + status_->text());
    const auto atFault = std::ranges::find(graph_.nodes, NodeState::AtFault, &GraphNode::state);
    QString nameAtFault;
    if (atFault != graph_.nodes.end())
        nameAtFault = atFault->name;
    select({selectedName_, nameAtFault});
}

void GraphPage::select(const QStringList& files) {
    for (const QString& file : files) {
        const auto node = std::ranges::find_if(graph_.nodes, [&](const GraphNode& each) {
            return !file.isEmpty() && (ospath::same(each.path, file) || ospath::same(each.name, file));
        });
        if (node == graph_.nodes.end())
            continue;
        const auto index = static_cast<size_t>(node - graph_.nodes.begin());
        view_->select(index);
        tree_->select(index);
        pick(index);
        return;
    }
}

void GraphPage::pick(size_t node) {
    selected_ = node;
    selectedName_ = graph_.nodes.at(node).pathOrName();
    details_->showNode(opener_, scan_, report_, graph_.nodes[node]);
}

void GraphPage::findNext() {
    const size_t first = selected_ ? *selected_ + 1 : 0;
    for (size_t step = 0; step < graph_.nodes.size() && !search_->text().isEmpty(); ++step) {
        const GraphNode& node = graph_.nodes[(first + step) % graph_.nodes.size()];
        if (node.name.contains(search_->text(), Qt::CaseInsensitive)) {
            select({node.path, node.name});
            return;
        }
    }
}

void GraphPage::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void GraphPage::askWhereToSave() {
    const QString file =
        QFileDialog::getSaveFileName(this, tr("Save the graph"), "dll-graph.svg",
                                     tr("SVG drawing (*.svg);;PNG picture (*.png);;Graphviz source (*.dot)"));
    if (!file.isEmpty())
        saveAs(file);
}

void GraphPage::saveAs(const QString& file) {
    const QString suffix = QFileInfo(file).suffix().toLower();
    const QString shown = QDir::toNativeSeparators(file);
    QImage picture;
    if (suffix == u"png")
        picture = view_->picture();
    saving_.start(
        [file, suffix, graph = graph_, layout = layout_, picture](const Job::Link&) {
            saveWhole(file, encode(suffix, graph, layout, picture));
            return true;
        },
        [this, shown](bool) { status_->setText(tr("Saved as %1").arg(shown)); },
        [this](const QString& message) { status_->setText(message); });
}

} // namespace envscope::ui
