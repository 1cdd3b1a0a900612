#include "ui/pages/inventory_cards.h"

#include "core/report/file_users.h"
#include "core/report/inventory_wording.h"
#include "ui/widgets/containers.h"
#include "ui/widgets/text.h"

namespace envscope::ui {
namespace {

struct Cards {
    Q_DECLARE_TR_FUNCTIONS(envscope::ui::InventoryCards)
};

constexpr size_t rowsShown = 2;

QString usersLine(const QStringList& names) {
    if (names.isEmpty())
        return Cards::tr("Not loaded by a checked import");
    const QString who = names.size() > 2 ? Cards::tr("%1 environments").arg(names.size()) : names.join(", ");
    return Cards::tr("Used by %1").arg(who);
}

QWidget* entry(const FileUsers& fileUsers, const wording::InventoryRow& item) {
    QVBoxLayout* lines = column({new Line(item.what)}, 0);
    if (!item.where.isEmpty())
        lines->addWidget(new Line(item.where, Tone::Quiet));
    if (item.path.isEmpty())
        return holding(lines);

    QStringList paths;
    QStringList names;
    for (const Environment* user : fileUsers.of(item.path)) {
        paths.append(user->path);
        names.append(wording::shortName(*user));
    }
    auto* users = new Line(usersLine(names), Tone::Quiet);
    users->setToolTip(plainToolTip(paths.join(u'\n')));
    lines->addWidget(users);
    return holding(lines);
}

QWidget* card(const ScanPtr& scan, const FileUsers& users, const wording::InventoryGroup& group) {
    QVBoxLayout* content = column({new Line(group.title, Tone::Strong)}, 6);
    if (group.rows.empty())
        content->addWidget(new Line(Cards::tr("None found"), Tone::Quiet));
    for (size_t index = 0; index < std::min(group.rows.size(), rowsShown); ++index)
        content->addWidget(entry(users, group.rows[index]));
    if (group.rows.size() > rowsShown) {
        // `scan` keeps alive what `users` points to.
        content->addWidget(
            new Fold(Cards::tr("%1 more").arg(group.rows.size() - rowsShown), [scan, users, group] {
                QVBoxLayout* more = column({}, 6);
                for (size_t index = rowsShown; index < group.rows.size(); ++index)
                    more->addWidget(entry(users, group.rows[index]));
                return holding(more);
            }));
    }
    content->addStretch();
    return new Card(content);
}

} // namespace

QWidget* inventoryCards(const ScanPtr& scan) {
    const FileUsers users(*scan);
    QList<QWidget*> cards;
    for (const wording::InventoryGroup& group : wording::groupsOf(scan->inventory))
        cards.append(card(scan, users, group));
    return new Tiles(cards, 280);
}

} // namespace envscope::ui
