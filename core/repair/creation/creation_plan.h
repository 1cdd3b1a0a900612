#pragma once

#include "core/model/creation.h"
#include "core/repair/workshop.h"
#include "core/scan/scan.h"

namespace envscope {

struct CreationRequest {
    /// On the machine.
    QString path;
    /// These three are chosen where they are empty. The tool is "venv", "uv" or "conda".
    QVersionNumber python;
    QString tool;
    QStringList packages;
    /// An environment whose packages it is to have.
    QString original;
    bool registersKernel = false;
};

/// `scan` is of the whole machine, and may be quick. It only reads. Throws InputError.
CreationPlan planCreation(const Workshop& workshop, const Scan& scan, const CreationRequest& request);

/// Where a fresh copy of an environment would go.
QString freshFolderBeside(const Environment& environment);

/// Throws InputError unless the path is free, or an empty folder.
void checkVacant(const Workshop& workshop, const QString& path);

} // namespace envscope
