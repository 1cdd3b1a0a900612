#include "core/repair/repair.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/managers/winget.h"
#include "core/repair/making.h"

namespace envscope {
namespace {

/// Returns whether Windows must restart before it is finished.
bool runInstaller(const Workshop& workshop, const Plan& plan, const Step& step, const Progress& progress) {
    progress.tellCommand(step.command);
    const QString& program = step.command.first();
    const std::optional<int> status =
        runChild(QStringList{workshop.localPath(program)} + step.command.mid(1), step.variables, progress);
    if (!status)
        throw InputError(Message::tr("It was cancelled."));
    const WingetResult result = wingetResultOf(*status);
    if (result == WingetResult::AlreadyInstalled)
        throw InputError(Message::tr("Windows takes it to be installed already, so nothing was changed. Run "
                                     "Microsoft's installer from %1, and choose Repair.")
                             .arg(as::url(plan.fix.url())));
    if (result == WingetResult::Failed)
        throw InputError(Message::tr("%1 failed, with exit status 0x%2.")
                             .arg(as::path(ospath::name(program)),
                                  as::text(QString::number(static_cast<quint32>(*status), 16))));
    return result == WingetResult::NeedsRestart;
}

/// Returns as `runInstaller` does.
bool takeSteps(const Workshop& workshop, const Plan& plan, Entry& entry, const Progress& progress) {
    if (plan.fix.actionAs<InstallRuntime>() == nullptr)
        entry.environment = plan.environment.path;
    entry.steps = plan.steps;
    bool needsRestart = false;
    commit(workshop, entry, progress, [&] {
        makeAll(workshop, plan.steps, progress);
        for (const Step& step : plan.steps) {
            if (step.kind == Step::Kind::Run)
                needsRestart |= runInstaller(workshop, plan, step, progress);
        }
    });
    return needsRestart;
}

/// Why the real machine is not as the rehearsal showed it; empty if it is.
Message surpriseIn(const Standing& after, const PreparedFix& fix, const Effect& effect) {
    if (!fix.before)
        return {};
    const Messages harm = harmOf(fix, after);
    if (!harm.isEmpty())
        return Message::tr("A new scan found what the rehearsal had not: %1").arg(harm.first());
    if (fix.staged && !effect.isCured)
        return Message::tr("A new scan found the cause still there, which the rehearsal had not.");
    return {};
}

} // namespace

Outcome applyFix(const Workshop& workshop, const PreparedFix& fix, const Progress& progress) {
    const Preview& preview = fix.preview;
    if (const Message refusal = preview.refusal(); !refusal.isEmpty())
        throw InputError(refusal);
    const auto lock = lockMachine(workshop);
    recoverWhileLocked(workshop, progress);
    const Plan plan = makePlan(workshop, runScan(*workshop.open(), fix.request), preview.plan.fix.id);
    if (plan.steps != preview.plan.steps)
        throw InputError(Message::tr("The machine has changed since the preview, so nothing was done."));

    Entry entry{.number = Journal(workshop).nextNumber(),
                .time = QDateTime::currentDateTimeUtc(),
                .fixId = plan.fix.id,
                .title = plan.fix.title.text(),
                .cause = plan.finding.title.text(),
                .ailing = fix.ailing};
    bool needsRestart = false;
    if (fix.staged)
        commit(workshop, *fix.staged, entry, progress);
    else
        needsRestart = takeSteps(workshop, plan, entry, progress);

    progress.begin(Message::tr("Checking the result."));
    const std::unique_ptr<Machine> machine = workshop.open();
    const Standing after = fix.before ? takeStandingAgain(*machine, *fix.before, false) : Standing();
    const Effect effect = effectOf(fix, *machine, after, {});
    if (const Message surprise = surpriseIn(after, fix, effect); !surprise.isEmpty())
        rollBack(workshop, entry, surprise, progress);
    return {entry, effect, holdersOf(workshop, plan), needsRestart};
}

std::vector<Entry> recoverFixes(const Workshop& workshop, const Progress& progress) {
    removeAbandonedStagings(workshop);
    if (unfinishedFixes(workshop).empty())
        return {};
    const auto lock = lockMachine(workshop);
    return recoverWhileLocked(workshop, progress);
}

} // namespace envscope
