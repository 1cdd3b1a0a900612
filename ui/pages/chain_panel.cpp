#include "ui/pages/chain_panel.h"

#include "core/base/ospath.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/status_icon.h"
#include "ui/widgets/text.h"

#include <QCoreApplication>

namespace envscope::ui {
namespace {

struct Panel {
    Q_DECLARE_TR_FUNCTIONS(envscope::ui::ChainPanel)
};

QWidget* tile(const Link& link) {
    auto* status = new Line(label(link.status));
    QHBoxLayout* verdict = row({new StatusMark(link.status, 16, label(link.status)), status}, status);
    verdict->setSpacing(5);
    QVBoxLayout* content = column({new Line(link.title, Tone::Strong), holding(verdict)}, 2);
    for (const auto& [caption, value] :
         {std::pair(Panel::tr("Needs"), link.needed), std::pair(Panel::tr("Has"), link.used)}) {
        if (!value.isEmpty())
            content->addLayout(column({new Line(caption, Tone::Quiet), new Line(value)}, 0));
    }
    if (const QString name = ospath::name(link.file); !name.isEmpty()) {
        QVBoxLayout* place = column({}, 0);
        if (name != link.used)
            place->addWidget(new Line(name, Tone::Quiet));
        place->addWidget(new Line(ospath::parent(link.file), Tone::Quiet));
        content->addLayout(place);
    }
    content->addStretch();

    auto* card = new Card(content, 10);
    card->setAlarming(link.status == LinkStatus::Broken);
    card->setAccessibleName(describe(link));
    card->setToolTip(plainToolTip(describe(link)));
    card->setObjectName("link");
    return card;
}

} // namespace

QString describe(const Link& link) {
    QStringList lines{link.title + ": " + label(link.status)};
    if (!link.needed.isEmpty())
        lines.append(Panel::tr("Needs: %1").arg(link.needed));
    if (!link.used.isEmpty())
        lines.append(Panel::tr("Has: %1").arg(link.used));
    if (!link.file.isEmpty())
        lines.append(Panel::tr("From: %1").arg(link.file));
    return lines.join(u'\n');
}

QWidget* chainPanel(const Chain& chain) {
    QList<QWidget*> tiles;
    for (const Link& link : chain)
        tiles.append(tile(link));
    return new Tiles(tiles, 128);
}

} // namespace envscope::ui
