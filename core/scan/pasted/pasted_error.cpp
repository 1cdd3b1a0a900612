#include "core/scan/pasted/pasted_error.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/machine/code_page.h"
#include "core/scan/pasted/plain_lines.h"
#include "core/scan/pasted/symptoms.h"
#include "core/scan/pasted/traceback.h"

#include <QRegularExpression>
#include <QStringConverter>

namespace envscope {
namespace {

constexpr auto anyCase =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
/// Longer than any path in a traceback, and it bounds the search back from each match.
constexpr qsizetype maxPathLength = 1000;

/// Round the start of the last traceback. A long log tells of other things further off.
constexpr qsizetype maxLinesOfInterest = 400;

QStringList linesOfInterest(const QStringList& lines) {
    qsizetype last = lines.size();
    const auto isStart = [](const QString& line) { return line.contains(u"Traceback ("); };
    while (last > 0 && !isStart(lines[last - 1]))
        --last;
    if (last == 0 || lines.size() <= maxLinesOfInterest)
        return lines;
    return lines.mid(std::max(qsizetype{0}, last - maxLinesOfInterest / 2), 2 * maxLinesOfInterest);
}

/// The path that ends at `end`: from its drive or `~`, or else from the quote or space before it.
QString pathEndingAt(const QString& text, qsizetype end) {
    static const QRegularExpression rooted(R"((?<![A-Za-z])(?:[A-Za-z]:|(?<![\w\\])~)\\[^"<>|:*?\r\n]*$)");
    static const QRegularExpression relative(R"([^\s"'‘<>|:*?]*$)");
    const QString before = text.sliced(qMax(qsizetype{0}, end - maxPathLength), qMin(end, maxPathLength));
    const auto match = rooted.match(before);
    return ospath::clean(match.hasMatch() ? match.captured() : relative.match(before).captured());
}

QRegularExpressionMatch lastMatch(const QString& text, const QRegularExpression& pattern) {
    QRegularExpressionMatch last;
    for (const auto& match : pattern.globalMatch(text))
        last = match;
    return last;
}

/// `clean` is the text with backslashes.
void readSite(const QString& text, const QString& clean, PastedError& error) {
    static const QRegularExpression inSite(R"((\\site-packages)(?:\\([A-Za-z_]\w*))?)", anyCase);
    // Linux's paths have no drive to start from, and there the slashes must stay.
    static const QRegularExpression inLinuxSite(
        R"(((?<![\w./:])(?:~|\.)?/[^\s"'<>:]{0,1000}/(?:site|dist)-packages)(?:/([A-Za-z_]\w*))?)");
    if (!text.contains(u"-packages", Qt::CaseInsensitive))
        return;
    if (const auto site = lastMatch(clean, inSite); site.hasMatch()) {
        error.site = pathEndingAt(clean, site.capturedEnd(1));
        error.module = site.captured(2);
    }
    if (const auto site = lastMatch(text, inLinuxSite);
        site.hasMatch() && site.captured(1).contains(u"/python3")) {
        error.site = site.captured(1).startsWith(u'/') ? ospath::clean(site.captured(1)) : site.captured(1);
        error.module = site.captured(2);
    }
}

/// The innermost frame speaks for the environment, and it is whole even with a space in it.
void readSiteOfFrames(PastedError& error) {
    static const QRegularExpression inSite(R"(\A(.*[\\/](?:site|dist)-packages)[\\/](\w+))", anyCase);
    for (const PastedException& exception : error.exceptions) {
        for (const Frame& frame : exception.frames) {
            if (const auto site = inSite.match(frame.file); site.hasMatch()) {
                error.site = site.captured(1);
                error.module = site.captured(2);
            }
        }
    }
}

} // namespace

PastedError readPastedError(const QString& text) {
    static const QRegularExpression code(R"(WinError\s*:?\s*(\d{1,5}))", anyCase);
    static const QRegularExpression nativeFile(
        R"((?<![A-Za-z0-9_+-])[A-Za-z0-9_+-]{1,100}+(?:\.[\w+-]{1,60}+){0,3}?\.(?:dll|pyd)(?![A-Za-z]))",
        anyCase);
    static const QRegularExpression program(R"(\\pythonw?\.exe)", anyCase);
    if (text.trimmed().isEmpty())
        throw InputError(Message::tr("There is no error message to read."));
    if (text.size() > PastedError::maxLength)
        throw InputError(
            Message::tr("The text is over a million characters. Paste only the last traceback."));

    const QStringList lines = linesOfInterest(plainLinesOf(text));
    const QString plain = lines.join(u'\n');
    const QString clean = withBackslashes(plain);
    PastedError error{.winerror = lastMatch(clean, code).captured(1).toInt(),
                      .dll = lastMatch(clean, nativeFile).captured(),
                      .exceptions = readExceptions(lines)};
    readSite(plain, clean, error);
    readSiteOfFrames(error);
    if (const auto python = lastMatch(clean, program); python.hasMatch())
        error.program = pathEndingAt(clean, python.capturedEnd());
    error.symptoms = symptomsOf(error.exceptions, plain);
    return error;
}

QString decodePasted(const Machine& machine, QByteArrayView bytes) {
    if (QStringConverter::encodingForData(bytes) || decodeStrictly(bytes, utf8CodePage))
        return decodeText(bytes);
    return decodeStrictly(bytes, machine.ansiCodePage()).value_or(decodeText(bytes));
}

} // namespace envscope
