#pragma once

#include "core/machine/disk.h"
#include "core/model/environment.h"
#include "core/python/direct_url.h"
#include "core/python/requirement.h"

#include <map>

namespace envscope {

/// A package as pip and `importlib.metadata` see it, whoever installed it.
struct Distribution {
    /// Normalised.
    QString name;
    QString version;
    /// Its `.dist-info` or `.egg-info`.
    QString metadata;
    /// Those that apply to this environment, with no extra chosen.
    QList<Requirement> requirements;
};

Interpreter interpreterOf(const Environment& environment);

Distribution readDistribution(const Disk& disk, const Environment& environment, const QString& metadata);
/// What it requires only for the sake of these extras.
QList<Requirement> readRequirementsOfExtras(const Disk& disk, const Environment& environment,
                                            const Distribution& distribution, const QStringList& extras);
/// The one that Python finds for each name.
std::map<QString, Distribution> readDistributions(const Disk& disk, const Environment& environment);

/// Such as "pip", "uv" or "conda"; empty if it is not recorded.
QString readInstaller(const Disk& disk, const QString& metadata);
/// The file, address or checkout that a package came from; nothing if it came from an index or from conda.
std::optional<DirectUrl> readOrigin(const Disk& disk, const QString& metadata);

} // namespace envscope
