#pragma once

#include "core/python/interpreter.h"
#include "core/python/version.h"

namespace envscope {

/// One of the things a wheel runs on (PEP 425), such as cp311-abi3-win_amd64. In lower case.
struct WheelTag {
    QString python;
    QString abi;
    QString platform;

    QString toString() const { return python + u'-' + abi + u'-' + platform; }
    bool operator==(const WheelTag& other) const = default;
};

/// How many tags one name or one WHEEL file may stand for. Real ones have fewer than twenty.
constexpr qsizetype maxWheelTags = 1000;

struct WheelName {
    /// As written. Compare its `normalName`.
    QString name;
    Version version;
    /// Usually empty.
    QString build;
    /// "py2.py3-none-any" is two tags.
    QList<WheelTag> tags;

    /// `fileName` has no folder, and no URL's escapes.
    static std::optional<WheelName> parse(QStringView fileName);
};

/// The tags of a .dist-info folder's WHEEL file, without those that do not parse.
QList<WheelTag> tagsInWheelFile(const QByteArray& file);

/// Whether pip would install a wheel with this tag. What the interpreter leaves unknown is taken to fit.
bool fits(const WheelTag& tag, const Interpreter& interpreter);

} // namespace envscope
