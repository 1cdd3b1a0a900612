#include "core/machine/stored_variables_windows.h"

#include "core/machine/variable_changes.h"

#include <QProcessEnvironment>

#include <windows.h>

#include <mutex>
#include <utility>

namespace envscope {
namespace {

QString expanded(const QString& text) {
    const std::wstring value = text.toStdWString();
    std::wstring result(ExpandEnvironmentStringsW(value.c_str(), nullptr, 0), L'\0');
    ExpandEnvironmentStringsW(value.c_str(), result.data(), static_cast<DWORD>(result.size()));
    return QString::fromWCharArray(result.c_str());
}

/// The user's PATH follows the machine's, and any other variable of the user's replaces it.
QProcessEnvironment storedVariables(const Machine& machine) {
    QProcessEnvironment variables;
    for (const char* key :
         {R"(HKLM\SYSTEM\CurrentControlSet\Control\Session Manager\Environment)", R"(HKCU\Environment)"}) {
        const QVariantMap stored = machine.registryValues(key);
        for (const auto& [name, value] : stored.asKeyValueRange()) {
            QStringList parts{expanded(value.toString())};
            if (name.compare(u"PATH", Qt::CaseInsensitive) == 0 && variables.contains(name))
                parts.prepend(variables.value(name));
            variables.insert(name, parts.join(u';'));
        }
    }
    return variables;
}

void follow(const QProcessEnvironment& before, const QProcessEnvironment& now) {
    const QProcessEnvironment own = QProcessEnvironment::systemEnvironment();
    for (const QString& name : before.keys() + now.keys()) {
        const QString current = expanded(own.value(name));
        const QString value = withStoredChange(name, current, before.value(name), now.value(name));
        if (value != current)
            SetEnvironmentVariableW(name.toStdWString().c_str(),
                                    value.isEmpty() ? nullptr : value.toStdWString().c_str());
    }
}

} // namespace

void followStoredVariables(const Machine& machine) {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    static QProcessEnvironment known = storedVariables(machine);
    // Twice, for a value that names another which has changed, as PATH may name CUDA_PATH.
    for (int pass = 0; pass < 2; ++pass) {
        const QProcessEnvironment now = storedVariables(machine);
        follow(std::exchange(known, now), now);
    }
}

} // namespace envscope
