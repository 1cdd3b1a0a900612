#include "core/python/specifier.h"

#include "core/python/cursor.h"

#include <array>

namespace envscope {
namespace {

constexpr QStringView identity = u"===";

/// "===" takes any word that would not end the clause within a requirement.
bool isArbitraryVersion(QStringView text) {
    return std::ranges::none_of(text,
                                [](QChar each) { return each.isSpace() || each == u';' || each == u')'; });
}

bool canTakeWildcard(const Version& version, QStringView written) {
    return !version.isPreRelease() && !version.isPostRelease() && !version.hasLocal() &&
           isAsciiDigit(written.back());
}

} // namespace

std::optional<Specifier> Specifier::parse(QStringView text) {
    using enum Relation;
    static constexpr std::array<std::pair<QStringView, Relation>, 8> signs{{{identity, Identical},
                                                                            {u"~=", Compatible},
                                                                            {u"==", Equal},
                                                                            {u"!=", Unequal},
                                                                            {u"<=", AtMost},
                                                                            {u">=", AtLeast},
                                                                            {u"<", Below},
                                                                            {u">", Above}}};
    Cursor cursor(text.trimmed());
    for (const auto& [sign, relation] : signs) {
        if (!cursor.take(sign))
            continue;
        QStringView written = cursor.rest().trimmed();
        Specifier clause;
        clause.relation_ = relation;
        clause.text_ = sign.toString().append(written);
        if (relation == Identical && !isArbitraryVersion(written))
            return std::nullopt;
        if (relation == Identical)
            return clause;

        clause.isWildcard_ = written.endsWith(u".*");
        if (clause.isWildcard_)
            written.chop(2);
        const auto bound = Version::parse(written);
        if (!bound || (clause.isWildcard_ && !canTakeWildcard(*bound, written)))
            return std::nullopt;
        if ((clause.isWildcard_ || bound->hasLocal()) && relation != Equal && relation != Unequal)
            return std::nullopt;
        if (relation == Compatible && bound->release().size() < 2)
            return std::nullopt;
        clause.bound_ = *bound;
        return clause;
    }
    return std::nullopt;
}

bool Specifier::equals(const Version& version) const {
    if (isWildcard_)
        return version.sharesRelease(bound_, bound_.release().size());
    // 2.9.1+cu128 is a 2.9.1, but not a 2.9.1+cpu.
    if (bound_.hasLocal())
        return bound_ == version;
    return bound_ == version.withoutLocal();
}

/// ">1.0" asks for more than a local build or a post-release of 1.0.
bool Specifier::isExceededBy(const Version& version) const {
    return version.withoutLocal() > bound_ && version.withoutPost() != bound_;
}

bool Specifier::contains(const Version& version) const {
    switch (relation_) {
    case Relation::Identical: return contains(version.toString());
    case Relation::Compatible:
        return version >= bound_ && version.sharesRelease(bound_, bound_.release().size() - 1);
    case Relation::Equal: return equals(version);
    case Relation::Unequal: return !equals(version);
    case Relation::AtMost: return version.withoutLocal() <= bound_;
    case Relation::AtLeast: return version >= bound_;
    // "<2" keeps out 2.0rc1 too.
    case Relation::Below: return version < (bound_.isPreRelease() ? bound_ : bound_.firstDevelopment());
    case Relation::Above: return isExceededBy(version);
    }
    return false;
}

bool Specifier::contains(QStringView text) const {
    if (relation_ == Relation::Identical)
        return text.compare(QStringView(text_).sliced(identity.size()), Qt::CaseInsensitive) == 0;
    const auto version = Version::parse(text);
    return version && contains(*version);
}

std::optional<SpecifierSet> SpecifierSet::parse(QStringView text) {
    SpecifierSet set;
    for (const QStringView part : text.split(u',')) {
        if (part.trimmed().isEmpty())
            continue;
        const auto clause = Specifier::parse(part);
        if (!clause)
            return std::nullopt;
        set.clauses_.append(*clause);
    }
    return set;
}

bool SpecifierSet::contains(const Version& version) const {
    return std::ranges::all_of(clauses_, [&](const Specifier& clause) { return clause.contains(version); });
}

bool SpecifierSet::contains(QStringView installedText) const {
    if (const auto version = Version::parse(installedText))
        return contains(*version);
    return std::ranges::all_of(clauses_,
                               [&](const Specifier& clause) { return clause.contains(installedText); });
}

QString SpecifierSet::toString() const {
    QStringList clauses;
    for (const Specifier& clause : clauses_)
        clauses.append(clause.toString());
    return clauses.join(u',');
}

} // namespace envscope
