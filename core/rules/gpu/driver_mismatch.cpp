#include "core/base/ospath.h"
#include "core/inventory/linux_driver.h"
#include "core/rules/common_fixes.h"
#include "core/rules/gpu/linux_driver_library.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

Diagnosis stub(const QString& library, const Build& build) {
    return {{.culprit = library,
             .title = Message::tr("The toolkit's stub is found in the place of the driver"),
             .explanation = Message::tr("It is there only to link against, and every call of it fails."),
             .module = build.module,
             .fixes = {fixes::takeOffLibraryPath(ospath::parent(library))}},
            "driver"};
}

Diagnosis withoutModule(const QString& library, const Build& build) {
    return {{.culprit = library,
             .title = Message::tr("The driver's kernel module is not loaded"),
             .explanation =
                 Message::tr("The driver's library is installed, but can reach no card without the module."),
             .module = build.module,
             .fixes = {advice(
                 Message::tr("Restart, and if that does not help, install the driver again"),
                 Message::tr("\"dkms status\" shows whether the module was built for this kernel. Under "
                             "Secure Boot it must be signed: use the distribution's own package."))}},
            "driver"};
}

Diagnoses inspectDriverMismatch(const Case& subject) {
    const Build* build = gpuUser(subject);
    const QString library = driverLibrary(subject);
    const QVersionNumber version = subject.open(library)->version();
    const QString running = readKernelDriver(subject.disk()).value_or(NvidiaDriver()).version;
    if (build != nullptr && subject.disk().realPath(library).contains(u"/stubs/"))
        return {stub(library, *build)};
    if (build != nullptr && version.majorVersion() >= 100 && !subject.inventory().nvidia &&
        !isWsl(subject.disk()))
        return {withoutModule(library, *build)};
    // NVIDIA's forward-compatibility package differs from the module on purpose.
    if (build == nullptr || version.majorVersion() < 100 || running.isEmpty() ||
        version == QVersionNumber::fromString(running) ||
        subject.disk().realPath(library).contains(u"/compat/"))
        return {};
    const QString own = ospath::name(subject.disk().realPath(library)).section(".so.", 1);
    std::vector<Fix> cures{
        advice(
            Message::tr("Restart the computer"),
            Message::tr("An upgrade replaces the library at once, and the module only at the next start.")),
        advice(
            Message::tr("Install one release of the driver again"),
            Message::tr("If a restart does not help, the new module did not build, or two installations are "
                        "mixed. \"dkms status\" shows which modules there are."))};
    if (isOnLibraryPath(subject, library))
        cures.insert(cures.begin(), fixes::takeOffLibraryPath(ospath::parent(library)));
    return {{{.culprit = library,
              .title = Message::tr("The driver's library (%1) and its kernel module (%2) differ")
                           .arg(as::version(own), as::version(running)),
              .explanation = Message::tr(
                  "They work only as a pair, so CUDA sees no card, and nvidia-smi says \"Driver/library "
                  "version mismatch\"."),
              .module = build->module,
              .fixes = cures},
             "driver"}};
}

} // namespace

extern const Rule driverMismatch{"driver-mismatch", Family::Gpu, Systems::Linux, inspectDriverMismatch};

} // namespace envscope
