#pragma once

#include "core/model/answer.h"
#include "core/report/wording.h"

/// What stands between an answer's summary and its environments.
namespace envscope::wording {

std::vector<Section> sectionsOf(const Answer& answer);
std::vector<Section> sectionsOf(const Check& check);

} // namespace envscope::wording
