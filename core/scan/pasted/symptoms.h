#pragma once

#include "core/model/answer.h"

namespace envscope {

/// What the exceptions say is wrong, and then what the rest of the plain text does.
std::vector<Symptom> symptomsOf(const std::vector<PastedException>& exceptions, const QString& text);

/// The dotted name of a file below `site-packages`; empty for any other file.
QString installedModuleOf(const QString& file);
/// It is neither installed, nor Python's own.
bool isUsersOwn(const Frame& frame);

} // namespace envscope
