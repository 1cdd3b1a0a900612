#include "core/base/ospath.h"
#include "core/managers/pip_arguments.h"
#include "core/repair/going_back.h"
#include "core/repair/try_install.h"
#include "core/report/plan_wording.h"
#include "ui/desktop.h"
#include "ui/widgets/containers.h"
#include "ui/work/journeys.h"
#include "ui/work/work_dialog.h"

#include <QLineEdit>

namespace envscope::ui {
namespace {

ScanRequest requestFor(const Session& session, const Environment& environment) {
    return {.environments = {environment.path}, .addedFolders = session.request().addedFolders};
}

void offerRepair(WorkDialog* dialog, const PreparedRepair& repair) {
    const RepairPreview& preview = repair.preview;
    dialog->present(wording::headline(preview), wording::sectionsOf(preview));
    if (!preview.impasses.empty()) {
        dialog->offerBeside(WorkDialog::tr("Make a fresh copy…"),
                            [dialog, original = preview.whole.environment] {
                                dialog->close();
                                startCreation(dialog->parentWidget(), dialog->session(), {}, original);
                            });
    }
    if (preview.cures.empty())
        return;
    dialog->say(WorkDialog::tr("Nothing has been changed yet."));
    dialog->offer(WorkDialog::tr("Apply"), [dialog, repair] {
        dialog->change([repair](const Workshop& workshop,
                                const Progress& progress) { return applyRepair(workshop, repair, progress); },
                       [dialog, whole = repair.preview.whole](const RepairOutcome& outcome) {
                           dialog->present({}, wording::sectionsOf(outcome, whole));
                           offerUndo(dialog, outcome.entry);
                       });
    });
}

void showTrial(WorkDialog* dialog, const InstallTrial& trial) {
    dialog->present(wording::headline(trial), wording::sectionsOf(trial));
    dialog->say(WorkDialog::tr("Nothing was changed."));
    if (const QString safe = trial.safeCommands.lines().join(u'\n'); !safe.isEmpty())
        dialog->offerBeside(WorkDialog::tr("Copy the safe command"), [safe] { copyText(safe); });
}

} // namespace

void startRepair(QWidget* parent, Session& session, const Environment& environment) {
    auto* dialog =
        new WorkDialog(parent, session, WorkDialog::tr("Repair %1").arg(wording::shortName(environment)));
    dialog->look(
        [request = requestFor(session, environment)](const Workshop& workshop, const Progress& progress) {
            return prepareRepair(workshop, request, progress);
        },
        [dialog](const PreparedRepair& repair) { offerRepair(dialog, repair); });
}

void startGoingBack(QWidget* parent, Session& session, const Environment& good) {
    auto* dialog = new WorkDialog(parent, session, WorkDialog::tr("Go back to the packages that worked"));
    dialog->look(
        [request = requestFor(session, good), good](const Workshop& workshop, const Progress& progress) {
            return prepareGoingBack(workshop, request, good, progress);
        },
        [dialog](const PreparedRepair& repair) { offerRepair(dialog, repair); });
}

void startTrial(QWidget* parent, Session& session, const Environment& environment) {
    auto* line = new QLineEdit;
    line->setPlaceholderText("pip install -U transformers");
    line->setAccessibleName(WorkDialog::tr("The pip install command"));
    line->setObjectName("command");
    QPushButton* go = accented(new QPushButton(WorkDialog::tr("Try it")));
    auto* dialog = new WorkDialog(
        parent, session,
        WorkDialog::tr("What would this install break in %1?").arg(wording::shortName(environment)),
        holding(row({line, go}, line)));
    dialog->say(
        WorkDialog::tr("Paste a pip install line. It is downloaded and rehearsed, and nothing is changed."));
    go->setDefault(true);
    line->setFocus();
    QObject::connect(go, &QPushButton::clicked, dialog,
                     [dialog, line, request = requestFor(session, environment)] {
                         dialog->look(
                             [request, words = wordsOfPastedCommand(line->text())](const Workshop& workshop,
                                                                                   const Progress& progress) {
                                 return tryInstall(workshop, request, words,
                                                   ospath::parent(request.environments.first()), progress);
                             },
                             [dialog](const InstallTrial& trial) { showTrial(dialog, trial); });
                     });
}

} // namespace envscope::ui
