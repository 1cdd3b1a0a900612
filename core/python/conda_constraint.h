#pragma once

#include <QString>

#include <functional>

namespace envscope {

/// Whether a version or a build, as a conda record spells it, is allowed. Null for text that does not parse.
using CondaConstraint = std::function<bool(const QString&)>;

/// How deep parentheses may go in a constraint on versions.
constexpr int maxCondaNesting = 32;

/// Such as ">=1.2,<2.0a0|3.1.*". A comma binds more tightly than a bar.
CondaConstraint parseCondaVersions(QStringView text);

/// A build, a pattern such as "*_cp311", or a regular expression between "^" and "$".
CondaConstraint parseCondaPattern(QStringView text);

} // namespace envscope
