#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace envscope {

struct MarkerOperand {
    /// A variable's name in today's spelling, or a string without its quotes.
    QString text;
    bool isVariable = false;
};

/// A comparison such as `os_name == "nt"`, or a group of terms in parentheses.
struct MarkerTerm {
    MarkerOperand left;
    QString relation;
    MarkerOperand right;
    /// Empty for a comparison.
    QList<MarkerTerm> group;
    /// Whether "or" joins it to the term before, and not "and".
    bool followsOr = false;
};

/// How deep parentheses may go. Real markers have two or three levels.
constexpr int maxMarkerNesting = 32;

std::optional<MarkerTerm> parseMarkerTerm(QStringView text);
QString markerText(const MarkerTerm& term);

} // namespace envscope
