#include "ui/work/work_dialog.h"

#include "core/report/change_wording.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

#include <QCheckBox>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QProgressBar>

namespace envscope::ui {

WorkDialog::WorkDialog(QWidget* parent, Session& session, const QString& title, QWidget* form)
    : QDialog(parent), session_(session), form_(form), sheet_(new Sheet(0)), stepsView_(new Paragraph),
      bar_(new QProgressBar), showsOutput_(new QCheckBox(tr("Show the &output"))),
      output_(new QPlainTextEdit), status_(new Paragraph({}, Tone::Strong)), beside_(holding(row({}))),
      go_(accented(button({}, [this] { std::exchange(press_, {})(); }))),
      close_(button(tr("Close"), [this] { reject(); })) {
    constexpr int maxOutputLines = 5000;
    output_->setReadOnly(true);
    output_->setMaximumBlockCount(maxOutputLines);
    output_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    output_->setAccessibleName(tr("Output"));
    bar_->setAccessibleName(tr("Progress"));
    close_->setAutoDefault(false);
    connect(showsOutput_, &QCheckBox::toggled, output_, &QWidget::setVisible);

    auto* gap = new QWidget;
    QVBoxLayout* layout = column({new Paragraph(title, Tone::Heading), form}, 10);
    layout->addWidget(sheet_, 1);
    layout->addWidget(output_, 1);
    layout->addLayout(column({stepsView_, bar_, status_}, 6));
    layout->addLayout(row({showsOutput_, beside_, gap, go_, close_}, gap));
    layout->setContentsMargins(20, 16, 20, 16);
    setLayout(layout);
    for (QWidget* later : std::initializer_list<QWidget*>{output_, showsOutput_, stepsView_, bar_, go_})
        later->hide();
    setWindowTitle("EnvScope");
    setAttribute(Qt::WA_DeleteOnClose);
    resize(QSize(820, 600).boundedTo(parent->window()->size()));
    open();
    setPromptOwner(winId());
}

void WorkDialog::present(const QString& headline, const std::vector<wording::Section>& sections) {
    present(new Card(column(
        {headline.isEmpty() ? nullptr : new Paragraph(headline, Tone::Heading), sectionsView(sections)},
        10)));
}

void WorkDialog::present(QWidget* content) {
    sheet_->setContent(column({content}));
}

void WorkDialog::say(const QString& status) {
    status_->say(status);
    status_->setVisible(!status.isEmpty());
}

void WorkDialog::offer(const QString& caption, const std::function<void()>& press) {
    press_ = press;
    go_->setText(caption);
    go_->setDefault(true);
    go_->show();
    if (form_ == nullptr || !form_->isEnabled())
        go_->setFocus();
}

void WorkDialog::offerBeside(const QString& caption, const std::function<void()>& press) {
    QPushButton* made = button(caption, press);
    made->setAutoDefault(false);
    beside_->layout()->addWidget(made);
    setTabOrder(made, go_);
    setTabOrder(go_, close_);
}

void WorkDialog::withdrawOffers() {
    if (go_->hasFocus())
        close_->setFocus();
    go_->hide();
    for (QPushButton* each : beside_->findChildren<QPushButton*>()) {
        each->hide();
        each->deleteLater();
    }
}

void WorkDialog::begin() {
    withdrawOffers();
    if (form_ != nullptr && isChanging_)
        form_->setEnabled(false);
    steps_.clear();
    showSteps(true);
    bar_->setRange(0, 0);
    bar_->show();
    close_->setText(tr("Cancel"));
    say(isChanging_ ? tr("Working…") : tr("Working out what would change…"));
}

void WorkDialog::end(const QString& status) {
    bar_->hide();
    // After a failure, the steps show where it was.
    if (status.isEmpty())
        steps_.clear();
    showSteps(false);
    say(status);
    close_->setText(tr("Close"));
    if (form_ != nullptr && !status.isEmpty())
        form_->setEnabled(true);
    if (std::exchange(isChanging_, false))
        session_.rescan();
}

void WorkDialog::addStep(const QString& title) {
    constexpr qsizetype mostShown = 5;
    steps_.append(title);
    steps_ = steps_.last(std::min(mostShown, steps_.size()));
    bar_->setRange(0, 0);
    showSteps(true);
}

void WorkDialog::showSteps(bool isWorking) {
    QStringList lines;
    for (const QString& step : std::as_const(steps_))
        lines.append("✓ " + step);
    if (!lines.isEmpty())
        lines.last()[0] = isWorking ? u'→' : u'✗';
    stepsView_->say(lines.join(u'\n'));
    stepsView_->setVisible(!lines.isEmpty());
}

Progress WorkDialog::progressOf(const Job::Link& link) {
    const auto print = [this](const Message& line) {
        showsOutput_->show();
        output_->appendPlainText(line.text());
    };
    const auto step = [this](const Message& title) { addStep(title.text()); };
    const auto measure = [this](qint64 done, qint64 total) {
        constexpr int parts = 1000;
        bar_->setRange(0, done < total ? parts : 0);
        bar_->setValue(static_cast<int>(done * parts / std::max<qint64>(1, total)));
        bar_->setFormat(tr("Downloading: %1 of %2").arg(wording::sizeText(done), wording::sizeText(total)));
    };
    return {.say = link.onUiThread(print),
            .cancelled = &link.cancelled,
            .step = link.onUiThread(step),
            .measure = link.onUiThread(measure)};
}

void WorkDialog::reject() {
    if (isChanging_)
        job_.cancel();
    else
        QDialog::reject();
}

} // namespace envscope::ui
