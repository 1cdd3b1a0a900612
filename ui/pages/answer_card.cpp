#include "ui/pages/answer_card.h"

#include "core/report/plain_answers.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/status_icon.h"
#include "ui/widgets/text.h"

#include <QCoreApplication>
#include <QDesktopServices>
#include <QUrl>

namespace envscope::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(envscope::ui::AnswerCard)
};

/// Null where only the user can do it, and there is no page to open.
QPushButton* buttonFor(const Finding& finding, const AnswerActions& actions) {
    if (finding.fixes.empty() || !actions.apply)
        return nullptr;
    const Fix& fix = finding.fixes.front();
    if (fix.isAdvice() && !fix.url().isEmpty())
        return button(Words::tr("Open in the browser"),
                      [url = fix.url()] { QDesktopServices::openUrl(QUrl(url)); });
    const bool hasRehearsal =
        std::ranges::any_of(finding.fixes, [](const Fix& each) { return !each.isAdvice(); }) &&
        fix.actionAs<InstallRuntime>() == nullptr;
    if (finding.severity == Severity::Error && hasRehearsal && actions.repair)
        return button(Words::tr("Repair…"), actions.repair);
    return fix.isAdvice() ? nullptr
                          : button(Words::tr("Fix it…"), [apply = actions.apply, fix] { apply(fix); });
}

QWidget* lineOf(const PlainAnswer& answer, Tone tone, QWidget* beside = nullptr) {
    auto* text = new Paragraph(answer.sentence, tone);
    QHBoxLayout* line = row({new StatusMark(answer.mark, 20, answer.brief), text, beside}, text);
    line->setAlignment(text, Qt::AlignVCenter);
    return holding(line);
}

} // namespace

QWidget* answerCard(const EnvironmentReport& report, const Inventory& inventory,
                    const AnswerActions& actions) {
    const Finding* finding = leadingFindingOf(report);
    QPushButton* press = finding == nullptr ? nullptr : buttonFor(*finding, actions);
    if (press != nullptr)
        accented(press)->setObjectName("press");
    QVBoxLayout* content = column({lineOf(worksAnswerOf(report), Tone::Heading, press),
                                   lineOf(gpuAnswerOf(report, inventory), Tone::Body)},
                                  4);
    if (finding != nullptr) {
        QStringList lines{Words::tr("Why: %1").arg(finding->title.text())};
        if (!finding->fixes.empty())
            lines.append(Words::tr("The fix: %1").arg(finding->fixes.front().title.text()));
        content->addWidget(new Paragraph(lines.join(u'\n'), Tone::Strong));
    }
    auto* card = new Card(content, 10);
    card->setObjectName("answer");
    return card;
}

} // namespace envscope::ui
