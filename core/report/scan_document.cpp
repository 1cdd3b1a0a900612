#include "core/report/scan_document.h"

#include "core/report/cuda_answers.h"
#include "core/report/first_page.h"
#include "core/report/import_wording.h"
#include "core/report/inventory_wording.h"
#include "core/report/plain_answers.h"
#include "core/report/support_facts.h"
#include "core/report/text.h"
#include "core/report/wording.h"

#include <algorithm>
#include <utility>

namespace envscope {
namespace {

using Kind = Block::Kind;

QString graphCaption(bool hasFault) {
    if (hasFault)
        return Text::tr("The libraries that cannot load. An arrow leads to what a file needs.");
    return Text::tr("The libraries that load, without the system's. An arrow leads to what a file needs.");
}

/// The table of verdicts says all that there is to say of the others.
bool deservesAChapter(const EnvironmentReport& report) {
    return hasProminentImport(report) || wording::statusOf(report) <= wording::Status::NotChecked;
}

/// A chapter names the imports that do not load, and beside it they would only bury the cause.
QStringList verdictLinesOf(const EnvironmentReport& report) {
    const bool isBrief =
        deservesAChapter(report) && !report.isUnfinished && report.startup.verdict == Verdict::Loads;
    QStringList lines;
    for (const ImportResult* import : wording::importsWithALine(report)) {
        if (!isBrief || isProminent(report, *import))
            lines.append(wording::describe(*import));
    }
    if (!isBrief)
        return lines + wording::restOfImports(report);
    if (lines.size() < std::ssize(report.imports))
        lines.append(Text::tr("All imports: %1.").arg(wording::describe(tallyOf(report))));
    return lines;
}

/// The first import of each prominent process, and the first few that a finding blames on a library.
std::vector<size_t> importsToDraw(const EnvironmentReport& report) {
    constexpr int maxOthers = 3;
    std::vector<size_t> chosen;
    int others = 0;
    for (size_t index = 0; index < report.imports.size(); ++index) {
        const ImportResult& import = report.imports[index];
        if (index > 0 && !import.opensProcess)
            continue;
        const bool isBlamed = std::ranges::any_of(report.findings, [&](const Finding& finding) {
            return finding.severity != Severity::Note && !finding.evidence.chain.isEmpty() &&
                   (finding.module == import.module || finding.modules.value(0) == import.module);
        });
        if (isProminent(report, import) || (isBlamed && ++others <= maxOthers))
            chosen.push_back(index);
    }
    return chosen;
}

/// What a short PDF can do without, the last first.
enum class Spare : int { Never, FurtherFindings, Evidence, Lists, Background };

class Author {
public:
    explicit Author(const Scan& scan) : scan_(scan) {}

    Document whole() {
        addOpening();
        if (!scan_.environments.empty())
            add(gistOf(scan_.environments.front(), scan_.inventory));
        for (const SharedCause& cause : sharedCausesOf(scan_))
            add(Kind::Strong,
                Text::tr("%1 environments have one cause: %2")
                    .arg(QString::number(cause.environments.size()), cause.finding->title.text()));
        if (scan_.environments.size() > 1)
            addVerdicts();
        add(Kind::Contents, Text::tr("Contents"));
        spare_ = Spare::FurtherFindings;
        add(storyOf(scan_.story));
        if (!scan_.findings.empty()) {
            addChapter(Text::tr("The computer's settings"), "settings");
            addCauses(scan_.findings);
            addEvidenceAndFixes(scan_.findings, {});
        }
        for (const EnvironmentReport& report : scan_.environments) {
            if (hasChapter(report))
                addEnvironment(report);
        }
        addInventory();
        addGaps();
        return document_;
    }

    Document brief() {
        constexpr size_t maxEnvironments = 3;
        addOpening();
        add(storyOf(scan_.story));
        size_t shown = 0;
        for (const EnvironmentReport& report : scan_.environments) {
            // They come worst first. Beside a broken one, a healthy one is noise.
            if (shown == maxEnvironments ||
                (shown > 0 && wording::statusOf(report) > wording::Status::Warning))
                break;
            ++shown;
            addOutcome(report);
            addCauses(report.findings, true);
            addFolded(Text::tr("Versions"), supportFactsOf(scan_, report));
        }
        if (!scan_.findings.empty())
            add(Kind::Heading, Text::tr("The computer's settings"));
        addCauses(scan_.findings, true);
        if (shown < scan_.environments.size())
            add(Kind::Quiet,
                Text::tr("Other environments, not shown: %1.").arg(scan_.environments.size() - shown));
        return document_;
    }

private:
    void add(Kind kind, const QString& text, std::optional<LinkStatus> mark = {}) {
        if (!text.isEmpty() || kind == Kind::EndFold)
            add(Document{Block{kind, text, mark}});
    }

    void add(Document blocks) {
        for (Block& block : blocks) {
            block.spareness = static_cast<int>(spare_);
            document_.push_back(std::move(block));
        }
    }

    void addChapter(const QString& title, const QString& anchor, std::optional<LinkStatus> mark = {}) {
        add(Kind::Heading, title, mark);
        document_.back().anchor = anchor;
    }

    bool hasChapter(const EnvironmentReport& report) const {
        return deservesAChapter(report) || scan_.environments.size() == 1;
    }

    QString anchorOf(const EnvironmentReport& report) const {
        return QString("environment-%1").arg(&report - scan_.environments.data() + 1);
    }

    void addFolded(const QString& title, const QStringList& lines) {
        if (lines.isEmpty())
            return;
        add(Kind::BeginFold, title);
        add(Kind::Code, lines.join(u'\n'));
        add(Kind::EndFold, {});
    }

    void addOpening() {
        add(Kind::Title, Text::tr("EnvScope report"));
        add(Kind::Strong, wording::headline(scan_));
        add(Kind::Quiet, QString(describeSystem(scan_) + ". " + wording::originOf(scan_)).trimmed());
    }

    void addVerdicts() {
        Block table{
            .kind = Kind::Table,
            .rows = {{{Text::tr("State")}, {Text::tr("Environment")}, {Text::tr("What happens, and why")}}},
            .widths = {13, 35, 52}};
        for (const EnvironmentReport& report : scan_.environments) {
            QStringList lines = verdictLinesOf(report);
            for (const Finding& finding : report.findings) {
                const QString title = finding.title.text();
                if (finding.severity != Severity::Note)
                    lines.append(wording::label(finding.severity) + ": " + title);
                if (finding.severity == Severity::Error && !title.contains(finding.culprit))
                    lines.append(finding.culprit);
                if (&finding == leadingFindingOf(report) && !finding.fixes.empty())
                    lines.append(Text::tr("The fix: %1").arg(finding.fixes.front().title.text()));
            }
            if (!frameworkUsesOf(report, scan_.inventory).empty())
                lines.append(Text::tr("GPU: %1").arg(gpuAnswerOf(report, scan_.inventory).brief));
            const wording::Status status = wording::statusOf(report);
            table.rows.push_back({{wording::label(status), markOf(status)},
                                  {report.environment.path + u'\n' + wording::describe(report.environment),
                                   {},
                                   hasChapter(report) ? anchorOf(report) : QString()},
                                  {lines.join(u'\n')}});
        }
        add(Kind::Subheading, Text::tr("All environments"));
        add(Document{table});
    }

    void addOutcome(const EnvironmentReport& report) {
        const wording::Status status = wording::statusOf(report);
        addChapter(wording::label(status) + ": " + wording::shortName(report.environment), anchorOf(report),
                   markOf(status));
        add(Kind::Quiet, wording::factsOf(report.environment));
        QStringList messages{report.startup.message};
        for (const ImportResult* import : wording::importsWithALine(report)) {
            add(Kind::Text, wording::describe(*import));
            messages.append(import->message);
        }
        for (const QString& sentence : wording::restOfImports(report))
            add(Kind::Text, sentence);
        if (!frameworkUsesOf(report, scan_.inventory).empty())
            add(Kind::Text, gpuAnswerOf(report, scan_.inventory).sentence);
        // These follow, each with its traceback.
        for (const Finding& finding : report.findings) {
            if (finding.severity != Severity::Note)
                messages.removeAll(finding.evidence.exception);
        }
        messages.removeAll(QString());
        messages.removeDuplicates();
        add(Kind::Code, messages.join(u'\n'));
        for (const RealRun& run : report.realRuns)
            add(Kind::Text, wording::describe(run));
    }

    void addCauses(const std::vector<Finding>& findings, bool isBrief = false) {
        for (const Finding& finding : findings) {
            if (isBrief && finding.severity == Severity::Note)
                continue;
            add(Kind::Strong,
                QString("%1: %2 (%3)")
                    .arg(wording::label(finding.severity), finding.title.text(), finding.rule),
                markOf(finding.severity));
            add(Kind::Code, finding.culprit);
            add(Kind::Text, wording::explanationOf(finding));
            for (const QString& line : wording::impactOf(finding))
                add(Kind::Text, line);
            if (finding.severity != Severity::Note)
                add(Kind::Code,
                    wording::tracebackOf(finding.evidence.traceback, finding.evidence.exception).join(u'\n'));
            if (isBrief && !finding.fixes.empty())
                add(Kind::Text, wording::titleOf(finding.fixes.front(), finding));
        }
    }

    void addPanel(const EnvironmentReport& process) {
        Block table{.kind = Kind::Table,
                    .rows = {{{Text::tr("Link")},
                              {Text::tr("State")},
                              {Text::tr("Needs")},
                              {Text::tr("Has")},
                              {Text::tr("From")}}},
                    .widths = {14, 13, 19, 19, 35}};
        for (const Link& link : chainOf(process, scan_.inventory)) {
            table.rows.push_back(
                {{link.title}, {label(link.status), link.status}, {link.needed}, {link.used}, {link.file}});
        }
        add(Document{table});
    }

    void addGraph(const EnvironmentReport& process) {
        DllGraph graph = buildGraph(process);
        const bool hasFault = graph.hasFault();
        if (hasFault)
            graph = buildGraph(process, {.onlyProblems = true});
        if (graph.edges.empty())
            return;
        add(Document{Block{.kind = Kind::Graph, .text = graphCaption(hasFault), .graph = graph}});
        if (graph.isCut)
            add(Kind::Quiet, Text::tr("The graph is too large to draw whole."));
    }

    void addEvidenceAndFixes(const std::vector<Finding>& findings, const EnvironmentReport& report) {
        for (const Finding& finding : findings) {
            const std::vector<wording::Section> sections = wording::sectionsOf(finding.evidence);
            if (sections.empty() && finding.fixes.empty())
                continue;
            const Spare own = finding.severity == Severity::Note ? Spare::Lists : Spare::FurtherFindings;
            spare_ = own;
            add(Kind::Subheading, Text::tr("What to do: %1").arg(finding.title.text()));
            QStringList evidence;
            for (const wording::Section& section : sections)
                evidence << section.title + u':' << "  " + section.lines.join("\n  ");
            spare_ = std::max(own, Spare::Evidence);
            addFolded(Text::tr("Evidence"), evidence);
            spare_ = own;
            for (const Fix& fix : finding.fixes) {
                add(Kind::Strong, wording::titleOf(fix, finding));
                const QString detail = fix.detail.text();
                add(Kind::Text, detail);
                QStringList steps = wording::stepsOf(fix);
                steps.removeAll(detail);
                if (!fix.isAdvice())
                    steps.append(wording::howToApply(fix, report, scan_.inventory.os));
                add(Kind::Code, steps.join(u'\n'));
            }
        }
    }

    void addEnvironment(const EnvironmentReport& report) {
        spare_ = Spare::Never;
        addOutcome(report);
        addCauses(report.findings);
        spare_ = Spare::Evidence;
        if (report.imports.empty())
            addPanel(report);
        for (const size_t import : importsToDraw(report)) {
            const EnvironmentReport process = narrowedTo(report, import);
            add(Kind::Subheading, Text::tr("What import %1 needs").arg(report.imports[import].module));
            addPanel(process);
            addGraph(process);
            spare_ = Spare::Lists;
        }
        addEvidenceAndFixes(report.findings, report);

        spare_ = Spare::FurtherFindings;
        add(Kind::Subheading, Text::tr("What it has"));
        addFolded(Text::tr("Versions"), supportFactsOf(scan_, report));
        spare_ = Spare::Lists;
        if (const QStringList packages = wording::packagesOf(report.environment); !packages.isEmpty())
            addFolded(Text::tr("Packages (%1)").arg(packages.size()), {packages.join(", ")});
        spare_ = Spare::Background;
        for (const wording::Section& answer : wording::cudaAnswersOf(report, scan_.inventory))
            addFolded(answer.title, answer.lines);
        addFolded(Text::tr("Where Python looks for modules"), report.environment.modulePath);
    }

    void addInventory() {
        spare_ = Spare::Lists;
        addChapter(Text::tr("What is installed"), "installed");
        Block table{.kind = Kind::Table,
                    .rows = {{{Text::tr("Kind")}, {Text::tr("Found")}, {Text::tr("Where")}}},
                    .widths = {24, 24, 52}};
        for (const wording::InventoryGroup& group : wording::groupsOf(scan_.inventory)) {
            if (group.rows.empty())
                table.rows.push_back({{group.title}, {Text::tr("None found"), LinkStatus::NotNeeded}, {}});
            QString title = group.title;
            for (const wording::InventoryRow& row : group.rows)
                table.rows.push_back({{std::exchange(title, {})}, {row.what}, {row.whereWithUsers()}});
        }
        add(Document{table});

        spare_ = Spare::Background;
        const QChar separator = scan_.inventory.os.listSeparator();
        QStringList variables;
        for (auto item = scan_.facts.variables.begin(); item != scan_.facts.variables.end(); ++item)
            variables.append(item.key() + u'=' + item->split(separator).join(separator + QString("\n    ")));
        addFolded(Text::tr("Variables that affect loading"), variables);
    }

    void addGaps() {
        QStringList unread;
        for (const Notice& notice : scan_.notices)
            unread.append(wording::describe(notice));
        addFolded(Text::tr("Could not be read (%1)").arg(unread.size()), unread);
        if (scan_.search)
            addFolded(Text::tr("Search for environments"), wording::describe(*scan_.search));
    }

    const Scan& scan_;
    Document document_;
    Spare spare_ = Spare::Never;
};

} // namespace

Document wholeReport(const Scan& scan) {
    return Author(scan).whole();
}

Document shortReport(const Scan& scan) {
    return Author(scan).brief();
}

} // namespace envscope
