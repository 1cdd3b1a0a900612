#pragma once

#include "core/machine/disk.h"
#include "core/model/environment.h"

#include <QVersionNumber>

namespace envscope {

struct VenvConfig {
    QString path;
    bool isReadable = false;
    /// It is not UTF-8, which stops Python. The other fields have what its writer meant.
    bool isUndecodable = false;
    /// The base interpreter's folder; empty if the file names none.
    QString home;
    QVersionNumber version;
    bool includesSystemPackages = false;
    bool madeByUv = false;
    bool madeByVirtualenv = false;

    Defect defectWithoutHome() const {
        return {isReadable ? Defect::Kind::BadConfig : Defect::Kind::BaseUnknown, path};
    }
};

/// The file that makes a folder a virtual environment; empty if it is not one.
QString findVenvConfig(const Disk& disk, const QString& prefix);
std::optional<VenvConfig> readVenvConfig(const Disk& disk, const QString& prefix);

} // namespace envscope
