#include "core/base/ospath.h"
#include "core/imports/frameworks/recipes.h"

namespace envscope {
namespace {

bool canStart(const PythonProcess& python, const QString& program) {
    const QString file = python.os().isLinux() || program.contains(u'.') ? program : program + ".exe";
    if (ospath::isAbsolute(file))
        return python.disk().isFile(file);
    return ospath::name(file) != file || !python.folderOnPathWith(file).isEmpty() ||
           python.disk().isFile(ospath::child(ospath::parent(python.environment().interpreter), file));
}

/// GitPython runs `git version` as it is imported, and raises unless a variable tells it to go on without.
void importGit(PythonProcess& python, const Build& build, ImportResult& result) {
    static const QStringList lenient =
        QString("0 1 l log n none q quiet s silence silent w warn warning").split(u' ');
    const QString chosen = python.variable("GIT_PYTHON_GIT_EXECUTABLE");
    const QString program = chosen.isEmpty() ? "git" : chosen;
    const Package* package = python.index().installerOf("git", ospath::parent(build.folder));
    if (package == nullptr || package->name.compare(u"gitpython", Qt::CaseInsensitive) != 0 ||
        lenient.contains(python.variable("GIT_PYTHON_REFRESH").toLower()) || canStart(python, program))
        return;
    failAt(result, {Obstacle::Kind::FileAbsent, program},
           "ImportError: Failed to initialize: Bad git executable.");
}

} // namespace

extern const Recipe gitRecipe{"git", nullptr, importGit, nullptr, false};

} // namespace envscope
