#include "core/repair/startup_file.h"

#include "core/base/ospath.h"
#include "core/base/quoting.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

const QString heading = "# Written by EnvScope. Delete this file to undo its fix.";
const QString registering = "import os; os.path.isdir(%1) and os.add_dll_directory(%1)";
const QString prepending = R"(import os; os.environ["PATH"] = %1 + os.pathsep + os.environ.get("PATH", ""))";
const QString preloading = "import os, ctypes; os.path.isfile(%1) and ctypes.CDLL(%1)";
/// The lines above it have run by the time that it is called.
const QString entryPoint = "def run(): pass";

const QString& formOf(StartupLine::Effect effect) {
    switch (effect) {
    case StartupLine::Effect::RegisterFolders: return registering;
    case StartupLine::Effect::PrependToPath: return prepending;
    case StartupLine::Effect::Preload: break;
    }
    return preloading;
}

} // namespace

QMap<QString, QByteArray> startupFilesFor(const StartupLine& line, const QString& fixId,
                                          const Environment& environment) {
    QStringList code;
    for (const QString& path : line.paths)
        code.append(formOf(line.effect).arg(pythonString(path)));
    const auto fileOf = [](const QStringList& lines) {
        return QString(heading + "\r\n" + lines.join("\r\n") + "\r\n").toLatin1();
    };
    if (!environment.pythonIsAtLeast(3, 18))
        return {{"envscope-" + fixId + ".pth", fileOf(code)}};
    // From then on Python runs no line of a `.pth` file, and calls the functions that `.start` files name.
    const QString module = "envscope_" + QString(fixId).replace(u'-', u'_');
    return {{module + ".py", fileOf(code << entryPoint)}, {module + ".start", fileOf({module + ":run"})}};
}

bool isStartupFile(const QString& name, const QByteArray& text) {
    if (!ospath::matchesAny(name, {u"envscope-*.pth", u"envscope_*.py", u"envscope_*.start"}))
        return false;
    const QString call = name.section(u'.', 0, 0) + ":run";
    static const QRegularExpression path(
        R"re("[A-Za-z]:(?:[ !#-\[\]-~]|\\\\|\\u[0-9a-f]{4}|\\U[0-9a-f]{8})*+")re");
    return std::ranges::all_of(
        QString::fromLatin1(text).split("\r\n", Qt::SkipEmptyParts), [&](QString line) {
            return QStringList{heading, registering, prepending, preloading, entryPoint, call}.contains(
                line.replace(path, "%1"));
        });
}

} // namespace envscope
