#include "core/report/comparison.h"

#include "core/base/ospath.h"
#include "core/model/imports.h"
#include "core/report/export.h"
#include "core/report/support_facts.h"
#include "core/report/text.h"
#include "core/report/wording.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace envscope {
namespace {

using Kind = Difference::Kind;

struct Fact {
    QString value;
    /// Its absence on the other side follows from a package's version, and would only be noise.
    bool needsCounterpart = false;
};

/// All that is compared of one machine, or of one environment.
using Facts = std::map<std::pair<Kind, QString>, Fact>;

void add(Facts& facts, Kind kind, const QString& name, const QString& value) {
    QString& known = facts[{kind, name}].value;
    if (known.split(u'\n').contains(value))
        return;
    if (!known.isEmpty())
        known += u'\n';
    known += value;
}

/// The same environment lies elsewhere on another computer.
QString placeless(const QString& path, const Environment& environment) {
    if (ospath::isInside(path, environment.path))
        return "<environment>" + path.mid(environment.path.size());
    if (ospath::isInside(path, environment.base))
        return "<base>" + path.mid(environment.base.size());
    return path;
}

QString winnerOf(const Request& request, const Environment& environment) {
    if (request.path.isEmpty())
        return Text::tr("not found");
    return placeless(request.path, environment);
}

QString versionAndBuild(const Package& package) {
    if (!package.isConda)
        return package.version;
    return wording::withRemark(package.version, "conda " + package.build);
}

void addCauses(Facts& facts, const std::vector<Finding>& findings, const Environment& environment) {
    for (const Finding& finding : findings) {
        if (finding.severity != Severity::Note)
            add(facts, Kind::Cause, finding.title.text(), placeless(finding.culprit, environment));
    }
}

void addDlls(Facts& facts, const EnvironmentReport& report, const QHash<QString, QVersionNumber>& versions) {
    for (const ImportResult& import : report.imports) {
        for (const Load& load : import.loads) {
            for (const Request& request : load.requests) {
                if ((!load.succeeded && !load.doesHarm()) || request.binding == Binding::ApiSet ||
                    request.binding == Binding::Assumed || request.kind == RequestKind::Delayed)
                    continue;
                const QString value = wording::withRemark(winnerOf(request, report.environment),
                                                          versions.value(request.path).toString());
                const QString name = ospath::key(ospath::name(request.name));
                add(facts, Kind::Dll, name, value);
                facts[{Kind::Dll, name}].needsCounterpart = request.problem == Problem::None;
            }
        }
    }
}

Facts factsOf(const EnvironmentReport& report, const Inventory& inventory) {
    const Environment& environment = report.environment;
    QHash<QString, QVersionNumber> versions;
    for (const MsvcRuntime& runtime : inventory.msvcRuntimes)
        versions.insert(runtime.path, runtime.version);
    for (const LibraryCopy& cudnn : inventory.cudnn)
        versions.insert(cudnn.path, cudnn.version);

    Facts facts;
    addCauses(facts, report.findings, environment);
    addDlls(facts, report, versions);
    for (const ImportResult& import : report.imports) {
        const QString name = "import " + import.module;
        add(facts, Kind::Verdict, name, wording::outcomeOf(import));
        facts[{Kind::Verdict, name}].needsCounterpart = !isProminent(report, import) && !isFailure(import);
    }
    add(facts, Kind::Python, "Python", wording::describe(environment));
    for (const Package& package : environment.packages)
        add(facts, Kind::Package, package.name, versionAndBuild(package));
    return facts;
}

Facts factsOf(const Scan& scan) {
    const Inventory& inventory = scan.inventory;
    Facts facts;
    addCauses(facts, scan.findings, {});
    add(facts, Kind::Driver, Text::tr("NVIDIA driver"), inventory.nvidia.value_or(NvidiaDriver()).version);
    for (const Gpu& gpu : inventory.gpus())
        add(facts, Kind::Driver, Text::tr("GPU"), gpu.name);
    add(facts, Kind::Component, Text::tr("System"), describeSystem(scan));
    for (const CudaToolkit& toolkit : inventory.cudaToolkits)
        add(facts, Kind::Component, Text::tr("CUDA toolkit %1").arg(toolkit.version.toString()),
            toolkit.path);
    for (const LibraryCopy& cudnn : inventory.cudnn) {
        if (cudnn.environment.isEmpty())
            add(facts, Kind::Component, "cuDNN " + cudnn.version.toString(), cudnn.path);
    }
    for (const MsvcRedistributable& each : inventory.msvcRedistributables)
        add(facts, Kind::Component, Text::tr("Visual C++ redistributable, %1").arg(each.architecture),
            each.version.toString());
    for (const MsvcToolset& toolset : inventory.msvcToolsets)
        add(facts, Kind::Component, Text::tr("Visual C++ compiler"), toolset.version.toString());
    for (auto item = scan.facts.variables.begin(); item != scan.facts.variables.end(); ++item)
        add(facts, Kind::Variable, item.key(), item->isEmpty() ? Text::tr("(empty)") : item.value());
    return facts;
}

/// Of two long lists of folders, only the entries that one lacks; or all, if only their order differs.
void narrowLists(Difference& difference) {
    static const QRegularExpression separator(R"(;|(?<!\b[A-Za-z]):(?=/))");
    const QStringList first = difference.first.split(separator, Qt::SkipEmptyParts);
    const QStringList second = difference.second.split(separator, Qt::SkipEmptyParts);
    if (first.size() < 2 && second.size() < 2)
        return;
    const auto lacking = [](QStringList list, const QStringList& other) {
        list.removeIf([&](const QString& entry) { return other.contains(entry, Qt::CaseInsensitive); });
        return list.join(u'\n');
    };
    difference.first = lacking(first, second);
    difference.second = lacking(second, first);
    if (difference.first.isEmpty() && difference.second.isEmpty()) {
        difference.first = first.join(u'\n');
        difference.second = second.join(u'\n');
    }
}

void addDifferences(std::vector<Difference>& all, const QString& environment, Facts first, Facts second) {
    for (const auto& [key, fact] : second)
        first.try_emplace(key);
    for (const auto& [key, before] : first) {
        const Fact& after = second[key];
        const bool isOneSided = before.value.isEmpty() || after.value.isEmpty();
        if (ospath::same(before.value, after.value) ||
            (isOneSided && (before.needsCounterpart || after.needsCounterpart)))
            continue;
        all.push_back({key.first, environment, key.second, before.value, after.value});
        if (key.first == Kind::Variable)
            narrowLists(all.back());
    }
}

/// A quick scan says nothing of what only a full one sees.
Facts factsBeside(const EnvironmentReport& other, const EnvironmentReport& report,
                  const Inventory& inventory) {
    if (other.depth == report.depth)
        return factsOf(report, inventory);
    return factsOf(prominentPartOf(report), inventory);
}

using Reports = std::vector<const EnvironmentReport*>;

Reports reportsOf(const Scan& scan) {
    Reports reports;
    for (const EnvironmentReport& report : scan.environments)
        reports.push_back(&report);
    return reports;
}

/// Takes out of both lists each two that alone have some key, which must not be empty.
void pairBy(const std::function<QString(const EnvironmentReport&)>& keyOf, Reports& first, Reports& second,
            std::vector<std::pair<const EnvironmentReport*, const EnvironmentReport*>>& pairs) {
    QMap<QString, std::pair<Reports, Reports>> byKey;
    for (const EnvironmentReport* report : first)
        byKey[keyOf(*report)].first.push_back(report);
    for (const EnvironmentReport* report : second)
        byKey[keyOf(*report)].second.push_back(report);
    byKey.remove({});
    for (const auto& [ones, others] : std::as_const(byKey)) {
        if (ones.size() != 1 || others.size() != 1)
            continue;
        pairs.emplace_back(ones.front(), others.front());
        std::erase(first, ones.front());
        std::erase(second, others.front());
    }
}

Scan withoutNames(const Scan& scan, const std::optional<EnvironmentPair>& only,
                  QString EnvironmentPair::* side) {
    if (!only)
        return redacted(scan, Names::Hidden);
    return redacted(limitedTo(scan, (*only).*side), Names::Hidden);
}

} // namespace

std::vector<Difference> compareScans(const Scan& first, const Scan& second,
                                     const std::optional<EnvironmentPair>& only) {
    const Scan before = withoutNames(first, only, &EnvironmentPair::first);
    const Scan after = withoutNames(second, only, &EnvironmentPair::second);
    Reports ones = reportsOf(before);
    Reports others = reportsOf(after);
    std::vector<std::pair<const EnvironmentReport*, const EnvironmentReport*>> pairs;
    pairBy([](const auto& report) { return ospath::key(report.environment.path); }, ones, others, pairs);
    pairBy([](const auto& report) { return wording::shortName(report.environment).toLower(); }, ones, others,
           pairs);
    pairBy([&](const auto& report) { return hasProminentImport(report) || only ? "last" : ""; }, ones, others,
           pairs);
    pairBy(
        [](const auto& report) { return report.imports.empty() || hasProminentImport(report) ? "" : "last"; },
        ones, others, pairs);

    std::vector<Difference> all;
    for (const auto& [one, other] : pairs) {
        const QStringList paths = ospath::unique({one->environment.path, other->environment.path});
        addDifferences(all, paths.join(" -> "), factsBeside(*other, *one, before.inventory),
                       factsBeside(*one, *other, after.inventory));
    }
    addDifferences(all, {}, factsOf(before), factsOf(after));
    for (const EnvironmentReport* report : ones)
        all.push_back(
            {Kind::Environment, {}, report->environment.path, wording::label(wording::statusOf(*report))});
    for (const EnvironmentReport* report : others)
        all.push_back({Kind::Environment,
                       {},
                       report->environment.path,
                       {},
                       wording::label(wording::statusOf(*report))});
    std::ranges::stable_sort(all, {}, &Difference::kind);
    return all;
}

} // namespace envscope
