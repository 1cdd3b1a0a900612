#pragma once

#include "core/python/interpreter.h"
#include "core/python/marker_syntax.h"

namespace envscope {

/// The condition after a requirement's semicolon (PEP 508), such as `os_name == "nt" and extra == "gui"`.
class Marker {
public:
    /// Refuses parentheses deeper than `maxMarkerNesting`.
    static std::optional<Marker> parse(QStringView text);
    /// `extra == "name"`.
    static Marker forExtra(QStringView name);
    static Marker both(const Marker& first, const Marker& second);

    /// No answer if it hangs on something unknown: `platform_release`, `platform_version`, what the
    /// interpreter leaves open, or a comparison that has no meaning, such as `os_name ~= "nt"`.
    /// "Unknown or true" is true, and "unknown and false" is false.
    std::optional<bool> holds(const Interpreter& interpreter, const QString& extra = {}) const;
    QString toString() const { return markerText(term_); }

private:
    explicit Marker(MarkerTerm term) : term_(std::move(term)) {}

    MarkerTerm term_;
};

} // namespace envscope
