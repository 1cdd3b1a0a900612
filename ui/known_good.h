#pragma once

#include "core/machine/machine.h"
#include "core/model/scan.h"
#include "ui/job.h"

namespace envscope::ui {

/// The scan that the user has marked as known good, kept as a saved scan.
class KnownGood : public QObject {
    Q_OBJECT

public:
    explicit KnownGood(QString file);

    /// Null until it is read, and if there is none.
    std::shared_ptr<const Scan> scan() const { return scan_; }
    /// Null unless that environment of this scan's machine worked then.
    const EnvironmentReport* reportOf(const Scan& now, const QString& environment) const;
    /// An environment that is broken now keeps its earlier record.
    void mark(const Scan& now, const MachineOpener& open);

signals:
    void changed();
    void told(const QString& message);

private:
    QString file_;
    std::shared_ptr<const Scan> scan_;
    Job job_;
};

} // namespace envscope::ui
