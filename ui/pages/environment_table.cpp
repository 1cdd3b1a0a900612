#include "ui/pages/environment_table.h"

#include "core/base/ospath.h"
#include "core/model/imports.h"
#include "core/report/change_wording.h"
#include "core/report/plain_answers.h"
#include "core/scan/package_facts.h"

#include <QElapsedTimer>

namespace envscope::ui {
namespace {

std::vector<Table::Column> columns() {
    return {{EnvironmentTable::tr("Environment"), 22},          {EnvironmentTable::tr("Does it work?"), 22},
            {EnvironmentTable::tr("Will it use the GPU?"), 22}, {EnvironmentTable::tr("Why")},
            {EnvironmentTable::tr("What to press"), 15},        {EnvironmentTable::tr("Size"), 10}};
}

TableCell cellOf(const PlainAnswer& answer) {
    return {answer.brief, answer.mark, -static_cast<int>(answer.mark), answer.sentence};
}

/// With the folder above it, where two have one name.
QString nameAmong(const Environment& environment, const QHash<QString, int>& nameCounts) {
    QString name = wording::shortName(environment);
    if (nameCounts.value(name) < 2)
        return name;
    QString above = ospath::parent(environment.path);
    if (name != ospath::name(environment.path))
        above = ospath::parent(above);
    return name + " (" + (ospath::name(above).isEmpty() ? above : ospath::name(above)) + u')';
}

/// The cause if there is one, and otherwise what it is.
QString gistOf(const EnvironmentReport& report) {
    if (const Finding* finding = leadingFindingOf(report))
        return finding->title.text();
    if (report.startup.verdict == Verdict::Unknown)
        return report.startup.reason.text();
    QStringList parts;
    for (const ImportResult& import : report.imports) {
        if (isProminent(report, import))
            parts.append(wording::describe(import));
    }
    return parts.isEmpty() ? wording::describe(report.environment) : parts.join("; ");
}

} // namespace

QString wordsOf(const EnvironmentReport& report) {
    const Environment& environment = report.environment;
    QStringList words{wording::factsOf(environment), wording::label(wording::statusOf(report))};
    for (const ImportResult& import : report.imports)
        words.append(isProminent(report, import) ? wording::describe(import) : import.module);
    std::ranges::transform(environment.packages, std::back_inserter(words), &Package::name);
    for (const Finding& finding : report.findings)
        words << finding.title.text() << finding.rule;
    return words.join(u'\n').toLower();
}

EnvironmentTable::EnvironmentTable(Session& session)
    : Table(tr("Environments"), columns()), session_(session) {
    constexpr int mostRows = 12;
    setObjectName("environments");
    fitTo(mostRows);
    connect(&session, &Session::changed, this, [this] {
        measureRooms();
        fill();
    });
}

void EnvironmentTable::fill() {
    const ScanPtr scan = session_.scan();
    QSet<const EnvironmentReport*> sharing;
    for (const SharedCause& cause : sharedCausesOf(*scan))
        sharing.unite({cause.environments.begin(), cause.environments.end()});
    QHash<QString, int> nameCounts;
    for (const EnvironmentReport& report : scan->environments)
        ++nameCounts[wording::shortName(report.environment)];
    std::vector<TableRow> rows;
    for (const EnvironmentReport& report : scan->environments) {
        const Environment& environment = report.environment;
        const Finding* finding = leadingFindingOf(report);
        const QString action = finding != nullptr ? tr("Show the fix") : tr("Details");
        const qint64 room = rooms_.value(environment.path);
        rows.push_back(
            {environment.path,
             {{.text = nameAmong(environment, nameCounts), .description = wording::factsOf(environment)},
              cellOf(worksAnswerOf(report)),
              cellOf(gpuAnswerOf(report, scan->inventory)),
              {.text = sharing.contains(&report) ? tr("The shared cause above") : gistOf(report),
               .description = gistOf(report)},
              {.text = action, .isLink = true},
              {.text = room > 0 ? wording::sizeText(room) : QString(), .rank = room}},
             wordsOf(report)});
    }
    setRows(std::move(rows));
}

/// It takes a look at every file, so it waits until the scan is done.
void EnvironmentTable::measureRooms() {
    measuring_.drop();
    if (session_.isSaved())
        rooms_.clear();
    if (session_.isScanning() || session_.isSaved() || session_.scan()->environments.empty())
        return;
    const auto show = [this](const QHash<QString, qint64>& rooms) {
        rooms_.insert(rooms);
        fill();
    };
    measuring_.start(
        [open = session_.opener(), scan = session_.scan(), show](const Job::Link& link) {
            constexpr qint64 pauseMs = 1000;
            const std::unique_ptr<Machine> machine = open();
            QHash<QString, qint64> rooms;
            QElapsedTimer sinceShown;
            sinceShown.start();
            for (const EnvironmentReport& report : scan->environments) {
                rooms.insert(report.environment.path,
                             roomTakenBy(*machine, report.environment, link.cancelled));
                if (sinceShown.hasExpired(pauseMs)) {
                    link.onUiThread(show)(rooms);
                    sinceShown.start();
                }
            }
            return rooms;
        },
        show, [](const QString&) {});
}

} // namespace envscope::ui
