#include "core/report/privacy/spellings.h"

#include "core/report/privacy/secret.h"

namespace envscope::privacy {
namespace {

/// No folder's name is longer, and it bounds the work for each character of a text.
constexpr qsizetype maxNameLength = 255;

bool isSeparator(QChar character) {
    return character.isSpace() || QStringView(u"._,'’+-").contains(character);
}

QChar folded(QChar character) {
    while (character.unicode() >= 0xc0 && character.decompositionTag() == QChar::Canonical &&
           character.decomposition().back().isMark())
        character = character.decomposition().front();
    return character.toCaseFolded();
}

quint64 edge(size_t parent, QChar character) {
    return (quint64{parent} << 16U) | folded(character).unicode();
}

} // namespace

QString keyOf(const QString& name) {
    QString key;
    for (const QChar character : name) {
        if (!isSeparator(character) && !character.isMark())
            key += folded(character);
    }
    return key;
}

QStringList spellingsOf(const QString& name) {
    static const QRegularExpression foreign(R"([^\x00-\x7f])");
    static const QRegularExpression umlaut = pattern(R"(([aou])\x{308})");
    if (!name.contains(foreign))
        return {name};
    const QString composed = name.normalized(QString::NormalizationForm_C);
    const QString decomposed = name.normalized(QString::NormalizationForm_D);
    QStringList all{composed, decomposed, QString(decomposed).replace(umlaut, R"(\1e)").replace(u'ß', "ss"),
                    QString::fromLatin1(composed.toUtf8())};
    // With less left than this, the question marks would match any name.
    if (keyOf(QString(composed).remove(foreign)).size() >= 4)
        all << QString(composed).replace(foreign, "?")
            << QString(composed).replace(foreign, QString(QChar::ReplacementCharacter));
    return all;
}

void NameIndex::add(const QString& name, size_t id) {
    size_t node = 0;
    for (const QChar character : name.left(maxNameLength)) {
        if (isSeparator(character)) {
            nodes_[node].endsWord = true;
        } else if (!character.isMark()) {
            size_t& child = edges_[edge(node, character)];
            if (child == 0) {
                child = nodes_.size();
                nodes_.emplace_back();
            }
            node = child;
        }
    }
    if (node != 0 && !nodes_[node].id)
        nodes_[node].id = id;
}

std::vector<NameIndex::Match> NameIndex::matchesIn(const QString& text) const {
    std::vector<Match> all;
    for (qsizetype start = 0; start < text.size(); ++start) {
        if (edges_.contains(edge(0, text[start])))
            addMatchesAt(all, text, start);
    }
    return all;
}

void NameIndex::addMatchesAt(std::vector<Match>& all, const QString& text, qsizetype start) const {
    const qsizetype limit = std::min(text.size(), start + (2 * maxNameLength));
    size_t node = 0;
    for (qsizetype at = start; at < limit;) {
        if (isSeparator(text[at]) && nodes_[node].endsWord) {
            ++at;
            continue;
        }
        node = edges_.value(edge(node, text[at++]));
        if (node == 0)
            return;
        while (at < limit && text[at].isMark())
            ++at;
        if (const std::optional<size_t> id = nodes_[node].id)
            all.push_back({start, at, *id});
    }
}

} // namespace envscope::privacy
