#include "core/scan/early_loaders.h"

#include "core/base/ospath.h"
#include "core/inventory/packages.h"
#include "core/knowledge/runtimes.h"
#include "core/python/name.h"
#include "core/rules/evidence.h"

#include <algorithm>

namespace envscope {
namespace {

/// Each costs a replay of every framework.
constexpr size_t maxEarlyLoaders = 12;

QStringList modulesThatLoad(const PythonProcess& python, const Package& package, const QString& dll) {
    const QString site = siteOf(python.environment(), package);
    const QStringList folders = ospath::parent(dll).mid(site.size() + 1).split(u'\\');
    // Repair tools put DLLs in a folder beside the package, such as `pandas.libs`.
    QString top = folders.first().section(u'.', 0, 0);
    if (!python.findTopModule(top).exists())
        top = QString(package.name).replace(u'-', u'_');
    if (!ospath::isInside(dll, site) || !isModuleName(top) || !python.findTopModule(top).exists())
        return {};

    QStringList modules{top};
    for (const QString& extension : python.disk().files(ospath::parent(dll), u"*.pyd")) {
        const QString name = folders.join(u'.') + u'.' + ospath::name(extension).section(u'.', 0, 0);
        if (modules.size() == 1 && isModuleName(name) &&
            !python.open(extension)->importLike({ospath::name(dll)}).isEmpty())
            modules.append(name);
    }
    return modules;
}

} // namespace

std::vector<QStringList> findEarlyLoaders(const PythonProcess& python, const PackageIndex& index,
                                          const std::vector<ImportResult>& imports) {
    std::vector<const ImportResult*> steps;
    steps.reserve(imports.size());
    for (const ImportResult& import : imports)
        steps.push_back(&import);
    const QString runtime =
        loadedFiles(steps, [](const QString& name) { return ospath::same(name, u"msvcp140.dll"); }).value(0);
    const bool usesOpenmp = !loadedFiles(steps, isOpenmpRuntimeName).isEmpty();
    const auto couldHarm = [&](const QString& dll) {
        const QString name = ospath::name(dll);
        if (ospath::same(name, u"msvcp140.dll"))
            return !runtime.isEmpty() && python.disk().isFile(dll) &&
                   python.open(dll)->version() < python.open(runtime)->version();
        return usesOpenmp && isOpenmpRuntimeName(name) && python.disk().isFile(dll);
    };

    std::vector<QStringList> loaders;
    const auto add = [&](const QStringList& modules) {
        if (!modules.isEmpty() && loaders.size() < maxEarlyLoaders &&
            std::ranges::none_of(loaders,
                                 [&](const QStringList& each) { return each.first() == modules.first(); }))
            loaders.push_back(modules);
    };
    for (const Package& package : python.environment().packages) {
        // conda's packages share the runtimes in Library\bin.
        if (package.isConda)
            continue;
        for (const RecordedFile& file : index.manifestOf(package).endingIn(u".dll")) {
            if (couldHarm(file.path))
                add(modulesThatLoad(python, package, file.path));
        }
    }
    const QStringList shared =
        python.disk().files(ospath::join(python.environment().path, R"(Library\bin)"), u"lib*.dll");
    if (std::ranges::any_of(shared, couldHarm) && python.findTopModule("numpy").exists())
        add({"numpy"});
    return loaders;
}

} // namespace envscope
