#include "core/rules/module_files.h"

#include "core/base/ospath.h"

namespace envscope {
namespace {

ModulePlace placeBelow(const Case& subject, const QStringList& folders, const QString& name) {
    ModulePlace place;
    for (const QString& folder : folders) {
        const QString own = subject.disk().folder(ospath::join(folder, name));
        const QString file = moduleFileIn(subject, folder, name);
        if (ospath::isInside(file, own))
            return {file, {own}};
        if (!file.isEmpty())
            return {file};
        if (!own.isEmpty())
            place.folders.append(own);
    }
    return place;
}

} // namespace

QString siteAround(const Environment& environment, const QString& path) {
    QString site;
    for (const QString& folder : environment.modulePath + environment.editableModules.values()) {
        if (folder.size() > site.size() && ospath::isInside(path, folder))
            site = folder;
    }
    return site;
}

QString topModuleOf(const Environment& environment, const QString& path) {
    const QString site = siteAround(environment, path);
    // conda's prefix is on the path, and its Library folder is no module.
    if (site.isEmpty() || (environment.baseIsConda && ospath::same(site, environment.base)))
        return {};
    return path.mid(ospath::child(site, {}).size())
        .section(ospath::separatorOf(site), 0, 0)
        .section(u'.', 0, 0);
}

bool isStandardFile(const Environment& environment, const QString& path) {
    const QString site = siteAround(environment, path);
    return !site.isEmpty() &&
           (ospath::same(site, environment.standardLibrary) ||
            ospath::matchesAny(ospath::name(site), {u"DLLs", u"lib-dynload", u"python3*.zip"}));
}

const Package* packageBehind(const Case& subject, const QString& path) {
    const Environment& environment = subject.environment();
    if (!ospath::isAbsolute(path) || isStandardFile(environment, path))
        return nullptr;
    if (const Package* owner = subject.index().ownerOf(path))
        return owner;
    // Eggs and editable installs do not list their code.
    const QString module = topModuleOf(environment, path);
    return module.isEmpty() ? nullptr : subject.index().installerOf(module, siteAround(environment, path));
}

QString moduleFileIn(const Case& subject, const QString& folder, const QString& name) {
    const Disk& disk = subject.disk();
    if (QString file = disk.file(ospath::join(folder, name + "/__init__.py")); !file.isEmpty())
        return file;
    const QString digits = subject.environment().pythonDigits();
    for (const QString& file : disk.files(folder, QString(name + ".*"))) {
        const QString ending = ospath::name(file).mid(name.size());
        const bool isForThisPython =
            ending.count(u'.') == 1 || ending.contains(digits) || ending.contains(u"abi3");
        if (isForThisPython && ending.endsWith(subject.os().moduleEnding()))
            return file;
    }
    return disk.file(ospath::join(folder, name + ".py"));
}

ModulePlace placeOf(const Case& subject, const QString& dottedName) {
    const Environment& environment = subject.environment();
    const QStringList names = dottedName.split(u'.', Qt::SkipEmptyParts);
    ModulePlace place{.folders = environment.modulePath};
    if (environment.editableModules.contains(names.value(0)))
        place.folders.append(environment.editableModules[names.first()]);
    for (const QString& name : names)
        place = placeBelow(subject, place.folders, name);
    return place;
}

} // namespace envscope
