#pragma once

#include "core/model/answer.h"
#include "core/scan/scan.h"

namespace envscope {

/// With the user's profile in the place of `~`.
QString withProfile(const Machine& machine, const QString& path);

/// The outermost of the user's own files in the traceback, if it is on this machine.
QString scriptOf(const Machine& machine, const PastedError& error);

/// The environments that the message's paths could stand for. It is empty if they name none, or none here.
QStringList locateEnvironments(const Machine& machine, const PastedError& error, const ScanRequest& request,
                               const std::atomic_bool& cancelled);

/// A path of the message that shows it to come from another machine; empty if none does.
QString foreignPathOf(const Machine& machine, const PastedError& error);

} // namespace envscope
