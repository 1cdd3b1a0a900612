#include "app/fix_commands.h"

#include "app/console.h"
#include "core/base/text.h"
#include "core/repair/kept_files.h"
#include "core/repair/shell_script.h"
#include "core/report/repair_wording.h"
#include "core/report/text_report.h"

#include <algorithm>
#include <csignal>
#include <ranges>

namespace envscope {
namespace {

/// A closed pipe must not stop a fix halfway.
void say(const QString& line) {
    console::write(stdout, printable(line) + u'\n');
}

void say(const std::vector<wording::Section>& sections) {
    for (const wording::Section& section : sections) {
        say(section.title + u':');
        for (const QString& line : section.lines)
            say("  " + line);
    }
}

std::atomic_bool& interrupted() {
    static std::atomic_bool flag = false;
    return flag;
}

/// While it lives, Ctrl+C asks the work to stop and put things back.
class Interruptible {
public:
    Interruptible() {
        handleWith([](int) { interrupted() = true; });
    }
    ~Interruptible() { handleWith(SIG_DFL); }
    Q_DISABLE_COPY_MOVE(Interruptible)

    Progress progress{[](const QString& line) { say(line); }, &interrupted()};

private:
    static void handleWith(void (*handler)(int)) {
        for (const int number : {SIGINT, SIGTERM})
            std::ignore = std::signal(number, handler);
    }
};

Workshop workshopFor(const QCommandLineParser& parser) {
    return Workshop([scope = readScope(parser)] { return openMachine(scope); });
}

void askLeave(const QCommandLineParser& parser, const QString& question) {
    if (parser.isSet("yes"))
        return;
    console::write(stdout, question + " [y/N] ");
    if (!QStringList{"y", "yes"}.contains(console::readLine().trimmed(), Qt::CaseInsensitive))
        throw InputError(Text::tr("Nothing was changed. Answer y, or pass --yes."));
}

/// Returns whether there was anything to recover.
bool recover(const Workshop& workshop) {
    const std::vector<Entry> entries = recoverFixes(workshop, Interruptible().progress);
    for (const Entry& entry : entries)
        say(wording::describeRecovery(entry));
    return std::ranges::any_of(entries, [](const Entry& entry) { return !entry.canBeUndone(); });
}

int freeKept(const QCommandLineParser& parser, const Workshop& workshop, const std::vector<Entry>& entries) {
    const QString which = parser.value("free");
    bool hasFreed = false;
    for (const Entry& entry : entries) {
        const qint64 bytes =
            which == u"all" || which == QString::number(entry.number) ? keptBytes(workshop, entry) : 0;
        if (bytes == 0)
            continue;
        askLeave(parser, wording::askToFree(entry, bytes));
        freeKeptFiles(workshop, entry.number);
        say(Text::tr("%1 are free.").arg(wording::sizeText(bytes)));
        hasFreed = true;
    }
    if (!hasFreed && which != u"all")
        throw InputError(Text::tr("No files are kept for a fix %1.").arg(which));
    return 0;
}

} // namespace

void addFixOptions(QCommandLineParser& parser) {
    parser.addOptions(
        {{"dry-run", Text::tr("With fix or undo: show what would change, and change nothing.")},
         {"yes", Text::tr("With fix, undo or history --free: do not ask first.")},
         {"free", Text::tr("With history: delete the files kept for that fix, or for all."), "NUMBER|all"}});
}

int runFixCommand(const QCommandLineParser& parser, const QString& fixId) {
    const Workshop workshop = workshopFor(parser);
    const bool isDry = parser.isSet("dry-run");
    if (!isDry)
        recover(workshop);
    const Preview preview = previewFix(workshop, readScope(parser).request, fixId, Interruptible().progress);
    say(Text::tr("Fix: %1").arg(preview.plan.fix.title.text()));
    say(Text::tr("For: %1").arg(preview.plan.finding.title.text()));
    say(wording::sectionsOf(preview));
    const QString refusal = preview.refusal();
    for (const auto& [shell, name] : shellsFor(preview.plan)) {
        if (const QStringList lines = scriptFor(preview.plan, shell);
            !lines.isEmpty() && (isDry || !preview.plan.obstacle.isEmpty()))
            say(std::vector{wording::Section{Text::tr("By hand, in %1").arg(name), lines}});
    }
    if (isDry) {
        say(refusal.isEmpty() ? Text::tr("Nothing was changed.")
                              : Text::tr("EnvScope would not apply it. %1").arg(refusal));
        return 0;
    }
    if (!refusal.isEmpty())
        throw InputError(Text::tr("Nothing was changed. %1").arg(refusal));

    askLeave(parser, Text::tr("Apply it?"));
    const Outcome outcome = applyFix(workshop, preview, Interruptible().progress);
    say(wording::sectionsOf(outcome, preview.plan));
    return outcome.effect.isCured ? 0 : 1;
}

int runUndoCommand(const QCommandLineParser& parser, const QString& number) {
    const Workshop workshop = workshopFor(parser);
    // The fix that was cut short is the latest, so rolling it back is the undo that was asked for.
    if (!parser.isSet("dry-run") && recover(workshop) && number.isEmpty())
        return 0;
    QStringList problems;
    const Journal journal(workshop);
    const std::vector<Entry> entries = journal.read(problems);
    const auto newestFirst = entries | std::views::reverse;
    const auto entry = std::ranges::find_if(newestFirst, [&](const Entry& each) {
        return each.canBeUndone() && (number.isEmpty() || number == QString::number(each.number));
    });
    // An unreadable record may be the latest, and the user would not expect an older fix to go instead.
    if (number.isEmpty() && !problems.isEmpty() &&
        (entries.empty() || entries.back().number + 1 != journal.nextNumber()))
        throw InputError(problems.last());
    if (entry == newestFirst.end())
        throw InputError(number.isEmpty() ? Text::tr("There is no fix to undo.")
                                          : Text::tr("There is no fix %1 to undo.").arg(number));

    const UndoPreview preview = previewUndo(workshop, entry->number, Interruptible().progress);
    say(wording::describe(*entry));
    say(wording::sectionsOf(preview));
    const QString refusal = preview.refusal();
    if (parser.isSet("dry-run")) {
        say(refusal.isEmpty() ? Text::tr("Nothing was changed.")
                              : Text::tr("EnvScope would not undo it. %1").arg(refusal));
        return 0;
    }
    if (!refusal.isEmpty())
        throw InputError(Text::tr("Nothing was changed. %1").arg(refusal));
    askLeave(parser, Text::tr("Undo it?"));
    undoFix(workshop, preview, Interruptible().progress);
    say(Text::tr("It is undone."));
    return 0;
}

int runHistoryCommand(const QCommandLineParser& parser) {
    const Workshop workshop = workshopFor(parser);
    QStringList problems;
    const std::vector<Entry> entries = Journal(workshop).read(problems);
    if (parser.isSet("free"))
        return freeKept(parser, workshop, entries);
    qint64 total = 0;
    for (const Entry& entry : entries) {
        const qint64 bytes = keptBytes(workshop, entry);
        total += bytes;
        say(wording::describe(entry) +
            (entry.environment.isEmpty() ? QString() : QString("  " + entry.environment)) +
            (bytes == 0 ? QString() : QString("  " + Text::tr("%1 kept").arg(wording::sizeText(bytes)))));
    }
    if (total > 0)
        say(Text::tr("The files kept for undo take %1. `envscope-cli history --free NUMBER` deletes a fix's.")
                .arg(wording::sizeText(total)));
    if (entries.empty())
        say(Text::tr("No fix has been applied."));
    if (!problems.isEmpty())
        say({{Text::tr("Could not be read"), problems}});
    return 0;
}

} // namespace envscope
