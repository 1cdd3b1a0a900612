#pragma once

#include "core/scan_result.h"

#include <QObject>
#include <QThreadPool>

namespace envscope::ui {

using ScanPtr = std::shared_ptr<const Scan>;

/// Runs scans off the UI thread. A newer one cancels the older, whose result is dropped.
class ScanJob : public QObject {
    Q_OBJECT

public:
    /// May throw. It runs on another thread, so it must own what it uses.
    using Work = std::function<Scan(const std::atomic_bool& cancelled)>;

    ScanJob() = default;
    ~ScanJob() override;
    Q_DISABLE_COPY_MOVE(ScanJob)

    void start(const Work& work);
    /// The scan still finishes, with what it has.
    void cancel();

signals:
    void finished(const envscope::ui::ScanPtr& scan);
    void failed(const QString& message);

private:
    std::shared_ptr<std::atomic_bool> cancelled_ = std::make_shared<std::atomic_bool>();
    QThreadPool pool_;
};

} // namespace envscope::ui
