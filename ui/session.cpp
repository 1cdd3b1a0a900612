#include "ui/session.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"

#include <algorithm>

#include <QElapsedTimer>
#include <QFileInfo>

namespace envscope::ui {
namespace {

/// Results that arrive together are shown together, or a hundred environments would mean a hundred redraws.
constexpr std::chrono::milliseconds publishInterval{150};

/// `|` cannot be in a Windows path.
QString dismissalKey(const QString& environment, const Finding& warning) {
    return ospath::key(QStringList{environment, warning.rule, warning.culprit}.join(u'|'));
}

} // namespace

Session::Session(MachineOpener opener, ScanRequest request, QString settingsFile)
    : opener_(std::move(opener)), request_(std::move(request)), settingsFile_(std::move(settingsFile)),
      preferences_(Preferences::read(settingsFile_)),
      knownGood_(QFileInfo(settingsFile_).path() + "/known-good.json") {
    connect(&knownGood_, &KnownGood::changed, this, &Session::publish);
    connect(&knownGood_, &KnownGood::told, this, &Session::troubled);
    writer_.setMaxThreadCount(1);
    publishSoon_.setSingleShot(true);
    publishSoon_.setInterval(publishInterval);
    connect(&publishSoon_, &QTimer::timeout, this, &Session::publish);
}

ScanRequest Session::request() const {
    ScanRequest request = request_;
    request.addedFolders = preferences_.addedFolders;
    return request;
}

std::optional<double> Session::deepProgress() const {
    if (counts_.isEmpty() || latest_.environments.empty())
        return std::nullopt;
    double done = 0;
    for (const EnvironmentReport& report : latest_.environments) {
        const ModuleCount count = counts_.value(report.environment.path);
        if (!report.isUnfinished)
            done += 1;
        else if (count.total > 0)
            done += static_cast<double>(count.done) / count.total;
    }
    return done / static_cast<double>(latest_.environments.size());
}

QString Session::activityIn(const EnvironmentReport& report) const {
    if (!isScanning_ || !report.isUnfinished)
        return {};
    const ModuleCount count = counts_.value(report.environment.path);
    if (count.total == 0)
        return tr("Checking imports…");
    return tr("Checking imports: %1 of %2").arg(count.done).arg(count.total);
}

ScanPtr Session::wholeScan() const {
    return std::make_shared<const Scan>(latest_);
}

MachineOpener Session::opener() const {
    if (!isSaved())
        return opener_;
    return []() -> std::unique_ptr<Machine> {
        throw InputError(Message::tr(
            "A saved scan is showing, and this needs the machine itself. Close the saved scan first."));
    };
}

void Session::showSaved(const Scan& scan, const QString& name) {
    job_.drop();
    latest_ = scan;
    savedName_ = name;
    isScanning_ = false;
    failure_.clear();
    publish();
}

void Session::rescan() {
    if (isSaved())
        latest_.machineLabel.clear();
    latest_ = {.machineLabel = latest_.machineLabel};
    isScanning_ = true;
    counts_.clear();
    failure_.clear();

    const auto begin = [this](const Scan& empty) { latest_ = empty; };
    const auto add = [this](const EnvironmentReport& report) { take(report); };
    const auto count = [this](const QString& environment, int done, int total) {
        counts_.insert(environment, {done, total});
        emit progressed(environment);
    };
    const auto reach = [this](const QString& folder) { emit searching(folder); };
    const auto end = [this](const Scan& scan, const QString& failure) {
        latest_ = scan;
        failure_ = failure;
        isScanning_ = false;
        publish();
    };
    job_.start(
        [open = opener_, request = request(), begin, add, reach, count](const Job::Link& link) {
            return runScan(*open(), request, link.cancelled,
                           {link.onUiThread(begin), link.onUiThread(add), link.onUiThread(reach),
                            link.onUiThread(count)});
        },
        [end](const Scan& scan) { end(scan, {}); }, [end](const QString& message) { end({}, message); });
    publish();
}

void Session::take(const EnvironmentReport& report) {
    const auto known = std::ranges::find(latest_.environments, report.environment.path,
                                         [](const EnvironmentReport& each) { return each.environment.path; });
    if (known == latest_.environments.end())
        latest_.environments.push_back(report);
    else
        *known = report;
    if (!publishSoon_.isActive())
        publishSoon_.start();
}

void Session::publish() {
    QElapsedTimer timer;
    timer.start();
    publishSoon_.stop();
    Scan shown = latest_;
    for (EnvironmentReport& report : shown.environments) {
        std::erase_if(report.findings, [&](const Finding& finding) {
            return finding.severity == Severity::Warning && !isSaved() &&
                   preferences_.dismissed.contains(dismissalKey(report.environment.path, finding));
        });
    }
    sortByUrgency(shown.environments);
    shown_ = std::make_shared<const Scan>(std::move(shown));
    emit changed();
    // A large scan is slow to show, and the window must stay free for its user most of the time.
    publishSoon_.setInterval(std::max(publishInterval, std::chrono::milliseconds(timer.elapsed() * 5)));
}

void Session::switchMachine(MachineOpener opener) {
    opener_ = std::move(opener);
    request_.environments.clear();
    latest_ = {};
    rescan();
}

void Session::addFolder(const QString& localFolder) {
    if (!preferences_.addedFolders.contains(localFolder))
        preferences_.addedFolders.append(localFolder);
    // Asking for one more place is asking for a search, even if the window was started on one environment.
    request_.environments.clear();
    save();
    rescan();
}

void Session::forgetFolder(const QString& localFolder) {
    preferences_.addedFolders.removeAll(localFolder);
    save();
    rescan();
}

void Session::dismiss(const QString& environment, const Finding& warning) {
    preferences_.dismissed.append(dismissalKey(environment, warning));
    save();
    publish();
}

int Session::dismissedCount(const QString& environment) const {
    int count = 0;
    for (const EnvironmentReport& report : latest_.environments) {
        for (const Finding& finding : report.findings) {
            if (report.environment.path == environment && finding.severity == Severity::Warning &&
                !isSaved() && preferences_.dismissed.contains(dismissalKey(environment, finding)))
                ++count;
        }
    }
    return count;
}

void Session::restoreDismissed(const QString& environment) {
    preferences_.dismissed.removeIf(
        [&](const QString& key) { return key.startsWith(ospath::key(environment) + u'|'); });
    save();
    publish();
}

void Session::save() {
    writer_.start([this, preferences = preferences_, file = settingsFile_] {
        if (!preferences.write(file))
            emit troubled(tr("%1 could not be written, so this choice will not be remembered.").arg(file));
    });
}

void Session::finish(const QByteArray& windowGeometry) {
    job_.drop();
    preferences_.windowGeometry = windowGeometry;
    save();
    writer_.waitForDone();
}

} // namespace envscope::ui
