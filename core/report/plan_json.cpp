#include "core/report/plan_json.h"

#include <QJsonArray>

namespace envscope {
namespace {

template <typename Item>
QJsonArray arrayOf(const std::vector<Item>& items, QJsonObject (*objectOf)(const Item&)) {
    QJsonArray array;
    for (const Item& item : items)
        array.append(objectOf(item));
    return array;
}

QJsonArray arrayOf(const QStringList& texts) {
    return QJsonArray::fromStringList(texts);
}

QJsonObject packageOf(const PackageVersions& package) {
    return {{"name", package.name}, {"before", package.before}, {"after", package.after}};
}

QJsonObject failureOf(const InstallTrial::Failure& failure) {
    return {{"environment", failure.environment}, {"module", failure.module}, {"message", failure.exception}};
}

QJsonObject lostBuildOf(const InstallTrial::LostBuild& build) {
    return {{"module", build.module}, {"kind", build.kind}};
}

QJsonObject causeOf(const Finding& finding) {
    return {{"rule", finding.rule}, {"title", finding.title.text()}, {"package", finding.package}};
}

QJsonObject buildOf(const AdvisedBuild& build) {
    return {{"framework", build.framework},
            {"platform", build.platform},
            {"uses_gpu", build.usesGpu()},
            {"python", build.python.toString()},
            {"requirements", arrayOf(build.request.requirements)},
            {"index", build.request.index},
            {"notes", arrayOf(textsOf(build.notes))},
            {"commands", QJsonObject{{"pip", arrayOf(build.withPip.lines())},
                                     {"uv", arrayOf(build.withUv.lines())},
                                     {"conda", arrayOf(build.withConda.lines())}}}};
}

} // namespace

QJsonObject jsonOf(const InstallTrial& trial) {
    return {{"environment", trial.environment},
            {"breaks", trial.breaksSomething()},
            {"packages", arrayOf(trial.packages, packageOf)},
            {"stops_working", arrayOf(trial.stopped, failureOf)},
            {"starts_working", arrayOf(trial.started)},
            {"new_and_failing", arrayOf(trial.stillborn, failureOf)},
            {"unchecked", arrayOf(trial.unchecked)},
            {"lost_builds", arrayOf(trial.lostBuilds, lostBuildOf)},
            {"causes", arrayOf(trial.causes, causeOf)},
            {"conflicts", arrayOf(textsOf(trial.conflicts))},
            {"safe_commands", arrayOf(trial.safeCommands.lines())},
            {"safe_packages", arrayOf(trial.safePackages, packageOf)}};
}

QJsonObject jsonOf(const BuildAdvice& advice) {
    return {{"python", advice.python.toString()},
            {"tables_date", advice.tablesDate.toString(Qt::ISODate)},
            {"may_be_out_of_date", arrayOf(textsOf(advice.doubts))},
            {"builds", arrayOf(advice.builds, buildOf)}};
}

} // namespace envscope
