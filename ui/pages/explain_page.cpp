#include "ui/pages/explain_page.h"

#include "core/scan/explain.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

#include <QPlainTextEdit>
#include <QShortcut>

namespace envscope::ui {

ExplainPage::ExplainPage(Session& session)
    : session_(session), input_(new QPlainTextEdit), result_(new Sheet) {
    input_->setAccessibleName(tr("Error message"));
    input_->setPlaceholderText(
        tr("Paste the whole traceback here, in any language. It stays on this computer."));
    input_->setTabChangesFocus(true);
    input_->setFixedHeight(input_->fontMetrics().lineSpacing() * 10);
    QVBoxLayout* top = column({new Line(tr("Paste the error that Python showed"), Tone::Title), input_}, 10);
    top->addLayout(row({accented(button(tr("Find the cause"), [this] { start(); }))}));
    top->setContentsMargins(0, 14, 0, 0);

    QVBoxLayout* layout = column({Sheet::aligned(holding(top))});
    layout->addWidget(result_, 1);
    setLayout(layout);
    setFocusProxy(input_);
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_Return), this, this, &ExplainPage::start);
}

void ExplainPage::explain(const QString& text) {
    input_->setPlainText(text);
    start();
}

void ExplainPage::start() {
    say(tr("Looking…"));
    // The message decides the environment and the module, whatever the window was started on.
    job_.start(
        [open = session_.opener(), text = input_->toPlainText(),
         folders = session_.request().addedFolders](const Job::Link& link) {
            return explainError(*open(), text, {.addedFolders = folders}, link.cancelled);
        },
        [this](const Answer& answer) { present(answer); }, [this](const QString& message) { say(message); });
}

void ExplainPage::say(const QString& text) {
    result_->setContent(column({new Paragraph(text)}));
}

void ExplainPage::present(const Answer& answer) {
    const QString summary = answer.summary.text();
    QVBoxLayout* verdict = column({new Paragraph(summary, Tone::Heading)}, 8);
    const auto open = [this, scan = std::make_shared<const Scan>(answer.scan), summary] {
        emit environmentWanted(scan, summary);
    };
    if (!answer.scan.environments.empty())
        verdict->addLayout(row({button(tr("Show this environment"), open)}));

    QVBoxLayout* content = column({new Card(verdict)}, 8);
    wording::Section usual{wording::usualCausesTitle(answer.error.winerror)};
    for (const UsualCause& cause : answer.usualCauses)
        usual.lines.append("•  " + cause.text.text());
    if (!usual.lines.isEmpty())
        content->addWidget(new Card(column({sectionsView({usual})})));
    result_->setContent(content);
    if (answer.kind == AnswerKind::CauseFound && isVisible())
        open();
}

} // namespace envscope::ui
