#pragma once

#include "core/python/requirement.h"

namespace envscope {

/// What a METADATA or PKG-INFO file says.
struct Metadata {
    QString name;
    /// As written: an old package's may be no `Version`.
    QString version;
    /// Empty too if it does not parse, since pip then ignores it.
    SpecifierSet requiresPython;
    QList<Requirement> requirements;
    /// The `Requires-Dist` values that do not parse.
    QStringList unreadable;
    /// Those of `Provides-Extra`, normalised.
    QStringList extras;
};

/// Reads the headers alone, and only the first MB of them.
Metadata parseMetadata(const QByteArray& file);

/// An egg's requires.txt. A heading `[extra:marker]` becomes part of the marker of each line below it.
/// A line that does not parse is left out, and so is a section whose heading does not. It stops at 2,000.
QList<Requirement> parseEggRequirements(const QByteArray& file);

} // namespace envscope
