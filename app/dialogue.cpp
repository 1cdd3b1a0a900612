#include "app/dialogue.h"

#include "app/console.h"
#include "core/repair/repair.h"
#include "core/report/repair_wording.h"

#include <algorithm>
#include <csignal>

namespace envscope {
namespace {

std::atomic_bool& interrupted() {
    static std::atomic_bool flag = false;
    return flag;
}

void handleWith(void (*handler)(int)) {
    for (const int number : {SIGINT, SIGTERM})
        std::ignore = std::signal(number, handler);
}

} // namespace

void say(const QString& line) {
    console::writeLine(stdout, line);
}

void say(const Message& line) {
    say(line.text());
}

void say(const std::vector<wording::Section>& sections) {
    for (const wording::Section& section : sections) {
        say(section.title + u':');
        for (const QString& line : section.lines)
            say("  " + line);
    }
}

Interruptible::Interruptible(std::FILE* progressStream)
    : progress{[progressStream](const Message& line) { console::writeLine(progressStream, line.text()); },
               &interrupted()} {
    if (console::isTerminal(stderr))
        progress.measure = [](qint64 done, qint64 total) {
            const QString count = "  " + wording::sizeText(done) + " / " + wording::sizeText(total);
            console::write(stderr, (done < total ? count : QString()).leftJustified(30) + u'\r');
        };
    handleWith([](int) { interrupted() = true; });
}

Interruptible::~Interruptible() {
    handleWith(SIG_DFL);
}

Workshop workshopFor(const QCommandLineParser& parser) {
    return Workshop([scope = readScope(parser)] { return openMachine(scope); });
}

bool ask(const QString& question) {
    console::write(stdout, question + " [y/N] ");
    return QStringList{"y", "yes"}.contains(console::readLine().trimmed(), Qt::CaseInsensitive);
}

void askLeave(const QCommandLineParser& parser, const QString& question) {
    if (!parser.isSet("yes") && !ask(question))
        throw InputError(Message::tr("Nothing was changed. Answer y, or pass --yes."));
}

bool recover(const Workshop& workshop) {
    const std::vector<Entry> entries = recoverFixes(workshop, Interruptible().progress);
    for (const Entry& entry : entries)
        say(wording::describeRecovery(entry));
    return std::ranges::any_of(entries, [](const Entry& entry) { return !entry.canBeUndone(); });
}

} // namespace envscope
