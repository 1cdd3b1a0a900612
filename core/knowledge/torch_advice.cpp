#include "core/knowledge/torch_advice.h"

#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/tables.h"

namespace envscope {

QString nearestTorchFor(const QString& pythonSeries, const QString& release) {
    const QJsonObject range =
        readTable("torch_wheels").value("by_python").toObject().value(pythonSeries).toObject();
    const QVersionNumber version = QVersionNumber::fromString(release);
    if (version < toVersion(range["first"]))
        return range["first"].toString();
    if (range.contains(u"last") && version > toVersion(range["last"]))
        return range["last"].toString();
    return release;
}

QString newestCudaFor(int capability) {
    QString newest;
    for (const QJsonObject& row : verifiedRows(readTable("cuda_releases")["releases"])) {
        if (capability >= capabilityNumber(row["capability_from"].toString()) &&
            capability <= capabilityNumber(row["capability_to"].toString()) &&
            canHaveDriver(capability, toVersion(row["minimum_driver"])))
            newest = row["cuda"].toString();
    }
    return newest;
}

} // namespace envscope
