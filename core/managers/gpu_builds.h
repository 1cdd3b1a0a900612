#pragma once

#include "core/inventory/package_index.h"

namespace envscope {

/// PyTorch's own index for a build tag such as cu128; empty for any other tag.
QString torchIndex(const QString& version, const QString& buildTag);

/// "CUDA", "ROCm", "XPU" or "DirectML", by a package's name, its version's tag and conda's build string;
/// empty for any other build.
QString gpuKindOf(const Package& package);
/// The same for one that is installed, whose requirements can tell too: PyPI's torch for Linux has no tag.
QString gpuKindOf(const PackageIndex& index, const Distribution& distribution);

} // namespace envscope
