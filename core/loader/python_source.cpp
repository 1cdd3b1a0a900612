#include "core/loader/python_source.h"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace envscope::pysource {
namespace {

QString absoluteModule(const QString& module, const QString& package) {
    qsizetype dots = 0;
    while (dots < module.size() && module[dots] == u'.')
        ++dots;
    if (dots == 0)
        return module;
    const QString anchor = package.section(u'.', 0, -dots);
    return dots == module.size() ? anchor : QString(anchor + u'.' + module.mid(dots));
}

QStringList namesIn(QString list) {
    static const QRegularExpression noise(R"(#.*|[()\\*]|\bas\s+\w+)");
    QStringList names = list.remove(noise).split(u',');
    for (QString& name : names)
        name = name.trimmed();
    names.removeAll(QString());
    return names;
}

} // namespace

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

std::vector<Import> importsIn(const QString& code, const QString& package) {
    static const QRegularExpression statement(
        R"(^([ \t]*)(?:from[ \t]+([\w.]+)[ \t]+)?import\b[ \t]*(\([^)]*\)|(?:[^\n;\\]|\\\r?\n)+))",
        QRegularExpression::MultilineOption);
    std::vector<Import> imports;
    for (const auto& match : statement.globalMatch(code)) {
        const bool isConditional = match.capturedLength(1) > 0;
        const QStringList names = namesIn(match.captured(3));
        if (match.capturedLength(2) > 0) {
            imports.push_back({absoluteModule(match.captured(2), package), names, isConditional});
            continue;
        }
        for (const QString& name : names)
            imports.push_back({name, {}, isConditional});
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

} // namespace envscope::pysource
