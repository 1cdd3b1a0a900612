#pragma once

#include "app/scope_options.h"
#include "core/repair/child_process.h"
#include "core/repair/workshop.h"
#include "core/report/wording.h"

/// What the commands that run programs or change a machine share.
namespace envscope {

/// A closed pipe must not stop a fix halfway, so these never throw.
void say(const QString& line);
void say(const Message& line);
void say(const std::vector<wording::Section>& sections);

/// While it lives, Ctrl+C asks the work to stop and put things back.
class Interruptible {
public:
    explicit Interruptible(std::FILE* progressStream = stdout);
    ~Interruptible();
    Q_DISABLE_COPY_MOVE(Interruptible)

    Progress progress;
};

Workshop workshopFor(const QCommandLineParser& parser);
bool ask(const QString& question);
/// Throws InputError unless the user agrees, or has passed --yes.
void askLeave(const QCommandLineParser& parser, const QString& question);
/// Returns whether a fix that had been cut short was taken back.
bool recover(const Workshop& workshop);

} // namespace envscope
