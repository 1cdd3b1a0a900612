#include "core/python/marker.h"

#include "core/python/name.h"
#include "core/python/specifier.h"

namespace envscope {
namespace {

/// No series of CPython has gone past 25.
constexpr int highestMicroVersion = 30;

/// In this order, "and" is the lesser of two and "or" the greater.
enum class Truth { False, Unknown, True };

Truth truthOf(bool isTrue) {
    return isTrue ? Truth::True : Truth::False;
}

bool isFullVersion(const QString& variable) {
    return variable == u"python_full_version" || variable == u"implementation_version";
}

std::optional<QString> pythonVersion(const Interpreter& interpreter, qsizetype numbers) {
    if (interpreter.python.segmentCount() < numbers)
        return std::nullopt;
    return QVersionNumber(interpreter.python.segments().first(numbers)).toString();
}

QString sysPlatform(const Interpreter& interpreter) {
    if (interpreter.isWindows)
        return "win32";
    return interpreter.python.majorVersion() == 2 ? "linux2" : "linux";
}

std::optional<QString> valueOf(const QString& variable, const Interpreter& interpreter,
                               const QString& extra) {
    if (variable == u"extra")
        return extra;
    if (variable == u"python_version")
        return pythonVersion(interpreter, 2);
    if (isFullVersion(variable))
        return pythonVersion(interpreter, 3);
    if (variable == u"sys_platform")
        return sysPlatform(interpreter);
    if (variable == u"platform_system")
        return interpreter.isWindows ? "Windows" : "Linux";
    if (variable == u"os_name")
        return interpreter.isWindows ? "nt" : "posix";
    if (variable == u"platform_machine" && !interpreter.machine.isEmpty())
        return interpreter.machine;
    if (variable == u"implementation_name")
        return "cpython";
    if (variable == u"platform_python_implementation")
        return "CPython";
    return std::nullopt;
}

/// Words have no order, so that "<" never holds and "<=" means "==".
Truth compareWords(const QString& left, const QString& relation, const QString& right) {
    if (relation == u"==" || relation == u"<=" || relation == u">=")
        return truthOf(left == right);
    if (relation == u"!=")
        return truthOf(left != right);
    if (relation == u"in")
        return truthOf(right.contains(left));
    if (relation == u"not in")
        return truthOf(!right.contains(left));
    if (relation == u"<" || relation == u">")
        return Truth::False;
    return Truth::Unknown;
}

Truth compare(const MarkerTerm& term, const Interpreter& interpreter, const QString& extra) {
    if (term.left.isVariable == term.right.isVariable)
        return Truth::Unknown;
    const QString& variable = term.left.isVariable ? term.left.text : term.right.text;
    const auto value = valueOf(variable, interpreter, extra);
    if (!value)
        return Truth::Unknown;
    const QString& left = term.left.isVariable ? *value : term.left.text;
    const QString& right = term.right.isVariable ? *value : term.right.text;
    if (variable == u"python_version" || isFullVersion(variable)) {
        if (const auto specifier = Specifier::parse(QString(term.relation + right)))
            return truthOf(specifier->contains(left));
    }
    return compareWords(left, term.relation, right);
}

Truth evaluate(const MarkerTerm& term, const Interpreter& interpreter, const QString& extra) {
    if (term.group.isEmpty())
        return compare(term, interpreter, extra);
    Truth earlierAlternatives = Truth::False;
    Truth alternative = Truth::True;
    for (const MarkerTerm& member : term.group) {
        if (member.followsOr) {
            earlierAlternatives = std::max(earlierAlternatives, alternative);
            alternative = Truth::True;
        }
        alternative = std::min(alternative, evaluate(member, interpreter, extra));
    }
    return std::max(earlierAlternatives, alternative);
}

/// The answer that every release of the interpreter's series gives, if they agree.
Truth evaluateForSeries(const MarkerTerm& term, Interpreter interpreter, const QString& extra) {
    const QVersionNumber series = interpreter.python;
    const auto answerFor = [&](int micro) {
        interpreter.python = QVersionNumber(series.majorVersion(), series.minorVersion(), micro);
        return evaluate(term, interpreter, extra);
    };
    const Truth first = answerFor(0);
    for (int micro = 1; micro <= highestMicroVersion; ++micro) {
        if (answerFor(micro) != first)
            return Truth::Unknown;
    }
    return first;
}

} // namespace

std::optional<Marker> Marker::parse(QStringView text) {
    const auto term = parseMarkerTerm(text);
    if (!term)
        return std::nullopt;
    return Marker(*term);
}

Marker Marker::forExtra(QStringView name) {
    return Marker({.left = {"extra", true}, .relation = "==", .right = {normalName(name)}});
}

Marker Marker::both(const Marker& first, const Marker& second) {
    return Marker({.group = {first.term_, second.term_}});
}

std::optional<bool> Marker::holds(const Interpreter& interpreter, const QString& extra) const {
    const QString normalExtra = normalName(extra);
    Truth truth = evaluate(term_, interpreter, normalExtra);
    if (truth == Truth::Unknown && interpreter.python.segmentCount() == 2)
        truth = evaluateForSeries(term_, interpreter, normalExtra);
    if (truth == Truth::Unknown)
        return std::nullopt;
    return truth == Truth::True;
}

} // namespace envscope
