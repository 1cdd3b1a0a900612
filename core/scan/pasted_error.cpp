#include "core/scan/pasted_error.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"

#include <QRegularExpression>

namespace envscope {
namespace {

constexpr auto anyCase =
    QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
/// Longer than any path in a traceback, and it bounds the search back from each match.
constexpr qsizetype maxPathLength = 1000;

QString normalised(QString text) {
    static const QRegularExpression colour(R"((?:\x1b|\\x1b|\\u001b|\\033|␛|←)\[[0-9;]*[A-Za-z])");
    static const QRegularExpression quotes("[“”„«»「」]");
    static const QRegularExpression escapedQuote(R"(\\+")");
    static const QRegularExpression slashes(R"([\\/]+)");
    return text.remove(colour).replace(quotes, "\"").replace(escapedQuote, "\"").replace(slashes, "\\");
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

} // namespace

PastedError readPastedError(const QString& text) {
    static const QRegularExpression code(R"(WinError\s*:?\s*(\d{1,5}))", anyCase);
    static const QRegularExpression nativeFile(
        R"([\w+-]{1,100}(?:\.[\w+-]{1,60}){0,3}\.(?:dll|pyd)(?![A-Za-z]))", anyCase);
    static const QRegularExpression inSite(R"((\\site-packages)\\([A-Za-z_]\w*))", anyCase);
    static const QRegularExpression program(R"(\\pythonw?\.exe)", anyCase);
    if (text.trimmed().isEmpty())
        throw InputError(Message::tr("There is no error message to read."));
    if (text.size() > PastedError::maxLength)
        throw InputError(
            Message::tr("The text is over a million characters. Paste only the last traceback."));

    const QString clean = normalised(text);
    PastedError error{.winerror = lastMatch(clean, code).captured(1).toInt(),
                      .dll = lastMatch(clean, nativeFile).captured()};
    // The innermost frame comes last.
    if (const auto site = lastMatch(clean, inSite); site.hasMatch()) {
        error.site = pathEndingAt(clean, site.capturedEnd(1));
        error.module = site.captured(2);
    }
    if (const auto python = lastMatch(clean, program); python.hasMatch())
        error.program = pathEndingAt(clean, python.capturedEnd());
    // Linux's paths have no drive to start from, and there the slashes must stay.
    static const QRegularExpression inLinuxSite(
        R"(((?<![\w./:])(?:~|\.)?/[^\s"'<>:]{0,1000}/(?:site|dist)-packages)/([A-Za-z_]\w*))");
    if (const auto site = lastMatch(text, inLinuxSite);
        site.hasMatch() && site.captured(1).contains(u"/python3")) {
        error.site = site.captured(1).startsWith(u'/') ? ospath::clean(site.captured(1)) : site.captured(1);
        error.module = site.captured(2);
    }
    return error;
}

} // namespace envscope
