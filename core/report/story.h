#pragma once

#include "core/model/journal_entry.h"
#include "core/model/scan.h"

namespace envscope {

/// The end of a pasted text, in whole lines, so that no name is cut where redaction would miss it.
QString endOfPasted(const QString& text);

/// The latest entries of the journal that concern the scan's environments, or the whole machine.
QStringList fixesTriedIn(const Scan& scan, const std::vector<Entry>& journal);

} // namespace envscope
