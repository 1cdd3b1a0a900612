#include "core/report/privacy/readings.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace envscope::privacy {
namespace {

/// A URL inside another's query is escaped twice, and once more in JSON.
constexpr size_t maxLayers = 3;

QString fromCode(const QString& digits, int base) {
    const char32_t code = digits.toUInt(nullptr, base);
    if (code == 0 || code > QChar::LastValidCodePoint)
        return {};
    return QChar::requiresSurrogates(code) ? QString::fromUcs4(&code, 1) : QString(QChar(code));
}

/// One character of UTF-8, or else of Latin-1.
QString fromBytes(QString escapes) {
    const QByteArray bytes = QByteArray::fromHex(escapes.remove(u'%').remove("\\x").toLatin1());
    return bytes.size() == 1 ? QString::fromLatin1(bytes) : QString::fromUtf8(bytes);
}

/// Qt knows HTML's names only in its GUI library. Most letters' are a letter and an accent, as in `uuml`.
QString fromEntity(const QString& name) {
    static const QHash<QString, QString> whole{
        {"amp", "&"},   {"quot", "\""}, {"apos", "'"},   {"nbsp", " "},   {"commat", "@"}, {"sol", "/"},
        {"bsol", "\\"}, {"szlig", "ß"}, {"oslash", "ø"}, {"Oslash", "Ø"}, {"aelig", "æ"},  {"AElig", "Æ"}};
    static const QHash<QString, char16_t> accents{{"grave", 0x300}, {"acute", 0x301}, {"circ", 0x302},
                                                  {"tilde", 0x303}, {"uml", 0x308},   {"ring", 0x30a},
                                                  {"caron", 0x30c}, {"cedil", 0x327}};
    if (const auto accent = accents.constFind(name.mid(1)); accent != accents.cend())
        return QString(name.left(1) + QChar(*accent)).normalized(QString::NormalizationForm_C);
    return whole.value(name);
}

const QRegularExpression& escapes() {
    static const QString utf8 =
        R"((?i:BYTE(?:[cd]HEX|eHEXBYTE[89ab]HEX|f[0-4](?:BYTE[89ab]HEX){2})BYTE[89ab]HEX))";
    // A lone `\x86` or `\x64` is a folder.
    static const QRegularExpression any(
        QString(
            R"(\\([\\/"'])|\\(?|u(HEX{4})|U(HEX{8}))|&#([0-9]{1,7});|&#[xX](HEX{1,6});|&([A-Za-z]{3,6});|)" +
            utf8 + R"(|%HEX{2}|\\x[c-fC-F]HEX)")
            .replace("BYTE", R"((?:%|\\(?-i)x))")
            .replace("HEX", "[0-9a-fA-F]"));
    return any;
}

/// Empty if it stands for nothing.
QString meaningOf(const QRegularExpressionMatch& escape) {
    QString inside = escape.captured(escape.lastCapturedIndex());
    switch (escape.lastCapturedIndex()) {
    case 0: return fromBytes(inside);
    case 1: return inside;
    case 3: return fromCode(inside, 10);
    case 5: return fromEntity(inside);
    default: return fromCode(inside, 16);
    }
}

/// A regular expression matches nothing at all in a text that has half a surrogate pair.
QString wellFormed(const QString& text) {
    if (text.isValidUtf16())
        return text;
    QString mended = text;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at].isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate())
            ++at;
        else if (text[at].isSurrogate())
            mended[at] = QChar::ReplacementCharacter;
    }
    return mended;
}

Reading decoded(const Reading& source) {
    Reading result;
    qsizetype done = 0;
    const auto keepUpTo = [&](qsizetype end) {
        for (; done < end; ++done) {
            result.text += source.text[done];
            result.origins.push_back(source.originOf(done));
        }
    };
    for (const QRegularExpressionMatch& escape : escapes().globalMatch(source.text)) {
        const QString meaning = meaningOf(escape);
        if (meaning.isEmpty())
            continue;
        keepUpTo(escape.capturedStart());
        result.text += meaning;
        result.origins.resize(static_cast<size_t>(result.text.size()), source.originOf(done));
        done = escape.capturedEnd();
    }
    keepUpTo(source.text.size());
    result.origins.push_back(source.originOf(done));
    result.text = wellFormed(result.text);
    return result;
}

} // namespace

std::vector<Reading> readingsOf(const QString& text) {
    std::vector<Reading> readings{{wellFormed(text)}};
    while (readings.size() <= maxLayers && readings.back().text.contains(escapes()))
        readings.push_back(decoded(readings.back()));
    std::ranges::reverse(readings);
    return readings;
}

} // namespace envscope::privacy
