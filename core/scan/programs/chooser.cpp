#include "core/scan/programs/chooser.h"

#include "core/base/ospath.h"
#include "core/inventory/editors.h"
#include "core/inventory/locators/locators.h"

#include <QRegularExpression>

namespace envscope {
namespace {

constexpr int maxLevelsUp = 6;

class Chooser {
public:
    Chooser(const Machine& machine, const Program& program)
        : machine_(machine), disk_(machine.disk()), program_(program),
          choices_(findInterpreterChoices(machine)) {}

    Chosen choose() const {
        for (const auto way :
             {&Chooser::byApplication, &Chooser::byKernel, &Chooser::byCondaName, &Chooser::byEditor,
              &Chooser::byNeighbour, &Chooser::byShebang, &Chooser::byPath, &Chooser::byLauncher}) {
            if (Chosen chosen = (this->*way)(); !chosen.environment.isEmpty())
                return chosen;
        }
        return {};
    }

private:
    QString environmentAt(const QString& folder) const {
        return isEnvironment(disk_, folder) ? disk_.folder(folder) : QString();
    }

    /// From the program's own outwards. The user's profile is no project.
    QStringList projectFolders() const {
        QStringList folders;
        QString folder = disk_.isFolder(program_.path) ? program_.path : ospath::parent(program_.path);
        for (; !folder.isEmpty() && folders.size() < maxLevelsUp; folder = ospath::parent(folder)) {
            if (!folders.isEmpty() && ospath::same(folder, machine_.variable("USERPROFILE")))
                break;
            folders.append(folder);
        }
        return folders;
    }

    Chosen byApplication() const {
        for (const QString& folder : program_.ownPythons) {
            if (const QString own = environmentAt(folder); !own.isEmpty())
                return {own, Message::tr("It is %1's own Python.").arg(as::text(program_.application))};
        }
        return {};
    }

    /// Every environment with ipykernel has a kernel called python3, so that name decides nothing.
    Chosen byKernel() const {
        if (program_.kernel.isEmpty() || program_.kernel == u"python3")
            return {};
        for (const InterpreterChoice& choice : choices_) {
            if (choice.use.tool == u"Jupyter" &&
                ospath::same(ospath::name(ospath::parent(choice.use.source)), program_.kernel))
                return {choice.environment,
                        Message::tr("The notebook's kernel, %1, runs it.").arg(as::text(program_.kernel))};
        }
        return {};
    }

    Chosen byCondaName() const {
        for (const Candidate& candidate :
             program_.condaName.isEmpty() ? Candidates() : locateConda(machine_)) {
            if (ospath::same(ospath::name(candidate.path), program_.condaName) &&
                isEnvironment(disk_, candidate.path))
                return {environmentAt(candidate.path), Message::tr("The file names the conda environment %1.")
                                                           .arg(as::text(program_.condaName))};
        }
        return {};
    }

    Chosen byEditor() const {
        for (const QString& folder : projectFolders()) {
            if (const auto choice = choiceOfProject(machine_, folder, choices_))
                return {choice->environment, Message::tr("%1's settings for %2 choose it.")
                                                 .arg(as::text(choice->use.tool), as::path(folder))};
        }
        return {};
    }

    Chosen byNeighbour() const {
        for (const QString& folder : projectFolders()) {
            for (const char* name :
                 {".venv", "venv", "env", ".conda", R"(.pixi\envs\default)", "python_embeded"}) {
                if (const QString own = environmentAt(ospath::join(folder, name)); !own.isEmpty())
                    return {own, Message::tr("It lies in the project's folder, %1.").arg(as::path(folder))};
            }
        }
        return {};
    }

    /// The newest of the installed Pythons whose version starts so.
    QString registered(const QVersionNumber& series) const {
        const Binaries binaries(disk_);
        Environment newest;
        for (const Candidates& candidates :
             {locateRegistered(machine_), locateInstallManager(machine_), locateStore(machine_)}) {
            for (const Candidate& candidate : candidates) {
                const Environment each = isEnvironment(disk_, candidate.path)
                                             ? readEnvironment(machine_, binaries, candidate)
                                             : Environment();
                if (series.isPrefixOf(each.python) && each.python > newest.python)
                    newest = each;
            }
        }
        return newest.path;
    }

    Chosen byShebang() const {
        static const QRegularExpression versioned(R"(python(\d\.\d+))");
        const QString line = QString(program_.shebang).remove(u'"');
        const QString series = versioned.match(line).captured(1);
        QString named = disk_.isFile(line) ? environmentAround(disk_, line) : QString();
        if (named.isEmpty() && !series.isEmpty() && !machine_.os().isLinux())
            named = registered(QVersionNumber::fromString(series));
        return {named, Message::tr("The script's first line names it.")};
    }

    Chosen byPath() const {
        const QStringList names =
            machine_.os().isLinux() ? QStringList{"python3", "python"} : QStringList{"python.exe"};
        for (const QString& folder : ospath::splitList(machine_.variable("PATH"))) {
            for (const QString& name : names) {
                const QString python = disk_.file(ospath::child(folder, name));
                if (const QString own = python.isEmpty() ? QString() : environmentAround(disk_, python);
                    !own.isEmpty())
                    return {own, Message::tr("It is the first Python on PATH.")};
            }
        }
        return {};
    }

    Chosen byLauncher() const {
        return {machine_.os().isLinux() ? QString() : registered({}),
                Message::tr("No Python is on PATH, and this is the newest, which the py launcher starts.")};
    }

    const Machine& machine_;
    const Disk& disk_;
    const Program& program_;
    std::vector<InterpreterChoice> choices_;
};

} // namespace

Chosen chooseEnvironment(const Machine& machine, const Program& program) {
    return Chooser(machine, program).choose();
}

} // namespace envscope
