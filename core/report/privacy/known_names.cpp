#include "core/report/privacy/known_names.h"

#include "core/report/privacy/address_secrets.h"
#include "core/report/privacy/stand_ins.h"

#include <algorithm>

namespace envscope::privacy {
namespace {

using Kind = Secret::Kind;

/// A shorter name is often a chance part of a word, as `sam` is of `sample`.
constexpr qsizetype distinctBytes = 6;

bool hasDigit(const QString& text) {
    return std::ranges::any_of(text, [](QChar character) { return character.isDigit(); });
}

QStringList domainsOf(const QString& server) {
    const QString domain = server.section(u'.', 1);
    if (!domain.contains(u'.') || !domain.back().isLetter())
        return {};
    return {domain};
}

/// What would still tell who or where it is.
QStringList partsOf(const Secret& secret) {
    const QString& name = secret.name;
    const QString label = name.section(u'.', 0, 0);
    switch (secret.kind) {
    case Kind::User: return wordsOf(name);
    case Kind::Organization: return wordsOf(name).mid(0, 1);
    case Kind::Credentials: return {name.section(u':', 1)};
    case Kind::Email: return name.split(u'@');
    case Kind::Computer: return domainsOf(name) << label;
    // A server is as often `repo` or `files` as `nas01`.
    case Kind::Server: return hasDigit(label) ? domainsOf(name) << label : domainsOf(name);
    default: return {};
    }
}

QString withoutExtension(const QString& name) {
    return name.contains(u'.') ? name.section(u'.', 0, -2) : name;
}

bool isWordBoundary(const QString& text, qsizetype at) {
    if (at == 0 || at == text.size())
        return true;
    const QChar before = text[at - 1];
    return !(before.isLetter() || before.isMark()) || !text[at].isLetter() ||
           (before.isLower() && text[at].isUpper());
}

/// `will` is in `D:\will\data`, but `program` is not in `C:\Program Files`.
bool opensFolder(const NameIndex::Match& match, const QString& text) {
    const QStringView after = QStringView(text).mid(match.end, 2);
    const bool opensTitle = after.size() == 2 && after[0] == u' ' && after[1].isUpper();
    return match.start > 0 && QStringView(u"\\/").contains(text[match.start - 1]) && !opensTitle;
}

/// For each character of the text, whether it is in a match.
std::vector<bool> coverOf(const QRegularExpression& form, const QString& text) {
    std::vector<bool> cover(static_cast<size_t>(text.size()));
    for (const QRegularExpressionMatch& match : form.globalMatch(text))
        std::fill_n(cover.begin() + match.capturedStart(), match.capturedLength(), true);
    return cover;
}

const QRegularExpression& shortNames() {
    static const QRegularExpression form = pattern(R"((?<![\w~])([\w'$&-]{1,6})~\d+(?:\.\w{1,3}(?=[\\/]))?)");
    return form;
}

} // namespace

void KnownNames::add(const Secrets& secrets) {
    for (const Secret& secret : secrets)
        addSpellings(secret.name, secret);
    for (const Secret& secret : secrets) {
        for (const QString& part : partsOf(secret))
            addSpellings(part, secret);
    }
}

KnownNames::Reach KnownNames::reachOf(const QString& name) const {
    static const QRegularExpression version(R"(^[\d.]{1,6}\z)");
    const QStringList words = wordsOf(name);
    const QString key = keyOf(name);
    const auto isWord = [this](const QString& word) { return vocabulary_.isWord(word); };
    if (key.toUtf8().size() < 3 || name.contains(version) || isPublicServer(name) || vocabulary_.isTerm(name))
        return Reach::Nowhere;
    if (std::ranges::all_of(words, isWord))
        return Reach::Folders;
    if (key.toUtf8().size() < distinctBytes || vocabulary_.isPartOfWord(key))
        return Reach::WholeWords;
    return Reach::Everywhere;
}

void KnownNames::addSpellings(const QString& name, const Secret& secret) {
    const Reach reach = reachOf(name);
    // What stands in a token's place may be a mere word.
    const bool isSureToken = reach == Reach::Everywhere && name.size() >= 12 && hasDigit(name);
    if (reach == Reach::Nowhere || (secret.isAlwaysHidden() && !isSureToken))
        return;
    entries_.push_back({secret, reach});
    for (const QString& spelling : spellingsOf(name))
        index_.add(spelling, entries_.size() - 1);
    if (!secret.isAlwaysHidden() && !name.contains(u'~'))
        addShortNames(name, entries_.size() - 1);
}

/// Windows keeps six characters of a name, or after four such names two and a hash.
void KnownNames::addShortNames(const QString& name, size_t id) {
    static const QRegularExpression foreign(R"([^\x00-\x7f])");
    static const QRegularExpression replaced(R"([+,;=\[\]])");
    const QString base = withoutExtension(name)
                             .normalized(QString::NormalizationForm_C)
                             .remove(u' ')
                             .remove(u'.')
                             .replace(replaced, "_");
    for (const QString& letters : {base, QString(base).remove(foreign)}) {
        // PROGRA~1 is not short for the user `programmer`.
        if (letters.size() >= 6 && vocabulary_.isPartOfWord(letters.left(6)))
            continue;
        for (const QString& stem : {keyOf(letters.left(6)), QString(keyOf(letters.left(2)) + u'#')})
            shortStems_.insert(stem, shortStems_.value(stem, id));
    }
}

const Secret* KnownNames::longFormOf(const QString& shortName) const {
    static const QRegularExpression hash = pattern(R"([0-9a-f]{4}\z)");
    const QRegularExpressionMatch match = shortNames().match(shortName);
    if (!match.hasMatch())
        return nullptr;
    for (const QString& stem : {match.captured(1), match.captured(1).replace(hash, "#")}) {
        if (const auto id = shortStems_.constFind(keyOf(stem)); id != shortStems_.cend())
            return &entries_[*id].secret;
    }
    return nullptr;
}

/// As `vision` is in `google-cloud-vision==3.7` and in `torchvision.datasets.vision`.
bool KnownNames::isInPackageName(const NameIndex::Match& match, const QString& text) const {
    constexpr qsizetype longestName = 100;
    const auto isInName = [&](qsizetype at) {
        return at >= 0 && at < text.size() && std::abs(at - match.start) < longestName &&
               (text[at].isLetterOrNumber() || QStringView(u"._-").contains(text[at]));
    };
    qsizetype start = match.start;
    while (isInName(start - 1))
        --start;
    qsizetype end = match.end;
    while (isInName(end))
        ++end;
    const QString name = text.sliced(start, end - start);
    return vocabulary_.isPackage(name) ||
           (name.contains(u'.') && vocabulary_.isPackage(name.section(u'.', 0, 0)));
}

bool KnownNames::counts(const NameIndex::Match& match, const QString& text) const {
    const Reach reach = entries_[match.id].reach;
    return reach == Reach::Everywhere ||
           (isWordBoundary(text, match.start) && isWordBoundary(text, match.end) &&
            (reach == Reach::WholeWords || opensFolder(match, text)) && !isInPackageName(match, text));
}

Secrets KnownNames::in(const QString& text) const {
    static const QRegularExpression everyones = pattern(standInPattern + u'|' + publicUrlPattern());
    // A package's own files, libraries and C++ symbols.
    static const QRegularExpression vendors =
        pattern(R"((?:site|dist)-packages[\\/][^\s;:"']*|(?<![\w.+-])[\w.+-]{1,100}\.(?:dll|pyd|so)\b|)"
                R"(\?[^\s?]{1,500}@@\S*|\b_Z\w+|\b\w++(?:::~?\w+)+)");
    Secrets all;
    const auto add = [&](const Secret& known, qsizetype start, qsizetype end) {
        all.push_back({known.kind, start, end, known.name});
    };
    if (const std::vector<NameIndex::Match> matches = index_.matchesIn(text); !matches.empty()) {
        const std::vector<bool> isEveryones = coverOf(everyones, text);
        const std::vector<bool> isVendors = coverOf(vendors, text);
        for (const NameIndex::Match& match : matches) {
            const Entry& entry = entries_[match.id];
            const auto at = static_cast<size_t>(match.start);
            if (!isEveryones[at] && (entry.reach == Reach::Everywhere || !isVendors[at]) &&
                counts(match, text))
                add(entry.secret, match.start, match.end);
        }
    }
    for (const QRegularExpressionMatch& match : shortNames().globalMatch(text)) {
        if (const Secret* known = longFormOf(match.captured()))
            add(*known, match.capturedStart(), match.capturedEnd());
    }
    return all;
}

} // namespace envscope::privacy
