#pragma once

#include "core/report/wording.h"

#include <array>

namespace envscope {

enum class LinkKind { Gpu, Driver, CudaRuntime, Cudnn, MsvcRuntime, Python, Framework, Companions };
inline constexpr size_t linkCount = 8;

enum class LinkStatus {
    NotNeeded,
    Fine,
    NotChecked,
    Warning,
    /// It fails, but the cause lies in another link.
    Blocked,
    Broken,
};

/// One link of the chain from the card to the user's code.
struct Link {
    LinkStatus status = LinkStatus::NotNeeded;
    QString needed;
    /// What would really be used.
    QString used;
    QString file;
    /// The link's name on this system.
    QString title;
};

/// Indexed by LinkKind.
using Chain = std::array<Link, linkCount>;

/// Of the prominent imports alone.
Chain chainOf(const EnvironmentReport& whole, const Inventory& inventory);
QString label(LinkKind kind, Os os);
QString label(LinkStatus status);
LinkStatus markOf(wording::Status status);
LinkStatus markOf(Severity severity);
LinkStatus markOf(const ImportResult& import);

} // namespace envscope
