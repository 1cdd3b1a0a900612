#pragma once

#include "core/model/finding.h"

namespace envscope {

/// What only the disk can tell of one file of a replay.
struct FileDetails {
    /// Its version, owner, signer and toolset.
    Messages facts;
    /// The folders tried, and the other copies.
    Evidence evidence;
};

} // namespace envscope
