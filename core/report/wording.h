#pragma once

#include "core/model/scan.h"

/// The sentences that the window and the text report share.
namespace envscope::wording {

/// The gravest comes first.
enum class Status {
    Broken,
    Warning,
    NotChecked,
    /// The quick pass found nothing, and the deep pass has not ended.
    Unfinished,
    /// Nothing fails, and all but a few imports were checked.
    MostlyChecked,
    Fine,
    /// A quick scan had nothing to judge.
    NoFramework,
};

Status statusOf(const EnvironmentReport& report);
QString label(Status status);
QString label(Severity severity);

/// The state of the machine in a sentence or two.
QString headline(const Scan& scan);
/// When it was made, and how it was saved.
QString originOf(const Scan& scan);
/// With its middle left out, if it is longer than `length`.
QString abridged(const QString& text, qsizetype length);
/// "text (remark)", or the text alone if the remark is empty.
QString withRemark(const QString& text, const QString& remark);
QString versionOf(const QVersionNumber& version);
/// What its user would call it: the folder's name, with the project's if that is only `.venv` or the like.
QString shortName(const Environment& environment);
/// Such as "venv, Python 3.11.9".
QString describe(const Environment& environment);
/// Such as "fails with WinError 126 on c10.dll".
QString outcomeOf(Verdict verdict, int winerror, const QString& dll);
QString outcomeOf(const ImportResult& import);
/// Such as "import torch (2.9.1+cpu) fails with WinError 1114".
QString describe(const ImportResult& import);

/// The real result beside the prediction.
QString describe(const RealRun& run);
/// When a warning comes true, as a sentence; empty if it has no condition, or its title gives it.
QString conditionOf(const Finding& finding);
/// With its condition.
QString explanationOf(const Finding& finding);
/// `fix` is one of the finding's own. The title says whether it is the best or another.
QString titleOf(const Fix& fix, const Finding& finding);
QString describe(const Notice& notice);
/// One line for each.
QStringList packagesOf(const Environment& environment);

/// Such as "Used by Jupyter (Python 3), VS Code"; empty if nothing is known to use it.
QString describe(const std::vector<EnvironmentUse>& uses);
/// Its path, kind, Python and users on one line.
QString factsOf(const Environment& environment);

/// One line for each folder.
QStringList describe(const std::vector<Probe>& tried);

/// A heading with its lines.
struct Section {
    QString title;
    QStringList lines;
};

std::vector<Section> sectionsOf(const Evidence& evidence);
/// What the fix touches, says and runs, below its title.
QStringList stepsOf(const Fix& fix);

/// The command that applies a fix, with the scope in which it is found again. `report` is empty for a fix of
/// the machine.
QString howToApply(const Fix& fix, const EnvironmentReport& report, Os os, const QStringList& more = {});

/// How far the search for environments went, and where it stopped short.
QStringList describe(const WalkReport& search);

} // namespace envscope::wording
