#pragma once

#include "core/base/os.h"
#include "core/model/hardware.h"

namespace envscope {

/// What resources/other_gpus.json says of one of AMD's or Intel's cards.
struct GpuModel {
    /// AMD's name for its instruction set.
    QString target;
    bool isIntegrated = false;
    /// Whether its maker supports torch on it, by system.
    bool hasTorchOnWindows = false;
    bool hasTorchOnLinux = false;

    bool hasTorchOn(Os os) const { return os.isLinux() ? hasTorchOnLinux : hasTorchOnWindows; }
};

/// By its name, or else its target. Nothing if the table does not have it.
std::optional<GpuModel> modelOf(const Card& card);

} // namespace envscope
