#include "core/report/repair_wording.h"

#include "core/report/text.h"

#include <QLocale>
#include <QStringDecoder>

#include <algorithm>

namespace envscope::wording {
namespace {

QStringList linesOf(const std::optional<QByteArray>& bytes) {
    if (!bytes)
        return {};
    QString text =
        QStringDecoder(QStringConverter::encodingForData(*bytes).value_or(QStringConverter::Utf8))(*bytes);
    return text.remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
}

QStringList difference(const Step& step) {
    const QStringList before = linesOf(step.before);
    const QStringList after = linesOf(step.after);
    QStringList lines;
    for (const QString& line : before) {
        if (!after.contains(line))
            lines.append("  - " + line);
    }
    for (const QString& line : after) {
        if (!before.contains(line))
            lines.append("  + " + line);
    }
    return lines;
}

QString valueOf(const std::optional<QByteArray>& value) {
    if (!value)
        return Text::tr("(not set)");
    return QString::fromUtf8(*value);
}

QString titleOfWrite(const Step& step) {
    if (step.before)
        return Text::tr("Change %1").arg(step.target);
    return Text::tr("Create %1").arg(step.target);
}

QString titleOfVariable(const Step& step) {
    if (step.isMachineWide)
        return Text::tr("Change the computer's variable %1").arg(step.target);
    return Text::tr("Change your variable %1").arg(step.target);
}

QStringList describe(const std::vector<Step>& steps, bool showsContent) {
    QStringList lines;
    for (const Step& step : steps) {
        if (step.isWatched && (step.before == step.after || step.target.contains(u"conda-meta")))
            continue;
        switch (step.kind) {
        case Step::Kind::Move:
            lines << Text::tr("Move %1").arg(step.target) << Text::tr("  to %1").arg(step.store);
            break;
        case Step::Kind::Write:
            lines.append(titleOfWrite(step));
            if (showsContent && step.target != machineFacts)
                lines += difference(step);
            break;
        case Step::Kind::Variable:
            lines << titleOfVariable(step) << Text::tr("  from %1").arg(valueOf(step.before))
                  << Text::tr("  to %1").arg(valueOf(step.after));
            break;
        case Step::Kind::Run:
            lines.append(Text::tr("Run %1").arg(Commands{{step.command}}.lines().value(0)));
            break;
        }
    }
    return lines;
}

QStringList describe(const std::vector<RunningPython>& pythons) {
    QStringList lines;
    for (const RunningPython& python : pythons)
        lines.append(Text::tr("%1 (process %2)").arg(python.program, QString::number(python.id)));
    return lines;
}

QStringList describe(const Effect& effect, const QString& cured, const QString& notCured) {
    if (!effect.isCured)
        return {notCured};
    if (!effect.next)
        return {cured};
    if (effect.next->severity == Severity::Error)
        return {cured, Text::tr("The next cause: %1").arg(effect.next->title.text())};
    return {cured, Text::tr("A warning remains: %1").arg(effect.next->title.text())};
}

QStringList describe(const std::vector<PackageVersions>& packages) {
    const auto shown = [](const QString& version) { return version.isEmpty() ? Text::tr("none") : version; };
    QStringList lines;
    for (const PackageVersions& package : packages) {
        if (package.isAfterKnown)
            lines.append(
                QString("%1 %2 -> %3").arg(package.name, shown(package.before), shown(package.after)));
    }
    return lines;
}

QStringList describe(const std::vector<SyncChange>& changes) {
    QStringList lines;
    for (const SyncChange& change : changes) {
        if (change.locked.isEmpty())
            lines.append(Text::tr("It would remove %1 %2.").arg(change.name, change.installed));
        else
            lines.append(
                Text::tr("It would replace %1 %2 by %3.").arg(change.name, change.installed, change.locked));
    }
    return lines;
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

QStringList changesOf(const PackagePlan& plan) {
    QStringList lines = describe(plan.packages) + describe(plan.steps, true);
    if (!plan.userSite.isEmpty())
        lines.append(Text::tr("The packages go to your own folder, %1.").arg(plan.userSite));
    return lines;
}

QStringList changesOf(const Preview& preview) {
    if (preview.packagePlan)
        return changesOf(*preview.packagePlan);
    const Plan& plan = preview.plan;
    QStringList lines = describe(plan.steps, true);
    if (plan.steps.front().target != machineFacts)
        return lines;
    for (auto item = plan.variables.begin(); item != plan.variables.end(); ++item) {
        if (item->isEmpty())
            lines.append(Text::tr("  %1 is removed").arg(item.key()));
        else
            lines.append(Text::tr("  %1 becomes %2").arg(item.key(), *item));
    }
    return lines;
}

QString downloadOf(const PackagePlan& plan) {
    if (plan.downloadBytes > 0)
        return Text::tr("A download of %1, which is already on the disk.").arg(sizeText(plan.downloadBytes));
    return Text::tr("No download to speak of.");
}

QString rightsFor(const Plan& plan) {
    if (!plan.needsAdministrator() && plan.fix.actionAs<InstallRuntime>() == nullptr)
        return Text::tr("No administrator.");
    if (plan.environment.os().isLinux())
        return Text::tr("Root's rights.");
    return Text::tr("An administrator: Windows will ask.");
}

QStringList needsOf(const Preview& preview) {
    if (const std::optional<PackagePlan>& packages = preview.packagePlan)
        return {downloadOf(*packages),
                Text::tr("Room for %1 of new files. The %2 that they replace are kept for undo.")
                    .arg(sizeText(packages->newBytes), sizeText(packages->keptBytes))};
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

QString restartOf(const EnvironmentUse& use) {
    if (use.tool == u"Jupyter")
        return Text::tr("The Jupyter kernel %1").arg(use.name);
    return Text::tr("The Python in %1").arg(use.tool);
}

QStringList forecastOf(const Preview& preview) {
    if (preview.forecast && preview.harm.isEmpty())
        return describe(*preview.forecast,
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

/// A long list would hide the rest.
QStringList fewOf(const QStringList& lines) {
    constexpr qsizetype most = 12;
    if (lines.size() <= most)
        return lines;
    return lines.mid(0, most) << Text::tr("and %1 more").arg(lines.size() - most);
}

std::vector<Section> withoutEmpty(std::vector<Section> sections) {
    for (Section& section : sections)
        section.lines.removeAll(QString());
    std::erase_if(sections, [](const Section& section) { return section.lines.isEmpty(); });
    return sections;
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
    return withoutEmpty({{Text::tr("What will change"), changesOf(preview)},
                         {Text::tr("What it needs"), needsOf(preview)},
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
    QStringList restarts = describe(outcome.holders);
    for (const EnvironmentUse& use : plan.environment.usedBy)
        restarts.append(restartOf(use));
    if (plan.variables.isEmpty())
        restarts.append(
            Text::tr("Any Python of this environment that is running: it keeps what it has loaded."));
    else
        restarts.append(
            Text::tr("Every open prompt, editor and notebook server: they keep the old variables."));
    return withoutEmpty(
        {{Text::tr("Result"), describe(outcome.effect, Text::tr("It is cured."),
                                       Text::tr("It was applied, but the cause is still there."))},
         {Text::tr("Packages"), describe(outcome.entry.packages)},
         {Text::tr("Restart"), restarts}});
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

QString sizeText(qint64 bytes) {
    return QLocale::c().formattedDataSize(bytes, 1, QLocale::DataSizeTraditionalFormat);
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
