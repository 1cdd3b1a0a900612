#include "core/machine/stored_variables_windows.h"

#include "core/machine/variable_changes.h"

#include <QProcessEnvironment>

#include <windows.h>

#include <userenv.h>

#include <mutex>
#include <optional>
#include <utility>

namespace envscope {
namespace {

/// Those that a program would get from the Start menu.
std::optional<QProcessEnvironment> storedVariables() {
    HANDLE token = nullptr;
    if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY | TOKEN_DUPLICATE, &token) == FALSE)
        return std::nullopt;
    void* block = nullptr;
    const BOOL isMade = CreateEnvironmentBlock(&block, token, FALSE);
    CloseHandle(token);
    if (isMade == FALSE)
        return std::nullopt;
    QProcessEnvironment variables;
    for (const auto* entry = static_cast<const wchar_t*>(block); *entry != L'\0';
         entry += wcslen(entry) + 1) {
        const QString text = QString::fromWCharArray(entry);
        if (const qsizetype equals = text.indexOf(u'='); equals > 0)
            variables.insert(text.left(equals), text.mid(equals + 1));
    }
    DestroyEnvironmentBlock(block);
    return variables;
}

} // namespace

void followStoredVariables() {
    static std::mutex mutex;
    static std::optional<QProcessEnvironment> known;
    const std::scoped_lock lock(mutex);
    const std::optional<QProcessEnvironment> now = storedVariables();
    if (!now)
        return;
    const QProcessEnvironment before = std::exchange(known, now).value_or(*now);
    const QProcessEnvironment own = QProcessEnvironment::systemEnvironment();
    for (const QString& name : before.keys() + now->keys()) {
        const QString value = withStoredChange(name, own.value(name), before.value(name), now->value(name));
        if (value != own.value(name))
            SetEnvironmentVariableW(name.toStdWString().c_str(),
                                    value.isEmpty() ? nullptr : value.toStdWString().c_str());
    }
}

} // namespace envscope
