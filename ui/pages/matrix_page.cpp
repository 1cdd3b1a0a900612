#include "ui/pages/matrix_page.h"

#include "core/report/import_wording.h"
#include "ui/pages/chain_panel.h"
#include "ui/pages/environment_table.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/status_icon.h"
#include "ui/widgets/text.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSortFilterProxyModel>

namespace envscope::ui {

class MatrixFilter : public QSortFilterProxyModel {
public:
    explicit MatrixFilter(MatrixModel* model) : QSortFilterProxyModel(model), model_(model) {
        setSourceModel(model);
        setSortRole(Qt::UserRole);
    }

    void setText(const QString& text) {
        text_ = text.trimmed().toLower();
        invalidate();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override {
        return model_->wordsAt(row).contains(text_);
    }

private:
    MatrixModel* model_;
    QString text_;
};

namespace {

constexpr int importsColumn = static_cast<int>(linkCount) + 1;

QVariant environmentCell(const EnvironmentReport& report, int row, int role) {
    if (role == Qt::UserRole)
        return row;
    const wording::Status status = wording::statusOf(report);
    switch (role) {
    case Qt::DisplayRole: return wording::shortName(report.environment);
    case Qt::DecorationRole: return statusIcon(markOf(status));
    case Qt::ToolTipRole: return plainToolTip(report.environment.path);
    case Qt::AccessibleTextRole: return QString(report.environment.path + ": " + wording::label(status));
    default: return {};
    }
}

QString captionOf(const Link& link) {
    if (link.status == LinkStatus::NotNeeded)
        return {};
    return link.used;
}

QVariant linkCell(const Link& link, int role) {
    switch (role) {
    case Qt::DisplayRole: return captionOf(link);
    case Qt::DecorationRole: return statusIcon(link.status);
    case Qt::ToolTipRole: return plainToolTip(describe(link));
    case Qt::AccessibleTextRole: return describe(link);
    case Qt::UserRole: return -static_cast<int>(link.status);
    default: return {};
    }
}

/// It has the form of a link, though it stands beside the chain.
Link importsLink(const EnvironmentReport& report) {
    const ImportTally tally = tallyOf(report);
    Link link{
        .status = LinkStatus::Fine, .used = wording::describe(tally), .title = MatrixModel::tr("Imports")};
    if (tally.failing > 0)
        link.status = report.isBroken() ? LinkStatus::Broken : LinkStatus::Warning;
    else if (tally.unknown > 0 || report.isUnfinished || report.startup.verdict != Verdict::Loads)
        link.status = LinkStatus::NotChecked;
    else if (tally.total() == 0)
        link.status = LinkStatus::NotNeeded;
    return link;
}

QVariant importsCell(const EnvironmentReport& report, int role) {
    if (role != Qt::DisplayRole)
        return linkCell(importsLink(report), role);
    if (report.isUnfinished)
        return wording::label(wording::Status::Unfinished);
    const ImportTally tally = tallyOf(report);
    if (tally.total() == 0)
        return {};
    return MatrixModel::tr("%1 of %2").arg(tally.loading).arg(tally.total());
}

QLayout* legend() {
    QHBoxLayout* layout = row({});
    int position = 0;
    for (const LinkStatus status : {LinkStatus::Broken, LinkStatus::Blocked, LinkStatus::Warning,
                                    LinkStatus::NotChecked, LinkStatus::Fine, LinkStatus::NotNeeded}) {
        layout->insertWidget(position++, new StatusMark(status, 16, {}));
        layout->insertWidget(position++, new Line(label(status) + "    ", Tone::Quiet));
    }
    layout->setSpacing(4);
    return layout;
}

} // namespace

void MatrixModel::setScan(const ScanPtr& scan) {
    beginResetModel();
    scan_ = scan;
    chains_.clear();
    words_.clear();
    for (const EnvironmentReport& report : scan->environments) {
        chains_.push_back(chainOf(report, scan->inventory));
        words_.append(wordsOf(report));
    }
    endResetModel();
}

int MatrixModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(chains_.size());
}

int MatrixModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : importsColumn + 1;
}

QVariant MatrixModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (index.column() == 0)
        return environmentCell(reportAt(index.row()), index.row(), role);
    if (index.column() == importsColumn)
        return importsCell(reportAt(index.row()), role);
    const auto link = static_cast<size_t>(index.column() - 1);
    return linkCell(chains_.at(static_cast<size_t>(index.row())).at(link), role);
}

QVariant MatrixModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (section == 0)
        return tr("Environment");
    if (section == importsColumn)
        return tr("Imports");
    const Os os = scan_ ? scan_->inventory.os : Os();
    return label(static_cast<LinkKind>(section - 1), os);
}

MatrixPage::MatrixPage(Session& session) : model_(new MatrixModel(this)), filter_(new MatrixFilter(model_)) {
    auto* table = new QTableView;
    table->setAccessibleName(tr("Environments compared"));
    table->setObjectName("matrix");
    table->setModel(filter_);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setAlternatingRowColors(true);
    table->setTextElideMode(Qt::ElideMiddle);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() * 2);
    QHeaderView* header = table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setMinimumSectionSize(table->fontMetrics().horizontalAdvance(label(LinkKind::CudaRuntime, Os())) +
                                  24);
    header->setSectionResizeMode(QHeaderView::Stretch);
    const int frameworkColumn = static_cast<int>(LinkKind::Framework) + 1;
    for (const auto& [wide, characters] : {std::pair(0, 26), std::pair(frameworkColumn, 22)}) {
        header->setSectionResizeMode(wide, QHeaderView::Interactive);
        header->resizeSection(wide, table->fontMetrics().averageCharWidth() * characters);
    }
    table->setSortingEnabled(true);
    table->sortByColumn(0, Qt::AscendingOrder);

    QVBoxLayout* layout = column({table, holding(legend())}, 8);
    layout->setContentsMargins(20, 14, 20, 10);
    setLayout(layout);
    setFocusProxy(table);

    connect(&session, &Session::changed, this, [this, table, &session] { showScan(*table, session.scan()); });
    connect(table, &QTableView::activated, this, [this](const QModelIndex& index) {
        emit environmentChosen(model_->reportAt(filter_->mapToSource(index).row()).environment.path);
    });
}

void MatrixPage::showScan(QTableView& table, const ScanPtr& scan) {
    const QModelIndex current = filter_->mapToSource(table.currentIndex());
    QString selected;
    if (current.isValid())
        selected = model_->reportAt(current.row()).environment.path;
    const int scrolled = table.verticalScrollBar()->value();
    model_->setScan(scan);
    for (int row = 0; row < model_->rowCount({}); ++row) {
        if (model_->reportAt(row).environment.path == selected)
            table.setCurrentIndex(filter_->mapFromSource(model_->index(row, current.column())));
    }
    table.doItemsLayout();
    table.verticalScrollBar()->setValue(scrolled);
}

void MatrixPage::setFilter(const QString& text) {
    filter_->setText(text);
}

} // namespace envscope::ui
