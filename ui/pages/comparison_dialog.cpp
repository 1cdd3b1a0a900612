#include "ui/pages/comparison_dialog.h"

#include "ui/desktop.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace envscope::ui {

ComparisonDialog::ComparisonDialog(QWidget* parent, const Side& first, const Side& second)
    : QDialog(parent), first_(first.scan), second_(second.scan),
      firstChoice_(environmentChooser(*first_, tr("Every environment"))),
      secondChoice_(environmentChooser(*second_, tr("Every environment"))),
      summary_(new Paragraph({}, Tone::Heading)), tree_(new QTreeWidget) {
    firstChoice_->setAccessibleName(tr("Environment of the first scan"));
    secondChoice_->setAccessibleName(tr("Environment of the second scan"));
    tree_->setAccessibleName(tr("Differences"));
    tree_->setHeaderLabels({QString(), tr("First: %1").arg(first.name), tr("Second: %1").arg(second.name)});
    tree_->header()->setSectionResizeMode(QHeaderView::Stretch);
    tree_->setTextElideMode(Qt::ElideMiddle);
    tree_->setAlternatingRowColors(true);

    QHBoxLayout* pair =
        row({new Line(tr("Compare")), firstChoice_, new Line(tr("with")), secondChoice_}, firstChoice_);
    pair->setStretchFactor(secondChoice_, 1);
    QVBoxLayout* layout = column({summary_, holding(pair)}, 10);
    layout->addWidget(tree_, 1);
    auto* gap = new QWidget;
    layout->addLayout(row({gap, button(tr("Copy as Markdown"), [this] { copyText(markdown_); }),
                           button(tr("Close"), [this] { reject(); })},
                          gap));
    layout->setContentsMargins(20, 16, 20, 16);
    setLayout(layout);
    for (const QComboBox* choice : {firstChoice_, secondChoice_})
        connect(choice, &QComboBox::currentIndexChanged, this, &ComparisonDialog::compare);

    setWindowTitle("EnvScope");
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(1100, 680).boundedTo(parent->window()->size()));
    compare();
    tree_->setFocus();
    open();
}

void ComparisonDialog::compare() {
    const EnvironmentPair chosen{firstChoice_->currentData().toString(),
                                 secondChoice_->currentData().toString()};
    tree_->clear();
    markdown_.clear();
    if (chosen.first.isEmpty() != chosen.second.isEmpty()) {
        job_.drop();
        summary_->say(tr("Choose an environment of the other scan too."));
        return;
    }
    job_.start(
        [first = first_, second = second_, chosen](const Job::Link&) {
            if (chosen.first.isEmpty())
                return compareScans(*first, *second);
            return compareScans(*first, *second, chosen);
        },
        [this](const std::vector<Difference>& differences) { present(differences); },
        [this](const QString& message) { summary_->say(message); });
}

void ComparisonDialog::present(const std::vector<Difference>& differences) {
    const Document document = comparisonReport(differences);
    markdown_ = toMarkdown(document);
    summary_->say(summaryOf(differences));
    QTreeWidgetItem* kind = nullptr;
    QTreeWidgetItem* group = nullptr;
    for (const Block& block : document) {
        if (block.kind == Block::Kind::Heading) {
            kind = group = new QTreeWidgetItem(tree_, {block.text});
            QFont bold = tree_->font();
            bold.setBold(true);
            kind->setFont(0, bold);
        } else if (block.kind == Block::Kind::Quiet) {
            group = new QTreeWidgetItem(kind, {block.text});
            group->setFirstColumnSpanned(true);
        }
        for (size_t row = 1; row < block.rows.size(); ++row) {
            auto* item = new QTreeWidgetItem(group);
            int column = 0;
            for (const Cell& cell : block.rows[row]) {
                item->setText(column, cell.text);
                item->setToolTip(column++, plainToolTip(cell.text));
            }
        }
    }
    tree_->expandAll();
}

} // namespace envscope::ui
