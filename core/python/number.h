#pragma once

#include <QList>
#include <QString>

#include <algorithm>
#include <compare>

namespace envscope {

/// A whole number of any length, as versions have them: some hold a time stamp or a hash of digits.
class Number {
public:
    Number() = default;
    /// `digits` holds only 0 to 9. None is zero.
    explicit Number(QStringView digits);

    /// The largest int if it is larger.
    int toInt() const { return value_; }
    QString toString() const;

    std::strong_ordering operator<=>(const Number& other) const;
    bool operator==(const Number& other) const = default;

private:
    int value_ = 0;
    /// Empty unless the number is too large for `value_`.
    QString digits_;
};

/// Compares the first `count` items. A list that is too short goes on with default values, so 1.2 is 1.2.0.
template <typename Item, typename Compare = std::compare_three_way>
std::strong_ordering comparePadded(const QList<Item>& left, const QList<Item>& right, qsizetype count,
                                   Compare compare = {}) {
    for (qsizetype index = 0; index < count; ++index) {
        if (const auto order = compare(left.value(index), right.value(index)); std::is_neq(order))
            return order;
    }
    return std::strong_ordering::equal;
}

template <typename Item>
std::strong_ordering comparePadded(const QList<Item>& left, const QList<Item>& right) {
    return comparePadded(left, right, std::max(left.size(), right.size()));
}

} // namespace envscope
