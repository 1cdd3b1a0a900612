#include "core/knowledge/runtimes.h"

#include "core/base/ospath.h"
#include "core/rules/common_fixes.h"
#include "core/rules/evidence.h"
#include "core/rules/providers.h"
#include "core/rules/rule.h"
#include "core/rules/torch_of.h"

#include <algorithm>

namespace envscope {
namespace {

/// conda-forge's libiomp5md.dll only forwards to its libomp.dll.
bool isOnlyAnAlias(const Binary& file) {
    const auto entry = file.image ? file.image->findExport({"omp_get_max_threads"}) : std::nullopt;
    return (entry && !entry->forwarder.empty()) || !file.importLike({u"libomp*.dll"}).isEmpty();
}

/// torch loads every DLL in its folder, and a runtime that nothing calls never starts. MKL calls it by name.
bool isImported(const std::vector<const ImportResult*>& process, const QString& name) {
    const auto usesIt = [&](const Request& request) {
        return (request.kind != RequestKind::RunTime && ospath::same(request.name, name)) ||
               (ospath::matches(request.name, u"mkl_rt*") && ospath::same(name, u"libiomp5md.dll"));
    };
    return std::ranges::any_of(process, [&](const ImportResult* step) {
        return std::ranges::any_of(
            step->loads, [&](const Load& load) { return std::ranges::any_of(load.requests, usesIt); });
    });
}

std::vector<Fix> keepOne(const Case& subject, const QStringList& runtimes) {
    std::vector<Fix> cures;
    for (const QString& runtime : runtimes) {
        const auto owner = subject.ownerOf(runtime);
        if (ospath::matches(ospath::name(runtime), u"libomp140*")) {
            for (const Fix& fix : providerOf(subject, ospath::name(runtime)).fixes) {
                if (fix.actionAs<PackageChange>() != nullptr)
                    cures.push_back(fix);
            }
        } else if (!owner && subject.isInsidePython(runtime) &&
                   (torchOf(subject).isFullyRecorded || !torchOf(subject).holds(runtime))) {
            cures.push_back(fixes::setAside({runtime}, Message::tr("No installed package owns it.")));
        } else if (owner && owner->package.isConda &&
                   !subject.disk().files(ospath::parent(runtime), u"mkl_rt*.dll").isEmpty()) {
            cures.push_back(
                owner->manager.installWithConda({"libblas=*=*openblas", "numpy"}, {"conda-forge"}));
            cures.back().title = Message::tr("Switch NumPy from MKL to OpenBLAS");
        }
    }
    cures.push_back(advice(Message::tr("Keep the two packages in separate programs or environments"),
                           Message::tr("Each brings its own runtime, and needs it.")));
    return cures;
}

Diagnoses inspectOpenmpDuplicate(const Case& subject) {
    for (const auto& process : subject.processes()) {
        QStringList runtimes = loadedFiles(process, isOpenmpRuntimeName);
        runtimes.removeIf([&](const QString& file) {
            return isOnlyAnAlias(*subject.open(file)) || !isImported(process, ospath::name(file));
        });
        if (runtimes.size() < 2 || process.back()->verdict == Verdict::Fails)
            continue;
        return {
            {{.severity = Severity::Warning,
              .culprit = runtimes[1],
              .title = Message::tr("Two OpenMP runtimes are loaded"),
              .explanation =
                  Message::tr("The program loads this one after %1. When the second starts work, it ends the "
                              "program with \"OMP: Error #15\".")
                      .arg(as::path(runtimes[0])),
              .module = process.back()->module,
              .fixes = keepOne(subject, runtimes.mid(0, 2)),
              .condition = Message::tr("once both are used")}}};
    }
    return {};
}

} // namespace

extern const Rule openmpDuplicate{"openmp-duplicate", Family::Dll, Systems::Windows, inspectOpenmpDuplicate};

} // namespace envscope
