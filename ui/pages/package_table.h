#pragma once

#include "core/scan/package_facts.h"
#include "ui/session.h"
#include "ui/widgets/table.h"

namespace envscope::ui {

/// The packages of one environment or of all. What a scan does not hold is read when the table shows.
class PackageTable : public Table {
    Q_OBJECT

public:
    enum class Span { OneEnvironment, AllEnvironments };

    PackageTable(Session& session, Span span);
    /// `only` is one of the scan's own reports, or null for all.
    void setScan(const ScanPtr& scan, const EnvironmentReport* only = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fill();

    Session& session_;
    ScanPtr scan_;
    const EnvironmentReport* only_ = nullptr;
    bool isStale_ = false;
    Job job_;
};

} // namespace envscope::ui
