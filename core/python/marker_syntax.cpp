#include "core/python/marker_syntax.h"

#include "core/python/cursor.h"
#include "core/python/name.h"

#include <QHash>

namespace envscope {
namespace {

QStringView takeWord(Cursor& cursor) {
    cursor.skipBlanks();
    return cursor.takeWhile([](QChar each) { return each != u'-' && isNameCharacter(each); });
}

std::optional<MarkerOperand> variableNamed(QStringView word) {
    static const QStringList names{"python_version",
                                   "python_full_version",
                                   "os_name",
                                   "sys_platform",
                                   "platform_release",
                                   "platform_system",
                                   "platform_version",
                                   "platform_machine",
                                   "platform_python_implementation",
                                   "implementation_name",
                                   "implementation_version",
                                   "extra",
                                   "extras",
                                   "dependency_groups"};
    static const QHash<QString, QString> renamed{
        {"os.name", "os_name"},
        {"sys.platform", "sys_platform"},
        {"platform.version", "platform_version"},
        {"platform.machine", "platform_machine"},
        {"platform.python_implementation", "platform_python_implementation"},
        {"python_implementation", "platform_python_implementation"}};
    const QString written = word.toString();
    const QString name = renamed.value(written, written);
    if (!names.contains(name))
        return std::nullopt;
    return MarkerOperand{name, true};
}

std::optional<MarkerOperand> takeOperand(Cursor& cursor) {
    cursor.skipBlanks();
    const QStringView quote = cursor.rest().left(1);
    if (!cursor.takeOneOf(u"'\""))
        return variableNamed(takeWord(cursor));
    const QStringView text = cursor.takeUntil(quote);
    if (!cursor.take(quote))
        return std::nullopt;
    return MarkerOperand{text.toString()};
}

/// Empty if there is none.
QString takeRelation(Cursor& cursor) {
    cursor.skipBlanks();
    for (const QStringView sign : {u"===", u"==", u"~=", u"!=", u"<=", u">=", u"<", u">"}) {
        if (cursor.take(sign))
            return sign.toString();
    }
    const QStringView word = takeWord(cursor);
    if (word == u"in")
        return "in";
    if (word == u"not" && takeWord(cursor) == u"in")
        return "not in";
    return {};
}

void normaliseIfExtra(MarkerOperand& operand, const MarkerOperand& other) {
    if (!operand.isVariable && other.isVariable && other.text == u"extra")
        operand.text = normalName(operand.text);
}

std::optional<MarkerTerm> takeComparison(Cursor& cursor) {
    auto left = takeOperand(cursor);
    const QString relation = takeRelation(cursor);
    auto right = takeOperand(cursor);
    if (!left || relation.isEmpty() || !right)
        return std::nullopt;
    normaliseIfExtra(*left, *right);
    normaliseIfExtra(*right, *left);
    return MarkerTerm{*left, relation, *right};
}

std::optional<MarkerTerm> takeGroup(Cursor& cursor, int depth);

std::optional<MarkerTerm> takeTerm(Cursor& cursor, int depth) {
    cursor.skipBlanks();
    if (!cursor.take(u"("))
        return takeComparison(cursor);
    if (depth == maxMarkerNesting)
        return std::nullopt;
    auto group = takeGroup(cursor, depth + 1);
    if (!cursor.take(u")"))
        return std::nullopt;
    return group;
}

std::optional<MarkerTerm> takeGroup(Cursor& cursor, int depth) {
    QList<MarkerTerm> terms;
    for (QStringView joint = u"and"; !joint.isEmpty(); joint = takeWord(cursor)) {
        auto term = takeTerm(cursor, depth);
        if (!term || (joint != u"and" && joint != u"or"))
            return std::nullopt;
        term->followsOr = joint == u"or";
        terms.append(*term);
    }
    if (terms.size() == 1)
        return terms.front();
    return MarkerTerm{.group = terms};
}

QString operandText(const MarkerOperand& operand) {
    if (operand.isVariable)
        return operand.text;
    const QChar quote = operand.text.contains(u'"') ? u'\'' : u'"';
    return quote + operand.text + quote;
}

} // namespace

std::optional<MarkerTerm> parseMarkerTerm(QStringView text) {
    Cursor cursor(text);
    auto term = takeGroup(cursor, 0);
    if (!cursor.atEnd())
        return std::nullopt;
    return term;
}

QString markerText(const MarkerTerm& term) {
    if (term.group.isEmpty())
        return operandText(term.left) + u' ' + term.relation + u' ' + operandText(term.right);
    QString text;
    for (const MarkerTerm& member : term.group) {
        if (!text.isEmpty())
            text += member.followsOr ? " or " : " and ";
        if (member.group.isEmpty())
            text += markerText(member);
        else
            text += u'(' + markerText(member) + u')';
    }
    return text;
}

} // namespace envscope
