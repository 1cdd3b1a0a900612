#pragma once

#include <QRegularExpression>

#include <vector>

namespace envscope::privacy {

/// A part of a text that a report must not show.
struct Secret {
    enum class Kind {
        /// These go even where names are kept.
        Credentials,
        Token,
        Query,
        Uuid,

        /// Of a private address.
        Path,
        User,
        Email,
        Computer,
        Server,
        Organization,
    };

    Kind kind = Kind::Token;
    qsizetype start = 0;
    qsizetype end = 0;
    /// What it says, with no escapes.
    QString name;

    bool isAlwaysHidden() const { return kind < Kind::Path; }
    qsizetype size() const { return end - start; }
};

using Secrets = std::vector<Secret>;

/// Any letter case, and `\w` in any script.
inline QRegularExpression pattern(const QString& text) {
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption |
                                        QRegularExpression::UseUnicodePropertiesOption);
}

inline Secret captured(Secret::Kind kind, const QRegularExpressionMatch& match, int group = 1) {
    return {kind, match.capturedStart(group), match.capturedEnd(group), match.captured(group)};
}

} // namespace envscope::privacy
