#pragma once

#include "core/model/scan.h"

namespace envscope {

enum class Names { Hidden, Kept };

/// The scan as its saved file holds it, and so as every report shows it: never with a token or a password,
/// and by default without the names of people, computers and organizations. docs/reports.md lists them.
Scan redacted(const Scan& scan, Names names);

/// Whether redaction can have made `shown` of the path `real`.
bool couldHide(const QString& shown, const QString& real);

} // namespace envscope
