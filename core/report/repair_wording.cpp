#include "core/report/repair_wording.h"

#include "core/report/text.h"

#include <algorithm>

namespace envscope::wording {
namespace {

QStringList linesOf(const Effect& effect, const QString& cured, const QString& notCured) {
    if (!effect.isCured)
        return {notCured};
    if (!effect.next)
        return {cured};
    if (effect.next->severity == Severity::Error)
        return {cured, Text::tr("The next cause: %1").arg(effect.next->title.text())};
    return {cured, Text::tr("A warning remains: %1").arg(effect.next->title.text())};
}

QString installerHasNoUndo() {
    return Text::tr("EnvScope cannot undo an installer. Remove it under Settings, Installed apps.");
}

QString limitOfUndo(const Entry& entry) {
    if (entry.state == Entry::State::Undone || entry.state == Entry::State::RolledBack)
        return {};
    if (entry.isFreed)
        return Text::tr("The files that it kept have been deleted, so it cannot be undone.");
    if (entry.needsReinstall())
        return Text::tr(
            "This fix kept no files, so undo installs the earlier versions again from their index.");
    if (!entry.canBeUndone())
        return installerHasNoUndo();
    return {};
}

QStringList changesIn(const Preview& preview) {
    if (preview.packagePlan)
        return changesOf(*preview.packagePlan);
    return changesOf(preview.plan);
}

QStringList needsIn(const Preview& preview) {
    if (preview.packagePlan)
        return needsOf(*preview.packagePlan);
    const QString network = preview.plan.runsPrograms() ? Text::tr("The network.") : Text::tr("No network.");
    return {network + u' ' + rightsFor(preview.plan)};
}

QStringList nextSyncOf(const Preview& preview) {
    if (!preview.packagePlan)
        return {};
    return describe(preview.packagePlan->nextSync);
}

QString undoOf(const Plan& plan) {
    if (plan.change() != nullptr && !plan.obstacle.isEmpty())
        return {};
    if (plan.fix.actionAs<InstallRuntime>() != nullptr)
        return installerHasNoUndo();
    return Text::tr("It puts all of this back exactly.");
}

QStringList forecastOf(const Preview& preview) {
    if (preview.forecast && preview.harm.isEmpty())
        return linesOf(*preview.forecast,
                       Text::tr("A replay on the changed machine shows that this cures it."), {});
    if (preview.forecast)
        return {};
    if (preview.awaitsDownload())
        return {Text::tr("The packages are first downloaded and rehearsed, which changes nothing."),
                preview.plan.fix.detail.text()};
    if (preview.plan.change() != nullptr)
        return {preview.plan.fix.detail.text()};
    return {Text::tr("What a program does cannot be replayed. A new scan will show it."),
            preview.plan.fix.detail.text()};
}

QString label(Entry::State state) {
    switch (state) {
    case Entry::State::Applying: return Text::tr("being applied");
    case Entry::State::Undoing: return Text::tr("being undone");
    case Entry::State::Applied: return Text::tr("applied");
    case Entry::State::Incomplete: return Text::tr("incomplete");
    case Entry::State::RolledBack: return Text::tr("rolled back");
    case Entry::State::Undone: return Text::tr("undone");
    }
    return {};
}

} // namespace

std::vector<Section> sectionsOf(const Preview& preview) {
    const Plan& plan = preview.plan;
    if (plan.steps.empty())
        return withoutEmpty({{Text::tr("What to do"), stepsOf(plan.fix)}});
    return withoutEmpty({{Text::tr("What will change"), changesIn(preview)},
                         {Text::tr("What it needs"), needsIn(preview)},
                         {Text::tr("What to expect"), forecastOf(preview)},
                         {Text::tr("What starts working"), fewOf(textsOf(preview.gains))},
                         {Text::tr("What would stop working"), textsOf(preview.harm)},
                         {Text::tr("The project's next sync"), fewOf(nextSyncOf(preview))},
                         {Text::tr("Close these first"), describe(preview.holders)},
                         {Text::tr("Undo"), {undoOf(plan)}}});
}

std::vector<Section> sectionsOf(const Outcome& outcome, const Plan& plan) {
    if (outcome.needsRestart)
        return {
            {Text::tr("Result"), {Text::tr("It is installed, and takes effect when Windows next starts.")}},
            {Text::tr("Restart"), {Text::tr("The computer. Then scan again.")}}};
    return withoutEmpty(
        {{Text::tr("Result"), linesOf(outcome.effect, Text::tr("It is cured."),
                                      Text::tr("It was applied, but the cause is still there."))},
         {Text::tr("Packages"), describe(outcome.entry.packages)},
         {Text::tr("Restart"), restartsAfter(plan, outcome.holders)}});
}

std::vector<Section> sectionsOf(const Entry& entry) {
    return withoutEmpty({{Text::tr("For"), {entry.cause, entry.environment}},
                         {Text::tr("What it did"), describe(entry.packages) + describe(entry.steps, false)},
                         {Text::tr("Undo"), {limitOfUndo(entry)}}});
}

std::vector<Section> sectionsOf(const UndoPreview& preview) {
    std::vector<Section> sections = sectionsOf(preview.entry);
    QStringList staying;
    for (const QString& file : preview.staying)
        staying.append(Text::tr("%1 has been changed since, and keeps what the fix added.").arg(file));
    sections.push_back({Text::tr("What would stop working"), textsOf(preview.harm)});
    sections.push_back({Text::tr("What will be as before the fix"), fewOf(textsOf(preview.relapses))});
    sections.push_back({Text::tr("What stays"), staying});
    return withoutEmpty(sections);
}

QString askToFree(const Entry& entry, qint64 bytes) {
    return Text::tr("Delete the %1 that are kept for \"%2\"? It can then no longer be undone.")
        .arg(sizeText(bytes), entry.title);
}

QString describe(const Entry& entry) {
    return QString("%1. %2 (%3, %4)")
        .arg(QString::number(entry.number), entry.title, label(entry.state),
             entry.time.toLocalTime().toString("yyyy-MM-dd hh:mm"));
}

QString describeRecovery(const Entry& entry) {
    if (entry.state == Entry::State::Incomplete)
        return Text::tr("The fix \"%1\" was cut short, and some of it may stand. It can be undone.")
            .arg(entry.title);
    if (entry.state == Entry::State::Undone)
        return Text::tr("The undo of \"%1\" was cut short, and has now been finished.").arg(entry.title);
    return Text::tr("The fix \"%1\" was cut short, and has been rolled back.").arg(entry.title);
}

} // namespace envscope::wording
