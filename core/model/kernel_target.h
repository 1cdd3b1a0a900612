#pragma once

#include <QString>
#include <compare>

namespace envscope {

/// One form in which a file holds its GPU kernels.
struct KernelTarget {
    enum class Reach {
        Usual,
        /// An `f` target: later minors of its own major only, even as PTX.
        Family,
        /// An `a` target: this capability alone.
        Exact,
    };

    /// 86 is compute capability 8.6.
    int sm = 0;
    bool isPtx = false;
    Reach reach = Reach::Usual;

    bool serves(int capability) const;
    /// As nvcc spells it: "sm_90a", "compute_80".
    QString name() const;
    auto operator<=>(const KernelTarget&) const = default;
};

} // namespace envscope
