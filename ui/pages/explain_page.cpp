#include "ui/pages/explain_page.h"

#include "core/report/answer_wording.h"
#include "core/report/story.h"
#include "core/scan/programs/check.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

#include <QFileDialog>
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
    top->addLayout(row({accented(button(tr("Find the cause"), [this] { start(); })),
                        button(tr("Check a script instead…"), [this] { askForProgram(); })}));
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
            Answer answer = explainError(*open(), text, {.addedFolders = folders}, link.cancelled);
            answer.scan.story.pastedError = endOfPasted(text);
            return answer;
        },
        [this](const Answer& answer) {
            present(answer.summary, wording::sectionsOf(answer), answer.scan);
            if (answer.kind == AnswerKind::CauseFound && answer.worksIn.isEmpty() &&
                answer.scan.environments.size() == 1 && isVisible())
                open(answer.scan, answer.summary);
        },
        [this](const QString& message) { say(message); });
}

void ExplainPage::askForProgram() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Check a script, notebook or list of requirements"), {},
                                     tr("Programs (*.py *.pyw *.ipynb *.txt *.toml *.yml *.yaml)"));
    if (!path.isEmpty())
        check(path);
}

void ExplainPage::check(const QString& localPath) {
    say(tr("Checking…"));
    job_.start(
        [open = session_.opener(), localPath,
         folders = session_.request().addedFolders](const Job::Link& link) {
            const std::unique_ptr<Machine> machine = open();
            return checkProgram(*machine,
                                {.addedFolders = folders, .program = openProgram(*machine, localPath)},
                                link.cancelled);
        },
        [this](const Check& result) { present(result.summary, wording::sectionsOf(result), result.scan); },
        [this](const QString& message) { say(message); });
}

void ExplainPage::say(const QString& text) {
    result_->setContent(column({new Paragraph(text)}));
}

void ExplainPage::open(const Scan& scan, const Message& summary) {
    emit environmentWanted(std::make_shared<const Scan>(scan), summary.text());
}

void ExplainPage::present(const Message& summary, const std::vector<wording::Section>& sections,
                          const Scan& scan) {
    QVBoxLayout* verdict = column({new Paragraph(summary.text(), Tone::Heading)}, 8);
    for (const EnvironmentReport& report : scan.environments) {
        Scan one = scan;
        one.environments = {report};
        const QString label = scan.environments.size() == 1
                                  ? tr("Show this environment")
                                  : tr("Show %1").arg(report.environment.path).replace(u'&', "&&");
        verdict->addLayout(row({button(label, [this, one, summary] { open(one, summary); })}));
    }
    QVBoxLayout* content = column({new Card(verdict)}, 8);
    if (!sections.empty())
        content->addWidget(new Card(column({sectionsView(sections)})));
    result_->setContent(content);
}

} // namespace envscope::ui
