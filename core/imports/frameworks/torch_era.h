#pragma once

#include <QString>

#include <optional>

namespace envscope {

/// How one `torch/__init__.py` prepares for `import torch._C`.
struct TorchEra {
    enum class Method {
        /// Before 0.4: nothing.
        Bare,
        /// 0.4 to 1.4: puts its folders on PATH.
        PrependPath,
        /// 1.5: registers its folders, then loads every DLL in `lib` once.
        PreloadOnce,
        /// 1.6 to 2.15: likewise, and retries a 126 through PATH.
        PreloadAndRetry,
        /// 2.16: registers its folders, and preloads only NVIDIA's libraries.
        RegisterOnly,
    };

    Method method = Method::Bare;
    bool addsPrefixLibrary = false;
    bool addsUserBase = false;
    bool addsPrefixBin = false;
    bool addsNvToolsExt = false;
    bool preloadsRuntime = false;

    /// The name of the method in reports.
    QString name() const;
};

/// By what the file contains, since forks and nightly builds defy version numbers. The version only vouches
/// for a file with no Windows code in it, which is otherwise as likely to be new as old.
std::optional<TorchEra> recogniseTorchEra(const QString& code, const QString& version);

} // namespace envscope
