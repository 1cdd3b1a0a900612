#pragma once

#include "core/python/marker.h"
#include "core/python/specifier.h"

namespace envscope {

/// A dependency as PEP 508 writes it, such as `jax[cuda12]>=0.4; os_name == "posix"`.
struct Requirement {
    /// As written. Compare its `normalName`.
    QString name;
    /// Normalised, each once, in the order they were written.
    QStringList extras;
    SpecifierSet specifier;
    /// What follows "@". A requirement has this or a specifier, never both.
    QString url;
    std::optional<Marker> marker;

    static std::optional<Requirement> parse(QStringView text);
    QString toString() const;
};

} // namespace envscope
