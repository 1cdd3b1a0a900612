#include "core/python/outline/source_text.h"

#include "core/python/outline/failure.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>

namespace envscope::outlining {
namespace {

bool hasLoneReturn(std::string_view text) {
    for (size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1)) {
        if (at + 1 == text.size() || text[at + 1] != '\n')
            return true;
    }
    return false;
}

/// What the first or second line declares (PEP 263), in lower case and with hyphens.
QString declaredEncoding(std::string_view text) {
    const size_t firstEnd = text.find('\n');
    const std::string_view lines =
        text.substr(0, firstEnd == std::string_view::npos ? firstEnd : text.find('\n', firstEnd + 1));
    if (lines.find("coding") == std::string_view::npos)
        return {};
    static const QRegularExpression pattern(
        R"(\A(?:[ \t\f]*+(?:#[^\n]*+|\r)?\n)??[ \t\f]*+#[^\n]*?coding[:=][ \t]*+([-\w.]+))");
    return pattern.match(QString::fromLatin1(QByteArrayView(lines))).captured(1).toLower().replace('_', '-');
}

bool isUtf8(const QString& encoding) {
    return encoding.isEmpty() || encoding == u"utf8" || encoding == u"utf-8" ||
           encoding.startsWith(u"utf-8-");
}

QByteArray toUtf8(QByteArrayView bytes, const QString& encoding) {
    static const QRegularExpression latin1("^(latin-?1|iso-?8859-1|iso-latin-1)(-|$)");
    // Any other could be a package's own codec, which may rewrite the source.
    static const QRegularExpression extendsAscii(
        R"(^((us-)?ascii$|(cp|windows-)(125\d|437|8\d\d|9\d\d)$|iso-?8859|latin|koi8|mac-|gb|big5|euc|s(hift-?)?jis))");
    if (encoding.contains(latin1))
        return QString::fromLatin1(bytes).toUtf8();
    if (encoding.contains(extendsAscii)) {
        if (std::ranges::all_of(bytes, [](char byte) { return static_cast<quint8>(byte) < 0x80; }))
            return bytes.toByteArray();
        if (QStringDecoder decoder(qPrintable(encoding), QStringDecoder::Flag::Stateless);
            decoder.isValid()) {
            const QString text = decoder(bytes);
            if (!decoder.hasError())
                return text.toUtf8();
        }
    }
    throw Unreadable(0, Outline::Gap::UnknownEncoding);
}

} // namespace

SourceText::SourceText(QByteArrayView bytes) : text_(bytes) {
    if (bytes.size() > Outline::maxBytes)
        throw Unreadable(0, Outline::Gap::TooLarge);
    // UTF-16 ends here too.
    if (const size_t nul = text().find('\0'); nul != std::string_view::npos)
        throw Refusal(1 + static_cast<int>(std::ranges::count(text().substr(0, nul), '\n')),
                      "SyntaxError: source code string cannot contain null bytes");
    const bool hasBom = text().starts_with("\xef\xbb\xbf");
    if (hasBom)
        text_ = text_.sliced(3);
    if (hasLoneReturn(text()))
        replace(text_.toByteArray().replace("\r\n", "\n").replace('\r', '\n'));
    const QString encoding = declaredEncoding(text());
    if (isUtf8(encoding))
        return;
    if (hasBom)
        throw Refusal(1, QString("SyntaxError: encoding problem: %1 with BOM").arg(encoding));
    replace(toUtf8(text_, encoding));
}

void SourceText::replace(QByteArray text) {
    converted_ = std::move(text);
    text_ = converted_;
}

} // namespace envscope::outlining
