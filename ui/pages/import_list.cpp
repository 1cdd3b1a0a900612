#include "ui/pages/import_list.h"

#include "core/model/imports.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/status_icon.h"
#include "ui/widgets/text.h"

#include <QLineEdit>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QTreeView>

#include <algorithm>

namespace envscope::ui {
namespace {

QList<QStandardItem*> rowOf(const ImportResult& import) {
    const QString why = import.verdict == Verdict::Unknown ? import.reason.text() : import.message;
    auto* details = new QStandardItem(why.simplified());
    details->setToolTip(plainToolTip(why));
    return {new QStandardItem(statusIcon(markOf(import)), import.module), new QStandardItem(import.version),
            new QStandardItem(wording::outcomeOf(import)), details};
}

std::vector<const ImportResult*> inShownOrder(const EnvironmentReport& report) {
    std::vector<const ImportResult*> imports;
    imports.reserve(report.imports.size());
    for (const ImportResult& import : report.imports)
        imports.push_back(&import);
    std::ranges::stable_sort(imports, {}, [&](const ImportResult* each) {
        const bool isFirst = isProminent(report, *each);
        return std::tuple(!isFirst, !isFirst && !isFailure(*each), !isFirst && !isProblem(*each));
    });
    return imports;
}

} // namespace

ImportList::ImportList()
    : search_(new QLineEdit), model_(new QStandardItemModel(this)), filter_(new QSortFilterProxyModel(this)),
      view_(new QTreeView) {
    search_->setPlaceholderText(tr("Find a module"));
    search_->setAccessibleName(tr("Find a module"));
    search_->setObjectName("module");
    search_->setClearButtonEnabled(true);
    search_->setMaximumWidth(260);
    model_->setHorizontalHeaderLabels({tr("Module"), tr("Version"), tr("Import"), tr("Why")});
    filter_->setSourceModel(model_);
    filter_->setFilterKeyColumn(-1);
    filter_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    view_->setModel(filter_);
    view_->setAccessibleName(tr("Imports"));
    view_->setObjectName("imports");
    view_->setRootIsDecorated(false);
    view_->setUniformRowHeights(true);
    view_->setAlternatingRowColors(true);
    view_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    for (const auto& [section, characters] : {std::pair(0, 34), std::pair(1, 16), std::pair(2, 26)})
        view_->setColumnWidth(section, fontMetrics().averageCharWidth() * characters);

    const auto diagnose = [this] { emit diagnosisWanted(currentModule()); };
    QPushButton* graph = button(tr("Show its graph"), [this] { emit graphWanted(currentModule()); });
    QVBoxLayout* layout =
        column({holding(row({search_, button(tr("Show its diagnosis"), diagnose), graph})), view_}, 6);
    layout->setContentsMargins(20, 8, 20, 12);
    setLayout(layout);

    connect(search_, &QLineEdit::textChanged, this,
            [this](const QString& text) { filter_->setFilterFixedString(text.trimmed()); });
    connect(search_, &QLineEdit::returnPressed, this, diagnose);
    connect(view_, &QTreeView::activated, this, diagnose);
}

void ImportList::setReport(const EnvironmentReport& report) {
    const bool isSame = std::exchange(environment_, report.environment.path) == report.environment.path;
    const QString selected = view_->currentIndex().siblingAtColumn(0).data().toString();
    const int scrolled = view_->verticalScrollBar()->value();
    model_->removeRows(0, model_->rowCount());
    for (const ImportResult* import : inShownOrder(report))
        model_->appendRow(rowOf(*import));
    if (!isSame) {
        search_->clear();
        return;
    }
    if (const QStandardItem* item = model_->findItems(selected).value(0))
        view_->setCurrentIndex(filter_->mapFromSource(item->index()));
    view_->doItemsLayout();
    view_->verticalScrollBar()->setValue(scrolled);
}

void ImportList::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

QString ImportList::currentModule() const {
    return filter_->index(std::max(view_->currentIndex().row(), 0), 0).data().toString();
}

} // namespace envscope::ui
