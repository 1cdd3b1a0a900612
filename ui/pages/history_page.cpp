#include "ui/pages/history_page.h"

#include "core/repair/kept_files.h"
#include "core/repair/repair.h"
#include "core/report/repair_wording.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"
#include "ui/work/journeys.h"

#include <ranges>

namespace envscope::ui {

HistoryPage::HistoryPage(Session& session) : session_(session), sheet_(new Sheet) {
    setLayout(column({sheet_}));
    connect(&session, &Session::changed, this, [this] {
        if (isVisible() && !session_.isScanning())
            reload();
    });
    recovering_.start([open = session.opener()](const Job::Link&) { return recoverFixes(Workshop(open)); },
                      [this](const std::vector<Entry>& entries) {
                          for (const Entry& entry : entries)
                              emit recovered(wording::describeRecovery(entry));
                          if (!entries.empty())
                              session_.rescan();
                      },
                      // The page says so when it is opened, and the scan has its own message.
                      [](const QString&) {});
}

void HistoryPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    reload();
}

void HistoryPage::reload() {
    reading_.start(
        [open = session_.opener()](const Job::Link&) {
            const Workshop workshop(open);
            History history;
            history.entries = Journal(workshop).read(history.problems);
            for (const Entry& entry : history.entries)
                history.keptBytes.insert(entry.number, keptBytes(workshop, entry));
            return history;
        },
        [this](const History& history) { present(history); },
        [this](const QString& message) { present({.problems = {Message::verbatim(message)}}); });
}

QWidget* HistoryPage::cardOf(const Entry& entry, qint64 keptBytes) {
    auto* title = new Paragraph(wording::describe(entry), Tone::Strong);
    QPushButton* undo = nullptr;
    if (entry.canBeUndone()) {
        undo = button(tr("Undo…"), [this, entry] { startUndo(this, session_, entry); });
        undo->setAccessibleName(tr("Undo: %1").arg(entry.title));
    }
    QPushButton* free = nullptr;
    if (keptBytes > 0) {
        free = button(tr("Free %1…").arg(wording::sizeText(keptBytes)),
                      [this, entry, keptBytes] { startFreeing(this, session_, entry, keptBytes); });
        free->setAccessibleName(tr("Delete the files kept for: %1").arg(entry.title));
    }
    return new Card(
        column({holding(row({title, free, undo}, title)), sectionsView(wording::sectionsOf(entry))}));
}

void HistoryPage::present(const History& history) {
    const auto& [entries, kept, problems] = history;
    QVBoxLayout* content = column({}, 8);
    for (const Entry& entry : entries | std::views::reverse)
        content->addWidget(cardOf(entry, kept.value(entry.number)));
    if (entries.empty())
        content->addWidget(new Card(column({new Paragraph(
            tr("No fix has been applied. Those that you apply are listed here, and can be undone."))})));
    if (!problems.isEmpty())
        content->addWidget(new Card(column({sectionsView({{tr("Could not be read"), textsOf(problems)}})})));
    sheet_->setContent(content);
}

} // namespace envscope::ui
