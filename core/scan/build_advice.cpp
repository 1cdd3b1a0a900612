#include "core/scan/build_advice.h"

#include "core/base/input_error.h"
#include "core/knowledge/advised_builds.h"
#include "core/knowledge/tables.h"
#include "core/managers/setup_commands.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

/// conda-forge's own builds are made for other cards and drivers than the tables tell of.
void addCommands(Os os, AdvisedBuild& build) {
    const QString name = build.framework;
    build.withPip.list = {setup::installWithPip({"python"}, build.request)};
    build.withUv.list = {setup::installWithUv({}, build.request)};
    build.withConda.list = {setup::makeWithConda("conda", name, {"python=" + build.python.toString(), "pip"}),
                            setup::installWithPip({"conda", "run", "--name", name, "python"}, build.request)};
    for (Commands* commands : {&build.withPip, &build.withUv, &build.withConda})
        commands->isForSh = os.isLinux();
}

} // namespace

QVersionNumber readPythonSeries(const QString& text) {
    static const QRegularExpression version(R"(\A\s*(?:3\.\d{1,2}(?:\.\d{1,2})?)?\s*\z)");
    if (!text.contains(version))
        throw InputError(Message::tr("\"%1\" is not a version of Python, such as 3.12.").arg(as::text(text)));
    return seriesOf(text.trimmed());
}

std::vector<const Environment*> basePythonsIn(const Scan& scan) {
    std::vector<const Environment*> bases;
    for (const EnvironmentReport& report : scan.environments) {
        const Environment& each = report.environment;
        if (!each.isVirtual() && each.partOf.isEmpty() && each.defect.kind == Defect::Kind::None &&
            each.kind != EnvironmentKind::Embedded && each.architecture != Architecture::X86 &&
            !each.isFreeThreaded && each.pythonIsAtLeast(3, 6) && report.startup.verdict != Verdict::Fails)
            bases.push_back(&each);
    }
    std::ranges::stable_sort(bases, std::greater{}, &Environment::python);
    std::ranges::stable_sort(bases, {}, &Environment::baseIsConda);
    return bases;
}

QVersionNumber bestPythonFor(const QStringList& frameworks, const Scan& scan) {
    QVersionNumber best;
    qsizetype mostServed = -1;
    for (const Environment* base : basePythonsIn(scan)) {
        const QVersionNumber series = seriesOf(base->pythonSeries());
        const auto serves = [&](const QString& name) {
            return adviseBuild(name, scan.inventory, series).python == series;
        };
        const qsizetype served = std::ranges::count_if(frameworks, serves);
        if (served > mostServed && (frameworks.isEmpty() || serves(frameworks.first()))) {
            best = series;
            mostServed = served;
        }
    }
    if (!best.isNull())
        return best;
    return frameworks.isEmpty() ? usualPython()
                                : adviseBuild(frameworks.first(), scan.inventory, usualPython()).python;
}

BuildAdvice adviseBuilds(const Scan& scan, const QVersionNumber& python, QDate today) {
    BuildAdvice advice{.inventory = scan.inventory,
                       .python = python.isNull() ? bestPythonFor(advisedFrameworks(), scan) : python,
                       .tablesDate = dateOfAdvice(),
                       .doubts = doubtsAboutAdvice(scan.inventory, today)};
    for (const QString& framework : advisedFrameworks()) {
        advice.builds.push_back(adviseBuild(framework, scan.inventory, advice.python));
        addCommands(scan.inventory.os, advice.builds.back());
    }
    return advice;
}

} // namespace envscope
