#include "core/base/ospath.h"
#include "core/managers/pip_arguments.h"
#include "core/repair/creation/creation.h"
#include "core/repair/creation/creation_plan.h"
#include "core/report/plan_wording.h"
#include "core/scan/build_advice.h"
#include "ui/work/journeys.h"
#include "ui/work/work_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace envscope::ui {
namespace {

struct CreationForm : QWidget {
    CreationForm() {
        auto* layout = new QFormLayout(this);
        layout->setContentsMargins({});
        python->setPlaceholderText(WorkDialog::tr("The one that suits best"));
        tool->addItem(WorkDialog::tr("Whichever is installed"));
        for (const QString name : {"venv", "uv", "conda"})
            tool->addItem(name, name);
        folder->setObjectName("folder");
        packages->setObjectName("packages");
        layout->addRow(WorkDialog::tr("&Folder"), folder);
        layout->addRow(WorkDialog::tr("&Packages"), packages);
        layout->addRow(WorkDialog::tr("P&ython"), python);
        layout->addRow(WorkDialog::tr("Made &with"), tool);
        layout->addRow(kernel);
    }

    QLineEdit* folder = new QLineEdit;
    QLineEdit* packages = new QLineEdit;
    QLineEdit* python = new QLineEdit;
    QComboBox* tool = new QComboBox;
    QCheckBox* kernel = new QCheckBox(WorkDialog::tr("Register it as a &Jupyter kernel"));
};

QString suggestedFolder(const Scan& scan, const QString& packages) {
    const QString stem = ospath::join(scan.facts.home, nameIn(packages.section(u' ', 0, 0)) + "-env");
    const auto isTaken = [&](const QString& path) {
        return std::ranges::any_of(
            scan.environments, [&](const EnvironmentReport& each) { return each.environment.path == path; });
    };
    QString folder = stem;
    for (int number = 2; isTaken(folder); ++number)
        folder = stem + QString::number(number);
    return folder;
}

void create(WorkDialog* dialog, const CreationPlan& plan) {
    dialog->change([plan](const Workshop& workshop,
                          const Progress& progress) { return createEnvironment(workshop, plan, progress); },
                   [dialog, plan](const CreationOutcome& outcome) {
                       dialog->present({}, wording::sectionsOf(outcome, plan));
                       if (outcome.works())
                           dialog->session().addFolder(plan.path);
                   });
}

void preview(WorkDialog* dialog, const CreationForm& form, const ScanPtr& scan, const QString& original) {
    const CreationRequest request{.path = form.folder->text().trimmed().remove(u'"'),
                                  .tool = form.tool->currentData().toString(),
                                  .packages = wordsOfPastedCommand(form.packages->text()),
                                  .original = original,
                                  .registersKernel = form.kernel->isChecked()};
    dialog->present(new QWidget);
    dialog->look(
        [request, python = form.python->text(), scan](const Workshop& workshop, const Progress&) {
            if (!ospath::isAbsolute(request.path))
                throw InputError(Message::tr("Give the folder's whole path."));
            CreationRequest whole = request;
            whole.python = readPythonSeries(python);
            return planCreation(workshop, *scan, whole);
        },
        [dialog](const CreationPlan& plan) {
            dialog->present({}, wording::sectionsOf(plan));
            dialog->say(WorkDialog::tr("Nothing has been changed yet."));
            dialog->offer(WorkDialog::tr("Create it"), [dialog, plan] { create(dialog, plan); });
        });
}

} // namespace

void startCreation(QWidget* parent, Session& session, const QString& packages,
                   const std::optional<Environment>& original) {
    const ScanPtr scan = session.scan();
    auto* form = new CreationForm;
    form->folder->setText(original ? freshFolderBeside(*original) : suggestedFolder(*scan, packages));
    form->packages->setText(packages);
    const QString title = original ? WorkDialog::tr("A fresh copy of %1").arg(wording::shortName(*original))
                                   : WorkDialog::tr("A new environment");
    auto* dialog = new WorkDialog(parent, session, title, form);
    const auto refresh = [dialog, form, scan, path = original ? original->path : QString()] {
        preview(dialog, *form, scan, path);
    };
    for (const QLineEdit* line : {form->folder, form->packages, form->python})
        QObject::connect(line, &QLineEdit::textChanged, dialog, refresh);
    QObject::connect(form->tool, &QComboBox::currentIndexChanged, dialog, refresh);
    QObject::connect(form->kernel, &QCheckBox::toggled, dialog, refresh);
    form->folder->setFocus();
    refresh();
}

} // namespace envscope::ui
