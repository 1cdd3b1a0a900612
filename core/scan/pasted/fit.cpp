#include "core/scan/pasted/fit.h"

#include "core/base/ospath.h"
#include "core/knowledge/usual_causes.h"
#include "core/scan/pasted/symptoms.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

using Kind = Symptom::Kind;

constexpr qsizetype enoughLetters = 12;

/// Its letters and digits, since consoles break lines and people change quotes.
QString lettersOf(QString text) {
    static const QRegularExpression others(R"(\W+)");
    return text.remove(others);
}

bool saysTheSame(const ImportResult& import, const PastedException& pasted) {
    const QString predicted = lettersOf(import.message.section(u':', 1));
    const QString shown = lettersOf(pasted.message.section(u'\n', 0, 0));
    if (std::min(predicted.size(), shown.size()) < enoughLetters)
        return !shown.isEmpty() && shown == predicted;
    // The paste may have only the last line of a long message, and the prediction only its start or its end.
    return shown.startsWith(predicted) || predicted.contains(shown) ||
           shown.endsWith(predicted.right(3 * enoughLetters));
}

bool meets(const Obstacle& obstacle, const Symptom& symptom) {
    switch (symptom.kind) {
    case Kind::ModuleAbsent:
        return obstacle.kind == Obstacle::Kind::ModuleAbsent && obstacle.subject == symptom.subject;
    case Kind::NameAbsent:
    case Kind::AttributeAbsent:
        return (obstacle.subject == symptom.subject && obstacle.name == symptom.name) ||
               obstacle.subject == symptom.subject + u'.' + symptom.name;
    default: return false;
    }
}

bool endsAtSamePlace(const ImportResult& import, const PastedException& pasted) {
    if (import.traceback.empty() || pasted.frames.empty() || !import.message.startsWith(pasted.type))
        return false;
    const QString module = installedModuleOf(import.traceback.back().file);
    return !module.isEmpty() && module == installedModuleOf(pasted.frames.back().file) &&
           import.traceback.back().line == pasted.frames.back().line;
}

Fit fitOfImport(const ImportResult& import, const PastedError& error) {
    if (std::ranges::any_of(error.symptoms,
                            [&](const Symptom& each) { return meets(import.obstacle, each); }))
        return Fit::Exact;
    // All failed loads are worded alike.
    if (import.winerror != 0)
        return Fit::None;
    const bool isSame = std::ranges::any_of(error.exceptions, [&](const PastedException& each) {
        return saysTheSame(import, each) || endsAtSamePlace(import, each);
    });
    return isSame ? Fit::Exact : Fit::None;
}

Fit fitOfLoad(const Finding& finding, const EnvironmentReport& report, const PastedError& error,
              bool isReplayed) {
    const Symptom* symptom = error.symptom(Kind::Library);
    if (symptom == nullptr || (finding.evidence.chain.isEmpty() && finding.evidence.dll.isEmpty()))
        return Fit::None;
    // What only could go wrong has come true only if it gives that code.
    const std::vector<UsualCause> usual = usualCausesOf(error.winerror);
    if (finding.severity != Severity::Error && error.winerror != 0 &&
        std::ranges::find(usual, finding.rule, &UsualCause::rule) == usual.end())
        return Fit::None;
    const auto isNamed = [&](const QString& path) {
        const QString name = ospath::name(path);
        return !name.isEmpty() &&
               (ospath::same(name, error.dll) || name.section(u'.', 0, 0) == symptom->subject);
    };
    if (isNamed(finding.evidence.dll) || std::ranges::any_of(finding.evidence.chain, isNamed))
        return Fit::Exact;
    // Among all of an environment's failures, one of the same kind is no sign.
    const bool namesNothing = error.dll.isEmpty() && symptom->subject.isEmpty();
    Fit fit = isReplayed || namesNothing ? Fit::SameKind : Fit::None;
    for (const ImportResult& import : report.imports) {
        if (!finding.modules.contains(import.module))
            continue;
        if (isNamed(import.dll))
            return Fit::Exact;
        if (std::ranges::any_of(import.loads,
                                [&](const Load& load) { return !load.succeeded && isNamed(load.target); }))
            fit = Fit::SameKind;
    }
    return fit;
}

/// It is about a file or a package that the message names, though it saw no load fail.
bool concernsNamedLibrary(const Finding& finding, const PastedError& error) {
    const Symptom* symptom = error.symptom(Kind::Library);
    if (symptom == nullptr || !finding.evidence.chain.isEmpty())
        return false;
    const QString text = finding.explanation.text() + finding.condition.text() + finding.culprit;
    return (finding.severity != Severity::Note && !error.dll.isEmpty() &&
            text.contains(error.dll, Qt::CaseInsensitive)) ||
           (finding.rule == u"source-build" && error.winerror == 1114);
}

/// The scan could not tell whether this would stop an import, and the message shows that one was stopped.
bool settlesDoubt(const Finding& finding, const EnvironmentReport& report) {
    const QString module = QString(finding.package).replace(u'-', u'_');
    return finding.severity != Severity::Note && !module.isEmpty() &&
           std::ranges::any_of(report.imports, [&](const ImportResult& import) {
               const QString reason = import.reason.text();
               return import.verdict == Verdict::Unknown &&
                      (reason.contains(module, Qt::CaseInsensitive) || reason.contains(finding.package));
           });
}

Fit fitOf(const Finding& finding, const EnvironmentReport& report, const PastedError& error,
          bool isReplayed) {
    for (const Symptom& symptom : error.symptoms) {
        const bool isOthers = !symptom.subject.isEmpty() && !finding.module.isEmpty() && !isReplayed &&
                              finding.module != symptom.subject && !finding.modules.contains(symptom.subject);
        if (symptom.rules.contains(finding.rule) && !isOthers)
            return Fit::Exact;
    }
    const bool isMereNote = finding.severity == Severity::Note && finding.modules.isEmpty();
    Fit fit = isMereNote ? Fit::None : fitOfLoad(finding, report, error, isReplayed);
    if (concernsNamedLibrary(finding, error))
        fit = Fit::Exact;
    for (const ImportResult& import : report.imports) {
        if (finding.modules.contains(import.module))
            fit = std::max(fit, fitOfImport(import, error));
    }
    const bool stopsIt = finding.severity == Severity::Error &&
                         (!finding.modules.isEmpty() || report.startup.verdict == Verdict::Fails);
    if (isReplayed && (stopsIt || settlesDoubt(finding, report)) && mayBeAboutImports(error))
        fit = std::max(fit, Fit::SameImport);
    return fit;
}

} // namespace

bool mayBeAboutImports(const PastedError& error) {
    const auto isInImport = [](const PastedException& exception) {
        return exception.type.isEmpty() ||
               ospath::matchesAny(exception.type,
                                  {u"*ImportError", u"ModuleNotFoundError", u"PackageNotFoundError"}) ||
               std::ranges::any_of(exception.frames, [](const Frame& frame) {
                   return !frame.imports.isEmpty() ||
                          (frame.isTopLevel && !installedModuleOf(frame.file).isEmpty() &&
                           !frame.file.endsWith(u"__main__.py"));
               });
    };
    return error.exceptions.empty() || error.symptom(Kind::Library) != nullptr ||
           std::ranges::any_of(error.exceptions, isInImport);
}

Fit keepWhatFits(EnvironmentReport& report, const PastedError& error, bool isReplayed) {
    std::vector<Finding> kept;
    Fit best = Fit::None;
    for (const Finding& finding : report.findings) {
        const Fit fit = fitOf(finding, report, error, isReplayed);
        if (fit > best)
            kept.clear();
        best = std::max(best, fit);
        if (fit == best && fit != Fit::None)
            kept.push_back(finding);
    }
    report.findings = std::move(kept);
    return best;
}

} // namespace envscope
