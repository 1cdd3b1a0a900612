#include "ui/pages/environment_page.h"

#include "core/graph/single_file.h"
#include "core/machine/winpath.h"
#include "ui/desktop.h"
#include "ui/graph/graph_page.h"
#include "ui/pages/chain_panel.h"
#include "ui/pages/finding_card.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/flat_tabs.h"
#include "ui/widgets/status_icon.h"
#include "ui/widgets/text.h"

#include <QScrollBar>

#include <algorithm>

namespace envscope::ui {
namespace {

/// Python stops at the first cause, so only that one has a message.
QString messageFor(const EnvironmentReport& report, const Finding& finding) {
    const auto failed = std::ranges::find(report.imports, Verdict::Fails, &ImportResult::verdict);
    if (&finding != &report.findings.front() || finding.severity != Severity::Error)
        return {};
    return failed == report.imports.end() ? report.startup.message : failed->message;
}

/// For imports that no finding speaks for.
QWidget* outcomeCard(const EnvironmentReport& report) {
    QStringList lines;
    for (const ImportResult& import : report.imports)
        lines << wording::describe(import) << import.message;
    if (report.imports.empty())
        lines << (report.startup.verdict == Verdict::Loads
                      ? EnvironmentPage::tr("Python starts, and torch is not installed here.")
                      : report.startup.reason);
    lines.removeAll(QString());
    return new Card(column({new Paragraph(lines.join(u'\n'), Tone::Strong)}));
}

} // namespace

EnvironmentPage::EnvironmentPage(Session& session)
    : session_(session), mark_(new StatusMark(LinkStatus::NotChecked, 28, {})),
      title_(new Line({}, Tone::Heading)), facts_(new Line({}, Tone::Quiet)), tabs_(new FlatTabs),
      diagnosis_(new Sheet), graph_(new GraphPage), packages_(new Sheet) {
    QWidget* text = holding(column({title_, facts_}, 0));
    QPushButton* back = button(tr("← Back"), [this] { emit backWanted(); });
    back->setAccessibleName(tr("Back"));
    QHBoxLayout* top = row({back, mark_, text}, text);
    top->setContentsMargins(20, 8, 20, 2);

    tabs_->setAccessibleName(tr("Views of this environment"));
    tabs_->addTab(diagnosis_, tr("&Diagnosis"));
    tabs_->addTab(graph_, tr("DLL &graph"));
    tabs_->addTab(packages_, tr("Pac&kages"));
    setLayout(column({holding(top), tabs_}));
    setFocusProxy(back);
    connect(&session, &Session::changed, this, &EnvironmentPage::refresh);
}

void EnvironmentPage::follow(const QString& path) {
    followed_ = path;
    shownFindings_.reset();
    refresh();
    tabs_->setCurrentWidget(diagnosis_);
    diagnosis_->verticalScrollBar()->setValue(0);
}

void EnvironmentPage::refresh() {
    const ScanPtr scan = session_.scan();
    const auto report = std::ranges::find(
        scan->environments, followed_, [](const EnvironmentReport& each) { return each.environment.path; });
    if (report == scan->environments.end()) {
        if (!followed_.isEmpty() && !session_.isScanning() && isVisible())
            emit backWanted();
        return;
    }
    // News of other environments must not reset the graph under the user's hand.
    if (!session_.isScanning() || shownFindings_ != report->findings.size())
        present(scan, *report, {});
    shownFindings_ = report->findings.size();
}

void EnvironmentPage::showAnswer(const ScanPtr& scan, const QString& remark) {
    followed_.clear();
    present(scan, scan->environments.at(0), remark);
    tabs_->setCurrentWidget(diagnosis_);
}

void EnvironmentPage::showFile(const EnvironmentReport& report, const QString& hostPath) {
    followed_.clear();
    const Load& load = report.imports.at(0).loads.at(0);
    const LinkStatus status = markOf(wording::statusOf(report));
    mark_->setStatus(status, label(status));
    title_->setText(
        (load.succeeded ? tr("%1 loads") : tr("%1 does not load")).arg(winpath::name(load.target)));
    facts_->setText(
        report.environment.path.isEmpty()
            ? tr("%1  ·  On its own. A program that uses it may search more folders.").arg(load.target)
            : tr("%1  ·  In the Python of its environment").arg(load.target));
    tabs_->setTabVisible(tabs_->indexOf(diagnosis_), false);
    tabs_->setTabVisible(tabs_->indexOf(packages_), false);
    graph_->setReport(session_.scan(), report, [open = session_.opener(), hostPath] {
        std::unique_ptr<Machine> machine = open();
        makeReachable(*machine, hostPath);
        return machine;
    });
    tabs_->setCurrentWidget(graph_);
}

bool EnvironmentPage::focusSearch() {
    if (graph_->isVisible())
        graph_->focusSearch();
    return graph_->isVisible();
}

void EnvironmentPage::present(const ScanPtr& scan, const EnvironmentReport& report, const QString& remark) {
    const Environment& environment = report.environment;
    const wording::Status status = wording::statusOf(report);
    mark_->setStatus(markOf(status), wording::label(status));
    title_->setText(
        wording::shortName(environment) + ": " +
        (report.imports.empty() ? wording::label(status) : wording::describe(report.imports.back())));
    facts_->setText(wording::factsOf(environment));
    for (int tab = 0; tab < tabs_->count(); ++tab)
        tabs_->setTabVisible(tab, true);
    showDiagnosis(*scan, report, remark);
    showPackages(environment);
    graph_->setReport(scan, report, session_.opener());
}

void EnvironmentPage::showDiagnosis(const Scan& scan, const EnvironmentReport& report,
                                    const QString& remark) {
    const QString path = report.environment.path;
    QVBoxLayout* content = column({remark.isEmpty() ? nullptr : new Paragraph(remark, Tone::Strong),
                                   chainPanel(chainOf(report, scan.inventory))},
                                  10);
    if (!report.has(Severity::Error))
        content->addWidget(outcomeCard(report));
    for (const Finding& finding : report.findings) {
        FindingActions actions{[this](const QString& file) { showInFileManager(session_.opener(), file); },
                               [this, finding] {
                                   tabs_->setCurrentWidget(graph_);
                                   graph_->select({finding.culprit, finding.evidence.chain.value(
                                                                        finding.evidence.chain.size() - 1)});
                               }};
        if (!followed_.isEmpty())
            actions.dismiss = [this, path, finding] { session_.dismiss(path, finding); };
        content->addWidget(findingCard(finding, messageFor(report, finding), actions));
    }
    if (const int dismissed = session_.dismissedCount(followed_); dismissed > 0)
        content->addLayout(
            row({new Line(tr("Dismissed warnings: %1").arg(dismissed), Tone::Quiet),
                 button(tr("Bring back"), [this, path] { session_.restoreDismissed(path); })}));
    diagnosis_->setContent(content);
}

void EnvironmentPage::showPackages(const Environment& environment) {
    QStringList packages;
    for (const Package& package : environment.packages)
        packages.append(package.name + u' ' + package.version + (package.isConda ? " (conda)" : ""));
    QStringList users;
    for (const EnvironmentUse& use : environment.usedBy)
        users.append(QStringList{use.tool, use.name, use.source}.join("  ").trimmed());
    std::vector<wording::Section> sections{{tr("Used by"), users},
                                           {tr("Where Python looks for modules"), environment.modulePath}};
    std::erase_if(sections, [](const wording::Section& section) { return section.lines.isEmpty(); });
    packages_->setContent(
        column({new Card(column({sectionsView(sections)})),
                new Card(column({new Line(tr("Packages (%1)").arg(packages.size()), Tone::Strong),
                                 new Paragraph(packages.join(u'\n'))}))},
               10));
}

} // namespace envscope::ui
