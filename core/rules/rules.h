#pragma once

#include "core/rules/ruling.h"

#include <span>

namespace envscope {

/// In the order of list.inc.
std::span<const Rule* const> allRules();

/// For one environment, errors first.
Rulings applyRules(const Case& subject);
/// For the machine as a whole.
Rulings applyRules(const Machine& machine, const Inventory& inventory);
/// What can be said of an environment only once all are known.
Rulings applyRules(const EnvironmentReport& report, const Neighbours& neighbours);
/// What only a real run of one import shows.
Rulings applyRules(const EnvironmentReport& report, const ImportResult& import, const RealRun& real);
/// What only a pasted message shows.
Rulings applyRules(const Case& subject, const PastedError& error);

} // namespace envscope
