#include "core/inventory/packages.h"
#include "core/rules/rule.h"

namespace envscope {
namespace {

/// No metadata ties the two together, and JAX only warns before it goes on with the CPU.
Diagnoses inspectJaxPlugin(const Case& subject) {
    const Build* jax = subject.build("jax");
    const Package* library = findPackage(subject.environment(), "jaxlib");
    if (jax == nullptr || library == nullptr || library->isConda || !subject.inventory().hasNvidiaCard)
        return {};
    const Package* plugin = findPackage(subject.environment(), "jax-cuda" + jax->cuda + "-plugin");
    if (plugin == nullptr ||
        QVersionNumber::fromString(plugin->version) == QVersionNumber::fromString(library->version))
        return {};
    return {
        {{.culprit = plugin->name,
          .title = Message::tr("%1 %2 does not work with jaxlib %3")
                       .arg(as::package(plugin->name), as::version(plugin->version),
                            as::version(library->version)),
          .explanation = Message::tr("JAX uses its CUDA plug-in only with the jaxlib of the same release."),
          .module = jax->module,
          .fixes = {subject.packageManager().installWithPip({plugin->name + "==" + library->version})},
          .package = plugin->name}}};
}

} // namespace

extern const Rule jaxPluginMismatch{"version-mismatch", Family::Packages, Systems::Linux, inspectJaxPlugin};

} // namespace envscope
