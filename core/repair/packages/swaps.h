#pragma once

#include "core/repair/packages/staged_change.h"

namespace envscope {

/// As `PackageVersions` spells it.
QString versionOf(const Package& package);

/// Turns many of a machine's paths into local ones, looking each folder up once.
class LocalPaths {
public:
    explicit LocalPaths(const Workshop& workshop) : workshop_(workshop) {}
    QString of(const QString& path) const;

private:
    const Workshop& workshop_;
    mutable QHash<QString, QString> folders_;
};

/// Collects the packages that leave and arrive into a staged change.
class SwapBuilder {
public:
    SwapBuilder(const StagingCase& subject, StagedChange& staged)
        : subject_(subject), staged_(staged), localPaths_(subject.desk.workshop()) {}

    void leave(const Package& package);
    /// `files` go from where they were staged to the machine's own paths. One with no source is written by
    /// the manager.
    void arrive(const Package& package, const std::vector<tree::Transfer>& files);
    /// Adds what would be overwritten, and spares what other packages share.
    void finish();

private:
    Swap& swapOf(const Package& package);
    PackageVersions& versionsOf(const Package& package);
    QSet<QString> filesOfOthers() const;
    void fixFolders();

    const StagingCase& subject_;
    StagedChange& staged_;
    LocalPaths localPaths_;
    QStringList leftRecords_;
};

/// Adds the bytecode of the files that leave, which Python may write at any time.
void addBytecode(Exchange& exchange);
/// A step that only watches a file which a program will rewrite.
Step watching(const Workshop& workshop, const QString& file);

} // namespace envscope
