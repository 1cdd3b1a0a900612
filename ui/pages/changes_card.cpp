#include "ui/pages/changes_card.h"

#include "core/report/change_wording.h"
#include "core/report/comparison.h"
#include "core/report/export.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"
#include "ui/work/journeys.h"

#include <algorithm>

namespace envscope::ui {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(envscope::ui::ChangesCard)
};

/// Causes and verdicts are what came of the changes.
QStringList linesOf(std::vector<Difference> differences) {
    std::ranges::stable_partition(
        differences, [](const Difference& each) { return each.kind == Difference::Kind::Package; });
    const auto shown = [](const QString& text) { return text.isEmpty() ? Words::tr("none") : text; };
    QStringList lines;
    for (const Difference& each : differences) {
        if (each.kind > Difference::Kind::Verdict)
            lines.append(each.name + ": " + shown(each.first) + " → " + shown(each.second));
    }
    return lines.isEmpty() ? QStringList{Words::tr("No package, library, driver or variable differs.")}
                           : wording::fewOf(lines);
}

struct ChangesCard : Card {
    using Card::Card;
    Job comparing;
};

} // namespace

QWidget* changesCard(QWidget* owner, Session& session, const ScanPtr& scan, const QString& environment) {
    const EnvironmentReport* report = session.knownGood().reportOf(*scan, environment);
    if (report == nullptr)
        return nullptr;
    const ScanPtr good = session.knownGood().scan();
    auto* title = new Paragraph(Words::tr("What has changed since it was known to be good"), Tone::Strong);
    auto* changes = new Paragraph(Words::tr("Comparing…"));
    QPushButton* back = button(Words::tr("Go back…"), [owner, &session, was = report->environment] {
        startGoingBack(owner, session, was);
    });
    auto* card = new ChangesCard(column({holding(row({title, back}, title)), changes}));
    back->hide();
    card->comparing.start(
        [good, scan, environment](const Job::Link&) {
            return compareScans(limitedTo(*good, environment), limitedTo(*scan, environment),
                                EnvironmentPair{environment, environment});
        },
        [changes, back](const std::vector<Difference>& differences) {
            changes->say(linesOf(differences).join(u'\n'));
            back->setVisible(std::ranges::find(differences, Difference::Kind::Package, &Difference::kind) !=
                             differences.end());
        },
        [changes](const QString& message) { changes->say(message); });
    return card;
}

} // namespace envscope::ui
