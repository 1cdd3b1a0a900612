#include "ui/pages/overview_page.h"

#include "core/report/plain_answers.h"
#include "ui/desktop.h"
#include "ui/pages/advice_view.h"
#include "ui/pages/environment_table.h"
#include "ui/pages/finding_card.h"
#include "ui/pages/inventory_cards.h"
#include "ui/widgets/status_icon.h"
#include "ui/widgets/text.h"
#include "ui/work/journeys.h"

#include <QDesktopServices>
#include <QProgressBar>
#include <QUrl>

#include <algorithm>
#include <utility>

namespace envscope::ui {
namespace {

using wording::Status;

Status worstOf(const Scan& scan) {
    Status worst = Status::NoFramework;
    if (std::ranges::find(scan.findings, Severity::Warning, &Finding::severity) != scan.findings.end())
        worst = Status::Warning;
    for (const EnvironmentReport& report : scan.environments)
        worst = std::min(worst, wording::statusOf(report));
    return scan.wasCancelled ? std::min(worst, Status::NotChecked) : worst;
}

QWidget* savedScanCard(const Scan& scan) {
    const QString caution = OverviewPage::tr("This is a saved scan, so EnvScope applies none of its fixes "
                                             "and opens none of its paths or links. Run a "
                                             "command from it only if you trust the sender.");
    return new Card(column({new Paragraph(caution), new Paragraph(wording::originOf(scan))}));
}

QString gapsTitle(const Scan& scan) {
    if (scan.notices.empty())
        return OverviewPage::tr("Where EnvScope looked");
    return OverviewPage::tr("Where EnvScope looked, and what it could not read (%1)")
        .arg(scan.notices.size());
}

QWidget* gapsView(const Scan& scan) {
    wording::Section unread{OverviewPage::tr("Could not be read")};
    for (const Notice& notice : scan.notices)
        unread.lines.append(wording::describe(notice));
    std::vector<wording::Section> sections;
    if (!unread.lines.isEmpty())
        sections.push_back(unread);
    if (scan.search)
        sections.push_back({OverviewPage::tr("Search for environments"), wording::describe(*scan.search)});
    return new Card(column({sectionsView(sections)}));
}

} // namespace

OverviewPage::OverviewPage(Session& session)
    : session_(session), mark_(new StatusMark(LinkStatus::NotChecked, 32, {})),
      headline_(new Paragraph({}, Tone::Title)), activity_(new Line({}, Tone::Quiet)), bar_(new QProgressBar),
      lead_(new Slot), table_(new EnvironmentTable(session)), noMatch_(new Line({}, Tone::Quiet)),
      rest_(new Slot) {
    bar_->setRange(0, 0);
    bar_->setTextVisible(false);
    bar_->setFixedSize(160, 8);
    bar_->setAccessibleName(tr("Scanning"));
    progress_ =
        holding(row({bar_, activity_, button(tr("Cancel"), [this] { session_.cancel(); })}, activity_));
    headline_->setObjectName("headline");

    QHBoxLayout* title = row({mark_, headline_}, headline_);
    title->setAlignment(headline_, Qt::AlignVCenter);
    QVBoxLayout* top = column({holding(title), progress_}, 8);
    top->setContentsMargins(0, 14, 0, 0);
    QVBoxLayout* layout = column({Sheet::aligned(holding(top))}, 4);
    auto* sheet = new Sheet;
    sheet->setContent(column({lead_, table_, noMatch_, rest_}, 8));
    layout->addWidget(sheet, 1);
    setLayout(layout);
    setFocusProxy(table_);
    noMatch_->hide();

    connect(table_, &Table::chosen, this, &OverviewPage::environmentChosen);
    connect(&session, &Session::changed, this, &OverviewPage::refresh);
    connect(&session, &Session::progressed, this, &OverviewPage::showProgress);
    connect(&session, &Session::searching, this,
            [this](const QString& folder) { activity_->setText(tr("Looking in %1").arg(folder)); });
}

void OverviewPage::setFilter(const QString& text) {
    table_->setFilter(text);
    noMatch_->setText(tr("No environment matches “%1”.").arg(text));
    noMatch_->setVisible(table_->model()->rowCount() == 0 && !text.isEmpty());
}

void OverviewPage::showProgress(const QString& environment) {
    constexpr int steps = 1000;
    bar_->setRange(0, steps);
    bar_->setValue(qRound(session_.deepProgress().value_or(0) * steps));
    activity_->setText(tr("Checking every import in %1").arg(environment));
}

void OverviewPage::showHeadline(const Scan& scan) {
    if (!session_.isScanning() || scan.environments.empty()) {
        bar_->setRange(0, 0);
        activity_->setText({});
    }
    progress_->setVisible(session_.isScanning());
    if (!session_.failure().isEmpty()) {
        headline_->say(tr("The scan could not run."));
        mark_->setStatus(LinkStatus::NotChecked, wording::label(Status::NotChecked));
    } else if (session_.isScanning() && !scan.hasError()) {
        headline_->say(tr("Checking your Python environments…"));
        mark_->setStatus(LinkStatus::NotChecked, tr("Scanning"));
    } else {
        headline_->say(wording::headline(scan));
        mark_->setStatus(markOf(worstOf(scan)), wording::label(worstOf(scan)));
    }
}

void OverviewPage::refresh() {
    const ScanPtr scan = session_.scan();
    showHeadline(*scan);

    QVBoxLayout* lead = column({}, 8);
    if (scan->saved)
        lead->addWidget(savedScanCard(*scan));
    if (!session_.failure().isEmpty())
        lead->addWidget(new Card(column({new Paragraph(session_.failure())})));
    addSharedCauses(*scan, lead);
    lead_->setContent(holding(lead));
    lead_->setVisible(!lead->isEmpty());
    table_->setVisible(!scan->environments.empty());

    QVBoxLayout* content = column({}, 8);
    if (!scan->saved && !session_.isScanning() && session_.failure().isEmpty())
        content->addWidget(nextSteps(*scan));
    addMachineFindings(*scan, content);
    // "None found" would be untrue until the inventory is in, which is before the first environment.
    if (session_.failure().isEmpty() && (!session_.isScanning() || !scan->environments.empty())) {
        content->addSpacing(8);
        content->addWidget(new Line(tr("What is installed"), Tone::Heading));
        content->addWidget(inventoryCards(scan));
    }
    if (!scan->notices.empty() || scan->search)
        content->addWidget(new Fold(gapsTitle(*scan), [scan] { return gapsView(*scan); }));
    rest_->setContent(holding(content));
}

void OverviewPage::addSharedCauses(const Scan& scan, QVBoxLayout* content) {
    for (const SharedCause& cause : sharedCausesOf(scan)) {
        auto* text =
            new Paragraph(tr("%1 environments have one cause: %2")
                              .arg(QString::number(cause.environments.size()), cause.finding->title.text()),
                          Tone::Strong);
        QPushButton* open =
            button(tr("Show the fix"), [this, path = cause.environments.front()->environment.path] {
                emit environmentChosen(path);
            });
        const Severity severity = cause.finding->severity;
        QHBoxLayout* line =
            row({new StatusMark(markOf(severity), 22, wording::label(severity)), text, accented(open)}, text);
        line->setAlignment(text, Qt::AlignVCenter);
        content->addWidget(new Card(line, 10));
    }
}

void OverviewPage::addMachineFindings(const Scan& scan, QVBoxLayout* content) {
    if (scan.findings.empty())
        return;
    content->addSpacing(8);
    content->addWidget(new Line(tr("The computer's settings"), Tone::Heading));
    FindingActions actions;
    if (!scan.saved) {
        actions.showFile = [this](const QString& file) { showInFileManager(session_.opener(), file); };
        actions.apply = [this](const Fix& fix) { startFix(this, session_, session_.request(), fix); };
    }
    for (const Finding& finding : scan.findings)
        content->addWidget(findingCard(finding, {}, actions));
}

QWidget* OverviewPage::nextSteps(const Scan& scan) {
    QPushButton* paste = button(tr("Paste an error"), [this] { emit pasteWanted(); });
    QPushButton* add = button(tr("Add a folder…"), [this] { emit addFolderWanted(); });
    if (!scan.environments.empty())
        return holding(
            row({paste, add, button(tr("New environment…"), [this] { showAdvice(this, session_); }),
                 button(tr("Mark as known good"), [this] { emit markAsGoodWanted(); })}));
    QPushButton* get = button(tr("Get Python"),
                              [] { QDesktopServices::openUrl(QUrl("https://www.python.org/downloads/")); });
    return holding(column(
        {adviceView(this, session_),
         new Paragraph(
             tr("To make one, EnvScope needs Python, uv or conda. If your Python is deep in a folder or on a "
                "removable drive, add that folder, or paste the error that you saw.")),
         holding(row({get, add, paste}))},
        8));
}

} // namespace envscope::ui
