#include "core/base/quoting.h"

#include <QRegularExpression>

namespace envscope {
namespace {

/// No Windows path or package name holds these, and cmd.exe has no safe way to pass them on.
QString withoutQuotesOrBreaks(QString text) {
    return text.removeIf([](QChar c) { return c == u'"' || c.category() == QChar::Other_Control; });
}

} // namespace

QString quotedForCmd(const QString& argument) {
    static const QRegularExpression plain(R"(^[\w.:/\\+-]+\z)");
    static const QRegularExpression trailingSlashes(R"((\\+)\z)");
    if (plain.match(argument).hasMatch())
        return argument;
    // Quotes do not stop %NAME% from expanding, so each % goes outside them, behind a caret.
    QStringList pieces = withoutQuotesOrBreaks(argument).split(u'%');
    for (QString& piece : pieces)
        piece = u'"' + piece.replace(trailingSlashes, R"(\1\1)") + u'"';
    return pieces.join("^%");
}

QString valueForCmdSet(const QString& value) {
    static const QRegularExpression special(R"(([&|<>^%()]))");
    return withoutQuotesOrBreaks(value).replace(special, R"(^\1)");
}

QString quotedForSh(const QString& argument) {
    static const QRegularExpression plain(R"(^[\w.:/+-]+\z)");
    if (plain.match(argument).hasMatch())
        return argument;
    return u'\'' +
           QString(argument)
               .removeIf([](QChar c) { return c.category() == QChar::Other_Control; })
               .replace(u'\'', R"('\'')") +
           u'\'';
}

QString pythonString(const QString& text) {
    QString literal;
    for (const uint code : text.toUcs4()) {
        if (code == u'\\' || code == u'"')
            literal += u'\\';
        if (code >= 0x20 && code < 0x7f)
            literal += QChar(code);
        else if (code <= 0xffff)
            literal += "\\u" + QString::number(code, 16).rightJustified(4, u'0');
        else
            literal += "\\U" + QString::number(code, 16).rightJustified(8, u'0');
    }
    return u'"' + literal + u'"';
}

} // namespace envscope
