#include "core/knowledge/dll_providers.h"

#include "core/base/ospath.h"
#include "core/knowledge/tables.h"

#include <algorithm>

namespace envscope {
namespace {

struct Row {
    QStringList names;
    /// Null where the row has no such bound.
    QVersionNumber torchFrom;
    QVersionNumber torchBelow;
    DllProvider provider;

    bool appliesTo(const QString& dll, const QVersionNumber& torch) const {
        const auto isNamed = [&](const QString& name) { return ospath::matches(dll, name); };
        return std::ranges::any_of(names, isNamed) && torch >= torchFrom &&
               (torchBelow.isNull() || (!torch.isNull() && torch < torchBelow));
    }
};

DllProvider providerIn(const QJsonObject& row) {
    DllProvider provider{.name = toMessage(row["provider"]),
                         .family = row["family"].toString(),
                         .remark = toMessage(row["remark"]),
                         .page = row["page"].toString(),
                         .pip = toStrings(row["pip"]),
                         .conda = toStrings(row["conda"]),
                         .channels = toStrings(row["channels"]),
                         .isOnlyForPytorchChannel = row["only_for_pytorch_channel"].toBool(),
                         .isInTorchWheel = row["in_torch_wheel"].toBool()};
    const QJsonObject upgrade = row["upgrade"].toObject();
    for (const QString& package : upgrade.keys())
        provider.upgrade.insert(package, upgrade[package].toString());
    return provider;
}

std::vector<Row> readRows() {
    std::vector<Row> rows;
    for (const QJsonObject& row : verifiedRows(readTable("dll_providers").value("providers")))
        rows.push_back({toStrings(row["names"]), toVersion(row["torch_from"]), toVersion(row["torch_below"]),
                        providerIn(row)});
    return rows;
}

} // namespace

const DllProvider* dllProviderOf(const QString& dll, const QVersionNumber& torch) {
    static const std::vector<Row> rows = readRows();
    for (const Row& row : rows) {
        if (row.appliesTo(dll, torch))
            return &row.provider;
    }
    return nullptr;
}

} // namespace envscope
