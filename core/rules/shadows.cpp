#include "core/rules/shadows.h"

#include "core/base/ospath.h"
#include "core/python/name.h"
#include "core/rules/module_files.h"

#include <QRegularExpression>
#include <QUrl>

namespace envscope {
namespace {

using ospath::join;

bool isPartOf(const QString& file, const QString& copy) {
    return ospath::same(file, copy) || ospath::isInside(file, copy);
}

/// Like `moduleIn`, but it also finds an extension and, for want of those, a namespace.
QString anyCopyIn(const Case& subject, const QString& folder, const QString& module) {
    const QString file = moduleFileIn(subject, folder, module);
    return ospath::same(ospath::parent(file), folder) ? file : subject.disk().folder(join(folder, module));
}

std::optional<Shadow> shadowAhead(const Case& subject, const QString& file) {
    const Environment& environment = subject.environment();
    const QString site = siteAround(environment, file);
    const QString module = topModuleOf(environment, file);
    const qsizetype place = environment.modulePath.indexOf(site);
    if (place < 0 || isStandardFile(environment, file))
        return std::nullopt;
    for (const QString& library : {environment.standardLibrary, environment.sitePackages}) {
        if (environment.modulePath.indexOf(library) <= place)
            continue;
        const QString hidden = anyCopyIn(subject, library, module);
        // The parts of a namespace do not hide each other.
        if (!hidden.isEmpty() && !moduleFileIn(subject, site, module).isEmpty())
            return Shadow{anyCopyIn(subject, site, module), hidden};
    }
    return std::nullopt;
}

/// In one folder a package comes before an extension, that before a source file, and that before a namespace.
std::optional<Shadow> shadowBeside(const Case& subject, const QString& file) {
    const QString site = siteAround(subject.environment(), file);
    const PackageIndex& index = subject.index();
    if (site.isEmpty() || isStandardFile(subject.environment(), file) || index.ownerOf(file) != nullptr)
        return std::nullopt;
    for (QString copy = file; ospath::isInside(copy, site); copy = ospath::parent(copy)) {
        const QString name = ospath::name(copy).section(u'.', 0, 0);
        const QString folder = ospath::parent(copy);
        const QString winner = moduleFileIn(subject, folder, name);
        if (!isPartOf(winner, copy) || index.ownerOf(winner) != nullptr)
            continue;
        for (const QString& other : subject.disk().files(folder, QString(name + ".*"))) {
            if (ospath::matchesAny(other, {u"*.py", u"*.pyd", u"*.so"}) && index.ownerOf(other) != nullptr)
                return Shadow{copy, other};
        }
        const QString portion = subject.disk().folder(join(folder, name));
        if (copy == file && ospath::same(folder, site) && !portion.isEmpty() &&
            !index.suppliersOf(name).empty())
            return Shadow{copy, portion};
    }
    return std::nullopt;
}

} // namespace

QString moduleIn(const Disk& disk, const QString& folder, const QString& module) {
    if (disk.isFile(join(folder, module + R"(\__init__.py)")))
        return disk.folder(join(folder, module));
    return disk.file(join(folder, module + ".py"));
}

const Package* packageIn(const Case& subject, const QString& copy) {
    const PackageIndex& index = subject.index();
    if (const std::vector<const Package*> installers = index.installersOf(copy);
        !installers.empty() && !subject.disk().isFile(copy + ".py"))
        return installers.front();
    return index.ownerOf(subject.disk().isFolder(copy) ? join(copy, "__init__.py") : copy);
}

std::optional<Shadow> shadowOf(const Case& subject, const QString& module) {
    const Environment& environment = subject.environment();
    QString winner;
    for (const QString& folder : environment.modulePath) {
        if (ospath::same(folder, environment.sitePackages)) {
            const QString hidden = winner.isEmpty() ? QString() : moduleIn(subject.disk(), folder, module);
            if (hidden.isEmpty())
                break;
            return Shadow{winner, hidden};
        }
        if (winner.isEmpty() && !ospath::isInside(folder, environment.base))
            winner = moduleIn(subject.disk(), folder, module);
    }
    return std::nullopt;
}

std::optional<Shadow> shadowAround(const Case& subject, const QString& file) {
    if (std::optional<Shadow> ahead = shadowAhead(subject, file))
        return ahead;
    return shadowBeside(subject, file);
}

bool isOwnSource(const Case& subject, const Shadow& shadow) {
    static const QRegularExpression stated(R"(\bname\s*=\s*["']?([\w.-]+))");
    const Package* package = packageIn(subject, shadow.hidden);
    if (package == nullptr)
        return false;
    QString project = ospath::parent(shadow.winner);
    if (ospath::name(project) == u"src")
        project = ospath::parent(project);
    for (const char* file : {"pyproject.toml", "setup.cfg", "setup.py"}) {
        const QString text = subject.disk().readText(join(project, file)).value_or(QString());
        for (const QRegularExpressionMatch& match : stated.globalMatch(text)) {
            if (normalName(match.captured(1)) == normalName(package->name))
                return true;
        }
    }
    const std::optional<DirectUrl> origin = subject.index().originOf(*package);
    return origin && origin->kind == DirectUrl::Kind::Folder &&
           ospath::same(QUrl(origin->url).fileName(), ospath::name(project));
}

} // namespace envscope
