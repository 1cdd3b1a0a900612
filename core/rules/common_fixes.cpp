#include "core/rules/common_fixes.h"

#include "core/base/ospath.h"
#include "core/base/quoting.h"
#include "core/managers/winget.h"

namespace envscope::fixes {
namespace {

Fix changing(const Variable& variable, const Message& title) {
    return {.title = title,
            .detail =
                Message::tr("By hand, search the Start menu for \"environment variables\". Then restart "
                            "the prompt or editor."),
            .action = variable};
}

Message whereLinuxVariablesAre() {
    return Message::tr("Edit the file that sets it, usually ~/.bashrc or ~/.profile, and open a new shell.");
}

QString redistributableArchitecture(Architecture architecture) {
    return nameOf(architecture == Architecture::Unknown ? Architecture::X64 : architecture);
}

QString redistributableUrl(Architecture architecture) {
    return QString("https://aka.ms/vc14/vc_redist.%1.exe").arg(redistributableArchitecture(architecture));
}

Message runBeforeTheImport(const QString& code) {
    return Message::tr("By hand, run this before the import: %1").arg(as::text(code));
}

QString codeToRegister(const QStringList& folders, bool readsPath) {
    if (readsPath)
        return QString(R"(import os; os.environ["PATH"] = %1 + os.environ["PATH"])")
            .arg(pythonString(folders.join(u';') + u';'));
    QStringList code{"import os"};
    for (const QString& folder : folders)
        code.append(QString("os.add_dll_directory(%1)").arg(pythonString(folder)));
    return code.join("; ");
}

QString lineForSh(const Variable& variable) {
    if (variable.value.isEmpty())
        return "unset " + variable.name;
    return "export " + variable.name + u'=' + quotedForSh(variable.value);
}

} // namespace

Fix setAside(const QStringList& paths, const Message& detail) {
    if (paths.size() == 1)
        return {.title = Message::tr("Set %1 aside").arg(as::path(ospath::name(paths.first()))),
                .detail = Message::tr("Move it to another folder, such as the desktop.") + detail,
                .action = SetAside{paths}};
    return {.title = Message::tr("Set %1 files aside").arg(paths.size()),
            .detail = Message::tr("Move them to another folder, such as the desktop.") + detail,
            .action = SetAside{paths}};
}

Fix registerFolder(const Environment& environment, const QString& folder) {
    return registerFolders({folder}, environment.extensionsUsePath());
}

Fix registerFolders(const QStringList& folders, bool readsPath) {
    using Effect = StartupLine::Effect;
    Message title = Message::tr("Let this environment search %1").arg(as::path(folders.first()));
    if (folders.size() > 1)
        title = Message::tr("Let this environment search %1 folders").arg(folders.size());
    return {.title = title,
            .detail = runBeforeTheImport(codeToRegister(folders, readsPath)),
            .action = StartupLine{readsPath ? Effect::PrependToPath : Effect::RegisterFolders, folders}};
}

Fix preload(const QString& dll, const QStringList& files) {
    return {.title = Message::tr("Make this environment use %1").arg(as::path(dll)),
            .detail = runBeforeTheImport(QString("import ctypes; ctypes.CDLL(%1)").arg(pythonString(dll))),
            .action = StartupLine{StartupLine::Effect::Preload, files}};
}

Fix preload(const QString& dll) {
    return preload(dll, {dll});
}

Fix setVariable(const QString& name, const QString& value) {
    const Variable variable{Variable::Edit::Set, name, value};
    if (value.isEmpty())
        return changing(variable, Message::tr("Remove the variable %1").arg(as::text(name)));
    return changing(variable, Message::tr("Set %1 to %2").arg(as::text(name), as::text(value)));
}

Fix removePathEntry(const QString& folder) {
    return changing({Variable::Edit::RemoveEntry, "PATH", folder},
                    Message::tr("Take %1 off PATH").arg(as::path(folder)));
}

Fix addPathEntry(const QString& folder) {
    return changing({Variable::Edit::PrependEntry, "PATH", folder},
                    Message::tr("Put %1 first on PATH").arg(as::path(folder)));
}

Fix takeOffLibraryPath(const QString& folder) {
    return advice(Message::tr("Take %1 off LD_LIBRARY_PATH").arg(as::path(folder)), whereLinuxVariablesAre());
}

Fix importFirst(const QString& first, const QString& second, const Message& why, const QString& folder) {
    return {.title = Message::tr("Import %1 before %2").arg(as::package(first), as::package(second)),
            .detail = why,
            .action = Advice{.folder = folder}};
}

Fix useEnvironment(const Environment& other) {
    return {.title = Message::tr("Use the environment in %1").arg(as::path(other.path)),
            .detail = Message::tr("Choose %1 as the notebook's kernel or the editor's interpreter.")
                          .arg(as::path(other.executable)),
            .action = Advice{.folder = other.path}};
}

Fix installRedistributable(Architecture architecture) {
    const QString name = redistributableArchitecture(architecture);
    return {
        .title =
            Message::tr("Install the latest Microsoft Visual C++ Redistributable (%1)").arg(as::text(name)),
        .action = InstallRuntime{redistributableUrl(architecture)},
        .commands = commandsToInstallRuntime(name)};
}

Fix repairRedistributable(Architecture architecture) {
    return {.title = Message::tr("Repair the Microsoft Visual C++ Redistributable (%1)")
                         .arg(as::text(redistributableArchitecture(architecture))),
            .detail =
                Message::tr("Run Microsoft's installer and choose Repair, or Install if it offers that."),
            .action = Advice{redistributableUrl(architecture)}};
}

Fix installNvidiaDriver() {
    return openPage(Message::tr("Install the NVIDIA driver"), "https://www.nvidia.com/drivers");
}

Fix openPage(const Message& title, const QString& url) {
    return {.title = title, .action = Advice{url}};
}

Fix adaptedTo(Os os, Fix fix) {
    if (!os.isLinux())
        return fix;
    fix.commands.isForSh = true;
    if (const auto* variable = fix.actionAs<Variable>()) {
        fix.detail =
            whereLinuxVariablesAre() + Message::tr("For one shell: %1").arg(as::text(lineForSh(*variable)));
        fix.action = Advice();
    }
    return fix;
}

} // namespace envscope::fixes
