#pragma once

#include "core/report/export.h"

namespace envscope::ui {

/// It needs a QGuiApplication for its fonts, but no display. Throws InputError.
QByteArray toPdf(const Scan& shared, Paper paper);

} // namespace envscope::ui
