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

QString torchIndex(const QString& version, const QString& buildTag) {
    static const QRegularExpression published(R"(^(cpu|xpu|cu\d+|rocm[\d.]+)$)");
    if (!published.match(buildTag).hasMatch())
        return {};
    const QString root = "https://download.pytorch.org/whl/";
    if (version.contains(u".dev"))
        return root + "nightly/" + buildTag;
    return root + buildTag;
}

QString gpuKindOf(const Package& package) {
    // A library that is named after CUDA has no other kind of build, so only a variant's name counts.
    static const QRegularExpression variant(R"(-(gpu|cuda\d\w*|rocm[\w-]*|migraphx|xpu|directml)$)");
    QStringList words{package.version.section(u'+', 1), package.build};
    if (package.name.contains(variant))
        words.prepend(package.name);
    return kindNamedIn(words.join(u' ').toLower());
}

QString gpuKindOf(const PackageIndex& index, const Distribution& distribution) {
    Package described{.name = distribution.name, .version = distribution.version};
    if (const Package* package = index.packageOf(distribution))
        described.build = package->build;
    QString kind = gpuKindOf(described);
    const bool bringsCuda = std::ranges::any_of(distribution.requirements, [](const Requirement& each) {
        return each.name.startsWith(u"nvidia-cu") || each.name.startsWith(u"cuda-toolkit");
    });
    if (kind.isEmpty() && bringsCuda && distribution.name == u"torch")
        return "CUDA";
    return kind;
}

} // namespace envscope
