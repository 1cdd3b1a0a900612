#pragma once

#include "ui/scan_job.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace envscope::ui {

/// Scans as soon as it is made, and lists what was found.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(const ScanJob::Work& work);

private:
    void present(const Scan& scan);

    QLabel* headline_;
    QTreeWidget* tree_;
    ScanJob job_;
};

} // namespace envscope::ui
