#pragma once

#include "core/model/scan.h"

class QWidget;

namespace envscope::ui {

/// Both are empty for a saved scan.
struct AnswerActions {
    /// Empty too where the report is not that of a plain scan.
    std::function<void()> repair;
    std::function<void(const Fix&)> apply;
};

/// Whether it works, whether it will use the GPU, and the one button to press.
QWidget* answerCard(const EnvironmentReport& report, const Inventory& inventory,
                    const AnswerActions& actions);

} // namespace envscope::ui
