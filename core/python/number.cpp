#include "core/python/number.h"

#include <limits>

namespace envscope {

Number::Number(QStringView digits) {
    constexpr int largest = std::numeric_limits<int>::max();
    while (digits.startsWith(u'0'))
        digits = digits.sliced(1);
    qint64 value = 0;
    for (const QChar digit : digits) {
        value = value * 10 + (digit.unicode() - u'0');
        if (value > largest) {
            value_ = largest;
            digits_ = digits.toString();
            return;
        }
    }
    value_ = static_cast<int>(value);
}

QString Number::toString() const {
    return digits_.isEmpty() ? QString::number(value_) : digits_;
}

std::strong_ordering Number::operator<=>(const Number& other) const {
    if (value_ != other.value_)
        return value_ <=> other.value_;
    if (digits_.size() != other.digits_.size())
        return digits_.size() <=> other.digits_.size();
    return digits_.compare(other.digits_) <=> 0;
}

} // namespace envscope
