#pragma once

#include "core/model/answer.h"

namespace envscope {

/// What most often lies behind one of Windows' codes, likeliest first. `DLL load failed` gives its code only
/// as words in the user's language, so 0 and any code that is not listed get the causes of that.
std::vector<UsualCause> usualCausesOf(int winerror);

} // namespace envscope
