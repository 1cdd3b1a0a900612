#include "app/fix_commands.h"

#include "app/dialogue.h"
#include "core/base/input_error.h"
#include "core/repair/kept_files.h"
#include "core/repair/repair.h"
#include "core/repair/shell_script.h"
#include "core/repair/undo.h"
#include "core/report/repair_wording.h"
#include "core/report/text_report.h"
#include "core/scan/programs/check.h"

#include <algorithm>
#include <ranges>

namespace envscope {
namespace {

int freeKept(const QCommandLineParser& parser, const Workshop& workshop, const std::vector<Entry>& entries) {
    const QString which = parser.value("free");
    bool hasFreed = false;
    for (const Entry& entry : entries) {
        if (which != u"all" && which != QString::number(entry.number))
            continue;
        const qint64 bytes = keptBytes(workshop, entry);
        if (bytes == 0)
            continue;
        askLeave(parser, wording::askToFree(entry, bytes));
        freeKeptFiles(workshop, entry.number);
        say(Message::tr("%1 are free.").arg(as::text(wording::sizeText(bytes))));
        hasFreed = true;
    }
    if (!hasFreed && which != u"all")
        throw InputError(Message::tr("No files are kept for a fix %1.").arg(as::text(which)));
    return 0;
}

void sayScripts(const Plan& plan) {
    for (const auto& [shell, name] : shellsFor(plan)) {
        if (const QStringList lines = scriptFor(plan, shell); !lines.isEmpty())
            say(std::vector{
                wording::Section{Message::tr("By hand, in %1").arg(as::text(name)).text(), lines}});
    }
}

/// `whenRefused` takes the refusal, if there is one.
int endDryRun(const Message& refusal, const Message& whenRefused) {
    if (refusal.isEmpty())
        say(Message::tr("Nothing was changed."));
    else
        say(whenRefused.arg(refusal));
    return 0;
}

void throwIfRefused(const Message& refusal) {
    if (!refusal.isEmpty())
        throw InputError(Message::tr("Nothing was changed. %1").arg(refusal));
}

/// The latest that stands, if `number` is empty.
Entry entryToUndo(const Workshop& workshop, const QString& number) {
    Messages problems;
    const Journal journal(workshop);
    const std::vector<Entry> entries = journal.read(problems);
    // An unreadable record may be the latest, and the user would not expect an older fix to go instead.
    if (number.isEmpty() && !problems.isEmpty() &&
        (entries.empty() || entries.back().number + 1 != journal.nextNumber()))
        throw InputError(problems.last());
    for (const Entry& entry : entries | std::views::reverse) {
        if (entry.canBeUndone() && (number.isEmpty() || number == QString::number(entry.number)))
            return entry;
    }
    if (number.isEmpty())
        throw InputError(Message::tr("There is no fix to undo."));
    throw InputError(Message::tr("There is no fix %1 to undo.").arg(as::text(number)));
}

QString historyLine(const Entry& entry, qint64 bytes) {
    QStringList parts{wording::describe(entry)};
    if (!entry.environment.isEmpty())
        parts.append(entry.environment);
    if (bytes != 0)
        parts.append(Message::tr("%1 kept").arg(as::text(wording::sizeText(bytes))).text());
    return parts.join("  ");
}

} // namespace

int runFixCommand(const QCommandLineParser& parser) {
    const QString fixId = parser.positionalArguments().value(1);
    const Workshop workshop = workshopFor(parser);
    const bool isDry = parser.isSet("dry-run");
    if (!isDry)
        recover(workshop);
    ScanRequest request = readScope(parser).request;
    if (parser.isSet("for"))
        request.program = openProgram(*workshop.open(), parser.value("for"));
    const PreparedFix fix = prepareFix(workshop, request, fixId, Interruptible().progress);
    const Preview& preview = fix.preview;
    say(Message::tr("Fix: %1").arg(preview.plan.fix.title));
    say(Message::tr("For: %1").arg(preview.plan.finding.title));
    say(wording::sectionsOf(preview));
    if (isDry || !preview.plan.obstacle.isEmpty())
        sayScripts(preview.plan);
    if (isDry)
        return endDryRun(preview.refusal(), Message::tr("EnvScope would not apply it. %1"));
    throwIfRefused(preview.refusal());

    askLeave(parser, Message::tr("Apply it?").text());
    const Outcome outcome = applyFix(workshop, fix, Interruptible().progress);
    say(wording::sectionsOf(outcome, preview.plan));
    return outcome.effect.isCured ? 0 : 1;
}

int runUndoCommand(const QCommandLineParser& parser) {
    const QString number = parser.positionalArguments().value(1);
    const Workshop workshop = workshopFor(parser);
    // The fix that was cut short is the latest, so rolling it back is the undo that was asked for.
    if (!parser.isSet("dry-run") && recover(workshop) && number.isEmpty())
        return 0;
    const Entry entry = entryToUndo(workshop, number);
    const UndoPreview preview = previewUndo(workshop, entry.number, Interruptible().progress);
    say(wording::describe(entry));
    say(wording::sectionsOf(preview));
    if (parser.isSet("dry-run"))
        return endDryRun(preview.refusal(), Message::tr("EnvScope would not undo it. %1"));
    throwIfRefused(preview.refusal());

    askLeave(parser, Message::tr("Undo it?").text());
    undoFix(workshop, preview, Interruptible().progress);
    say(Message::tr("It is undone."));
    return 0;
}

int runHistoryCommand(const QCommandLineParser& parser) {
    const Workshop workshop = workshopFor(parser);
    Messages problems;
    const std::vector<Entry> entries = Journal(workshop).read(problems);
    if (parser.isSet("free"))
        return freeKept(parser, workshop, entries);
    qint64 total = 0;
    for (const Entry& entry : entries) {
        const qint64 bytes = keptBytes(workshop, entry);
        total += bytes;
        say(historyLine(entry, bytes));
    }
    if (total > 0)
        say(Message::tr(
                "The files kept for undo take %1. `envscope-cli history --free NUMBER` deletes a fix's.")
                .arg(as::text(wording::sizeText(total))));
    if (entries.empty())
        say(Message::tr("No fix has been applied."));
    if (!problems.isEmpty())
        say(std::vector{wording::Section{Message::tr("Could not be read").text(), textsOf(problems)}});
    return 0;
}

} // namespace envscope
