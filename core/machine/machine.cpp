#include "core/machine/machine.h"

#include "core/base/ospath.h"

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
    return ospath::join(variable(variableName), relative);
}

QString Machine::windowsFolder() const {
    const QString stated = variable("SystemRoot");
    const QString folder = stated.isEmpty() ? QString(R"(C:\Windows)") : ospath::clean(stated);
    return disk_.isFolder(folder) ? disk_.folder(folder) : folder;
}

QString Machine::system32() const {
    const QString folder = ospath::child(windowsFolder(), "System32");
    return disk_.isFolder(folder) ? disk_.folder(folder) : folder;
}

} // namespace envscope
