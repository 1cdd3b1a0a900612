#pragma once

#include "core/python/outline/lexer.h"

#include <optional>
#include <string>

namespace envscope::outlining {

/// None for a float, or an integer of more than 31 bits.
std::optional<qint32> integerOf(std::string_view literal);

/// Appends the value of text from between a string's quotes. False if it names a character, or is a value
/// that UTF-8 cannot hold.
bool appendValue(std::string& value, std::string_view text, const Quoting& quoting);

} // namespace envscope::outlining
