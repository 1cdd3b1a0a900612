#pragma once

#include "core/python/number.h"

#include <optional>

namespace envscope {

/// A version in conda's order, which takes almost any text: 1.1.1w, 9e, 2024.1_2, 1!3.0+local.
class CondaVersion {
public:
    static std::optional<CondaVersion> parse(QStringView text);

    /// As written, in lower case.
    QString toString() const { return text_; }
    /// What "1.2.*" asks: 1.2.3 and 1.2rc1 start with 1.2, and 1.20 does not.
    bool startsWith(const CondaVersion& prefix) const;

    /// Weak, since 1.0 equals 1.0.0.
    std::weak_ordering operator<=>(const CondaVersion& other) const;
    bool operator==(const CondaVersion& other) const { return std::is_eq(*this <=> other); }

    /// A run of digits or of letters. The default is the zero that shorter versions are filled up with.
    struct Atom {
        /// In their order.
        enum class Kind { Word, Digits, Post };

        Kind kind = Kind::Digits;
        Number number;
        QString word;

        std::strong_ordering operator<=>(const Atom& other) const;
        bool operator==(const Atom& other) const = default;
    };
    /// What stands between two dots.
    using Component = QList<Atom>;

private:
    CondaVersion() = default;

    QString text_;
    /// The epoch comes first.
    QList<Component> main_;
    QList<Component> local_;
};

} // namespace envscope
