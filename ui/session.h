#pragma once

#include "core/scan/scan.h"
#include "ui/job.h"
#include "ui/known_good.h"
#include "ui/preferences.h"

#include <QTimer>

namespace envscope::ui {

using ScanPtr = std::shared_ptr<const Scan>;
using envscope::MachineOpener;

/// The machine being looked at, its latest scan, and the user's preferences.
class Session : public QObject {
    Q_OBJECT

public:
    /// Reads `settingsFile` at once, as the window cannot be sized without it.
    Session(MachineOpener opener, ScanRequest request, QString settingsFile);

    /// Never null. It grows while a scan runs, and holds no dismissed warning.
    ScanPtr scan() const { return shown_; }
    bool isScanning() const { return isScanning_; }
    /// How much of the deep passes is done, from 0 to 1; nothing until they have begun.
    std::optional<double> deepProgress() const;
    /// Such as "Checking imports: 40 of 200"; empty unless this environment's deep pass is to come or runs.
    QString activityIn(const EnvironmentReport& report) const;
    /// Why the last scan could not run; empty if it could.
    QString failure() const { return failure_; }
    /// With the dismissed warnings, as support should see it.
    ScanPtr wholeScan() const;
    bool isSaved() const { return latest_.saved.has_value(); }
    QString savedName() const { return savedName_; }
    /// While a saved scan shows, it only throws.
    MachineOpener opener() const;
    ScanRequest request() const;
    const Preferences& preferences() const { return preferences_; }
    KnownGood& knownGood() { return knownGood_; }

    /// Also leaves a saved scan.
    void rescan();
    void showSaved(const Scan& scan, const QString& name);
    void cancel() { job_.cancel(); }
    void switchMachine(MachineOpener opener);
    void addFolder(const QString& localFolder);
    void forgetFolder(const QString& localFolder);

    void dismiss(const QString& environment, const Finding& warning);
    int dismissedCount(const QString& environment) const;
    void restoreDismissed(const QString& environment);

    /// Returns once the preferences are on the disk; for when the window has gone.
    void finish(const QByteArray& windowGeometry);

signals:
    void changed();
    void searching(const QString& folder);
    /// A deep pass has gone further. The scan is as it was.
    void progressed(const QString& environment);
    void troubled(const QString& message);

private:
    struct ModuleCount {
        int done = 0;
        int total = 0;
    };

    void take(const EnvironmentReport& report);
    void publish();
    void save();

    MachineOpener opener_;
    ScanRequest request_;
    QString settingsFile_;
    Preferences preferences_;
    KnownGood knownGood_;
    Scan latest_;
    ScanPtr shown_ = std::make_shared<const Scan>();
    QHash<QString, ModuleCount> counts_;
    bool isScanning_ = false;
    QString failure_;
    QString savedName_;
    QTimer publishSoon_;
    Job job_;
    /// One thread, so that writes keep their order.
    QThreadPool writer_;
};

} // namespace envscope::ui
