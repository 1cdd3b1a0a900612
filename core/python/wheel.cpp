#include "core/python/wheel.h"

#include "core/python/cursor.h"
#include "core/python/headers.h"

namespace envscope {
namespace {

bool isWord(QStringView text) {
    return !text.isEmpty() && std::ranges::all_of(text, [](QChar each) {
        return each.isLetterOrNumber() || each == u'_' || each == u'.';
    });
}

/// Each of the three parts may list several with dots. Empty if they do not parse.
QList<WheelTag> expandedTags(const QList<QStringView>& parts) {
    if (parts.size() != 3)
        return {};
    QList<QStringList> choices;
    qsizetype count = 1;
    for (const QStringView part : parts) {
        choices.append(part.toString().toLower().split(u'.'));
        count *= choices.back().size();
        if (count > maxWheelTags || !std::ranges::all_of(choices.back(), isWord))
            return {};
    }
    QList<WheelTag> tags;
    for (const QString& python : choices.at(0)) {
        for (const QString& abi : choices.at(1)) {
            for (const QString& platform : choices.at(2))
                tags.append({python, abi, platform});
        }
    }
    return tags;
}

/// "cp311" is 3.11 and "py3" is 3. Null for another implementation's.
QVersionNumber versionIn(QStringView python, QStringView implementation) {
    Cursor cursor(python);
    if (!cursor.take(implementation))
        return {};
    const QStringView digits = cursor.takeWhile(isAsciiDigit);
    if (digits.isEmpty() || !cursor.atEnd())
        return {};
    const int major = Number(digits.first(1)).toInt();
    if (digits.size() == 1)
        return QVersionNumber(major);
    return QVersionNumber(major, Number(digits.sliced(1)).toInt());
}

bool fitsOwnAbi(const WheelTag& tag, const Interpreter& interpreter) {
    if (interpreter.isFreeThreaded)
        return tag.abi == tag.python + u't';
    if (interpreter.python >= QVersionNumber(3, 8))
        return tag.abi == tag.python;
    // Earlier ones name their allocator, and Python 2 the width of its characters too.
    return tag.abi == tag.python + u'm' ||
           (interpreter.python.majorVersion() == 2 && tag.abi == tag.python + "mu");
}

bool fitsPython(const WheelTag& tag, const Interpreter& interpreter) {
    if (interpreter.python.segmentCount() < 2)
        return true;
    const QVersionNumber series(interpreter.python.majorVersion(), interpreter.python.minorVersion());
    const auto isReached = [&](const QVersionNumber& oldest) {
        return oldest.majorVersion() == series.majorVersion() && oldest <= series;
    };
    const QVersionNumber cpython = versionIn(tag.python, u"cp");
    if (tag.abi == u"none")
        return cpython == series || isReached(versionIn(tag.python, u"py"));
    if (tag.abi == (interpreter.isFreeThreaded ? "abi3t" : "abi3"))
        return cpython >= QVersionNumber(3, 2) && isReached(cpython);
    return cpython == series && fitsOwnAbi(tag, interpreter);
}

bool fitsWindows(const QString& platform, const QString& machine) {
    if (machine.isEmpty())
        return platform.startsWith(u"win");
    if (machine == u"x86")
        return platform == u"win32";
    return platform == "win_" + machine.toLower();
}

/// Reads "2_28_". Null if that is not what comes next.
QVersionNumber takeLibcVersion(Cursor& cursor) {
    QList<int> numbers;
    while (numbers.size() < 2) {
        const QStringView digits = cursor.takeWhile(isAsciiDigit);
        if (digits.isEmpty() || !cursor.take(u"_"))
            return {};
        numbers.append(Number(digits).toInt());
    }
    return QVersionNumber(numbers);
}

/// Reads what comes before the processor's name, and says whether that C library is there.
bool takeFittingLibc(Cursor& cursor, const QVersionNumber& glibc) {
    if (cursor.take(u"linux_"))
        return true;
    if (cursor.take(u"musllinux_"))
        return glibc.isNull() && !takeLibcVersion(cursor).isNull();
    QVersionNumber oldest;
    if (cursor.take(u"manylinux_"))
        oldest = takeLibcVersion(cursor);
    else if (cursor.take(u"manylinux1_"))
        oldest = QVersionNumber(2, 5);
    else if (cursor.take(u"manylinux2010_"))
        oldest = QVersionNumber(2, 12);
    else if (cursor.take(u"manylinux2014_"))
        oldest = QVersionNumber(2, 17);
    return !oldest.isNull() && (glibc.isNull() || oldest <= glibc);
}

bool fitsLinux(const QString& platform, const Interpreter& interpreter) {
    Cursor cursor(platform);
    return takeFittingLibc(cursor, interpreter.glibc) &&
           (interpreter.machine.isEmpty() || cursor.rest() == interpreter.machine);
}

} // namespace

std::optional<WheelName> WheelName::parse(QStringView fileName) {
    if (!fileName.endsWith(u".whl"))
        return std::nullopt;
    const QList<QStringView> parts = fileName.chopped(4).split(u'-');
    const bool hasBuild = parts.size() == 6;
    if ((parts.size() != 5 && !hasBuild) || !isWord(parts[0]) || parts[0].contains(u"__"))
        return std::nullopt;
    if (hasBuild && (parts[2].isEmpty() || !isAsciiDigit(parts[2].front())))
        return std::nullopt;
    const auto release = Version::parse(parts[1]);
    const QList<WheelTag> expanded = expandedTags(parts.last(3));
    if (!release || expanded.isEmpty())
        return std::nullopt;
    WheelName wheel{parts[0].toString(), *release, {}, expanded};
    if (hasBuild)
        wheel.build = parts[2].toString();
    return wheel;
}

QList<WheelTag> tagsInWheelFile(const QByteArray& file) {
    QList<WheelTag> tags;
    for (const QString& line : Headers(file).values("Tag")) {
        const QList<WheelTag> more = expandedTags(QStringView(line).split(u'-'));
        if (tags.size() + more.size() > maxWheelTags)
            break;
        tags += more;
    }
    return tags;
}

bool fits(const WheelTag& tag, const Interpreter& interpreter) {
    if (!fitsPython(tag, interpreter))
        return false;
    if (tag.platform == u"any")
        return tag.abi == u"none";
    if (interpreter.isWindows)
        return fitsWindows(tag.platform, interpreter.machine);
    return fitsLinux(tag.platform, interpreter);
}

} // namespace envscope
