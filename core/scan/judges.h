#pragma once

#include "core/inventory/editors.h"
#include "core/scan/judge.h"

#include <QThreadPool>

namespace envscope {

/// Judges each environment once, on other threads, while the caller goes on looking for more.
class Judges {
public:
    using Listener = std::function<void(const EnvironmentReport&)>;

    /// All of these must outlive it. `listener` may be empty.
    Judges(const Surroundings& surroundings, const std::vector<InterpreterChoice>& choices,
           const QStringList& modules, const std::atomic_bool& cancelled, const Listener& listener,
           QString host = {});

    void add(const QString& path);
    /// Adds the Pythons that the virtual environments so far were made from.
    void addBases();
    std::vector<EnvironmentReport> finish();
    /// For one of the reports that `finish` gave.
    Rulings rulingsOn(const EnvironmentReport& report) const {
        return rulings_.value(report.environment.path);
    }

private:
    Environment environmentAt(const QString& path) const;
    void run(Environment environment);

    const Surroundings& surroundings_;
    const Machine& machine_;
    const std::vector<InterpreterChoice>& choices_;
    const QStringList& modules_;
    const std::atomic_bool& cancelled_;
    const Listener& listener_;
    QString host_;
    int shrunkenReads_ = localFileSystem().shrunkenReads();
    QSet<QString> seen_;
    QStringList bases_;
    QMutex mutex_;
    std::vector<EnvironmentReport> reports_;
    QHash<QString, Rulings> rulings_;
    /// Last, so that it waits for its threads before the rest is destroyed.
    QThreadPool pool_;
};

} // namespace envscope
