#pragma once

#include "core/model/scan.h"

namespace envscope {

/// Such as "Windows 11 (build 26100)".
QString describeSystem(const Scan& scan);

/// The lines of `python -m torch.utils.collect_env` that files can tell, under its own labels. They are in
/// English, for maintainers.
QStringList supportFactsOf(const Scan& scan, const EnvironmentReport& report);

} // namespace envscope
