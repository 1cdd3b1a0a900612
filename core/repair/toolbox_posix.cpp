#include "core/repair/toolbox.h"

#include "core/base/input_error.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>

namespace envscope {

bool Toolbox::rename(const QString& from, const QString& to) const {
    int code = EEXIST;
    if (!QFileInfo::exists(to) && !QFileInfo(to).isSymbolicLink()) {
        if (std::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) == 0)
            return true;
        code = errno;
    }
    if (code != EXDEV)
        throw InputError(
            Message::tr("%1 could not be moved: %2").arg(as::path(from), as::text(qt_error_string(code))));
    return false;
}

bool Toolbox::link(const QString& from, const QString& to) const {
    return linkat(AT_FDCWD, QFile::encodeName(from).constData(), AT_FDCWD, QFile::encodeName(to).constData(),
                  0) == 0;
}

void Toolbox::copyRights(const QString& /*fromFolder*/, const QString& /*toFolder*/) const {}

bool Toolbox::needsAdministrator(const QString& folder) const {
    return access(QFile::encodeName(folder).constData(), W_OK) != 0 && errno == EACCES;
}

std::optional<StoredVariable> Toolbox::variable(const QString& /*name*/, bool /*isMachineWide*/) const {
    return std::nullopt;
}

void Toolbox::setVariable(const QString& name, bool /*isMachineWide*/,
                          const std::optional<StoredVariable>& /*value*/) const {
    throw InputError(Message::tr("%1 is stored in Windows' registry, and this system is not Windows.")
                         .arg(as::text(name)));
}

void patiently(const std::function<bool()>& attempt) {
    attempt();
}

std::optional<int> Toolbox::runElevated(const QString& /*argument*/) const {
    return std::nullopt;
}

std::vector<RunningPython> Toolbox::runningPythons() const {
    std::vector<RunningPython> pythons;
    for (const QString& id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        const QString program = QFile::symLinkTarget("/proc/" + id + "/exe");
        QFile maps("/proc/" + id + "/maps");
        if (!program.section(u'/', -1).startsWith(u"python") || !maps.open(QIODevice::ReadOnly))
            continue;
        QStringList files;
        for (const QByteArray& line : maps.readAll().split('\n')) {
            if (line.contains('/'))
                files.append(QFile::decodeName(line.mid(line.indexOf('/'))));
        }
        files.removeDuplicates();
        pythons.push_back({.id = id.toLongLong(), .program = program, .files = files});
    }
    return pythons;
}

void prepareChild(QProcess& process) {
    process.setChildProcessModifier([] {
        setpgid(0, 0);
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
}

std::shared_ptr<void> bindDescendants(const QProcess& process) {
    return {nullptr, [group = static_cast<pid_t>(process.processId())](void*) {
                if (group > 0)
                    killpg(group, SIGKILL);
            }};
}

} // namespace envscope
