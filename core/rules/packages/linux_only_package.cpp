#include "core/base/ospath.h"
#include "core/rules/module_files.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

bool holdsOnlyLinuxFiles(const Disk& disk, const QString& folder) {
    return !disk.files(folder, u"*.so").isEmpty() && disk.files(folder, u"*.dll").isEmpty() &&
           disk.files(folder, u"*.pyd").isEmpty();
}

Diagnosis linuxOnly(const Case& subject, const ImportResult& step, const QString& folder) {
    const QString library = subject.disk().files(folder, u"*.so").first();
    const auto owner = subject.ownerOf(library);
    Fix fix = advice(Message::tr("Install it again with this Python"),
                     Message::tr("Compiled packages cannot be copied from Linux to Windows."));
    if (ospath::same(ospath::name(folder), u"bitsandbytes"))
        fix = subject.packageManager().installWithPip({"bitsandbytes>=0.43"});
    else if (owner)
        fix = owner->manager.reinstall(owner->package);
    const QString culprit = step.folder.isEmpty() ? folder : step.folder;
    return {{.culprit = culprit,
             .title = Message::tr("This %1 has binaries for Linux only").arg(as::path(ospath::name(culprit))),
             .explanation = Message::tr("It holds %1, and no DLL or module that Windows can load.")
                                .arg(as::path(ospath::name(library))),
             .module = step.module,
             .fixes = {fix}}};
}

Explanation explainLinuxOnlyPackage(const Case& subject, const Fault& fault) {
    const QString folder = ospath::parent(fault.load.target);
    if (fault.request.problem != Problem::Missing || fault.request.parent >= 0 ||
        !holdsOnlyLinuxFiles(subject.disk(), folder))
        return std::nullopt;
    return linuxOnly(subject, fault.import, folder);
}

Explanation followLinuxOnlyPackage(const Case& subject, const Failure& failure) {
    if (!failure.wanted.contains(u'.'))
        return std::nullopt;
    const QString pattern = failure.wanted.section(u'.', -1) + ".*.so";
    for (const QString& folder : placeOf(subject, failure.wanted.section(u'.', 0, -2)).folders) {
        if (subject.disk().files(folder, pattern).isEmpty() || !holdsOnlyLinuxFiles(subject.disk(), folder))
            continue;
        const QString top = topModuleOf(subject.environment(), folder);
        const QString site = siteAround(subject.environment(), folder);
        return linuxOnly(subject, {.module = top, .folder = ospath::join(site, top)}, folder);
    }
    return std::nullopt;
}

/// Other packages may carry a `.so` as data, or have a way to do without it.
Diagnoses inspectLinuxOnlyPackage(const Case& subject) {
    const Build* build = subject.build("bitsandbytes");
    if (build == nullptr || !holdsOnlyLinuxFiles(subject.disk(), build->folder))
        return {};
    return {linuxOnly(subject, {.module = build->module, .folder = build->folder}, build->folder)};
}

} // namespace

extern const Rule linuxOnlyPackageFailure{"linux-only-package", Family::Packages, Systems::Windows,
                                          followLinuxOnlyPackage};
extern const Rule linuxOnlyPackageFault{"linux-only-package", Family::Packages, Systems::Windows,
                                        explainLinuxOnlyPackage};
extern const Rule linuxOnlyPackage{"linux-only-package", Family::Packages, Systems::Windows,
                                   inspectLinuxOnlyPackage};

} // namespace envscope
