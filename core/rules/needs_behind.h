#pragma once

#include "core/rules/failure.h"

namespace envscope {

/// A module that is there lacks a name or a submodule, or its version is refused.
bool isBetweenReleases(const Failure& failure);

/// The requirement, unmet by an installed release, that best accounts for a failure.
std::optional<Need> unmetNeedBehind(const Case& subject, const Failure& failure);

enum class Likeness {
    /// The package is named after the module.
    Close,
    /// Or else it is any that the importer lacks, since a module may have quite another name.
    Any,
};

/// The absent requirement that would supply the wanted module. Only declared names are ever considered.
std::optional<Need> absentNeedBehind(const Case& subject, const Failure& failure, Likeness likeness);

} // namespace envscope
