#include "ui/pages/repair_dialog.h"

#include "core/repair/kept_files.h"
#include "core/repair/shell_script.h"
#include "core/repair/toolbox.h"
#include "core/report/repair_wording.h"
#include "ui/desktop.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace envscope::ui {

RepairDialog::RepairDialog(QWidget* parent, Session& session, const QString& title)
    : QDialog(parent), session_(session), status_(new Paragraph({}, Tone::Strong)), sheet_(new Sheet(0)),
      output_(new QPlainTextEdit), copies_(holding(row({}))), go_(accented(new QPushButton)),
      close_(button(tr("Cancel"), [this] { reject(); })) {
    constexpr int maxOutputLines = 5000;
    output_->setReadOnly(true);
    output_->setMaximumBlockCount(maxOutputLines);
    output_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    output_->setAccessibleName(tr("Output"));
    for (QWidget* later : std::initializer_list<QWidget*>{output_, go_})
        later->hide();
    for (QPushButton* each : {go_, close_})
        each->setAutoDefault(false);

    auto* gap = new QWidget;
    QVBoxLayout* layout = column({new Paragraph(title, Tone::Heading)}, 10);
    layout->addWidget(sheet_, 1);
    layout->addWidget(output_, 1);
    layout->addWidget(status_);
    layout->addLayout(row({copies_, gap, go_, close_}, gap));
    layout->setContentsMargins(20, 16, 20, 16);
    setLayout(layout);
    setWindowTitle("EnvScope");
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(820, 560).boundedTo(parent->window()->size()));
    open();
    setPromptOwner(winId());
}

void RepairDialog::fix(QWidget* parent, Session& session, const ScanRequest& request, const Fix& fix) {
    auto* dialog = new RepairDialog(parent, session, fix.title.text());
    dialog->status_->say(tr("Working out what would change…"));
    dialog->job_.start(
        [open = session.opener(), request, id = fix.id](const Job::Link& link) {
            const Workshop workshop(open);
            const Progress quiet{.cancelled = &link.cancelled};
            // A download of gigabytes waits for a click of its own.
            PreparedFix outline = outlineFix(workshop, request, id, quiet);
            if (outline.preview.awaitsDownload())
                return outline;
            return rehearse(workshop, outline, quiet);
        },
        [dialog](const PreparedFix& prepared) { dialog->offer(prepared); },
        [dialog](const QString& message) { dialog->end(message); });
}

void RepairDialog::undo(QWidget* parent, Session& session, const Entry& entry) {
    auto* dialog = new RepairDialog(parent, session, tr("Undo: %1").arg(entry.title));
    dialog->showSections(wording::sectionsOf(entry));
    dialog->status_->say(tr("Working out what would change…"));
    dialog->job_.start(
        [open = session.opener(), number = entry.number](const Job::Link& link) {
            return previewUndo(Workshop(open), number, {.cancelled = &link.cancelled});
        },
        [dialog](const UndoPreview& preview) { dialog->offer(preview); },
        [dialog](const QString& message) { dialog->end(message); });
}

void RepairDialog::free(QWidget* parent, Session& session, const Entry& entry, qint64 bytes) {
    auto* dialog = new RepairDialog(parent, session, wording::askToFree(entry, bytes));
    dialog->showSections(wording::sectionsOf(entry));
    dialog->offerWork(tr("Delete them"),
                      [open = session.opener(), number = entry.number, bytes](const Progress&) {
                          freeKeptFiles(Workshop(open), number);
                          return std::vector<wording::Section>{
                              {tr("Result"), {tr("%1 are free.").arg(wording::sizeText(bytes))}}};
                      });
}

void RepairDialog::offer(const PreparedFix& prepared) {
    const Preview& preview = prepared.preview;
    showSections(wording::sectionsOf(preview));
    qDeleteAll(copies_->findChildren<QPushButton*>());
    for (const auto& [shell, name] : shellsFor(preview.plan)) {
        if (const QString script = scriptFor(preview.plan, shell).join(u'\n'); !script.isEmpty()) {
            QPushButton* copy = button(tr("Copy for %1").arg(name), [script] { copyText(script); });
            copy->setAutoDefault(false);
            copies_->layout()->addWidget(copy);
        }
    }
    copies_->show();
    if (preview.awaitsDownload()) {
        offerDownload(prepared);
    } else if (const QString refusal = preview.refusal().text(); !refusal.isEmpty()) {
        end(tr("EnvScope will not apply this. %1").arg(refusal));
    } else {
        output_->hide();
        offerWork(tr("Apply"), [open = session_.opener(), prepared](const Progress& progress) {
            return wording::sectionsOf(applyFix(Workshop(open), prepared, progress), prepared.preview.plan);
        });
    }
}

void RepairDialog::offer(const UndoPreview& preview) {
    showSections(wording::sectionsOf(preview));
    if (const QString refusal = preview.refusal().text(); !refusal.isEmpty()) {
        end(tr("EnvScope will not undo this. %1").arg(refusal));
        return;
    }
    offerWork(tr("Undo it"), [open = session_.opener(), preview](const Progress& progress) {
        undoFix(Workshop(open), preview, progress);
        return std::vector<wording::Section>{{tr("Result"), {tr("It is undone.")}}};
    });
}

void RepairDialog::offerDownload(const PreparedFix& outline) {
    offerButton(tr("Download and rehearse"), [this, outline] {
        status_->say(tr("Downloading and rehearsing. Nothing is changed yet."));
        job_.start(
            [this, open = session_.opener(), outline](const Job::Link& link) {
                return rehearse(Workshop(open), outline, progressOf(this, link));
            },
            [this](const PreparedFix& prepared) { offer(prepared); },
            [this](const QString& message) { end(message); });
    });
}

void RepairDialog::offerWork(const QString& caption, const Work& work) {
    offerButton(caption, [this, work] {
        isWorking_ = true;
        status_->say(tr("Working…"));
        job_.start([this, work](const Job::Link& link) { return work(progressOf(this, link)); },
                   [this](const std::vector<wording::Section>& sections) {
                       showSections(sections);
                       end({});
                   },
                   [this](const QString& message) { end(message); });
    });
}

void RepairDialog::offerButton(const QString& caption, const std::function<void()>& press) {
    status_->say(tr("Nothing has been changed yet."));
    go_->setText(caption);
    go_->show();
    go_->setFocus();
    connect(
        go_, &QPushButton::clicked, this,
        [this, press] {
            go_->hide();
            copies_->hide();
            close_->setFocus();
            press();
        },
        Qt::SingleShotConnection);
}

Progress RepairDialog::progressOf(RepairDialog* dialog, const Job::Link& link) {
    const auto show = [dialog](const QString& line) {
        dialog->output_->show();
        dialog->output_->appendPlainText(line);
    };
    return {[&link, show](const Message& line) { link.post([show, line] { show(line.text()); }); },
            &link.cancelled};
}

void RepairDialog::showSections(const std::vector<wording::Section>& sections) {
    sheet_->setContent(column({new Card(column({sectionsView(sections)}))}));
}

void RepairDialog::end(const QString& status) {
    status_->say(status);
    close_->setText(tr("Close"));
    if (std::exchange(isWorking_, false))
        session_.rescan();
}

void RepairDialog::reject() {
    if (isWorking_)
        job_.cancel();
    else
        QDialog::reject();
}

} // namespace envscope::ui
