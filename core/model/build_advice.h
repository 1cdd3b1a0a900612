#pragma once

#include "core/base/message.h"
#include "core/model/commands.h"
#include "core/model/inventory.h"
#include "core/model/package_change.h"

#include <QDate>

namespace envscope {

/// The build of one framework that suits a machine.
struct AdvisedBuild {
    /// The name that is imported.
    QString framework;
    /// Such as "CUDA 13.2", "XPU" or "CPU".
    QString platform;
    /// The series that was asked for, or else the nearest that has this build.
    QVersionNumber python;
    /// The framework comes first.
    WheelRequest request;
    Messages notes;
    Commands withPip;
    Commands withUv;
    Commands withConda;

    bool usesGpu() const { return platform != u"CPU"; }
};

struct BuildAdvice {
    Inventory inventory;
    QVersionNumber python;
    std::vector<AdvisedBuild> builds;
    /// Of the oldest table that it rests on.
    QDate tablesDate;
    /// Why the tables may be out of date; empty if nothing says so.
    Messages doubts;
};

} // namespace envscope
