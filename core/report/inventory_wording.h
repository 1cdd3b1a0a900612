#pragma once

#include "core/model/inventory.h"

namespace envscope::wording {

struct InventoryRow {
    QString what;
    QString where;
    /// The file or folder that it stands for, if it has one.
    QString path;
    /// The environments that load it, where the scan has noted them.
    QStringList users;

    /// `where`, and who loads it.
    QString whereWithUsers() const;
};

struct InventoryGroup {
    QString title;
    /// Empty if none was found.
    std::vector<InventoryRow> rows;
};

/// Its name, or else its maker's.
QString nameOfCard(const Card& card);
std::vector<InventoryGroup> groupsOf(const Inventory& inventory);

} // namespace envscope::wording
