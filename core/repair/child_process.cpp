#include "core/repair/child_process.h"

#include "core/base/text.h"
#include "core/repair/toolbox.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace envscope {
namespace {

constexpr int pollMs = 50;
/// Output that never ends a line is passed on in pieces of this size.
constexpr qint64 maxLineLength = 65536;

/// Returns them too.
QString passOnLines(QProcess& process, const Progress& progress, bool hasEnded) {
    QString text;
    while (process.canReadLine() || process.bytesAvailable() >= (hasEnded ? 1 : maxLineLength)) {
        const QString line = QString::fromUtf8(process.readLine(maxLineLength)).replace("\r\n", "\n");
        text += line;
        // A progress bar redraws its line after each carriage return.
        progress.tell(QString(line).remove(u'\n').section(u'\r', -1, -1, QString::SectionSkipEmpty));
    }
    return text;
}

void passOnOutput(QProcess& process, const Progress& progress, bool hasEnded, Transcript* transcript) {
    process.setReadChannel(QProcess::StandardOutput);
    const QString output = passOnLines(process, progress, hasEnded);
    if (transcript == nullptr)
        return;
    process.setReadChannel(QProcess::StandardError);
    transcript->output += output;
    transcript->errors += passOnLines(process, progress, hasEnded);
}

QProcessEnvironment environmentWith(const QMap<QString, QString>& variables) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONUNBUFFERED", "1");
    environment.insert("PYTHONIOENCODING", "utf-8");
    for (auto item = variables.begin(); item != variables.end(); ++item) {
        if (item->isEmpty())
            environment.remove(item.key());
        else
            environment.insert(item.key(), item.value());
    }
    return environment;
}

} // namespace

const std::atomic_bool& Progress::flag() const {
    static const std::atomic_bool never = false;
    return cancelled != nullptr ? *cancelled : never;
}

std::optional<int> runChild(const QStringList& command, const QMap<QString, QString>& variables,
                            const Progress& progress, QDeadlineTimer deadline, Transcript* transcript) {
    // Python imports from the current folder first.
    const QTemporaryDir folder;
    QProcess process;
    process.setProcessEnvironment(environmentWith(variables));
    process.setWorkingDirectory(folder.path());
    process.setProcessChannelMode(transcript != nullptr ? QProcess::SeparateChannels
                                                        : QProcess::MergedChannels);
    prepareChild(process);
    process.start(QDir::fromNativeSeparators(command.value(0)), command.mid(1));
    if (!folder.isValid() || !process.waitForStarted())
        throw InputError(Text::tr("%1 did not start: %2").arg(command.value(0), process.errorString()));
    const std::shared_ptr<void> descendants = bindDescendants(process);
    process.closeWriteChannel();

    while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollMs)) {
        passOnOutput(process, progress, false, transcript);
        if (progress.poll)
            progress.poll();
        if (progress.isCancelled() || deadline.hasExpired()) {
            process.kill();
            process.waitForFinished();
            return std::nullopt;
        }
    }
    passOnOutput(process, progress, true, transcript);
    return process.exitStatus() == QProcess::CrashExit && process.exitCode() == 0 ? -1 : process.exitCode();
}

} // namespace envscope
