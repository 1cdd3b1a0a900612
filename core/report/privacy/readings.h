#pragma once

#include <QString>

#include <vector>

namespace envscope::privacy {

/// A text with its escapes undone, which knows where each character came from.
struct Reading {
    QString text;
    /// One for each character and one for the end; empty if nothing moved.
    std::vector<qsizetype> origins;

    qsizetype originOf(qsizetype index) const {
        return origins.empty() ? index : origins.at(static_cast<size_t>(index));
    }
};

/// Each way to read a text, from the most decoded to the text as it stands. Nothing tells whether `\u1234` is
/// an escape or a folder, so a secret is sought in all of them. The escapes are those of JSON, Python, URLs
/// and HTML.
std::vector<Reading> readingsOf(const QString& text);

} // namespace envscope::privacy
