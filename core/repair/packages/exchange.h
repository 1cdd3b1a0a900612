#pragma once

#include "core/repair/packages/file_tree.h"

#include <QMap>

namespace envscope {

/// A file that a fix brings, and how to tell it from one that came later.
struct Stamp {
    QString path;
    /// -1 while a manager has yet to write it.
    qint64 size = -1;
    /// When it was last written, in milliseconds.
    qint64 time = 0;
    /// Empty for a large file.
    QByteArray hash;

    /// Of the file `source`, which is or will be at `path`.
    static Stamp of(const QString& source, const QString& path);
};

/// One package's files before and after a fix, by local path.
struct Swap {
    QString name;
    QStringList leaving;
    std::vector<Stamp> arriving;

    QStringList arrivingPaths() const;
};

/// The files that a package fix exchanges. A look at the disk shows how far that has come.
struct Exchange {
    std::vector<Swap> swaps;
    /// Folders that were there before, and stay even if nothing else is in them.
    QStringList fixed;

    QStringList leaving() const;
    QStringList arriving() const;
};

/// What it takes to put an exchange back, as the disk is now.
struct Reversal {
    QStringList discarded;
    std::vector<tree::Transfer> restored;
    /// For each package that has been changed since, one such file. Those packages are left as they are.
    QMap<QString, QString> changedSince;
    /// As in the exchange.
    QStringList fixed;
};

/// The folder that keeps what one fix replaced. Every call that writes throws InputError if it cannot.
class Store {
public:
    enum class Match {
        /// The very file: after a kill, one with the same bytes may be the user's own install.
        Exact,
        SameBytes,
    };

    Store(const Toolbox& toolbox, QString folder) : toolbox_(toolbox), folder_(std::move(folder)) {}

    /// Before the first file is touched, and again when more is known.
    void record(const Exchange& exchange) const;
    /// Nothing if none was recorded, so that no file was touched.
    std::optional<Exchange> recorded() const;
    /// Whatever a manager wrote up to now is the fix's own.
    void noteAlive() const;

    void setAside(const Exchange& exchange) const;
    /// Keeps the files under a second name, for a manager that needs them in place.
    void link(const Exchange& exchange) const;

    Reversal reversalOf(const Exchange& exchange, Match match) const;
    /// If it is cut short, working it out and making it again completes it.
    void make(const Reversal& reversal) const;

    qint64 keptBytes() const;
    void remove() const;

private:
    QString kept(const QString& path) const;

    const Toolbox& toolbox_;
    QString folder_;
};

} // namespace envscope
