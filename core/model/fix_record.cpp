#include "core/model/fix_record.h"

#include "core/base/ospath.h"

#include <QCryptographicHash>

namespace envscope {
namespace {

using Effect = StartupLine::Effect;
using Edit = Variable::Edit;

FixRecord flatten(const Advice& advice) {
    const FixKind kind = advice.url.isEmpty() ? FixKind::Manual : FixKind::OpenPage;
    return {.kind = kind, .folder = advice.folder, .url = advice.url};
}

FixRecord flatten(const SetAside& aside) {
    return {.kind = FixKind::SetAside, .paths = aside.paths};
}

FixRecord flatten(const StartupLine& line) {
    if (line.effect == Effect::Preload)
        return {.kind = FixKind::PreloadDll, .paths = line.paths};
    FixRecord record{.kind = FixKind::RegisterDllFolder, .folder = line.paths.value(0)};
    if (line.effect == Effect::PrependToPath)
        record.kind = FixKind::PrependProcessPath;
    if (line.paths.size() > 1)
        record.paths = line.paths;
    return record;
}

FixRecord flatten(const Variable& variable) {
    switch (variable.edit) {
    case Edit::RemoveEntry: return {.kind = FixKind::RemovePathEntry, .folder = variable.value};
    case Edit::PrependEntry: return {.kind = FixKind::AddPathEntry, .folder = variable.value};
    case Edit::Set: break;
    }
    return {.kind = FixKind::SetVariable, .variables = {{variable.name, variable.value}}};
}

FixRecord flatten(const RepointVenv& venv) {
    return {.kind = FixKind::RepointVenv, .paths = {venv.config}, .folder = venv.home};
}

FixRecord flatten(const PackageChange& /*change*/) {
    return {.kind = FixKind::RunPackageManager};
}

FixRecord flatten(const InstallRuntime& runtime) {
    return {.kind = FixKind::InstallRedistributable, .url = runtime.url};
}

Fix::Action actionOf(const FixRecord& record) {
    const QStringList folders = record.paths.isEmpty() ? QStringList{record.folder} : record.paths;
    const QString variable = record.variables.keys().value(0);
    switch (record.kind) {
    case FixKind::SetAside: return SetAside{record.paths};
    case FixKind::RegisterDllFolder: return StartupLine{Effect::RegisterFolders, folders};
    case FixKind::PrependProcessPath: return StartupLine{Effect::PrependToPath, folders};
    case FixKind::PreloadDll: return StartupLine{Effect::Preload, record.paths};
    case FixKind::RepointVenv: return RepointVenv{record.paths.value(0), record.folder};
    case FixKind::RunPackageManager: return PackageChange{};
    case FixKind::InstallRedistributable: return InstallRuntime{record.url};
    case FixKind::SetVariable: return Variable{Edit::Set, variable, record.variables.value(variable)};
    case FixKind::RemovePathEntry: return Variable{Edit::RemoveEntry, "PATH", record.folder};
    case FixKind::AddPathEntry: return Variable{Edit::PrependEntry, "PATH", record.folder};
    case FixKind::OpenPage:
    case FixKind::Manual: break;
    }
    return Advice{record.url, record.folder};
}

} // namespace

FixRecord recordOf(const Fix& fix) {
    FixRecord record = std::visit([](const auto& action) { return flatten(action); }, fix.action);
    record.id = fix.id;
    record.title = fix.title;
    record.detail = fix.detail;
    record.isForSh = fix.commands.isForSh;
    if (!fix.commands.list.isEmpty()) {
        record.preparation = fix.commands.list;
        record.command = record.preparation.takeLast();
        record.variables = fix.commands.variables;
    }
    return record;
}

Fix fixOf(const FixRecord& record) {
    Fix fix{record.id, record.title, record.detail, actionOf(record), {.isForSh = record.isForSh}};
    if (!record.command.isEmpty())
        fix.commands = {record.preparation + QList<QStringList>{record.command}, record.variables,
                        record.isForSh};
    return fix;
}

QString nameOf(FixKind kind) {
    switch (kind) {
    case FixKind::SetAside: return "set-aside";
    case FixKind::RegisterDllFolder: return "register-dll-folder";
    case FixKind::PrependProcessPath: return "prepend-process-path";
    case FixKind::PreloadDll: return "preload-dll";
    case FixKind::RepointVenv: return "repoint-venv";
    case FixKind::RunPackageManager: return "run-package-manager";
    case FixKind::InstallRedistributable: return "install-redistributable";
    case FixKind::OpenPage: return "open-page";
    case FixKind::SetVariable: return "set-variable";
    case FixKind::RemovePathEntry: return "remove-path-entry";
    case FixKind::AddPathEntry: return "add-path-entry";
    case FixKind::Manual: break;
    }
    return "manual";
}

QString makeFixId(const Fix& fix, const QString& environment, const QString& subject) {
    const FixRecord record = recordOf(fix);
    const QStringList parts =
        QStringList{environment, subject, record.folder, record.url} + record.paths + record.command;
    const QByteArray hash =
        QCryptographicHash::hash(ospath::key(parts.join(u'\n')).toUtf8(), QCryptographicHash::Sha256);
    return nameOf(record.kind) + u'-' + QString::fromLatin1(hash.left(4).toHex());
}

} // namespace envscope
