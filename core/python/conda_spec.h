#pragma once

#include "core/python/conda_constraint.h"

#include <optional>

namespace envscope {

/// An entry of a conda record's `depends` or `constrains`, such as "python_abi 3.11.* *_cp311",
/// "numpy=1.26" or "mkl[version='>=2023,<2025']".
///
/// A channel, and keys in brackets other than `version` and `build`, are read past.
class CondaSpec {
public:
    /// Refuses one that has a condition (`when=`), which would otherwise pass for always needed.
    static std::optional<CondaSpec> parse(QStringView text);

    /// In lower case.
    const QString& name() const { return name_; }
    /// A version that does not parse meets no comparison.
    bool matches(const QString& version, const QString& build) const;
    /// As written.
    QString toString() const { return text_; }

private:
    CondaSpec() = default;

    QString text_;
    QString name_;
    CondaConstraint versions_;
    CondaConstraint builds_;
};

} // namespace envscope
