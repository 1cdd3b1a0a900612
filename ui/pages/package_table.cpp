#include "ui/pages/package_table.h"

#include "core/model/imports.h"
#include "core/report/change_wording.h"

#include <algorithm>

namespace envscope::ui {
namespace {

using Facts = QHash<QString, PackageFacts>;

std::vector<Table::Column> columns() {
    return {{PackageTable::tr("Package"), 24},     {PackageTable::tr("Version"), 15},
            {PackageTable::tr("Environment"), 22}, {PackageTable::tr("Verdict"), 20},
            {PackageTable::tr("Source"), 12},      {PackageTable::tr("Size"), 11},
            {PackageTable::tr("Requires")},        {PackageTable::tr("Required by")}};
}

TableCell verdictOn(const Package& package, const QStringList& modules, const EnvironmentReport& report,
                    const QHash<QString, const ImportResult*>& imports) {
    const auto blame = std::ranges::find_if(report.findings, [&](const Finding& each) {
        return each.package == package.name && each.severity != Severity::Note;
    });
    TableCell cell{PackageTable::tr("Not checked"), LinkStatus::NotNeeded};
    for (const QString& module : modules) {
        if (const ImportResult* import = imports.value(module);
            import != nullptr && markOf(*import) > cell.mark)
            cell = {wording::outcomeOf(*import), markOf(*import), 0, wording::describe(*import)};
    }
    if (blame != report.findings.end() && markOf(blame->severity) >= cell.mark)
        cell = {label(markOf(blame->severity)), markOf(blame->severity), 0, blame->title.text()};
    cell.rank = -static_cast<int>(cell.mark.value_or(LinkStatus::NotNeeded));
    return cell;
}

qint64 rankOf(const QString& version) {
    constexpr qint64 base = 100'000;
    const QVersionNumber number = QVersionNumber::fromString(version);
    return (std::min<qint64>(number.majorVersion(), base) * base + number.minorVersion()) * base +
           number.microVersion();
}

void addRows(const EnvironmentReport& report, const Facts& all, std::vector<TableRow>& rows) {
    const Environment& environment = report.environment;
    const TableCell place{.text = wording::shortName(environment), .description = environment.path};
    QHash<QString, const ImportResult*> imports;
    for (const ImportResult& import : report.imports)
        imports.insert(import.module, &import);
    for (const Package& package : environment.packages) {
        const PackageFacts facts =
            all.value(package.metadata, {.source = package.isConda ? "conda" : "",
                                         .modules = {QString(package.name).replace(u'-', u'_')}});
        rows.push_back(
            {environment.path + u'\n' + package.name,
             {{package.name},
              {.text = package.version, .rank = rankOf(package.version)},
              place,
              verdictOn(package, facts.modules, report, imports),
              {facts.source},
              {.text = facts.bytes > 0 ? wording::sizeText(facts.bytes) : QString(), .rank = facts.bytes},
              {facts.required.join(", ")},
              {facts.requiredBy.join(", ")}},
             (QStringList{package.name, package.version} + facts.modules).join(u' ').toLower()});
    }
}

/// With no machine, they have only what the scan holds.
std::vector<TableRow> rowsOf(const Scan& scan, const EnvironmentReport* only, const Machine* machine,
                             const std::atomic_bool& cancelled) {
    std::vector<TableRow> rows;
    for (const EnvironmentReport& report : scan.environments) {
        if ((only != nullptr && &report != only) || cancelled)
            continue;
        addRows(report, machine != nullptr ? readPackageFacts(*machine, report.environment) : Facts(), rows);
        if (machine != nullptr)
            machine->disk().release(report.environment.path);
    }
    return rows;
}

} // namespace

PackageTable::PackageTable(Session& session, Span span)
    : Table(tr("Packages"), columns()), session_(session) {
    constexpr int environmentColumn = 2;
    setObjectName("packages");
    setColumnHidden(environmentColumn, span == Span::OneEnvironment);
    sortByColumn(0, Qt::AscendingOrder);
}

void PackageTable::setScan(const ScanPtr& scan, const EnvironmentReport* only) {
    scan_ = scan;
    only_ = only;
    isStale_ = true;
    if (isVisible())
        fill();
}

void PackageTable::showEvent(QShowEvent* event) {
    Table::showEvent(event);
    if (isStale_)
        fill();
}

void PackageTable::fill() {
    isStale_ = false;
    job_.drop();
    setRows(rowsOf(*scan_, only_, nullptr, false));
    if (scan_->saved || (only_ == nullptr && session_.isScanning()))
        return;
    job_.start([open = session_.opener(), scan = scan_, only = only_](
                   const Job::Link& link) { return rowsOf(*scan, only, open().get(), link.cancelled); },
               [this](const std::vector<TableRow>& rows) { setRows(rows); },
               // The rows then stay as the scan has them.
               [](const QString&) {});
}

} // namespace envscope::ui
