#pragma once

#include "core/inventory/package_index.h"

namespace envscope {

/// What the installed packages declare and record, put as the import system asks it.
class Records {
public:
    explicit Records(const PackageIndex& index) : index_(index) {}

    const PackageIndex& index() const { return index_; }
    /// Null if no package recorded it.
    const Package* ownerOf(const QString& file) const;

    /// A package recorded it, and it is not there.
    bool isGone(const QString& file) const;
    /// The recorded file of a module in this folder that is not there; empty if there is none.
    QString goneModule(const QString& parent, const QString& name) const;
    bool isCut(const QString& file) const;

    /// The owner of `file` requires a package that is absent, and whose name is like this top-level module's.
    bool lacksNamesake(const QString& file, const QString& module) const;
    /// Some package does, or the owner of `file` lacks a package whose module may have any name.
    bool mayBeRequired(const QString& file, const QString& module) const;
    /// The requirement of the owner of `file` that supplies a module, or has that name; null if there is
    /// none.
    const Need* needOf(const QString& file, const QString& module) const;
    /// The requirement of one file's owner for another's; null if there is none.
    const Need* needBetween(const QString& file, const QString& provided) const;

private:
    const Need* needAmong(const QString& file, const QStringList& names) const;

    const PackageIndex& index_;
    mutable QHash<QString, const Package*> owners_;
};

/// The words that the module of a package is likely to be called by: "dateutil" for python-dateutil.
QStringList likelyModulesOf(const QString& package);

} // namespace envscope
