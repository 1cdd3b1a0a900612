#include "ui/pages/overview_page.h"

#include "core/report/import_wording.h"
#include "ui/desktop.h"
#include "ui/pages/finding_card.h"
#include "ui/pages/inventory_cards.h"
#include "ui/pages/outcome_card.h"
#include "ui/pages/repair_dialog.h"
#include "ui/widgets/status_icon.h"
#include "ui/widgets/text.h"

#include <QProgressBar>

#include <algorithm>
#include <utility>

namespace envscope::ui {
namespace {

using wording::Status;

QString gistOf(const ImportResult& import) {
    if (import.verdict == Verdict::Unknown)
        return import.reason.text();
    return wording::describe(import);
}

/// What a card says of an environment: the cause if there is one, and otherwise how its imports go.
QString gistOf(const EnvironmentReport& report) {
    if (!report.findings.empty() && report.findings.front().severity != Severity::Note)
        return report.findings.front().title.text();
    if (report.imports.empty() || (report.startup.verdict == Verdict::Unknown && !hasProminentImport(report)))
        return startupOf(report);
    QStringList parts;
    for (const ImportResult& import : report.imports) {
        if (isProminent(report, import))
            parts.append(gistOf(import));
    }
    if (std::cmp_less(parts.size(), report.imports.size()))
        parts.append(outcomeOf(report));
    return parts.join("; ");
}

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

bool matchesFilter(const EnvironmentReport& report, const QString& text) {
    if (text.isEmpty())
        return true;
    const Environment& environment = report.environment;
    QStringList words{environment.path, wording::describe(environment), wording::describe(environment.usedBy),
                      wording::label(wording::statusOf(report))};
    for (const ImportResult& import : report.imports)
        words.append(isProminent(report, import) ? wording::describe(import) : import.module);
    for (const Finding& finding : report.findings)
        words << finding.title.text() << finding.rule;
    return words.join(u'\n').contains(text.trimmed(), Qt::CaseInsensitive);
}

OverviewPage::OverviewPage(Session& session)
    : session_(session), mark_(new StatusMark(LinkStatus::NotChecked, 32, {})),
      headline_(new Paragraph({}, Tone::Title)), activity_(new Line({}, Tone::Quiet)), bar_(new QProgressBar),
      sheet_(new Sheet) {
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
    layout->addWidget(sheet_, 1);
    setLayout(layout);

    connect(&session, &Session::changed, this, &OverviewPage::refresh);
    connect(&session, &Session::progressed, this, &OverviewPage::showProgress);
    connect(&session, &Session::searching, this,
            [this](const QString& folder) { activity_->setText(tr("Looking in %1").arg(folder)); });
}

void OverviewPage::setFilter(const QString& text) {
    filter_ = text;
    refresh();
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

    QVBoxLayout* content = column({}, 8);
    if (scan->saved)
        content->addWidget(savedScanCard(*scan));
    else if (!session_.isScanning() && !scan->hasError() && filter_.isEmpty())
        content->addWidget(adviceCard(*scan));
    addEnvironments(scan, content);
    addMachineFindings(*scan, content);
    // "None found" would be untrue until the inventory is in, which is before the first environment.
    if (session_.failure().isEmpty() && (!session_.isScanning() || !scan->environments.empty())) {
        content->addSpacing(8);
        content->addWidget(new Line(tr("What is installed"), Tone::Heading));
        content->addWidget(inventoryCards(scan));
    }
    if (!scan->notices.empty() || scan->search)
        content->addWidget(new Fold(gapsTitle(*scan), [scan] { return gapsView(*scan); }));
    sheet_->setContent(content);
}

void OverviewPage::addEnvironments(const ScanPtr& scan, QVBoxLayout* content) {
    std::vector<const EnvironmentReport*> rest;
    int shown = 0;
    for (const EnvironmentReport& report : scan->environments) {
        if (!matchesFilter(report, filter_))
            continue;
        ++shown;
        if (wording::statusOf(report) == Status::NoFramework)
            rest.push_back(&report);
        else
            content->addWidget(environmentCard(report));
    }
    if (shown == 0 && !filter_.isEmpty())
        content->addWidget(new Line(tr("No environment matches “%1”.").arg(filter_), Tone::Quiet));
    if (rest.empty())
        return;

    // `scan` keeps alive what `rest` points to.
    const auto makeCards = [this, scan, rest] {
        QVBoxLayout* cards = column({}, 8);
        for (const EnvironmentReport* report : rest)
            cards->addWidget(environmentCard(*report));
        return holding(cards);
    };
    content->addWidget(new Fold(tr("Environments without a framework (%1)").arg(rest.size()), makeCards,
                                !filter_.isEmpty()));
}

void OverviewPage::addMachineFindings(const Scan& scan, QVBoxLayout* content) {
    if (scan.findings.empty())
        return;
    content->addSpacing(8);
    content->addWidget(new Line(tr("The computer's settings"), Tone::Heading));
    FindingActions actions;
    if (!scan.saved) {
        actions.showFile = [this](const QString& file) { showInFileManager(session_.opener(), file); };
        actions.apply = [this](const Fix& fix) {
            RepairDialog::fix(this, session_, session_.request(), fix);
        };
    }
    for (const Finding& finding : scan.findings)
        content->addWidget(findingCard(finding, {}, actions));
}

QWidget* OverviewPage::environmentCard(const EnvironmentReport& report) {
    const Environment& environment = report.environment;
    const Status status = wording::statusOf(report);

    QString state = wording::label(status);
    if (status == Status::Unfinished && session_.isScanning())
        state = tr("Still checking");

    QWidget* text = holding(column({new Line(wording::shortName(environment), Tone::Strong),
                                    new Line(state + ": " + gistOf(report)),
                                    new Line(wording::factsOf(environment), Tone::Quiet)},
                                   1));
    QPushButton* open = button(status == Status::Broken ? tr("Show the fix") : tr("Details"),
                               [this, path = environment.path] { emit environmentChosen(path); });
    if (status == Status::Broken)
        accented(open);
    open->setAccessibleName(tr("%1: %2. %3").arg(open->text(), environment.path, gistOf(report)));
    auto* card = new Card(row({new StatusMark(markOf(status), 22, state), text, open}, text), 12);
    card->setObjectName("environment");
    return card;
}

QWidget* OverviewPage::adviceCard(const Scan& scan) {
    QString advice =
        tr("If Python still shows an error, paste it: EnvScope will look at that environment and that "
           "module. If your environment is not listed, add its folder.");
    if (scan.environments.empty())
        advice = tr(
            "If Python is installed, it may be deep in a folder or on a removable drive: add that folder, or "
            "paste the error that you saw. If it is not, get it from python.org.");
    if (!session_.failure().isEmpty())
        return new Card(column({new Paragraph(session_.failure())}));
    QVBoxLayout* content = column({new Paragraph(advice)}, 8);
    content->addLayout(row({button(tr("Paste an error"), [this] { emit pasteWanted(); }),
                            button(tr("Add a folder…"), [this] { emit addFolderWanted(); })}));
    return new Card(content);
}

} // namespace envscope::ui
