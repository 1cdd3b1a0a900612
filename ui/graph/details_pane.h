#pragma once

#include "core/report/graph/dll_graph.h"
#include "ui/session.h"
#include "ui/widgets/containers.h"

namespace envscope::ui {

/// All about one DLL: at once what the scan recorded, and then what a worker reads from the disk.
class DetailsPane : public Sheet {
    Q_OBJECT

public:
    DetailsPane();
    void showLegend();
    void showNode(const MachineOpener& opener, const ScanPtr& scan, const EnvironmentReport& report,
                  const GraphNode& node);

private:
    void present(const GraphNode& node, const std::vector<wording::Section>& sections, const QString& remark);

    MachineOpener opener_;
    Job job_;
};

} // namespace envscope::ui
