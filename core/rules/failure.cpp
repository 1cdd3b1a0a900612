#include "core/rules/failure.h"

#include "core/base/ospath.h"
#include "core/inventory/packages.h"
#include "core/python/name.h"
#include "core/rules/module_files.h"

#include <algorithm>
#include <ranges>

namespace envscope {
namespace {

using Kind = Obstacle::Kind;

QString providerFileOf(const Case& subject, const ImportResult& import) {
    const Obstacle& obstacle = import.obstacle;
    switch (obstacle.kind) {
    case Kind::ModuleAbsent: return placeOf(subject, obstacle.subject.section(u'.', 0, -2)).file;
    case Kind::NameAbsent:
    case Kind::Circular:
        if (subject.disk().isFile(obstacle.origin))
            return obstacle.origin;
        return placeOf(subject, obstacle.subject).file;
    case Kind::VersionRefused: return placeOf(subject, obstacle.subject).file;
    case Kind::Numpy:
    case Kind::Syntax: return obstacle.subject;
    default: return import.traceback.empty() ? QString() : import.traceback.back().file;
    }
}

/// The standard library only passes a request on, and so does a module's own `__getattr__`.
QString importerFileOf(const Case& subject, const ImportResult& import) {
    const Obstacle& obstacle = import.obstacle;
    for (const CodeLine& line : import.traceback | std::views::reverse) {
        const bool isProvider =
            (obstacle.kind == Kind::NameAbsent || obstacle.kind == Kind::VersionRefused) &&
            ospath::same(line.file, obstacle.origin);
        if (!isProvider && !isStandardFile(subject.environment(), line.file))
            return line.file;
    }
    return import.traceback.empty() ? QString() : import.traceback.back().file;
}

} // namespace

Failure::Failure(const Case& subject, const ImportResult& failed)
    : import(failed), obstacle(failed.obstacle), importerFile(importerFileOf(subject, failed)),
      importer(packageBehind(subject, importerFile)), providerFile(providerFileOf(subject, failed)),
      provider(packageBehind(subject, providerFile)) {
    if (is(Kind::ModuleAbsent))
        wanted = obstacle.subject;
    else if (is(Kind::NameAbsent))
        wanted = obstacle.subject + u'.' + obstacle.name;
    if (is(Kind::VersionRefused) && providerFile.isEmpty())
        provider = findPackage(subject.environment(), obstacle.subject);
    const bool isItselfAbsent =
        is(Kind::ModuleAbsent) && QString(import.module + u'.').startsWith(wanted + u'.');
    if (importerFile.isEmpty() && !isItselfAbsent && !import.module.isEmpty())
        importer = subject.index().installerOf(import.topModule(), ospath::parent(import.folder));
}

QStringList Failure::files() const {
    QStringList all{providerFile};
    for (const CodeLine& line : import.traceback | std::views::reverse)
        all.append(line.file);
    return ospath::unique(all);
}

Argument Failure::importerName() const {
    if (importer != nullptr)
        return releaseOf(*importer);
    return importerFile.isEmpty() ? as::package(import.module) : as::path(ospath::name(importerFile));
}

Message Failure::symptom() const {
    const Argument subject = as::package(obstacle.subject);
    switch (obstacle.kind) {
    case Kind::ModuleAbsent:
        return Message::tr("%1 imports %2, and there is no such module.").arg(importerName(), subject);
    case Kind::NameAbsent:
        if (obstacle.name.endsWith(u"=)"))
            return Message::tr("%1 calls %2 from %3, which takes no such argument.")
                .arg(importerName(), as::package(obstacle.name), subject);
        return Message::tr("%1 uses %2 from %3, which has no such name.")
            .arg(importerName(), as::package(obstacle.name), subject);
    case Kind::Circular:
        return Message::tr("%1 uses %2 from %3, which is still being imported and does not have it yet.")
            .arg(importerName(), as::package(obstacle.name), subject);
    case Kind::VersionRefused:
        return Message::tr("%1 checks the version of %2, and refuses %3.")
            .arg(importerName(), subject, as::version(obstacle.name));
    case Kind::Syntax:
        return Message::tr("Python cannot compile %1.").arg(as::path(ospath::name(obstacle.subject)));
    case Kind::Numpy:
        return Message::tr("%1 was built for NumPy 1.").arg(as::path(ospath::name(obstacle.subject)));
    default: return Message::tr("%1 raises an exception as it is imported.").arg(importerName());
    }
}

Argument releaseOf(const Package& package) {
    return Message::tr("%1 %2").arg(as::package(package.name), as::version(package.version));
}

QString packageName(const Package* package) {
    return package == nullptr ? QString() : normalName(package->name);
}

} // namespace envscope
