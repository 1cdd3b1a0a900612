#include "core/knowledge/other_gpus.h"

#include "core/knowledge/tables.h"
#include "core/model/names.h"

#include <QRegularExpression>

namespace envscope {

std::optional<GpuModel> modelOf(const Card& card) {
    static const std::vector<QJsonObject> rows = verifiedRows(readTable("other_gpus")["gpus"]);
    const QString name = QString(card.name).remove("(TM)").remove("(R)");
    for (const QJsonObject& row : rows) {
        const QString target = row["target"].toString();
        const QRegularExpression pattern(row["pattern"].toString(),
                                         QRegularExpression::CaseInsensitiveOption);
        if (row["vendor"].toString() == nameOf(card.vendor) &&
            (card.target.isEmpty() ? name.contains(pattern) : card.target == target)) {
            const QStringList systems = toStrings(row["torch"]);
            return GpuModel{target, row["integrated"].toBool(), systems.contains("windows"),
                            systems.contains("linux")};
        }
    }
    return std::nullopt;
}

} // namespace envscope
