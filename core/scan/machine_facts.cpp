#include "core/scan/machine_facts.h"

#include "core/base/ospath.h"
#include "core/inventory/linux_driver.h"
#include "core/loader/system.h"

#include <QDir>

namespace envscope {
namespace {

/// A list of whole names, as any other variable may hold a secret.
bool affectsLoading(const QString& name) {
    return ospath::matchesAny(name, {u"PATH",
                                     u"PYTHONHOME",
                                     u"PYTHONPATH",
                                     u"PYTHONNOUSERSITE",
                                     u"PYTHONUSERBASE",
                                     u"VIRTUAL_ENV",
                                     u"CONDA_PREFIX",
                                     u"CONDA_DLL_SEARCH_MODIFICATION_ENABLE",
                                     u"CUDA_PATH",
                                     u"CUDA_PATH_V*",
                                     u"CUDA_HOME",
                                     u"CUDA_VISIBLE_DEVICES",
                                     u"CUDA_DEVICE_ORDER",
                                     u"CUDA_MODULE_LOADING",
                                     u"HSA_OVERRIDE_GFX_VERSION",
                                     u"CUDNN_PATH",
                                     u"NVTOOLSEXT_PATH",
                                     u"BNB_CUDA_VERSION",
                                     u"KMP_DUPLICATE_LIB_OK",
                                     u"MKL_THREADING_LAYER",
                                     u"THEANO_FLAGS",
                                     u"THEANORC",
                                     u"LD_LIBRARY_PATH",
                                     u"LD_PRELOAD",
                                     u"LD_BIND_NOW"});
}

void readLinuxFacts(const System& system, MachineFacts& facts) {
    const Disk& disk = system.disk();
    const auto valueIn = [&](const char* file, const char* key) {
        return disk.readText(file)
            .value_or(QString())
            .section(key, 1, 1)
            .section(u'\n', 0, 0)
            .remove(u'"')
            .simplified();
    };
    facts.distribution = valueIn("/etc/os-release", "PRETTY_NAME=") + (isWsl(disk) ? " on WSL" : "");
    facts.processor = valueIn("/proc/cpuinfo", "model name\t:");
    facts.libc = system.glibc().version().toString();
}

/// SharePoint names a folder after the organization alone, which no pattern could tell from a project.
void readWorkAccounts(const Machine& machine, MachineFacts& facts) {
    facts.organizations.append(
        ospath::name(ospath::clean(machine.variable("OneDriveCommercial"))).section(" - ", 1));
    for (const QString& account : machine.registrySubkeys(R"(HKCU\Software\Microsoft\OneDrive\Accounts)")) {
        facts.users.append(machine.registryValue(account, "UserName").toString());
        if (ospath::matches(ospath::name(account), u"Business*"))
            facts.organizations.append(machine.registryValue(account, "DisplayName").toString());
    }
}

} // namespace

MachineFacts readMachineFacts(const System& system) {
    const Machine& machine = system.machine();
    const QString tcpip = R"(HKLM\SYSTEM\CurrentControlSet\Services\Tcpip\Parameters)";
    MachineFacts facts{
        .processor = machine
                         .registryValue(R"(HKLM\HARDWARE\DESCRIPTION\System\CentralProcessor\0)",
                                        "ProcessorNameString")
                         .toString()
                         .simplified(),
        // A renamed account keeps its first name as its profile's.
        .users = {ospath::name(ospath::clean(machine.variable("USERPROFILE"))), machine.variable("USERNAME")},
        .computers = {machine.variable("COMPUTERNAME"), machine.registryValue(tcpip, "Hostname").toString(),
                      machine.variable("USERDOMAIN"), machine.variable("USERDNSDOMAIN")},
        .home = ospath::clean(machine.variable("USERPROFILE"))};
    // A machine folder is known by its path on the computer that scans it.
    if (!machine.folder().isEmpty() && machine.label().contains(QDir::home().dirName()))
        facts.users.append(QDir::home().dirName());
    readWorkAccounts(machine, facts);
    facts.organizations = ospath::unique(facts.organizations);
    facts.users = ospath::unique(facts.users);
    facts.computers = ospath::unique(facts.computers);
    for (const QString& name : machine.variableNames()) {
        if (affectsLoading(name))
            facts.variables.insert(name.toUpper(), machine.variable(name));
    }
    if (machine.os().isLinux())
        readLinuxFacts(system, facts);
    return facts;
}

} // namespace envscope
