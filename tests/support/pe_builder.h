#pragma once

#include "core/model/architecture.h"

#include <QMap>
#include <QStringList>
#include <QVersionNumber>

#include <vector>

namespace envscope::test {

struct Imports {
    QString dll;
    /// Names, or "#7" for an ordinal.
    QStringList symbols{"run"};
    bool isDelayed = false;
};

/// A small PE file with tables and no code, which Wine can load.
struct Pe {
    std::vector<Imports> imports;
    /// Their ordinals count from 1. "name=other.target" is a forwarder, and "" has only an ordinal.
    QStringList exports{"run"};
    QVersionNumber version;
    QVersionNumber linker{14, 29};
    Architecture architecture = Architecture::X64;
    /// Makes it an apisetschema.dll: targets by contract name, without extensions for the latter.
    QMap<QString, QString> apiSets;
    /// Strings among its constants.
    QStringList texts;
    /// One fatbin container for each item, which lists targets as in "75 90a ptx80".
    QStringList kernels;
    /// Uninitialised, so the file stays small.
    qint64 writableMib = 0;
    bool isSigned = false;
    unsigned dependentLoadFlags = 0;
    /// The name and the bytes of a resource of raw data, in the place of a version.
    std::pair<QString, QByteArray> rawResource;

    QByteArray bytes() const;
};

} // namespace envscope::test
