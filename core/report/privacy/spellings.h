#pragma once

#include <QHash>
#include <QStringList>

#include <optional>
#include <vector>

namespace envscope::privacy {

/// The same for every letter case, accent and separator: `jurgenmuller`.
QString keyOf(const QString& name);
/// The name, and what transliteration or the wrong code page makes of it.
QStringList spellingsOf(const QString& name);

/// Finds any of thousands of names in one pass, in any letter case, with or without accents, and with any
/// separator between their words.
class NameIndex {
public:
    struct Match {
        qsizetype start;
        qsizetype end;
        size_t id;
    };

    /// Of two names with the same key, the first keeps it.
    void add(const QString& name, size_t id);
    std::vector<Match> matchesIn(const QString& text) const;

private:
    struct Node {
        std::optional<size_t> id;
        bool endsWord = false;
    };

    void addMatchesAt(std::vector<Match>& all, const QString& text, qsizetype start) const;

    /// A trie. The key of an edge holds its parent and its character.
    std::vector<Node> nodes_{Node()};
    QHash<quint64, size_t> edges_;
};

} // namespace envscope::privacy
