#include "ui/known_good.h"

#include "core/repair/going_back.h"
#include "core/report/export.h"
#include "core/report/saved_scan.h"

#include <QDir>

#include <algorithm>

namespace envscope::ui {
namespace {

const EnvironmentReport* reportIn(const Scan* good, const Scan& now, const QString& environment) {
    if (good == nullptr || good->machineLabel != now.machineLabel)
        return nullptr;
    const auto found = std::ranges::find(good->environments, environment,
                                         [](const EnvironmentReport& each) { return each.environment.path; });
    return found == good->environments.end() ? nullptr : &*found;
}

std::shared_ptr<const Scan> readIfThere(const QString& file) {
    return QFileInfo::exists(file) ? std::make_shared<const Scan>(readSavedScan(file)) : nullptr;
}

Scan goodPartOf(const Scan& now, const Machine& machine, const Scan* earlier) {
    Scan good = now;
    for (EnvironmentReport& report : good.environments)
        recordOrigins(machine, report.environment);
    good = redacted(good, Names::Kept);
    std::erase_if(good.environments,
                  [](const EnvironmentReport& each) { return each.isBroken() || each.isUnfinished; });
    if (good.environments.empty())
        throw InputError(Message::tr("No environment works, so nothing was marked as known good."));
    for (size_t index = 0; earlier != nullptr && earlier->machineLabel == now.machineLabel &&
                           index < earlier->environments.size();
         ++index) {
        if (const EnvironmentReport& old = earlier->environments[index];
            reportIn(&good, now, old.environment.path) == nullptr)
            good.environments.push_back(old);
    }
    return good;
}

} // namespace

KnownGood::KnownGood(QString file) : file_(std::move(file)) {
    job_.start([file = file_](const Job::Link&) { return readIfThere(file); },
               [this](const std::shared_ptr<const Scan>& scan) {
                   scan_ = scan;
                   if (scan)
                       emit changed();
               },
               [this](const QString& message) { emit told(message); });
}

const EnvironmentReport* KnownGood::reportOf(const Scan& now, const QString& environment) const {
    return now.saved ? nullptr : reportIn(scan_.get(), now, environment);
}

void KnownGood::mark(const Scan& now, const MachineOpener& open) {
    job_.start(
        [file = file_, now, open, earlier = scan_](const Job::Link&) {
            auto good = std::make_shared<const Scan>(goodPartOf(now, *open(), earlier.get()));
            QDir().mkpath(QFileInfo(file).path());
            saveReport(file, *good, Format::Json, false);
            return good;
        },
        [this](const std::shared_ptr<const Scan>& good) {
            scan_ = good;
            emit changed();
            emit told(tr("The environments that work are marked as known good. If one breaks, its page shows "
                         "what has changed since."));
        },
        [this](const QString& message) { emit told(message); });
}

} // namespace envscope::ui
