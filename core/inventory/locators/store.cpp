#include "core/base/ospath.h"
#include "core/inventory/locators/locators.h"

namespace envscope {

bool isStorePackageName(const QString& folderName) {
    return ospath::matches(folderName, u"PythonSoftwareFoundation.Python.3*");
}

QString storeFamilyOf(const QString& packageFolder) {
    const QString name = ospath::name(packageFolder);
    return name.section(u'_', 0, 0) + u'_' + name.section(u'_', -1);
}

Candidates locateStore(const Machine& machine) {
    Candidates candidates;
    const QString repository =
        R"(HKCU\Software\Classes\Local Settings\Software\Microsoft\Windows\CurrentVersion\AppModel\Repository\Packages)";
    for (const QString& key : machine.registrySubkeys(repository)) {
        if (isStorePackageName(ospath::name(key)))
            candidates.push_back({ospath::clean(machine.registryValue(key, "PackageRootFolder").toString())});
    }
    // The running Windows does not let a user list this folder, but a mounted disk does.
    if (!machine.label().isEmpty()) {
        for (const QString& folder : machine.disk().folders(machine.below("ProgramFiles", "WindowsApps"))) {
            if (isStorePackageName(ospath::name(folder)))
                candidates.push_back({folder});
        }
    }
    return candidates;
}

} // namespace envscope
