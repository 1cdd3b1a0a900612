#pragma once

#include "core/model/answer.h"

namespace envscope {

/// A symptom for each row of resources/known_messages.json whose words are in the text.
std::vector<Symptom> knownMessagesIn(const QString& text);

} // namespace envscope
