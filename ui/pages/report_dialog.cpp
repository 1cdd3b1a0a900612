#include "ui/pages/report_dialog.h"

#include "core/report/json_report.h"
#include "core/report/scan_document.h"
#include "ui/desktop.h"
#include "ui/pdf_report.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QPlainTextEdit>

namespace envscope::ui {
namespace {

constexpr int wholeMarkdownRole = Qt::UserRole + 1;

/// A text box stalls on more than this.
constexpr qsizetype maxPreviewLength = 2'000'000;

QString previewOf(const Scan& shared, Format format, bool isWholeMarkdown) {
    QString text;
    if (format == Format::Json)
        writeJson(shared, QJsonDocument::Indented, [&](const QByteArray& bytes) {
            if (text.size() <= maxPreviewLength)
                text += QString::fromUtf8(bytes);
        });
    else if (format == Format::Markdown)
        text = QString::fromUtf8(reportBytes(shared, format, isWholeMarkdown));
    else
        text = toPlainText(wholeReport(shared));
    if (text.size() <= maxPreviewLength)
        return text;
    return text.left(maxPreviewLength) + "\n\n" +
           ReportDialog::tr("The preview ends here. Save the report to read the rest.");
}

} // namespace

ReportDialog::ReportDialog(QWidget* parent, ScanPtr scan, const QString& environment)
    : QDialog(parent), scan_(std::move(scan)), scope_(environmentChooser(*scan_, tr("The whole machine"))),
      format_(new QComboBox), paper_(new QComboBox),
      hidesNames_(new QCheckBox(tr("&Hide user, computer and organization names"))),
      preview_(new QPlainTextEdit), status_(new Paragraph) {
    scope_->setAccessibleName(tr("What to report"));
    scope_->setCurrentIndex(std::max(0, scope_->findData(environment)));
    format_->setAccessibleName(tr("Format"));
    for (const auto& [title, each] :
         {std::pair(tr("Web page (HTML)"), Format::Html), std::pair(tr("PDF"), Format::Pdf),
          std::pair(tr("Saved scan, which EnvScope opens (JSON)"), Format::Json),
          std::pair(tr("Short post (Markdown)"), Format::Markdown),
          std::pair(tr("Whole report (Markdown)"), Format::Markdown)})
        format_->addItem(title, static_cast<int>(each));
    format_->setItemData(format_->count() - 1, true, wholeMarkdownRole);
    paper_->setAccessibleName(tr("Paper"));
    paper_->addItems({tr("A4"), tr("Letter")});
    paper_->setCurrentIndex(static_cast<int>(localPaper()));
    hidesNames_->setChecked(true);
    preview_->setReadOnly(true);
    preview_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    preview_->setAccessibleName(tr("What will be shared"));

    QVBoxLayout* layout = column(
        {new Line(tr("A report for support"), Tone::Heading), holding(row({scope_, format_, paper_}, scope_)),
         hidesNames_, new Line(tr("This is what it will hold. EnvScope sends it nowhere."), Tone::Quiet)},
        10);
    layout->addWidget(preview_, 1);
    QPushButton* save = accented(button(tr("Save…"), [this] { askWhereToSave(); }));
    layout->addLayout(row({status_, button(tr("Copy as Markdown"), [this] { copyMarkdown(); }), save,
                           button(tr("Close"), [this] { reject(); })},
                          status_));
    layout->setContentsMargins(20, 16, 20, 16);
    setLayout(layout);
    save->setDefault(true);
    for (const QComboBox* choice : {scope_, format_})
        connect(choice, &QComboBox::currentIndexChanged, this, &ReportDialog::preview);
    connect(hidesNames_, &QCheckBox::toggled, this, &ReportDialog::preview);

    setWindowTitle("EnvScope");
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(900, 680).boundedTo(parent->window()->size()));
    preview();
    open();
}

std::function<Scan()> ReportDialog::sharing() const {
    return [scan = scan_, environment = scope_->currentData().toString(),
            names = hidesNames_->isChecked() ? Names::Hidden : Names::Kept] {
        return redacted(environment.isEmpty() ? *scan : limitedTo(*scan, environment), names);
    };
}

Format ReportDialog::format() const {
    return static_cast<Format>(format_->currentData().toInt());
}

bool ReportDialog::isWholeMarkdown() const {
    return format_->currentData(wholeMarkdownRole).toBool();
}

void ReportDialog::preview() {
    paper_->setVisible(format() == Format::Pdf);
    preview_->clear();
    status_->say({});
    previewing_.start([share = sharing(), chosen = format(), isWhole = isWholeMarkdown()](
                          const Job::Link&) { return previewOf(share(), chosen, isWhole); },
                      [this](const QString& text) { preview_->setPlainText(text); },
                      [this](const QString& message) { status_->say(message); });
}

void ReportDialog::askWhereToSave() {
    QFileDialog dialog(this, tr("Save the report"), {},
                       format_->currentText() + " (*" + suffixOf(format()) + u')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffixOf(format()));
    dialog.selectFile("envscope-report" + suffixOf(format()));
    if (dialog.exec() == QDialog::Accepted)
        saveAs(dialog.selectedFiles().value(0));
}

void ReportDialog::saveAs(const QString& file) {
    status_->say(tr("Saving…"));
    saving_.start(
        [share = sharing(), file, isWhole = isWholeMarkdown(),
         paper = static_cast<Paper>(paper_->currentIndex())](const Job::Link&) {
            const Format named = formatOf(file);
            if (named == Format::Pdf)
                saveWhole(file, toPdf(share(), paper));
            else
                saveReport(file, share(), named, isWhole);
            return QDir::toNativeSeparators(file);
        },
        [this](const QString& saved) { status_->say(tr("Saved %1").arg(saved)); },
        [this](const QString& message) { status_->say(message); });
}

void ReportDialog::copyMarkdown() {
    if (format() != Format::Markdown)
        format_->setCurrentIndex(format_->findData(static_cast<int>(Format::Markdown)));
    saving_.start([share = sharing(), isWhole = isWholeMarkdown()](
                      const Job::Link&) { return reportBytes(share(), Format::Markdown, isWhole); },
                  [this](const QByteArray& markdown) {
                      copyText(QString::fromUtf8(markdown));
                      status_->say(tr("Copied. Paste it into an issue or a forum."));
                  },
                  [this](const QString& message) { status_->say(message); });
}

} // namespace envscope::ui
