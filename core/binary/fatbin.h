#pragma once

#include "core/model/kernel_target.h"

#include <vector>

namespace envscope {

class ElfImage;
class PeImage;

/// The targets that most of a file's kernels are built for, ascending; empty if it has none that can be
/// read. Only the headers of the first containers are touched.
std::vector<KernelTarget> readKernelTargets(const PeImage& image);
std::vector<KernelTarget> readKernelTargets(const ElfImage& image);

} // namespace envscope
