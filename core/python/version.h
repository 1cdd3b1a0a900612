#pragma once

#include "core/python/number.h"

#include <QStringList>

#include <optional>

namespace envscope {

/// A version of a Python package (PEP 440), such as 1!2.9.0rc1.post2.dev3+cu128. The default one is 0.
class Version {
public:
    static std::optional<Version> parse(QStringView text);

    /// The normal spelling: "v1.0-ALPHA" gives "1.0a0".
    QString toString() const;

    /// The numbers of "2.9.0". Never empty.
    const QList<Number>& release() const { return release_; }
    /// What follows the plus sign, such as "cu128".
    QString local() const { return local_.join(u'.'); }
    bool hasLocal() const { return !local_.isEmpty(); }
    /// An alpha, a beta, a release candidate or a development release.
    bool isPreRelease() const { return stage_ != Stage::Final || dev_; }
    bool isPostRelease() const { return post_.has_value(); }

    Version withoutLocal() const;
    /// Without its post, development and local parts: 1.0rc1 for 1.0rc1.post2.dev3.
    Version withoutPost() const;
    /// The same with ".dev0", which is the earliest version that leads up to this one.
    Version firstDevelopment() const;
    /// Whether it has the epoch of `other` and the first `count` numbers of its release.
    bool sharesRelease(const Version& other, qsizetype count) const;

    /// Weak, since 1.0 equals 1.0.0.
    std::weak_ordering operator<=>(const Version& other) const;
    bool operator==(const Version& other) const { return std::is_eq(*this <=> other); }

private:
    enum class Stage { Development, Alpha, Beta, Candidate, Final };

    Stage stageInOrder() const;

    Number epoch_;
    QList<Number> release_{Number()};
    Stage stage_ = Stage::Final;
    Number stageNumber_;
    std::optional<Number> post_;
    std::optional<Number> dev_;
    QStringList local_;
};

} // namespace envscope
