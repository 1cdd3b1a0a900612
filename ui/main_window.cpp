#include "ui/main_window.h"

#include "core/report/wording.h"

#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace envscope::ui {
namespace {

QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QString& what, const QString& detail = {}) {
    auto* item = new QTreeWidgetItem(parent, {what, detail});
    item->setExpanded(true);
    return item;
}

void addFinding(QTreeWidgetItem* parent, const Finding& finding) {
    QTreeWidgetItem* item = addRow(parent, wording::label(finding.severity), finding.title);
    addRow(item, MainWindow::tr("File"), finding.culprit);
    addRow(item, MainWindow::tr("Why"), finding.explanation);
    for (const Fix& fix : finding.fixes)
        addRow(item, MainWindow::tr("Fix"), fix.title);
}

} // namespace

MainWindow::MainWindow(const ScanJob::Work& work)
    : headline_(new QLabel(tr("Scanning…"))), tree_(new QTreeWidget) {
    setWindowTitle("EnvScope");
    resize(1100, 700);
    headline_->setTextFormat(Qt::PlainText);
    tree_->setColumnCount(2);
    tree_->setHeaderHidden(true);
    tree_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(headline_);
    layout->addWidget(tree_);

    connect(&job_, &ScanJob::finished, this, [this](const ScanPtr& scan) { present(*scan); });
    connect(&job_, &ScanJob::failed, headline_, &QLabel::setText);
    job_.start(work);
}

void MainWindow::present(const Scan& scan) {
    headline_->setText(scan.machineLabel.isEmpty()
                           ? wording::headline(scan)
                           : QString(scan.machineLabel + ": " + wording::headline(scan)));
    QTreeWidgetItem* root = tree_->invisibleRootItem();
    for (const EnvironmentReport& report : scan.environments) {
        QTreeWidgetItem* item =
            addRow(root, wording::label(wording::statusOf(report)), report.environment.path);
        for (const ImportResult& import : report.imports)
            addRow(item, import.module, wording::describe(import));
        for (const Finding& finding : report.findings)
            addFinding(item, finding);
    }
    for (const wording::InventoryGroup& group : wording::groupsOf(scan.inventory)) {
        QTreeWidgetItem* item = addRow(root, group.title, group.rows.empty() ? tr("None found") : QString());
        for (const wording::InventoryRow& row : group.rows)
            addRow(item, row.what, row.where);
    }
    for (const Notice& notice : scan.notices)
        addRow(root, tr("Could not be read"), notice.path + ": " + notice.message);
}

} // namespace envscope::ui
