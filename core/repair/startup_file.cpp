#include "core/repair/startup_file.h"

#include "core/base/quoting.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

const QString heading = "# Written by EnvScope. Delete this file to undo its fix.";
const QString registering = "import os; os.path.isdir(%1) and os.add_dll_directory(%1)";
const QString prepending = R"(import os; os.environ["PATH"] = %1 + os.pathsep + os.environ.get("PATH", ""))";
const QString preloading = "import os, ctypes; os.path.isfile(%1) and ctypes.CDLL(%1)";

const QString& formOf(StartupLine::Effect effect) {
    switch (effect) {
    case StartupLine::Effect::RegisterFolders: return registering;
    case StartupLine::Effect::PrependToPath: return prepending;
    case StartupLine::Effect::Preload: break;
    }
    return preloading;
}

} // namespace

QByteArray startupFileFor(const StartupLine& line) {
    QStringList lines{heading};
    for (const QString& path : line.paths)
        lines.append(formOf(line.effect).arg(pythonString(path)));
    return QString(lines.join("\r\n") + "\r\n").toLatin1();
}

bool isStartupFile(const QByteArray& text) {
    static const QRegularExpression path(
        R"re("[A-Za-z]:(?:[ !#-\[\]-~]|\\\\|\\u[0-9a-f]{4}|\\U[0-9a-f]{8})*+")re");
    return std::ranges::all_of(QString::fromLatin1(text).split("\r\n", Qt::SkipEmptyParts), [](QString line) {
        return QStringList{heading, registering, prepending, preloading}.contains(line.replace(path, "%1"));
    });
}

} // namespace envscope
