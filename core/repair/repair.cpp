#include "core/repair/repair.h"

#include "core/base/ospath.h"
#include "core/base/quoting.h"
#include "core/base/text.h"
#include "core/repair/making.h"

namespace envscope {
namespace {

void runInstaller(const Workshop& workshop, const Step& step, const Progress& progress) {
    // "Nothing to upgrade" from winget, and "restart needed" from an installer.
    constexpr int alreadyCurrent = static_cast<int>(0x8a15002b);
    constexpr int wantsRestart = 3010;
    progress.tell("> " + Commands{{step.command}}.lines().value(0));
    const QString& program = step.command.first();
    const std::optional<int> status =
        runChild(QStringList{workshop.localPath(program)} + step.command.mid(1), step.variables, progress);
    if (!status)
        throw InputError(Text::tr("It was cancelled."));
    if (*status != 0 && *status != alreadyCurrent && *status != wantsRestart)
        throw InputError(
            Text::tr("%1 failed, with exit status %2.").arg(ospath::name(program), QString::number(*status)));
}

void takeSteps(const Workshop& workshop, const Plan& plan, Entry& entry, const Progress& progress) {
    if (plan.fix.actionAs<InstallRuntime>() == nullptr)
        entry.environment = plan.environment.path;
    entry.steps = plan.steps;
    const Journal journal(workshop);
    journal.write(entry);
    try {
        makeAll(workshop, plan.steps, progress);
        for (const Step& step : plan.steps) {
            if (step.kind == Step::Kind::Run)
                runInstaller(workshop, step, progress);
        }
        entry.state = Entry::State::Applied;
        journal.write(entry);
    } catch (const InputError& error) {
        abandon(workshop, entry, error.message().text(), progress);
    }
}

/// Why the real machine is not as the rehearsal showed it; empty if it is.
QString surpriseIn(const Machine& machine, const Preview& preview, const Effect& effect) {
    const QStringList harm =
        preview.before ? harmOf(preview, takeStandingAgain(machine, *preview.before, false)) : QStringList();
    if (!harm.isEmpty())
        return Text::tr("A new scan found what the rehearsal had not: %1").arg(harm.first());
    if (preview.staged && !effect.isCured)
        return Text::tr("A new scan found the cause still there, which the rehearsal had not.");
    return {};
}

} // namespace

Outcome applyFix(const Workshop& workshop, const Preview& preview, const Progress& progress) {
    if (const QString refusal = preview.refusal(); !refusal.isEmpty())
        throw InputError(refusal);
    const auto lock = lockMachine(workshop);
    recoverWhileLocked(workshop, progress);
    const Plan plan = makePlan(workshop, runScan(*workshop.open(), preview.request), preview.plan.fix.id);
    if (plan.steps != preview.plan.steps)
        throw InputError(Text::tr("The machine has changed since the preview, so nothing was done."));

    Entry entry{.number = Journal(workshop).nextNumber(),
                .time = QDateTime::currentDateTimeUtc(),
                .fixId = plan.fix.id,
                .title = plan.fix.title.text(),
                .cause = plan.finding.title.text(),
                .ailing = preview.ailing};
    if (preview.staged)
        commit(workshop, *preview.staged, entry, progress);
    else
        takeSteps(workshop, plan, entry, progress);

    const std::unique_ptr<Machine> machine = workshop.open();
    const Effect effect = effectOn(plan, runScan(*machine, preview.request));
    if (const QString surprise = surpriseIn(*machine, preview, effect); !surprise.isEmpty()) {
        // So that a kill from here on is rolled back too.
        entry.state = Entry::State::Applying;
        Journal(workshop).write(entry);
        abandon(workshop, entry, surprise, progress);
    }
    return {entry, effect, holdersOf(workshop, plan)};
}

std::vector<Entry> recoverFixes(const Workshop& workshop, const Progress& progress) {
    removeAbandonedStagings(workshop);
    if (unfinishedFixes(workshop).empty())
        return {};
    const auto lock = lockMachine(workshop);
    return recoverWhileLocked(workshop, progress);
}

} // namespace envscope
