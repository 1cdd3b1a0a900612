#include "ui/graph/details_pane.h"

#include "core/report/graph/dll_details.h"
#include "core/scan/file_details.h"
#include "ui/desktop.h"
#include "ui/widgets/status_icon.h"
#include "ui/widgets/text.h"

namespace envscope::ui {

DetailsPane::DetailsPane() : Sheet(12) {
    setObjectName("details");
    setMinimumWidth(220);
}

void DetailsPane::showLegend() {
    job_.drop();
    setContent(column({sectionsView(
        {{tr("Reading the graph"),
          {tr("A DLL is a file of code that a program loads. Each box is one, and an arrow leads to what it "
              "needs."),
           tr("Select a box to see where the loader looks for it.")}},
         {tr("Arrows"),
          {tr("Solid: imported"), tr("Dashed: loaded by code"), tr("Dotted: delay-loaded, not checked")}},
         {tr("Boxes"),
          {tr("Filled red: at fault"), tr("Thick red edge: cannot load because of it"),
           tr("Dashed edge: no file")}}})}));
}

void DetailsPane::showNode(const MachineOpener& opener, const ScanPtr& scan, const EnvironmentReport& report,
                           const GraphNode& node) {
    opener_ = scan->saved ? nullptr : opener;
    if (node.origin == NodeOrigin::Start) {
        showLegend();
        return;
    }
    const std::vector<wording::Section> recorded = recordedDetails(report, node);
    job_.drop();
    if (!opener_ || !node.request) {
        present(node, recorded, {});
        return;
    }
    present(node, recorded, tr("Reading the file…"));
    job_.start(
        [open = opener_, scan, report, node](const Job::Link&) {
            return detailsOf(report, node, readFileDetails(*open(), *scan, report, *node.request, node.path));
        },
        [this, node](const std::vector<wording::Section>& sections) { present(node, sections, {}); },
        [this, node, recorded](const QString& message) { present(node, recorded, message); });
}

void DetailsPane::present(const GraphNode& node, const std::vector<wording::Section>& sections,
                          const QString& remark) {
    QWidget* text =
        holding(column({new Line(node.name, Tone::Heading), new Line(captionOf(node), Tone::Quiet)}, 0));
    QVBoxLayout* content =
        column({holding(row({new StatusMark(markOf(node.state), 22, describe(node.state)), text}, text)),
                sectionsView(sections)},
               10);
    if (!remark.isEmpty())
        content->addWidget(new Line(remark, Tone::Quiet));
    if (!node.path.isEmpty() && opener_)
        content->addLayout(row({button(tr("Show in its folder"),
                                       [this, path = node.path] { showInFileManager(opener_, path); })}));
    setContent(content);
}

} // namespace envscope::ui
