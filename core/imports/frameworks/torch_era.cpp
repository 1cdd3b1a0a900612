#include "core/imports/frameworks/torch_era.h"

#include <QVersionNumber>

namespace envscope {
namespace {

using Method = TorchEra::Method;

std::optional<Method> methodOf(const QString& code, const QString& version) {
    const bool loadsEveryDll = code.contains(u"\"*.dll\"") || code.contains(u"'*.dll'");
    const bool usesPathfinder = code.contains(u"cuda.pathfinder");
    const bool usesFlags = code.contains(u"LoadLibraryExW");
    if (usesPathfinder && !loadsEveryDll)
        return Method::RegisterOnly;
    if (usesFlags && loadsEveryDll && !usesPathfinder)
        return Method::PreloadAndRetry;
    if (usesPathfinder || usesFlags)
        return std::nullopt;
    if (code.contains(u"is_conda"))
        return Method::PreloadOnce;
    if (code.contains(u"get_nvToolsExt_path"))
        return Method::PrependPath;

    const QVersionNumber number = QVersionNumber::fromString(version);
    const bool touchesSearch = code.contains(u"dll", Qt::CaseInsensitive) || code.contains(u"PATH");
    if (code.contains(u"_C") && !touchesSearch && number < QVersionNumber(0, 4))
        return Method::Bare;
    return std::nullopt;
}

} // namespace

QString TorchEra::name() const {
    switch (method) {
    case Method::PrependPath: return "torch-0.4";
    case Method::PreloadOnce: return "torch-1.5";
    case Method::PreloadAndRetry: return "torch-1.6";
    case Method::RegisterOnly: return "torch-2.16";
    case Method::Bare: break;
    }
    return "torch-0.1";
}

std::optional<TorchEra> recogniseTorchEra(const QString& code, const QString& version) {
    const std::optional<Method> method = methodOf(code, version);
    if (!method)
        return std::nullopt;
    return TorchEra{.method = *method,
                    .addsPrefixLibrary = *method > Method::PrependPath || code.contains(u"py_dll_path"),
                    .addsUserBase = code.contains(u"userbase"),
                    .addsPrefixBin = code.contains(u"py_root_bin_path"),
                    .addsNvToolsExt = *method == Method::PrependPath || code.contains(u"NVTOOLSEXT_PATH"),
                    .preloadsRuntime = code.contains(u"msvcp140.dll")};
}

} // namespace envscope
