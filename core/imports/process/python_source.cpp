#include "core/imports/process/python_source.h"

#include <QRegularExpression>
#include <QStringTokenizer>

#include <algorithm>

namespace envscope::pysource {
namespace {

/// In one file. Finding the block of each reads back through the text.
constexpr size_t maxImports = 2000;

QString absoluteModule(const QString& module, const QString& package) {
    qsizetype dots = 0;
    while (dots < module.size() && module[dots] == u'.')
        ++dots;
    if (dots == 0)
        return module;
    QString anchor = package.section(u'.', 0, -dots);
    if (dots == module.size())
        return anchor;
    return anchor + u'.' + module.mid(dots);
}

QStringList namesIn(QString list) {
    static const QRegularExpression noise(R"(#.*|[()\\*]|\bas\s+\w+)");
    QStringList names = list.remove(noise).split(u',');
    for (QString& name : names)
        name = name.trimmed();
    names.removeAll(QString());
    return names;
}

using Runs = Import::Runs;

qsizetype indentOf(QStringView line) {
    return std::ranges::find_if(line, [](QChar c) { return !c.isSpace(); }) - line.begin();
}

/// Whether the header is an `if` that holds on this system and on no other.
bool testsFor(const QString& header, Os os) {
    static const QRegularExpression test(
        R"(^(?:el)?if\s+[\w.()]+\s*(?:==\s*|\.startswith\()["'](?:(linux|Linux|posix)|win|win32|nt|Windows)["']\)?\s*:)");
    const QRegularExpressionMatch match = test.match(header);
    return match.hasMatch() && (match.capturedLength(1) > 0) == os.isLinux();
}

qsizetype startOfLine(const QString& code, qsizetype offset) {
    if (offset == 0)
        return 0;
    return code.lastIndexOf(u'\n', offset - 1) + 1;
}

/// The nearest line above `end` that is indented by no more than `indent`, as its offset; -1 if none is.
qsizetype lineAbove(const QString& code, qsizetype end, qsizetype indent) {
    while (end > 0) {
        const qsizetype start = startOfLine(code, end - 1);
        const QStringView line = QStringView(code).sliced(start, end - start);
        // A closing bracket ends a header that began further up.
        if (!line.trimmed().isEmpty() && indentOf(line) <= indent && !line.trimmed().startsWith(u')'))
            return start;
        end = start;
    }
    return -1;
}

QString lineAt(const QString& code, qsizetype offset) {
    if (offset < 0)
        return {};
    return code.mid(offset, code.indexOf(u'\n', offset) - offset);
}

bool raisesAgain(const QString& code, qsizetype tryOffset, qsizetype indent) {
    bool isInHandler = false;
    for (const QStringView line : QStringTokenizer(QStringView(code).mid(tryOffset), u'\n')) {
        const QStringView text = line.trimmed();
        if (!text.isEmpty() && indentOf(line) <= indent) {
            if (!text.startsWith(u"except") && (isInHandler || !text.startsWith(u"try")))
                return false;
            isInHandler = text.startsWith(u"except");
        } else if (isInHandler && text.startsWith(u"raise")) {
            return true;
        }
    }
    return false;
}

/// An `else` is taken to run, unless its `if` is for this system: the other branch is nearly always the rare
/// one.
Runs runsBelow(const QString& code, qsizetype headerOffset, Os os) {
    const QString line = lineAt(code, headerOffset);
    const QString header = line.trimmed();
    if (header.startsWith(u"try"))
        return raisesAgain(code, headerOffset, indentOf(line)) ? Runs::Always : Runs::Guarded;
    // Every Python from 3.8 on has it.
    if (header.startsWith(u"if") && header.contains(u"add_dll_directory"))
        return os.isLinux() ? Runs::Maybe : Runs::Always;
    if (!header.startsWith(u"else"))
        return testsFor(header, os) ? Runs::Always : Runs::Maybe;
    const QString before = lineAt(code, lineAbove(code, headerOffset, indentOf(line))).trimmed();
    if (before.startsWith(u"except"))
        return Runs::Guarded;
    if (before.startsWith(u"if") && !testsFor(before, os))
        return Runs::Always;
    return Runs::Maybe;
}

} // namespace

Runs runsAt(const QString& code, qsizetype offset, Os os) {
    Runs runs = Runs::Always;
    offset = startOfLine(code, offset);
    for (qsizetype indent = indentOf(lineAt(code, offset)); indent > 0 && runs != Runs::Maybe;
         indent = indentOf(lineAt(code, offset))) {
        offset = lineAbove(code, offset, indent - 1);
        if (offset < 0)
            return Runs::Maybe;
        runs = std::max(runs, runsBelow(code, offset, os));
    }
    return runs;
}

QString withoutCommentLines(const QString& source) {
    QString code;
    code.reserve(source.size());
    for (const QStringView line : QStringTokenizer(source, u'\n')) {
        if (!line.trimmed().startsWith(u'#'))
            code.append(line).append(u'\n');
    }
    return code;
}

QString withoutDocstrings(const QString& source) {
    static const QRegularExpression docstring(R"(("""|''').*?\1)",
                                              QRegularExpression::DotMatchesEverythingOption);
    return QString(source).remove(docstring);
}

std::vector<Import> importsIn(const QString& code, const QString& package, Os os) {
    static const QRegularExpression statement(
        R"(^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import\b[ \t]*(\([^)]*\)|(?:[^\n;\\]|\\\r?\n)+))",
        QRegularExpression::MultilineOption);
    std::vector<Import> imports;
    for (const auto& match : statement.globalMatch(code)) {
        if (imports.size() >= maxImports)
            break;
        const Runs runs = runsAt(code, match.capturedStart(), os);
        const QStringList names = namesIn(match.captured(2));
        if (match.capturedLength(1) > 0) {
            imports.push_back({absoluteModule(match.captured(1), package), names, runs});
            continue;
        }
        for (const QString& name : names)
            imports.push_back({name, {}, runs});
    }
    return imports;
}

QStringList pathLiteralsIn(const QString& code) {
    static const QRegularExpression run(R"((?:["'][\w.\\/ -]+["']\s*[,/]?\s*)+)");
    static const QRegularExpression literal(R"(["'][\\/]*([\w. -][\w.\\/ -]*)["'])");
    QStringList paths;
    for (const auto& match : run.globalMatch(code)) {
        QStringList parts;
        for (const auto& part : literal.globalMatch(match.captured()))
            parts.append(part.captured(1));
        paths << parts.join(u'\\') << parts;
    }
    paths.removeDuplicates();
    return paths;
}

QString assignedString(const QString& code, const QString& name) {
    for (const QStringView line : QStringTokenizer(code, u'\n')) {
        const qsizetype equals = line.indexOf(u'=');
        // The name may carry a type annotation.
        if (equals < 0 || line.left(equals).split(u':').first().trimmed() != name)
            continue;
        const QStringView value = line.mid(equals + 1).trimmed();
        if (value.startsWith(u'\'') || value.startsWith(u'"'))
            return value.split(value.front()).value(1).toString();
    }
    return {};
}

QString statedValue(const QString& code, const QString& name) {
    const QRegularExpression pair(R"(\b)" + QRegularExpression::escape(name) +
                                  R"re((?:\s*=|["']\s*[:,])\s*(?:["']([^"']*)["']|(\w+)))re");
    const auto match = pair.match(code);
    return match.captured(1) + match.captured(2);
}

} // namespace envscope::pysource
