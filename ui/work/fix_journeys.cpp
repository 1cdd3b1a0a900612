#include "core/repair/kept_files.h"
#include "core/repair/repair.h"
#include "core/repair/shell_script.h"
#include "core/repair/undo.h"
#include "core/report/repair_wording.h"
#include "ui/desktop.h"
#include "ui/work/journeys.h"
#include "ui/work/work_dialog.h"

namespace envscope::ui {
namespace {

void apply(WorkDialog* dialog, const PreparedFix& fix) {
    dialog->change([fix](const Workshop& workshop,
                         const Progress& progress) { return applyFix(workshop, fix, progress); },
                   [dialog, plan = fix.preview.plan](const Outcome& outcome) {
                       dialog->present({}, wording::sectionsOf(outcome, plan));
                       offerUndo(dialog, outcome.entry);
                   });
}

void offerFix(WorkDialog* dialog, const PreparedFix& fix) {
    const Preview& preview = fix.preview;
    dialog->present({}, wording::sectionsOf(preview));
    for (const auto& [shell, name] : shellsFor(preview.plan)) {
        if (const QString script = scriptFor(preview.plan, shell).join(u'\n'); !script.isEmpty())
            dialog->offerBeside(WorkDialog::tr("Copy for %1").arg(name), [script] { copyText(script); });
    }
    dialog->say(WorkDialog::tr("Nothing has been changed yet."));
    if (preview.awaitsDownload()) {
        dialog->offer(WorkDialog::tr("Download and rehearse"), [dialog, fix] {
            dialog->look([fix](const Workshop& workshop,
                               const Progress& progress) { return rehearse(workshop, fix, progress); },
                         [dialog](const PreparedFix& rehearsed) { offerFix(dialog, rehearsed); });
        });
    } else if (const QString refusal = preview.refusal().text(); !refusal.isEmpty()) {
        dialog->say(WorkDialog::tr("EnvScope will not apply this. %1").arg(refusal));
    } else {
        dialog->offer(WorkDialog::tr("Apply"), [dialog, fix] { apply(dialog, fix); });
    }
}

void offerToUndo(WorkDialog* dialog, const UndoPreview& preview) {
    dialog->present({}, wording::sectionsOf(preview));
    if (const QString refusal = preview.refusal().text(); !refusal.isEmpty()) {
        dialog->say(WorkDialog::tr("EnvScope will not undo this. %1").arg(refusal));
        return;
    }
    dialog->say(WorkDialog::tr("Nothing has been changed yet."));
    dialog->offer(WorkDialog::tr("Undo it"), [dialog, preview] {
        dialog->change([preview](const Workshop& workshop,
                                 const Progress& progress) { return undoFix(workshop, preview, progress); },
                       [dialog](const Entry&) { dialog->present(WorkDialog::tr("It is undone."), {}); });
    });
}

} // namespace

void startFix(QWidget* parent, Session& session, const ScanRequest& request, const Fix& fix,
              Download download) {
    auto* dialog = new WorkDialog(parent, session, fix.title.text());
    dialog->look(
        [request, id = fix.id, download](const Workshop& workshop, const Progress& progress) {
            PreparedFix outline = outlineFix(workshop, request, id, progress);
            if (outline.preview.awaitsDownload() && download == Download::AfterAClick)
                return outline;
            return rehearse(workshop, outline, progress);
        },
        [dialog](const PreparedFix& prepared) { offerFix(dialog, prepared); });
}

void startUndo(QWidget* parent, Session& session, const Entry& entry) {
    auto* dialog = new WorkDialog(parent, session, WorkDialog::tr("Undo: %1").arg(entry.title));
    dialog->present({}, wording::sectionsOf(entry));
    dialog->look(
        [number = entry.number](const Workshop& workshop, const Progress& progress) {
            return previewUndo(workshop, number, progress);
        },
        [dialog](const UndoPreview& preview) { offerToUndo(dialog, preview); });
}

void offerUndo(WorkDialog* dialog, const Entry& entry) {
    if (!entry.canBeUndone())
        return;
    dialog->offerBeside(WorkDialog::tr("Undo…"), [dialog, entry] {
        dialog->close();
        startUndo(dialog->parentWidget(), dialog->session(), entry);
    });
}

void startFreeing(QWidget* parent, Session& session, const Entry& entry, qint64 bytes) {
    auto* dialog = new WorkDialog(parent, session, wording::askToFree(entry, bytes));
    dialog->present({}, wording::sectionsOf(entry));
    dialog->offer(WorkDialog::tr("Delete them"), [dialog, number = entry.number, bytes] {
        dialog->change(
            [number, bytes](const Workshop& workshop, const Progress&) {
                freeKeptFiles(workshop, number);
                return bytes;
            },
            [dialog](qint64 freed) {
                dialog->present(WorkDialog::tr("%1 are free.").arg(wording::sizeText(freed)), {});
            });
    });
}

} // namespace envscope::ui
