#include "core/inventory/startup_guesses.h"

#include "core/base/ospath.h"

#include <QRegularExpression>

namespace envscope {
namespace {

using ospath::join;

QStringList linesOf(const Disk& disk, const QString& path) {
    QStringList lines = disk.readText(path).value_or(QString()).split(u'\n');
    for (QString& line : lines)
        line = line.trimmed();
    lines.removeIf([](const QString& line) { return line.isEmpty() || line.startsWith(u'#'); });
    return lines;
}

QString unescaped(const QString& literal) {
    static const QRegularExpression escape(R"(\\(?:u([0-9a-fA-F]{4})|U([0-9a-fA-F]{8})|([\\'"])))");
    QString text;
    qsizetype end = 0;
    for (const auto& match : escape.globalMatch(literal)) {
        const char32_t code = QString(match.captured(1) + match.captured(2)).toUInt(nullptr, 16);
        text += literal.mid(end, match.capturedStart() - end);
        text += code == 0 ? match.captured(3) : QString::fromUcs4(&code, 1);
        end = match.capturedEnd();
    }
    return text + literal.mid(end);
}

/// The absolute paths that are written out where `call` ends.
QStringList literalPathsAfter(const QString& code, const QString& call) {
    QStringList paths;
    if (!code.contains(u':') && !code.contains(u'/'))
        return paths;
    for (const auto& match :
         QRegularExpression(call + R"(\s*([rR]?)(["'])([A-Za-z]:.*?|/(?:\\.|.)*?)\2)").globalMatch(code))
        paths.append(match.capturedLength(1) > 0 ? match.captured(3) : unescaped(match.captured(3)));
    return paths;
}

void readStartupCode(const QString& code, Environment& environment) {
    static const QRegularExpression import(R"((?:^|;)\s*import\s+(\w+))",
                                           QRegularExpression::MultilineOption);
    for (const QString& folder : literalPathsAfter(code, R"(add_dll_directory\()"))
        environment.startupDllFolders.append(ospath::clean(folder));
    for (const QString& dll : literalPathsAfter(code, R"((?:CDLL|WinDLL)\()"))
        environment.startupDlls.append(ospath::clean(dll));
    for (const QString& list : literalPathsAfter(code, R"(environ\[["']PATH["']\]\s*=)"))
        environment.startupPathFolders = ospath::splitList(list) + environment.startupPathFolders;
    for (const auto& match : import.globalMatch(code))
        environment.startupImports.append(match.captured(1));
    environment.hasImportHooks |= code.contains(u"editable");
}

/// setuptools writes a finder whose `MAPPING` gives each module's path.
void readEditableFinders(const Disk& disk, const QString& site, Environment& environment) {
    static const QRegularExpression mapping(R"(^MAPPING\b.*)", QRegularExpression::MultilineOption);
    static const QRegularExpression pair(R"(["'](\w+)["']:\s*(["'])(.+?)\2)");
    for (const QString& finder : disk.files(site, u"__editable__*_finder.py")) {
        const QString line = mapping.match(disk.readText(finder).value_or(QString())).captured();
        for (const auto& match : pair.globalMatch(line))
            environment.editableModules.insert(match.captured(1),
                                               ospath::parent(ospath::clean(unescaped(match.captured(3)))));
    }
}

} // namespace

void guessAtStartupCode(const Disk& disk, bool hasPathFile, Environment& environment) {
    environment.hasImportHooks = hasPathFile; // The standard library is in a zip file.
    if (!environment.runsSite)
        return;
    for (const StartupCode& line : environment.startupCode)
        readStartupCode(line.code, environment);
    for (const QString& folder : std::as_const(environment.modulePath))
        readEditableFinders(disk, folder, environment);
    for (const QString& folder : std::as_const(environment.modulePath)) {
        if (const QString custom = disk.file(join(folder, "sitecustomize.py")); !custom.isEmpty()) {
            readStartupCode(linesOf(disk, custom).join(u'\n'), environment);
            break;
        }
    }
}

} // namespace envscope
