#include "core/machine/machine.h"

#include "core/base/ospath.h"

namespace envscope {
namespace {

/// A folder that is absent stays as it was given.
QString asSpeltOn(const Disk& disk, const QString& folder) {
    const QString found = disk.folder(folder);
    return found.isEmpty() ? folder : found;
}

} // namespace

Machine::Machine(const FileSystem& files, std::vector<Drive> drives)
    : disk_(files, std::move(drives), notices_) {}

QString Machine::expand(const QString& text) const {
    const QStringList parts = text.split(u'%');
    QString result = parts.first();
    for (qsizetype i = 1; i < parts.size(); ++i) {
        QString value;
        if (i + 1 < parts.size() && !parts[i].isEmpty())
            value = variable(parts[i]);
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
    if (stated.isEmpty())
        return asSpeltOn(disk_, R"(C:\Windows)");
    return asSpeltOn(disk_, ospath::clean(stated));
}

int Machine::ansiCodePage() const {
    const int stated = registryValue(R"(HKLM\SYSTEM\CurrentControlSet\Control\Nls\CodePage)", "ACP").toInt();
    return stated > 0 ? stated : 1252;
}

QString Machine::system32() const {
    return asSpeltOn(disk_, ospath::child(windowsFolder(), "System32"));
}

} // namespace envscope
