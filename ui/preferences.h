#pragma once

#include <QByteArray>
#include <QStringList>

namespace envscope::ui {

/// What the window remembers between runs. docs/window.md describes the file.
struct Preferences {
    /// Local paths.
    QStringList addedFolders;
    /// One key for each dismissed warning.
    QStringList dismissed;
    QByteArray windowGeometry;

    /// A file that is absent or damaged gives the defaults.
    static Preferences read(const QString& file);
    /// Keeps the keys that it does not know, which a later release may have written.
    bool write(const QString& file) const;
};

} // namespace envscope::ui
