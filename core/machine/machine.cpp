#include "core/machine/machine.h"

#include "core/machine/winpath.h"
#include "core/text.h"

namespace envscope {

Machine::Machine(const FileSystem& files, std::vector<Drive> drives)
    : disk_(files, std::move(drives), notices_) {}

QString Machine::expand(const QString& text) const {
    const QStringList parts = text.split(u'%');
    QString result = parts.first();
    for (qsizetype i = 1; i < parts.size(); ++i) {
        const QString value = i + 1 < parts.size() && !parts[i].isEmpty() ? variable(parts[i]) : QString();
        if (value.isEmpty())
            result += u'%' + parts[i];
        else
            result += value + parts[++i];
    }
    return result;
}

QString Machine::below(const QString& variableName, const QString& relative) const {
    return winpath::join(variable(variableName), relative);
}

QString Machine::windowsFolder() const {
    const QString stated = variable("SystemRoot");
    const QString folder = stated.isEmpty() ? QString(R"(C:\Windows)") : winpath::clean(stated);
    return disk_.isFolder(folder) ? disk_.folder(folder) : folder;
}

QString Machine::system32() const {
    const QString folder = winpath::child(windowsFolder(), "System32");
    return disk_.isFolder(folder) ? disk_.folder(folder) : folder;
}

#ifndef Q_OS_WIN
std::unique_ptr<Machine> openLiveMachine() {
    throw InputError(Text::tr("This system is not Windows. Name a Windows machine folder with --machine."));
}
#endif

} // namespace envscope
