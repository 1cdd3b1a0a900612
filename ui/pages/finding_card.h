#pragma once

#include "core/model/scan.h"

class QWidget;

namespace envscope::ui {

struct FindingActions {
    std::function<void(const QString& path)> showFile;
    std::function<void()> showInGraph;
    /// Empty where a warning cannot be dismissed.
    std::function<void()> dismiss;
    /// Empty for a saved scan, whose fixes then have no button at all.
    std::function<void(const Fix&)> apply;
};

/// The title, Python's message, the cause, the fixes, and the evidence on demand.
QWidget* findingCard(const Finding& finding, const QString& pythonMessage, const FindingActions& actions);

} // namespace envscope::ui
