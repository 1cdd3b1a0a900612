#pragma once

#include "core/report/wording.h"

namespace envscope::wording {

/// The questions that users keep asking about CUDA and compiling, each with its answer for this environment.
/// It is empty where the environment has no framework, or neither it nor the machine has to do with CUDA.
std::vector<Section> cudaAnswersOf(const EnvironmentReport& report, const Inventory& inventory);

} // namespace envscope::wording
