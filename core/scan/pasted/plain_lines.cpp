#include "core/scan/pasted/plain_lines.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace envscope {
namespace {

/// The rest of a line tells nothing, and the patterns stay quick.
constexpr qsizetype maxLineLength = 2000;
constexpr qsizetype minConsoleWidth = 60;
constexpr qsizetype maxConsoleWidth = 400;

/// A log in JSON, or a notebook's own file, has a traceback as one string.
void unescape(QString& text) {
    static const QRegularExpression escape(R"(\\(?:u([0-9a-fA-F]{4})|([\\"nrt/])))");
    if (!text.contains(uR"(File \")") && !(text.contains(uR"(\\)") && text.contains(uR"(\n  )")))
        return;
    QString plain;
    qsizetype done = 0;
    for (const auto& match : escape.globalMatch(text)) {
        plain += QStringView(text).sliced(done, match.capturedStart() - done);
        const QChar letter = match.hasCaptured(2) ? match.capturedView(2).front() : QChar();
        const qsizetype control = QStringView(u"nrt").indexOf(letter);
        if (letter.isNull())
            plain += QChar(match.capturedView(1).toUShort(nullptr, 16));
        else
            plain += control < 0 ? letter : QStringView(u"\n\r\t")[control];
        done = match.capturedEnd();
    }
    text = plain + text.mid(done);
}

void removeMarkup(QString& text) {
    static const QRegularExpression colour(R"((?:\x1b|\\x1b|\\u001b|\\033|␛|←)\[[0-9;]*+[A-Za-z])");
    static const QRegularExpression link(
        R"(\[([^\[\]\n]{1,1000}+)\]\((?:file|vscode[\w-]*+):(?:[^()\s]|\([^()\s]*+\))++\))");
    static const QRegularExpression anchor(R"(<a href=[^<>\n]{1,2000}+>|</a>)");
    static const QRegularExpression quotes("[“”„«»「」]");
    static const QRegularExpression apostrophes("[‘’]");
    text.remove(colour).replace(link, R"(\1)").remove(anchor).replace(quotes, "\"").replace(apostrophes, "'");
    text.replace(QChar::Nbsp, u' ').replace("\r\n", "\n").replace(u'\r', u'\n');
}

void restoreBlankedName(QString& line) {
    static const QRegularExpression profile(
        R"((?:[A-Za-z]:[\\/]++Users|/home)[\\/]++(?:[*.x#_?…█-]{2,40}+|…|<[^<>\\/]{1,40}+>|\[[^\[\]\\/]{1,40}+\]|)"
        R"(\{[^{}\\/]{1,40}+\}|[%$]\w{1,20}+%?|(?:my|your)?[ _-]?(?:user[ _-]?name|name|user)|redacted|me)(?=[\\/]))",
        QRegularExpression::CaseInsensitiveOption);
    if (line.contains(u"users", Qt::CaseInsensitive) || line.contains(u"/home/"))
        line.replace(profile, "~");
}

/// Chinese, Japanese and Korean letters take two.
qsizetype columnsOf(const QString& line) {
    return line.size() + std::ranges::count_if(line, [](QChar letter) { return letter.unicode() >= 0x2e80; });
}

/// 0 if no console has broken the lines.
qsizetype consoleWidthOf(const QStringList& lines) {
    qsizetype width = 0;
    qsizetype count = 0;
    for (const QString& line : lines) {
        const qsizetype columns = columnsOf(line);
        count = columns > width ? 1 : count + (columns == width ? 1 : 0);
        width = std::max(width, columns);
    }
    const bool isUsual = width % 10 == 0 || width % 10 == 9;
    return width >= minConsoleWidth && width <= maxConsoleWidth && (count > 1 || isUsual) ? width : 0;
}

bool startsAnew(const QString& line) {
    static const QRegularExpression start(
        R"(\A(?:\s{2}|Traceback |During |The above |[\w.]+(?:Error|Exception): ))");
    return line.isEmpty() || line.contains(start);
}

bool breaksOffInAFrame(const QString& line) {
    static const QRegularExpression opened(R"(File "[^"]*+(?:"(?:,(?: (?:l(?:i(?:n(?:e ?)?)?)?)?)?)?)?\z)");
    return line.contains(u"File \"") && line.contains(opened);
}

/// Rich breaks a path inside its box, and pads each piece.
bool breaksOffInABox(const QString& line) {
    static const QRegularExpression path(R"(\A(?:[A-Za-z]:\\|~?/|~\\))");
    static const QRegularExpression end(R"(\.py:\d+ in \S)");
    // A pattern reads all of its subject, and the line is asked again as each piece joins it.
    return line.left(3).contains(path) && !(line.contains(u" in ") && line.contains(end));
}

/// What stands before the last traceback's first line, with any digits in the place of its own.
QRegularExpression prefixOf(const QStringList& lines) {
    static const QRegularExpression digits(R"(\d+)");
    constexpr qsizetype maxPrefixLength = 200;
    for (const QString& line : lines | std::views::reverse) {
        const qsizetype at = line.indexOf(u"Traceback (most");
        // IPython has the exception's type there, and a wide gap.
        if (at > 0 && at <= maxPrefixLength && !line.left(at).trimmed().isEmpty() &&
            !line.contains(u"   Traceback"))
            return QRegularExpression(
                R"(\A)" + QRegularExpression::escape(line.left(at).trimmed()).replace(digits, R"(\d+)") +
                " ?");
    }
    return QRegularExpression(R"(\A(?!))");
}

QStringList unwrapped(const QStringList& lines, const QRegularExpression& prefix) {
    constexpr QChar side = u'│';
    const qsizetype width = consoleWidthOf(lines);
    QStringList whole;
    bool wasFull = false;
    bool wasBoxed = false;
    for (const QString& line : lines) {
        const bool isBoxed = line.startsWith(side);
        const QString text = isBoxed ? QString(line).replace(side, u' ').trimmed() : line;
        const bool hasRoom = !whole.isEmpty() && whole.last().size() < maxLineLength;
        if (hasRoom && wasBoxed && isBoxed && breaksOffInABox(whole.last()))
            whole.last() += text.startsWith(u"in ") || whole.last().endsWith(u" in") ? u' ' + text : text;
        else if (hasRoom && ((wasFull && !startsAnew(text) && !text.contains(prefix)) ||
                             breaksOffInAFrame(whole.last())))
            whole.last() += text;
        else
            whole.append(text);
        wasFull = width > 0 && !isBoxed && columnsOf(line) == width;
        wasBoxed = isBoxed;
    }
    return whole;
}

} // namespace

QStringList plainLinesOf(QString text) {
    unescape(text);
    removeMarkup(text);
    QStringList lines = text.split(u'\n');
    // One empty line says as much as many, and each costs several searches.
    const auto repeated = std::ranges::unique(
        lines, [](const QString& one, const QString& next) { return one.isEmpty() && next.isEmpty(); });
    lines.erase(repeated.begin(), repeated.end());
    for (QString& line : lines)
        line.truncate(maxLineLength);
    const QRegularExpression prefix = prefixOf(lines);
    lines = unwrapped(lines, prefix);
    for (QString& line : lines)
        restoreBlankedName(line.remove(prefix));
    return lines;
}

} // namespace envscope
