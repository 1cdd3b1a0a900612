#include "ui/pages/advice_view.h"

#include "core/report/plan_wording.h"
#include "core/scan/build_advice.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"
#include "ui/work/journeys.h"
#include "ui/work/work_dialog.h"

namespace envscope::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(envscope::ui::AdviceView)
};

QWidget* commandsView(const AdvisedBuild& build) {
    QVBoxLayout* content = column({}, 2);
    for (const wording::Section& manager : wording::commandsOf(build)) {
        content->addWidget(new Line(manager.title, Tone::Quiet));
        content->addWidget(new Paragraph(manager.lines.join(u'\n'), Tone::Code));
    }
    return holding(content);
}

} // namespace

QWidget* adviceView(QWidget* owner, Session& session) {
    const BuildAdvice advice = adviseBuilds(*session.scan());
    QVBoxLayout* content = column({new Paragraph(wording::basisOf(advice).join(u'\n'))}, 8);
    for (const AdvisedBuild& build : advice.builds) {
        auto* title = new Line(wording::titleOf(build), Tone::Strong);
        QPushButton* create = nullptr;
        if (!session.isSaved()) {
            create =
                button(Words::tr("Make an environment with %1…").arg(build.framework),
                       [owner, &session, name = build.framework] { startCreation(owner, session, name); });
            if (&build == &advice.builds.front())
                accented(create)->setObjectName("first");
        }
        QVBoxLayout* card = column({holding(row({title, create}, title))}, 2);
        for (const QString& note : wording::notesOn(build, advice.python))
            card->addWidget(new Paragraph(note));
        card->addWidget(new Fold(Words::tr("The commands for pip, uv and conda"),
                                 [build] { return commandsView(build); }));
        content->addWidget(new Card(card, 10));
    }
    return holding(content);
}

void showAdvice(QWidget* parent, Session& session) {
    auto* dialog = new WorkDialog(parent, session, Words::tr("The builds that suit this computer"));
    QWidget* advice = adviceView(dialog, session);
    dialog->present(advice);
    if (auto* first = advice->findChild<QPushButton*>("first"))
        first->setFocus();
}

} // namespace envscope::ui
