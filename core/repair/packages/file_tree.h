#pragma once

#include "core/machine/file_system.h"
#include "core/repair/toolbox.h"

#include <QSet>

/// Many files at once, by local path. A link counts as a file, and is never followed.
namespace envscope::tree {

/// Equal for two spellings of one path.
QString keyOf(const QString& path);
QSet<QString> keysOf(const QStringList& paths);
QString folderOf(const QString& path);
bool isBelow(const QString& path, const QString& folder);
/// Where a file lies in a folder that keeps files under their whole paths.
QString mirrored(const QString& folder, const QString& path);

bool exists(const QString& path);
/// The folder itself, or the nearest one above it that exists.
QString deepestExisting(QString folder);
bool isFile(const QString& path);
std::vector<DirEntry> entriesOf(const QString& folder);
QStringList filesBelow(const QString& folder);
/// The file itself, or those below the folder.
QStringList filesAt(const QString& path);
qint64 sizeOf(const QStringList& files);

/// What Python has compiled from these files, or from files beside them that are gone.
QStringList bytecodeOf(const QStringList& files);
bool isBytecode(const QString& file);

struct Transfer {
    QString from;
    QString to;
};

/// The same transfers as the fewest renames: a folder that holds nothing else goes whole, unless it is
/// `fixed` or has a namesake at the other end. A file that does not exist takes only its empty folders along.
std::vector<Transfer> gathered(const std::vector<Transfer>& files, const QStringList& fixed);
/// At every moment, each file lies whole under one of its two names.
void move(const Toolbox& toolbox, const std::vector<Transfer>& files, const QStringList& fixed);

} // namespace envscope::tree
