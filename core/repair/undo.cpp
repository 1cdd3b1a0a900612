#include "core/repair/undo.h"

#include "core/base/input_error.h"
#include "core/inventory/environment_reader.h"
#include "core/repair/making.h"
#include "core/repair/packages/reinstalling.h"
#include "core/repair/preview.h"

#include <QDir>

#include <algorithm>

namespace envscope {
namespace {

Entry entryToUndo(const Workshop& workshop, int number) {
    Messages problems;
    const std::vector<Entry> entries = Journal(workshop).read(problems);
    const auto entry = std::ranges::find(entries, number, &Entry::number);
    if (entry == entries.end() || !entry->canBeUndone())
        throw InputError(Message::tr("There is no fix %1 to undo.").arg(number));
    return *entry;
}

/// A stored value is only part of what a process gets, so its new text takes the place of its old.
QMap<QString, QString> variablesAfter(const Machine& machine, const std::vector<Step>& steps) {
    QMap<QString, QString> variables;
    for (const Step& step : steps) {
        if (step.kind != Step::Kind::Variable)
            continue;
        const QString name = step.target.toUpper();
        const QString old = machine.expand(QString::fromUtf8(step.before.value_or(QByteArray())));
        const QString next = machine.expand(QString::fromUtf8(step.after.value_or(QByteArray())));
        QString value = variables.value(name, machine.variable(name));
        if (!old.isEmpty())
            value.replace(old, next);
        else if (value.isEmpty())
            value = next;
        else
            value += u';' + next;
        variables[name] = value;
    }
    return variables;
}

/// How the fix's package files go back; nothing if it touched none. Throws InputError if something newer is
/// in the way of those or of its steps.
std::optional<Reversal> checkWayBack(const Workshop& workshop, const Entry& entry) {
    for (const Step& step : reversalOf(entry))
        workshop.checkUnchanged(step);
    if (entry.store.isEmpty())
        return std::nullopt;

    const Argument folder = as::path(QDir::toNativeSeparators(entry.store));
    const bool isWhole = entry.state == Entry::State::Applied;
    const Store store(workshop.toolbox(), entry.store);
    const std::optional<Exchange> exchange = store.recorded();
    if (!exchange && isWhole)
        throw InputError(Message::tr("The files that it kept in %1 are gone.").arg(folder));
    if (!exchange)
        return std::nullopt;
    checkVersionsStand(workshop, entry);
    Reversal reversal = store.reversalOf(*exchange, Store::Match::SameBytes);
    if (!reversal.changedSince.isEmpty())
        throw InputError(leftAsItIs(as::path(QDir::toNativeSeparators(reversal.changedSince.first()))));
    if (isWhole && std::ssize(reversal.restored) != exchange->leaving().size())
        throw InputError(Message::tr("Some of the files that it kept in %1 are gone.").arg(folder));
    return reversal;
}

/// Throws as `checkWayBack` does.
Layer layerToUndo(const Workshop& workshop, const Entry& entry) {
    const Reversal files = checkWayBack(workshop, entry).value_or(Reversal());
    const std::vector<Step> steps = reversalOf(entry);
    return {.steps = steps,
            .variables = variablesAfter(*workshop.open(), steps),
            .leaving = files.discarded,
            .arriving = files.restored,
            .fixed = files.fixed};
}

/// Undo is meant to bring the old fault back, so only what came after the fix can be harmed by it.
void judge(const Workshop& workshop, const Layer& layer, UndoPreview& preview, const Progress& progress) {
    const Entry& entry = preview.entry;
    const std::unique_ptr<Machine> machine = workshop.open();
    ScanRequest request;
    if (isEnvironment(machine->disk(), entry.environment))
        request.environments = {entry.environment};
    const Reach reach = [&](const Environment& each) {
        return reaches(workshop, layer, entry.environment, each);
    };
    Standing now = surveyMachine(*machine, request, progress.flag());
    deepen(*machine, now, reach, progress.flag());
    const Standing after = takeStandingAgain(*openChangedMachine(workshop, layer), now, progress.flag());
    if (progress.isCancelled())
        throw InputError(Message::tr("It was cancelled."));

    Intent intent{entry.environment};
    std::ranges::transform(entry.packages, std::back_inserter(intent.changed), &PackageVersions::name);
    for (const Shift& shift : findHarm(now, after, intent)) {
        const bool isLater = entry.ailing && !shift.package.isEmpty() &&
                             !intent.changed.contains(shift.package) &&
                             !entry.ailing->value(shift.environment).contains(shift.package);
        Messages& sentences = isLater ? preview.harm : preview.relapses;
        sentences += sentencesOf({shift}, entry.environment);
    }
}

/// Returns whether there was anything left to reinstall.
bool reinstallOnce(const Workshop& workshop, const Entry& entry, const Progress& progress) {
    const std::optional<PackageChange> change = changeToUndo(workshop, entry);
    if (!change)
        return false;
    const StagedChange staged = stageChange(workshop, *change, progress);
    UndoPreview rehearsal{entry};
    judge(workshop, layerOf(staged), rehearsal, progress);
    if (!rehearsal.refusal().isEmpty())
        throw InputError(rehearsal.refusal());
    // It has an entry only while it is under way, so that a kill is rolled back.
    Entry passing{.number = Journal(workshop).nextNumber(),
                  .time = QDateTime::currentDateTimeUtc(),
                  .title = Message::tr("Undo: %1").arg(as::text(entry.title)).text()};
    commit(workshop, staged, passing, progress);
    Journal(workshop).remove(passing.number);
    Store(workshop.toolbox(), passing.store).remove();
    return true;
}

} // namespace

UndoPreview previewUndo(const Workshop& workshop, int number, const Progress& progress) {
    UndoPreview preview{entryToUndo(workshop, number)};
    const Entry& entry = preview.entry;
    Layer layer;
    try {
        if (!entry.packages.empty() && !workshop.isLive())
            throw InputError(Message::tr("Packages can be put back only on the machine itself."));
        if (entry.needsReinstall())
            checkVersionsStand(workshop, entry);
        layer = layerToUndo(workshop, entry);
        reversalOfWatched(workshop, entry, preview.staying);
    } catch (const InputError& error) {
        preview.obstacle = error.message();
    }
    if (preview.obstacle.isEmpty() && !entry.needsReinstall())
        judge(workshop, layer, preview, progress);
    return preview;
}

Entry undoFix(const Workshop& workshop, const UndoPreview& preview, const Progress& progress) {
    if (const Message refusal = preview.refusal(); !refusal.isEmpty())
        throw InputError(refusal);
    const auto lock = lockMachine(workshop);
    recoverWhileLocked(workshop, progress);
    Entry entry = entryToUndo(workshop, preview.entry.number);
    const std::optional<Reversal> reversal = checkWayBack(workshop, entry);
    // conda's packages first, and then pip's.
    if (entry.needsReinstall() && reinstallOnce(workshop, entry, progress))
        reinstallOnce(workshop, entry, progress);

    entry.state = Entry::State::Undoing;
    Journal(workshop).write(entry);
    finishUndo(workshop, entry, reversal, progress);
    return entry;
}

} // namespace envscope
