#include "ui/pages/environment_page.h"

#include "core/base/ospath.h"
#include "core/repair/confirm.h"
#include "core/report/change_wording.h"
#include "core/report/cuda_answers.h"
#include "core/report/import_wording.h"
#include "core/report/plain_answers.h"
#include "core/scan/single_file.h"
#include "ui/desktop.h"
#include "ui/graph/graph_page.h"
#include "ui/pages/answer_card.h"
#include "ui/pages/chain_panel.h"
#include "ui/pages/changes_card.h"
#include "ui/pages/finding_card.h"
#include "ui/pages/import_bar.h"
#include "ui/pages/import_list.h"
#include "ui/pages/outcome_card.h"
#include "ui/pages/package_table.h"
#include "ui/pages/shown_parts.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/flat_tabs.h"
#include "ui/widgets/status_icon.h"
#include "ui/widgets/text.h"
#include "ui/work/journeys.h"

#include <QLineEdit>
#include <QScrollBar>

#include <algorithm>

namespace envscope::ui {
namespace {

QString outcomeOf(const Load& load) {
    if (load.succeeded)
        return EnvironmentPage::tr("%1 loads").arg(ospath::name(load.target));
    return EnvironmentPage::tr("%1 does not load").arg(ospath::name(load.target));
}

QString factsOfFile(const QString& file, const Environment& environment) {
    if (!environment.path.isEmpty())
        return EnvironmentPage::tr("%1  ·  In the Python of its environment").arg(file);
    return EnvironmentPage::tr("%1  ·  On its own. A program that uses it may search more folders.")
        .arg(file);
}

QWidget* surroundingsView(const Environment& environment) {
    QStringList users;
    for (const EnvironmentUse& use : environment.usedBy)
        users.append(QStringList{use.tool, use.name, use.source}.join("  ").trimmed());
    return sectionsView(wording::withoutEmpty(
        {{EnvironmentPage::tr("Used by"), users},
         {EnvironmentPage::tr("Where Python looks for modules"), environment.modulePath}}));
}

QString remarkOnOrder(const QStringList& modules) {
    if (modules.isEmpty())
        return {};
    return EnvironmentPage::tr("This is how one program fares that imports %1, in that order. Clear the "
                               "field to see each module on its own again.")
        .arg(modules.join(", "));
}

} // namespace

EnvironmentPage::EnvironmentPage(Session& session)
    : session_(session), imports_(new ImportBar), mark_(new StatusMark(LinkStatus::NotChecked, 28, {})),
      title_(new Line({}, Tone::Heading)), facts_(new Line({}, Tone::Quiet)),
      activity_(new Line({}, Tone::Quiet)), tabs_(new FlatTabs), diagnosis_(new Sheet), graph_(new GraphPage),
      list_(new ImportList), packages_(new PackageTable(session, PackageTable::Span::OneEnvironment)),
      packagesTab_(makePackagesTab()) {
    QWidget* text = holding(column({title_, facts_}, 0));
    QPushButton* back = button(tr("← Back"), [this] { emit backWanted(); });
    back->setAccessibleName(tr("Back"));
    try_ = button(tr("Try an install…"), [this] { ui::startTrial(this, session_, report_->environment); });
    QHBoxLayout* top = row({back, mark_, text, activity_, try_}, text);
    top->setContentsMargins(20, 8, 20, 2);

    tabs_->setAccessibleName(tr("Views of this environment"));
    tabs_->addTab(diagnosis_, tr("&Diagnosis"));
    tabs_->addTab(graph_, tr("DLL &graph"));
    tabs_->addTab(list_, tr("&Imports"));
    tabs_->addTab(packagesTab_, tr("Pac&kages"));
    setLayout(column({holding(top), tabs_, imports_}, 2));
    setFocusProxy(back);
    connect(&session, &Session::changed, this, &EnvironmentPage::refresh);
    connect(imports_, &ImportBar::importChosen, this, &EnvironmentPage::showChosenImport);
    connect(&session, &Session::progressed, this, &EnvironmentPage::showActivity);
    connect(list_, &ImportList::diagnosisWanted, this,
            [this](const QString& module) { showModule(module, diagnosis_); });
    connect(list_, &ImportList::graphWanted, this,
            [this](const QString& module) { showModule(module, graph_); });
    connect(imports_, &ImportBar::orderEntered, this, &EnvironmentPage::tryImports);
    connect(imports_, &ImportBar::confirmationWanted, this, &EnvironmentPage::confirm);
}

void EnvironmentPage::follow(const QString& path) {
    followed_ = path;
    forgetTrial();
    shownState_.reset();
    refresh();
    tabs_->setCurrentWidget(diagnosis_);
    diagnosis_->verticalScrollBar()->setValue(0);
}

void EnvironmentPage::focusAnswer() {
    QWidget* press = diagnosis_->findChild<QPushButton*>("press");
    (press != nullptr && diagnosis_->isVisible() ? press : this)->setFocus();
}

void EnvironmentPage::refresh() {
    // A new scan outdates a trial, and what a pasted error led to.
    if (session_.isScanning() && report_ != nullptr && isVisible() && imports_->isVisible() &&
        (showsTrial_ || followed_.isEmpty())) {
        followed_ = report_->environment.path;
        forgetTrial();
    }
    const ScanPtr scan = session_.scan();
    const auto report = std::ranges::find(
        scan->environments, followed_, [](const EnvironmentReport& each) { return each.environment.path; });
    if (report == scan->environments.end()) {
        if (!followed_.isEmpty() && !session_.isScanning() && isVisible())
            emit backWanted();
        return;
    }
    if (showsTrial_)
        return;
    // News of other environments must not reset the graph under the user's hand.
    const std::pair state(report->findings.size(), report->isUnfinished);
    if (session_.isScanning() && shownState_ == state)
        return;
    // Nor must the deep pass take the user away from what they are reading.
    if (shownState_ && (graph_->isVisible() || diagnosis_->verticalScrollBar()->value() > 0))
        imports_->keepChoice();
    shownState_ = state;
    present(scan, *report, {});
}

void EnvironmentPage::showAnswer(const ScanPtr& scan, const QString& remark) {
    followed_.clear();
    forgetTrial();
    present(scan, scan->environments.at(0), remark);
    tabs_->setCurrentWidget(diagnosis_);
}

void EnvironmentPage::showFile(const EnvironmentReport& report, const QString& localPath) {
    followed_.clear();
    forgetTrial();
    const Load& load = report.imports.at(0).loads.at(0);
    const LinkStatus status = markOf(wording::statusOf(report));
    mark_->setStatus(status, label(status));
    title_->setText(outcomeOf(load));
    facts_->setText(factsOfFile(load.target, report.environment));
    imports_->hide();
    activity_->hide();
    try_->hide();
    tabs_->setTabVisible(tabs_->indexOf(list_), false);
    tabs_->setTabVisible(tabs_->indexOf(diagnosis_), false);
    tabs_->setTabVisible(tabs_->indexOf(packagesTab_), false);
    graph_->setReport(session_.scan(), report, [open = session_.opener(), localPath] {
        std::unique_ptr<Machine> machine = open();
        makeReachable(*machine, localPath);
        return machine;
    });
    tabs_->setCurrentWidget(graph_);
}

bool EnvironmentPage::focusSearch() {
    if (graph_->isVisible())
        graph_->focusSearch();
    if (list_->isVisible())
        list_->focusSearch();
    if (packagesTab_->isVisible())
        packagesTab_->setFocus();
    return graph_->isVisible() || list_->isVisible() || packagesTab_->isVisible();
}

std::pair<ScanPtr, QString> EnvironmentPage::subject() const {
    if (!followed_.isEmpty() && !showsTrial_)
        return {session_.wholeScan(), followed_};
    // A single file's graph has no import bar, and belongs to no scan.
    if (imports_->isHidden())
        return {session_.wholeScan(), QString()};
    return {scan_, report_->environment.path};
}

void EnvironmentPage::forgetTrial() {
    trial_.drop();
    showsTrial_ = false;
    imports_->reset();
}

void EnvironmentPage::tryImports(const QStringList& modules) {
    if (modules.isEmpty() && !followed_.isEmpty()) {
        follow(followed_);
        return;
    }
    ScanRequest request = requestShown();
    request.modules = modules;
    request.program = nullptr;

    startTrial([open = session_.opener(),
                request](const Job::Link& link) { return runScan(*open(), request, link.cancelled); },
               remarkOnOrder(modules));
}

void EnvironmentPage::confirm() {
    imports_->complain(tr("Importing for real…"));
    ScanRequest request = requestShown();
    if (!otherModule_.isEmpty())
        request.modules = {otherModule_};
    startTrial(
        [open = session_.opener(), request](const Job::Link& link) {
            const std::unique_ptr<Machine> machine = open();
            Scan scan = runScan(*machine, request, link.cancelled);
            for (EnvironmentReport& report : scan.environments)
                confirmByImporting(*machine, scan.inventory, report, {.cancelled = &link.cancelled});
            return scan;
        },
        otherModule_.isEmpty() ? remark_ : tr("This is a real run of import %1 alone.").arg(otherModule_));
}

void EnvironmentPage::startTrial(const std::function<Scan(const Job::Link&)>& work, const QString& remark) {
    trial_.start(
        work,
        [this, remark](const Scan& scan) {
            imports_->complain({});
            if (scan.environments.empty())
                return;
            showsTrial_ = true;
            const ScanPtr shown = std::make_shared<const Scan>(scan);
            present(shown, shown->environments.front(), remark);
        },
        [this](const QString& message) { imports_->complain(message); });
}

ScanRequest EnvironmentPage::requestShown() const {
    ScanRequest request = session_.request();
    request.environments = {report_->environment.path};
    request.modules = report_->askedModules;
    request.host = report_->host;
    request.program = report_->ofProgram.program;
    return request;
}

void EnvironmentPage::present(const ScanPtr& scan, const EnvironmentReport& report, const QString& remark) {
    scan_ = scan;
    report_ = &report;
    remark_ = remark;
    facts_->setText(wording::factsOf(report.environment));
    for (int tab = 0; tab < tabs_->count(); ++tab)
        tabs_->setTabVisible(tab, true);
    packages_->setScan(scan, &report);
    try_->setVisible(!scan->saved && scan->machineLabel.isEmpty());
    imports_->show();
    imports_->setReplayable(!scan->saved);
    list_->setReport(report);
    showChosenImport();
}

void EnvironmentPage::showActivity() {
    if (report_ == nullptr || imports_->isHidden())
        return;
    QString text = session_.activityIn(*report_);
    if (text.isEmpty() && !showsAllImports_ && !report_->imports.empty() &&
        !isProminent(*report_, report_->imports.back()))
        text = tr("All imports: %1").arg(wording::describe(tallyOf(*report_)));
    activity_->setText(text);
    activity_->setVisible(!text.isEmpty());
}

void EnvironmentPage::showModule(const QString& module, QWidget* tab) {
    if (module.isEmpty())
        return;
    imports_->choose(module);
    showChosenImport();
    tabs_->setCurrentWidget(tab);
}

void EnvironmentPage::showInGraph(const Finding& finding) {
    const auto import = std::ranges::find_if(
        report_->imports, [&](const ImportResult& each) { return concerns(finding, each); });
    if (!imports_->offer(*report_) && import != report_->imports.end())
        showModule(import->module, graph_);
    tabs_->setCurrentWidget(graph_);
    graph_->select({finding.culprit, finding.evidence.chain.value(finding.evidence.chain.size() - 1)});
}

void EnvironmentPage::showChosenImport() {
    const std::optional<size_t> import = imports_->offer(*report_);
    const EnvironmentReport report = import ? narrowedTo(*report_, *import) : *report_;
    showsAllImports_ = !import;
    showActivity();
    otherModule_.clear();
    if (import && !isProminent(*report_, report_->imports[*import]))
        otherModule_ = report_->imports[*import].module;
    const wording::Status status = wording::statusOf(report);
    mark_->setStatus(markOf(status), wording::label(status));
    // "loads" would contradict the mark of a fault that comes later.
    const bool faultsLater = status <= wording::Status::Warning && !report.has(Verdict::Fails);
    title_->setText(wording::shortName(report.environment) + ": " +
                    (faultsLater ? wording::label(status) : outcomeOf(report)));
    imports_->setConfirmable(!scan_->saved && scan_->machineLabel.isEmpty() && report.host.isEmpty() &&
                             !processesToConfirm(report).empty());
    showDiagnosis(*scan_, report, remark_);
    graph_->setReport(scan_, import ? report : graphedPartOf(report), session_.opener());
}

void EnvironmentPage::showDiagnosis(const Scan& scan, const EnvironmentReport& report,
                                    const QString& remark) {
    const QString path = report.environment.path;
    QVBoxLayout* content = column({}, 10);
    content->addWidget(answerCard(*report_, scan.inventory, answerActions()));
    if (!remark.isEmpty())
        content->addWidget(new Paragraph(remark, Tone::Strong));
    if (QWidget* changes =
            leadingFindingOf(*report_) != nullptr ? changesCard(this, session_, scan_, path) : nullptr)
        content->addWidget(changes);
    if (needsChain(report))
        content->addWidget(chainPanel(chainOf(report, scan.inventory)));
    if (!report.has(Severity::Error) && !report.has(Severity::Warning))
        content->addWidget(outcomeCard(report));
    for (const RealRun& run : report.realRuns)
        content->addWidget(new Card(column({new Paragraph(wording::describe(run), Tone::Strong)})));
    for (const Finding& finding : report.findings) {
        FindingActions actions{[this](const QString& file) { showInFileManager(session_.opener(), file); },
                               [this, finding] { showInGraph(finding); }};
        if (!scan.saved)
            actions.apply = [this](const Fix& fix) { startFix(this, session_, requestShown(), fix); };
        if (!followed_.isEmpty() && !showsTrial_ && !scan.saved)
            actions.dismiss = [this, path, finding] { session_.dismiss(path, finding); };
        content->addWidget(findingCard(finding, messageFor(report, finding), actions));
    }
    for (const wording::Section& answer : wording::cudaAnswersOf(report, scan.inventory))
        content->addWidget(
            new Fold(answer.title, [text = answer.lines.join(u'\n')] { return new Paragraph(text); }));
    content->addWidget(
        new Fold(tr("Who uses it, and where it looks for modules"),
                 [environment = report.environment] { return surroundingsView(environment); }));
    if (const int dismissed = session_.dismissedCount(followed_); dismissed > 0)
        content->addLayout(
            row({new Line(tr("Dismissed warnings: %1").arg(dismissed), Tone::Quiet),
                 button(tr("Bring back"), [this, path] { session_.restoreDismissed(path); })}));
    diagnosis_->setContent(content);
}

AnswerActions EnvironmentPage::answerActions() {
    if (scan_->saved)
        return {};
    AnswerActions actions{
        .apply = [this](const Fix& fix) { startFix(this, session_, requestShown(), fix, Download::AtOnce); }};
    if (report_->askedModules.isEmpty() && report_->host.isEmpty() && !report_->ofProgram.program &&
        report_->realRuns.empty())
        actions.repair = [this] { startRepair(this, session_, report_->environment); };
    return actions;
}

QWidget* EnvironmentPage::makePackagesTab() {
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find a package"));
    search->setAccessibleName(tr("Find a package"));
    search->setObjectName("package");
    search->setClearButtonEnabled(true);
    search->setMaximumWidth(260);
    connect(search, &QLineEdit::textChanged, packages_, &Table::setFilter);
    QWidget* tab = holding(column({search, packages_}, 6));
    tab->layout()->setContentsMargins(20, 8, 20, 4);
    tab->setFocusProxy(search);
    return tab;
}

} // namespace envscope::ui
