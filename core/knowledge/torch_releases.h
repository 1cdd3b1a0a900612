#pragma once

#include "core/base/os.h"
#include "core/knowledge/gpu_fit.h"

#include <QJsonObject>
#include <QMap>

namespace envscope {

/// One of PyTorch's own CUDA wheels for Windows.
struct TorchWheel {
    /// Such as "cu128".
    QString tag;
    QString cuda;
    std::vector<KernelTarget> kernels;
};

/// The last patch release of one minor, from resources/torch_releases.json.
struct TorchRelease {
    /// Of torch and of the companions that were built for it, by package.
    QMap<QString, QString> versions;
    QVersionNumber pythonFrom;
    QVersionNumber pythonTo;
    std::vector<TorchWheel> wheels;

    QString torch() const { return versions["torch"]; }
};

/// From the "cubins" and "ptx" of a table's row.
std::vector<KernelTarget> kernelsOf(const QJsonObject& row);

/// Ascending.
const std::vector<TorchRelease>& torchReleases();
/// The row of this version's minor; null if there is none.
const TorchRelease* torchReleaseLike(const QString& version);

/// The series of Triton that a release of torch was made with; null if that is not known.
QVersionNumber tritonFor(const QString& torchVersion);

struct TorchChoice {
    const TorchRelease* release = nullptr;
    const TorchWheel* wheel = nullptr;
};

/// The newest torch that runs on all these cards, in the newest CUDA that the driver knows. A null driver or
/// Python suits any.
std::optional<TorchChoice> newestTorchFor(const std::vector<int>& capabilities, const QVersionNumber& driver,
                                          const QVersionNumber& python, Os os,
                                          const TorchRelease* only = nullptr);

} // namespace envscope
