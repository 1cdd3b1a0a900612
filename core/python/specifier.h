#pragma once

#include "core/python/version.h"

namespace envscope {

/// One clause of PEP 440, such as ">=1.2" or "!=1.5.*".
class Specifier {
public:
    static std::optional<Specifier> parse(QStringView text);

    bool contains(const Version& version) const;
    /// Only "===" can contain text that is no version, and it compares the text as it is spelt.
    bool contains(QStringView text) const;
    /// As it was written, without spaces.
    QString toString() const { return text_; }

private:
    enum class Relation { Identical, Compatible, Equal, Unequal, AtMost, AtLeast, Below, Above };

    bool equals(const Version& version) const;
    bool isExceededBy(const Version& version) const;

    Relation relation_ = Relation::Equal;
    Version bound_;
    bool isWildcard_ = false;
    QString text_;
};

/// Clauses that must all hold, such as ">=1.2,<2". The empty set contains everything.
///
/// It answers for a version that is installed, as `pip check` does: a pre-release is not left out just for
/// being one.
class SpecifierSet {
public:
    static std::optional<SpecifierSet> parse(QStringView text);

    bool contains(const Version& version) const;
    /// Text that is no version meets no clause but "===".
    bool contains(QStringView installedText) const;
    bool isEmpty() const { return clauses_.isEmpty(); }
    /// The clauses in the order they were written.
    QString toString() const;

private:
    QList<Specifier> clauses_;
};

} // namespace envscope
