#include "core/repair/creation/creation.h"

#include "core/repair/confirm.h"
#include "core/repair/creation/creation_plan.h"
#include "core/repair/whole_repair.h"

#include <QDir>

#include <algorithm>

namespace envscope {
namespace {

/// Takes away all that was made for an environment, unless it is told to keep it.
class BuildingSite {
public:
    BuildingSite(const Workshop& workshop, const QString& path, const Progress& progress)
        : workshop_(workshop), progress_(progress), path_(path), folder_(workshop.localPath(path)),
          existing_(tree::deepestExisting(folder_)),
          condaList_(workshop.open()->below("USERPROFILE", ".conda/environments.txt")) {
        checkVacant(workshop, path);
    }
    Q_DISABLE_COPY_MOVE(BuildingSite)

    ~BuildingSite() {
        try {
            if (!isKept_)
                clear();
        } catch (const std::exception& error) {
            progress_.tell(messageOf(error));
        }
    }

    void keep() { isKept_ = true; }

private:
    void clear() const {
        for (const DirEntry& entry : tree::entriesOf(folder_))
            workshop_.toolbox().remove(folder_ + u'/' + entry.name);
        for (QString folder = folder_; tree::isBelow(folder, existing_); folder = tree::folderOf(folder))
            QDir().rmdir(folder);
        if (condaList_.isEmpty())
            return;
        QList<QByteArray> lines = workshop_.read(condaList_).value_or(QByteArray()).split('\n');
        if (lines.removeIf(
                [&](const QByteArray& line) { return QString::fromUtf8(line.trimmed()) == path_; }) > 0)
            workshop_.toolbox().write(workshop_.localPath(condaList_), lines.join('\n'));
    }

    const Workshop& workshop_;
    const Progress& progress_;
    QString path_;
    QString folder_;
    QString existing_;
    QString condaList_;
    bool isKept_ = false;
};

void run(const Workshop& workshop, const QStringList& words, const Progress& progress) {
    // With any of these in the user's settings, pip would install outside the new environment.
    const QMap<QString, QString> variables{
        {"PIP_USER", "no"}, {"PIP_PREFIX", ""}, {"PYTHONPATH", ""}, {"PYTHONNOUSERSITE", "1"}};
    QStringList command = words;
    if (words.mid(1, 3) == QStringList{"-m", "pip", "install"})
        command << "--target=" << "--retries=3" << "--disable-pip-version-check";
    StagingDesk::runManager(workshop, {command, variables}, progress);
}

/// Such as the folders of NVIDIA's wheels, or a CPU build that another package has brought along.
Brief briefFor(const CreationPlan& plan) {
    return {[&plan](const Finding& finding) {
                return isError(finding) ||
                       (finding.rule == u"cpu-only-build" && finding.severity == Severity::Warning &&
                        finding.module == u"torch" && !plan.packages.contains("torch"));
            },
            [](const Fix& fix) {
                return fix.actionAs<PackageChange>() != nullptr || fix.actionAs<StartupLine>() != nullptr;
            }};
}

/// There is no earlier state to go back to, so the journal keeps nothing of it.
void cure(const Workshop& workshop, const ScanRequest& request, const Brief& brief,
          const Progress& progress) {
    const PreparedRepair repair = prepareRepair(workshop, request, progress, brief);
    if (repair.preview.cures.empty())
        return;
    const Entry entry = applyRepair(workshop, repair, progress).entry;
    Journal(workshop).remove(entry.number);
    if (!entry.store.isEmpty())
        Store(workshop.toolbox(), entry.store).remove();
}

/// A manager's settings can send the packages elsewhere, and an empty environment has no error.
void checkFilled(const Workshop& workshop, const CreationPlan& plan, const Environment& environment) {
    const std::unique_ptr<Machine> machine = workshop.open();
    const PackageIndex index(machine->disk(), environment);
    for (const QString& name : plan.packages) {
        if (index.distribution(name) == nullptr)
            throw ManagerError(Message::tr("The package manager did not install %1, as it had said it would.")
                                   .arg(as::package(name)));
    }
}

EnvironmentReport attempt(const Workshop& workshop, const CreationPlan& plan, const Commands& commands,
                          const Progress& progress) {
    BuildingSite site(workshop, plan.path, progress);
    for (const QStringList& words : commands.list) {
        progress.begin(&words == &commands.list.first() ? Message::tr("Making the environment.")
                                                        : Message::tr("Installing the packages."));
        run(workshop, words, progress);
    }
    progress.begin(Message::tr("Checking the new environment."));
    const ScanRequest request{.environments = {plan.path}};
    Scan scan = runScan(*workshop.open(), request, progress.flag());
    throwIfCancelled(progress);
    checkFilled(workshop, plan, scan.environments.at(0).environment);
    if (const Brief brief = briefFor(plan);
        std::ranges::any_of(scan.environments.at(0).findings, brief.isTarget)) {
        cure(workshop, request, brief, progress);
        scan = runScan(*workshop.open(), request, progress.flag());
        throwIfCancelled(progress);
    }
    EnvironmentReport report = scan.environments.at(0);
    confirmByImporting(*workshop.open(), scan.inventory, report, progress);
    throwIfCancelled(progress);
    if (!report.isBroken())
        site.keep();
    return report;
}

CreationOutcome makeOneThatWorks(const Workshop& workshop, const CreationPlan& plan,
                                 const Progress& progress) {
    const bool hasSecondWay = !plan.looserCommands.list.isEmpty();
    try {
        CreationOutcome outcome{attempt(workshop, plan, plan.commands, progress)};
        if (outcome.works() || !hasSecondWay)
            return outcome;
    } catch (const NetworkError&) {
        throw;
    } catch (const ManagerError&) {
        if (!hasSecondWay)
            throw;
    }
    progress.begin(Message::tr("Those releases do not work together. The manager now chooses others."));
    return {attempt(workshop, plan, plan.looserCommands, progress), true};
}

} // namespace

CreationOutcome createEnvironment(const Workshop& workshop, const CreationPlan& plan,
                                  const Progress& progress) {
    if (!workshop.isLive())
        throw InputError(Message::tr("It runs a program, which can be done only on the machine itself."));
    CreationOutcome outcome = makeOneThatWorks(workshop, plan, progress);
    try {
        if (outcome.works() && !plan.kernel.isEmpty())
            run(workshop, plan.kernelCommand, progress);
    } catch (const InputError& error) {
        outcome.kernelFailure = error.message();
    }
    return outcome;
}

} // namespace envscope
