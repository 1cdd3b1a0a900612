#pragma once

#include "core/rules/case.h"

namespace envscope {

enum class Scrutiny { Size, Hash };

/// How a file differs from every record of it, as a sentence; empty if it matches one or has none.
Message differenceFromRecord(const Case& subject, const QString& path, Scrutiny scrutiny);

/// What to do about a bad file that is present: it depends on whose it is.
std::vector<Fix> fixesForBadFile(const Case& subject, const QString& path);

/// All that is wrong with one package's files is one cause.
QString causeOfDamageTo(const Package& package);

/// Those whose every file is compared with its record.
std::vector<const Package*> packagesToCheck(const Case& subject);

} // namespace envscope
