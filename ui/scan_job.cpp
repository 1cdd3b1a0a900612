#include "ui/scan_job.h"

namespace envscope::ui {

ScanJob::~ScanJob() {
    cancel();
}

void ScanJob::cancel() {
    *cancelled_ = true;
}

void ScanJob::start(const Work& work) {
    cancel();
    cancelled_ = std::make_shared<std::atomic_bool>();
    pool_.start([this, work, cancelled = cancelled_] {
        ScanPtr scan;
        QString problem;
        try {
            scan = std::make_shared<const Scan>(work(*cancelled));
        } catch (const std::exception& error) {
            problem = QString::fromUtf8(error.what());
        }
        QMetaObject::invokeMethod(this, [this, cancelled, scan, problem] {
            if (cancelled != cancelled_)
                return;
            if (scan)
                emit finished(scan);
            else
                emit failed(problem);
        });
    });
}

} // namespace envscope::ui
