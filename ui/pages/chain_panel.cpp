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

QWidget* tile(LinkKind kind, const Link& link) {
    auto* status = new Line(label(link.status));
    QHBoxLayout* verdict = row({new StatusMark(link.status, 16, label(link.status)), status}, status);
    verdict->setSpacing(5);
    QVBoxLayout* content = column({new Line(link.title, Tone::Strong), holding(verdict)}, 2);
    for (const auto& [caption, value] :
         {std::pair(Panel::tr("Needs"), link.needed), std::pair(Panel::tr("Has"), link.used)}) {
        if (!value.isEmpty())
            content->addLayout(column({new Line(caption, Tone::Quiet), new Line(value)}, 0));
    }
    if (const QString name = ospath::name(link.file); !name.isEmpty())
        content->addLayout(column({name == link.used ? nullptr : new Line(name, Tone::Quiet),
                                   new Line(ospath::parent(link.file), Tone::Quiet)},
                                  0));
    content->addStretch();

    auto* card = new Card(content, 10);
    card->setAlarming(link.status == LinkStatus::Broken);
    card->setAccessibleName(describe(kind, link));
    card->setToolTip(plainToolTip(describe(kind, link)));
    card->setObjectName("link");
    return card;
}

} // namespace

QString describe(LinkKind kind, const Link& link) {
    QStringList lines{(link.title.isEmpty() ? label(kind) : link.title) + ": " + label(link.status)};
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
    for (size_t index = 0; index < chain.size(); ++index)
        tiles.append(tile(static_cast<LinkKind>(index), chain.at(index)));
    return new Tiles(tiles, 128);
}

} // namespace envscope::ui
