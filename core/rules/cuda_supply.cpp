#include "core/rules/cuda_supply.h"

#include "core/base/ospath.h"
#include "core/knowledge/advised_builds.h"
#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/tables.h"
#include "core/rules/common_fixes.h"
#include "core/rules/evidence.h"
#include "core/rules/other_gpu_advice.h"
#include "core/rules/unmet_needs.h"

#include <algorithm>

namespace envscope {
namespace {

/// The DLLs of one kind that this import finds nowhere.
QStringList missingIn(const Case& subject, const Fault& fault, bool (*isOfKind)(const QString&)) {
    QStringList names;
    for (const Fault& other : subject.faults()) {
        if (&other.import == &fault.import && other.request.problem == Problem::Missing &&
            isOfKind(other.request.name) &&
            std::ranges::none_of(otherCopies(subject, other), &Copy::wouldServe))
            names.append(other.request.name);
    }
    return ospath::unique(names);
}

/// Empty unless NVIDIA has wheels of them all.
QStringList wheelsFor(const QStringList& dlls, const QString& cuda, int cudnn, const QString& cudnnLimit) {
    QStringList wheels;
    for (const QString& dll : dlls) {
        const auto named = cudaLibraryNamed(dll);
        if (!named)
            return {};
        const auto library = cudaLibrary(named->library, cuda == u"11" ? "11.2" : cuda);
        if (!library || library->pip.isEmpty() || library->dll != named->dll)
            return {};
        wheels.append(library->pip);
    }
    const int major = seriesOf(cuda).majorVersion();
    if (cudnn != 0 && (major < 11 || cudnn < 8))
        return {};
    if (cudnn != 0)
        wheels.append(QString("nvidia-cudnn-cu%1==%2.*").arg(major).arg(cudnn) + cudnnLimit);
    wheels.removeDuplicates();
    return wheels;
}

std::optional<Fix> requiredWheels(const Case& subject, const Fault& fault) {
    const Build* build = subject.buildBehind(fault);
    if (build == nullptr)
        return std::nullopt;
    return installAbsentNvidiaWheels(subject, build->module);
}

QString cudnnPage(int generation) {
    if (generation >= 9)
        return "https://developer.nvidia.com/cudnn-downloads";
    return "https://developer.nvidia.com/rdp/cudnn-archive";
}

Message toolkitTitle(const QString& cuda) {
    if (cuda.isEmpty())
        return Message::tr("Install CUDA beside any other");
    return Message::tr("Install CUDA %1 beside any other").arg(as::version(cuda));
}

} // namespace

QStringList condaSpecsFor(const QStringList& dlls, const QString& cuda, int cudnn) {
    const int major = seriesOf(cuda).majorVersion();
    QStringList specs{"cudatoolkit=" + cuda};
    // From 12 on, the toolkit comes in parts.
    if (major >= 12) {
        specs = {QString("cuda-version=%1").arg(major)};
        for (const QString& dll : dlls)
            specs.append(dll.contains(u"cupti") ? "cuda-cupti" : "cuda-libraries");
    }
    specs.removeDuplicates();
    if (cudnn != 0)
        specs.append(QString("cudnn=%1").arg(cudnn));
    return specs;
}

bool needsCudaFromOutside(const Case& subject, const Fault& fault) {
    const Build* build = subject.buildBehind(fault);
    return fault.request.problem == Problem::Missing &&
           (isCudaLibraryName(fault.request.name) || isCudnnName(fault.request.name)) &&
           (build == nullptr || build->module != u"torch" || subject.os().isLinux());
}

QString cudaWanted(const Case& subject, const Fault& fault) {
    if (const Build* build = subject.buildBehind(fault); build != nullptr && !build->cuda.isEmpty())
        return build->cuda;
    const auto library = cudaLibraryNamed(fault.request.name);
    return library ? library->cuda.toString() : QString();
}

QString cudaCause(const Case& subject, const Fault& fault) {
    if (requiredWheels(subject, fault))
        return causeOfNeedsOf(subject, subject.buildBehind(fault)->module);
    const int major = seriesOf(cudaWanted(subject, fault)).majorVersion();
    if (missingIn(subject, fault, isCudaLibraryName).isEmpty())
        return QString("cudnn for %1").arg(major);
    return QString("cuda %1").arg(major);
}

std::vector<Fix> supplyCuda(const Case& subject, const Fault& fault) {
    if (const std::optional<Fix> fix = requiredWheels(subject, fault))
        return {*fix};
    if (subject.inventory().lacksNvidiaCard()) {
        const Build* build = subject.buildBehind(fault);
        return buildForThisMachine(subject,
                                   build != nullptr ? *build : Build{.module = fault.import.topModule()});
    }
    const PackageManager manager = subject.packageManager();
    const QString cuda = cudaWanted(subject, fault);
    const QStringList dlls = missingIn(subject, fault, isCudaLibraryName);
    const int cudnn = generationIn(missingIn(subject, fault, isCudnnName).value(0));

    QString limit = cudnnLimitFor(cudnn, subject.inventory());
    if (!limit.isEmpty())
        limit.prepend(u',');

    std::vector<Fix> cures;
    if (manager.hasConda() && seriesOf(cuda).majorVersion() >= 9) {
        QStringList specs = condaSpecsFor(dlls, cuda, cudnn);
        if (!limit.isEmpty())
            specs.last() = QString("cudnn>=%1").arg(cudnn) + limit;
        cures.push_back(manager.installWithConda(specs, {"conda-forge"}));
    } else if (const QStringList wheels = wheelsFor(dlls, cuda, cudnn, limit); !wheels.isEmpty()) {
        cures.push_back(manager.installWithPip(wheels));
        cures.back().title =
            Message::tr("Install NVIDIA's wheels for CUDA %1").arg(seriesOf(cuda).majorVersion());
        cures.back().detail = Message::tr(
            "The framework may also need to be told of the folders that these install. A repair does both.");
    }
    if (!dlls.isEmpty())
        cures.push_back(
            fixes::openPage(toolkitTitle(cuda), "https://developer.nvidia.com/cuda-toolkit-archive"));
    if (cudnn != 0)
        cures.push_back(fixes::openPage(Message::tr("Get cuDNN %1 for CUDA %2").arg(cudnn, as::version(cuda)),
                                        cudnnPage(cudnn)));
    return cures;
}

} // namespace envscope
