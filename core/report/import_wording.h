#pragma once

#include "core/model/imports.h"

/// How hundreds of imports are told in a few lines.
namespace envscope::wording {

/// Such as "198 load, 2 could not be checked".
QString describe(const ImportTally& tally);

/// Those that get a line of their own: the prominent ones, and the first few problems.
std::vector<const ImportResult*> importsWithALine(const EnvironmentReport& report);
/// The sentences that speak for all other imports, for Python's start, and for a pass that is unfinished.
QStringList restOfImports(const EnvironmentReport& report);

/// The first few of the imports that it affects with the number of the rest, and its package.
QStringList impactOf(const Finding& finding);
/// As Python would print it, without the middle of a long one. Either part may be empty.
QStringList tracebackOf(const std::vector<CodeLine>& traceback, const QString& exception);

} // namespace envscope::wording
