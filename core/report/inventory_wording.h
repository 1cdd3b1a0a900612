#pragma once

#include "core/model/inventory.h"

namespace envscope::wording {

struct InventoryRow {
    QString what;
    QString where;
    /// The file or folder that it stands for, if it has one.
    QString path;
};

struct InventoryGroup {
    QString title;
    /// Empty if none was found.
    std::vector<InventoryRow> rows;
};

std::vector<InventoryGroup> groupsOf(const Inventory& inventory);

} // namespace envscope::wording
