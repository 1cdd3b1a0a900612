#pragma once

#include "core/machine/disk.h"
#include "core/model/environment.h"

namespace envscope {

/// Whether a package's metadata is setuptools' older kind: `NAME.egg-info`, or `EGG-INFO` inside an egg.
bool isEggMetadata(const QString& metadata);
/// "name-version" and whatever follows, from the name of a package's metadata or of the egg around it.
QString stemOfMetadata(const QString& metadata);

/// The metadata folders that one entry of the module path brings: those in it, its own if it is an egg, and
/// those of the checkouts that its `.egg-link` files name. A zipped egg's is a path into the zip.
QStringList metadataFoldersOf(const Disk& disk, const Environment& environment, const QString& entry);
/// One file of such a folder; empty if it cannot be read.
QString readMetadataFile(const Disk& disk, const QString& metadata, const QString& name);

} // namespace envscope
