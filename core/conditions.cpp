#include "core/conditions.h"

#include "core/early_loaders.h"
#include "core/fixes/common_fixes.h"
#include "core/machine/ospath.h"
#include "core/rules/rules.h"

#include <algorithm>

namespace envscope {
namespace {

bool isAmong(const Finding& finding, const std::vector<Finding>& others) {
    return std::ranges::any_of(others, [&](const Finding& other) {
        // Which of two runtimes comes second depends on the order, but the clash is one.
        return other.rule == finding.rule &&
               (ospath::same(other.culprit, finding.culprit) || finding.rule == u"openmp-duplicate");
    });
}

void makeConditional(Finding& finding, const QString& condition) {
    if (finding.severity == Severity::Error) {
        finding.title =
            Text::tr("%1 fails %2: %3")
                .arg(finding.module.isEmpty() ? "Python" : finding.module, condition, finding.title);
        finding.condition = condition;
    } else {
        finding.title += ", " + condition;
        finding.condition =
            finding.condition.isEmpty() ? condition : QString(condition + ", " + finding.condition);
    }
    finding.severity = Severity::Warning;
}

/// The errors that the other circumstances cure, without bringing one of their own to the same import.
std::vector<Finding*> curedBy(const std::vector<Finding>& other, std::vector<Finding>& usual) {
    std::vector<Finding*> cured;
    for (Finding& finding : usual) {
        const bool isOnlyReplaced = std::ranges::any_of(other, [&](const Finding& each) {
            return each.severity == Severity::Error && each.module == finding.module && !isAmong(each, usual);
        });
        if (finding.severity == Severity::Error && !isAmong(finding, other) && !isOnlyReplaced)
            cured.push_back(&finding);
    }
    return cured;
}

void offerFirst(Finding& finding, Fix fix, const Environment& environment) {
    fix.folder = environment.path;
    fix.id = makeFixId(fix, environment.path, finding.rule + finding.culprit);
    finding.fixes.insert(finding.fixes.begin(), std::move(fix));
}

/// The condition under which something fails in this start, or else only outside it.
QString conditionOf(const Start& start, bool failsInIt) {
    if (start.kind == StartKind::Host)
        return (failsInIt ? Text::tr("inside %1") : Text::tr("outside %1")).arg(ospath::name(start.host));
    return (start.kind == StartKind::Activated) == failsInIt
               ? Text::tr("if the environment is activated")
               : Text::tr("unless the environment is activated");
}

} // namespace

std::vector<Finding> Conditions::findingsOf(const Replay& replay) const {
    return applyRules(Case(surroundings_, report_.environment, replay, index_));
}

bool Conditions::hasError(const QString& module) const {
    return std::ranges::any_of(report_.findings, [&](const Finding& finding) {
        return finding.severity == Severity::Error && (finding.module == module || finding.module.isEmpty());
    });
}

void Conditions::tryStart(const Start& start, const std::vector<QStringList>& lists) {
    const Replay replay = Replayer(surroundings_.system, surroundings_.inventory, report_.environment, start)
                              .inSeparateProcesses(lists);
    if (replay.startup.verdict == Verdict::Unknown)
        return;
    for (size_t index = 0; index < replay.imports.size(); ++index) {
        const ImportResult& other = replay.imports[index];
        ImportResult& usual = report_.imports[index];
        if (other.verdict != usual.verdict || other.winerror != usual.winerror)
            usual.otherStarts.push_back({start, other.verdict, other.winerror, other.dll});
    }

    std::vector<Finding> findings = findingsOf(replay);
    const std::vector<Finding*> cured = curedBy(findings, report_.findings);
    std::erase_if(findings, [&](const Finding& finding) {
        return finding.severity == Severity::Note || isAmong(finding, report_.findings) ||
               hasError(finding.module);
    });
    for (Finding* finding : cured) {
        makeConditional(*finding, conditionOf(start, false));
        if (start.kind == StartKind::Activated)
            finding->evidence.facts.append(Text::tr(
                "It works in a prompt where the environment is activated, and fails where an editor, a "
                "notebook or a shortcut starts python.exe directly."));
    }
    for (Finding& finding : findings) {
        makeConditional(finding, conditionOf(start, true));
        report_.findings.push_back(std::move(finding));
    }
}

/// torch's own CUDA libraries serve whatever is imported after it.
void Conditions::tryAfterTorch(const Replayer& fresh, const QString& module) {
    const Replay replay = fresh.inSeparateProcesses({{"torch", module}});
    if (replay.imports.back().verdict != Verdict::Loads)
        return;
    for (Finding* finding : curedBy(findingsOf(replay), report_.findings)) {
        if (finding->module != module)
            continue;
        makeConditional(*finding, Text::tr("unless torch is imported first"));
        offerFirst(*finding,
                   fixes::importFirst("torch", module,
                                      Text::tr("It then uses the libraries that torch has loaded.")),
                   report_.environment);
    }
}

void Conditions::tryAfter(const Replayer& fresh, const QStringList& earlier) {
    Replayer first = fresh;
    for (const QString& module : earlier)
        first.import(module);
    if (first.verdict() == Verdict::Fails)
        return;
    for (const ImportResult& usual : report_.imports) {
        // An extension of torch fares as torch does.
        const bool followsTorch = usual.builds.size() > 1 && usual.module != u"ctranslate2";
        if (usual.verdict != Verdict::Loads || usual.module == earlier.first() || followsTorch)
            continue;
        Replayer process = first;
        process.import(usual.module);
        for (Finding& finding : findingsOf(process.finish())) {
            if (finding.module != usual.module || finding.severity == Severity::Note ||
                isAmong(finding, report_.findings))
                continue;
            makeConditional(finding, Text::tr("if %1 is imported first").arg(earlier.first()));
            report_.findings.push_back(std::move(finding));
        }
    }
}

void Conditions::tryImportOrders(const Replayer& fresh) {
    const auto torch = std::ranges::find(report_.imports, QString("torch"), &ImportResult::module);
    for (const ImportResult& usual : report_.imports) {
        if (torch != report_.imports.end() && !torch->cuda.isEmpty() && usual.module != u"torch" &&
            !usual.cuda.isEmpty() && hasError(usual.module))
            tryAfterTorch(fresh, usual.module);
    }
    // Linux wheels rename the runtimes that they carry, so none takes the place of another's.
    if (report_.environment.isLinux())
        return;
    for (const QStringList& earlier : findEarlyLoaders(fresh.python(), index_, report_.imports))
        tryAfter(fresh, earlier);
}

} // namespace envscope
