#include "core/managers/gpu_builds.h"

#include <QRegularExpression>

namespace envscope {
namespace {

QString kindNamedIn(const QString& words) {
    static const QList<std::pair<QString, QRegularExpression>> kinds{
        {"ROCm", QRegularExpression(R"((?<![a-z])(rocm|migraphx))")},
        {"XPU", QRegularExpression(R"((?<![a-z])xpu(?![a-z]))")},
        {"DirectML", QRegularExpression(R"((?<![a-z])directml)")},
        {"CUDA", QRegularExpression(R"((?<![a-z])(cuda|gpu(?![a-z]))|(?<![a-z])cu\d{2,3}|pt\d+cu\d)")}};
    for (const auto& [kind, pattern] : kinds) {
        if (words.contains(pattern))
            return kind;
    }
    return {};
}

} // namespace

QString gpuKindOf(const Package& package) {
    // A library that is named after CUDA has no other kind of build, so only a variant's name counts.
    static const QRegularExpression variant(R"(-(gpu|cuda\d\w*|rocm[\w-]*|migraphx|xpu|directml)$)");
    const bool isVariant = package.name.contains(variant);
    return kindNamedIn(
        QStringList{isVariant ? package.name : QString(), package.version.section(u'+', 1), package.build}
            .join(u' ')
            .toLower());
}

QString gpuKindOf(const PackageIndex& index, const Distribution& distribution) {
    const Package* package = index.packageOf(distribution);
    const QString kind = gpuKindOf({.name = distribution.name,
                                    .version = distribution.version,
                                    .build = package != nullptr ? package->build : QString()});
    const bool bringsCuda = std::ranges::any_of(distribution.requirements, [](const Requirement& each) {
        return each.name.startsWith(u"nvidia-cu") || each.name.startsWith(u"cuda-toolkit");
    });
    return kind.isEmpty() && bringsCuda && distribution.name == u"torch" ? QString("CUDA") : kind;
}

} // namespace envscope
