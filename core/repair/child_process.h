#pragma once

#include "core/base/message.h"

#include <QDeadlineTimer>
#include <QMap>
#include <QStringList>

#include <atomic>
#include <functional>
#include <optional>

namespace envscope {

/// Hears of work as it goes on, from the thread that does it.
struct Progress {
    /// One line at a time. It may be empty.
    std::function<void(const Message&)> say;
    const std::atomic_bool* cancelled = nullptr;
    /// Called many times a second while a program runs. It may be empty.
    std::function<void()> poll;
    /// The start of a step of the work. Without it, `say` hears of that.
    std::function<void(const Message&)> step;
    /// How many bytes of one download have come, and of how many. It may be empty.
    std::function<void(qint64, qint64)> measure;

    void tell(const Message& line) const {
        if (say)
            say(line);
    }
    void begin(const Message& title) const {
        if (step)
            step(title);
        else
            tell(title);
    }
    /// Shows a command that is about to run.
    void tellCommand(const QStringList& words) const;
    const std::atomic_bool& flag() const;
    bool isCancelled() const { return flag(); }
};

/// All that a program printed.
struct Transcript {
    QString output;
    QString errors;
};

/// Runs a program from a list of arguments, in an empty folder, with no input. Returns its exit status, or
/// nothing if it was ended for a cancellation or at the deadline. A variable with an empty value is unset.
/// Throws InputError if it does not start.
std::optional<int> runChild(const QStringList& command, const QMap<QString, QString>& variables,
                            const Progress& progress, QDeadlineTimer deadline = QDeadlineTimer::Forever,
                            Transcript* transcript = nullptr);

} // namespace envscope
