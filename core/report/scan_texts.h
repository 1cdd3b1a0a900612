#pragma once

#include "core/model/scan.h"

#include <functional>

namespace envscope {

/// Sees a text that may have come from the machine, and gives what stands in its place.
using TextFilter = std::function<QString(const QString&)>;

/// A copy of the fields that scan_fields.h lists, with each text filtered. Any other member keeps its
/// default, so no text gets past the filter.
Scan withTexts(const Scan& scan, const TextFilter& filter);

} // namespace envscope
