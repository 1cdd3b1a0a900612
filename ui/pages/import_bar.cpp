#include "ui/pages/import_bar.h"

#include "core/model/imports.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/status_icon.h"
#include "ui/widgets/text.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>

#include <algorithm>

namespace envscope::ui {
namespace {

/// The list of imports has the rest.
constexpr int maxProblemsOffered = 20;

/// Some import has a problem or a finding that the frameworks' own views would not show.
bool hasTroubleElsewhere(const EnvironmentReport& report) {
    const EnvironmentReport prominent = prominentPartOf(report);
    const auto isGrave = [](const Finding& finding) { return finding.severity != Severity::Note; };
    return std::ranges::count_if(prominent.imports, isProblem) <
               std::ranges::count_if(report.imports, isProblem) ||
           std::ranges::count_if(prominent.findings, isGrave) <
               std::ranges::count_if(report.findings, isGrave);
}

void addChoice(QComboBox& choice, const QString& caption, const QString& module, wording::Status status) {
    choice.addItem(statusIcon(markOf(status)), caption, module);
    choice.setItemData(choice.count() - 1, QString(caption + ": " + wording::label(status)),
                       Qt::AccessibleTextRole);
}

} // namespace

ImportBar::ImportBar()
    : choice_(new QComboBox), order_(new QLineEdit), complaint_(new Line({}, Tone::Quiet)),
      try_(button(tr("Try this order"), [this] { enterOrder(); })),
      confirm_(button(tr("Confirm by importing"), [this] { emit confirmationWanted(); })) {
    confirm_->setToolTip(
        tr("Runs the import for real, in a process of its own. A scan never runs an environment's code."));
    choice_->setAccessibleName(tr("Import"));
    choice_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    order_->setAccessibleName(tr("Modules to import, in order"));
    order_->setPlaceholderText(tr("Your imports, in order: PyQt5, torch"));
    order_->setObjectName("order");
    order_->setClearButtonEnabled(true);
    order_->setFixedWidth(order_->fontMetrics().horizontalAdvance(order_->placeholderText()) + 40);

    QHBoxLayout* layout = row({choice_, complaint_, order_, try_, confirm_}, complaint_);
    layout->setContentsMargins(20, 4, 20, 2);
    setLayout(layout);

    connect(choice_, &QComboBox::activated, this, [this] {
        keepChoice();
        emit importChosen();
    });
    connect(order_, &QLineEdit::returnPressed, this, &ImportBar::enterOrder);
    connect(order_, &QLineEdit::textEdited, this, [this](const QString& text) {
        if (text.isEmpty())
            enterOrder();
    });
}

std::optional<size_t> ImportBar::offer(const EnvironmentReport& report) {
    choice_->clear();
    const bool hasOthers = std::ranges::any_of(
        report.imports, [&](const ImportResult& each) { return !isProminent(report, each); });
    if (hasOthers)
        addChoice(*choice_, tr("All imports"), "", wording::statusOf(report));
    auto worst = wording::Status::NoFramework;
    int problems = 0;
    for (size_t index = 0; index < report.imports.size(); ++index) {
        const ImportResult& import = report.imports[index];
        const bool isFirst = isProminent(report, import);
        if (!import.opensProcess || (!isFirst && import.module != chosenModule_ &&
                                     (!isProblem(import) || ++problems > maxProblemsOffered)))
            continue;
        const wording::Status status = wording::statusOf(narrowedTo(report, index));
        addChoice(*choice_, import.module, import.module, status);
        if (isFirst && status < worst) {
            choice_->setCurrentIndex(choice_->count() - 1);
            worst = status;
        }
    }
    if (hasOthers && hasTroubleElsewhere(report))
        choice_->setCurrentIndex(0);
    if (const int chosen = chosenModule_ ? choice_->findData(*chosenModule_) : -1; chosen >= 0)
        choice_->setCurrentIndex(chosen);
    choice_->setVisible(choice_->count() > 1);

    const auto shown =
        std::ranges::find(report.imports, choice_->currentData().toString(), &ImportResult::module);
    if (shown == report.imports.end())
        return std::nullopt;
    return static_cast<size_t>(shown - report.imports.begin());
}

void ImportBar::keepChoice() {
    chosenModule_ = choice_->currentData().toString();
}

void ImportBar::reset() {
    chosenModule_.reset();
    order_->clear();
    complaint_->setText({});
}

void ImportBar::setReplayable(bool isReplayable) {
    order_->setVisible(isReplayable);
    try_->setVisible(isReplayable);
}

void ImportBar::setConfirmable(bool isConfirmable) {
    confirm_->setVisible(isConfirmable);
}

void ImportBar::complain(const QString& message) {
    complaint_->setText(message);
}

void ImportBar::enterOrder() {
    static const QRegularExpression separator(R"([,;\s]+)");
    QStringList modules = order_->text().split(separator, Qt::SkipEmptyParts);
    modules.removeAll("import");
    complaint_->setText({});
    emit orderEntered(modules);
}

} // namespace envscope::ui
