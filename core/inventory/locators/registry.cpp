#include "core/base/ospath.h"
#include "core/inventory/locators/locators.h"

namespace envscope {

/// Installations that registered themselves as PEP 514 describes.
Candidates locateRegistered(const Machine& machine) {
    Candidates candidates;
    for (const char* root :
         {R"(HKCU\Software\Python)", R"(HKLM\Software\Python)", R"(HKLM\Software\Wow6432Node\Python)"}) {
        for (const QString& company : machine.registrySubkeys(root)) {
            const bool isPythonOrg = ospath::same(ospath::name(company), u"PythonCore");
            const EnvironmentKind kind =
                isPythonOrg ? EnvironmentKind::PythonOrg : EnvironmentKind::Standalone;
            for (const QString& tag : machine.registrySubkeys(company)) {
                const QString prefix = machine.registryValue(tag + R"(\InstallPath)", "").toString();
                candidates.push_back({prefix, kind});
            }
        }
    }
    return candidates;
}

} // namespace envscope
