#pragma once

#include "core/imports/modules/records.h"
#include "core/model/trace.h"

namespace envscope {

/// Tells the failures that a package means from those that are faults.
class DesignCheck {
public:
    explicit DesignCheck(const PackageIndex& index) : index_(index), records_(index) {}

    /// It fails for want of something that its package does not require: an optional package, another system,
    /// another Python. Nothing that is declared or recorded is amiss on its way.
    bool lacksOnlyOptions(const ImportResult& import) const;

    /// Marks those top-level modules that lack only options and that nobody is likely to import.
    void markUnused(std::vector<ImportResult>& imports, const QStringList& frameworks) const;

private:
    bool isAmiss(const QString& file) const;
    bool lacksOptionalModule(const ImportResult& import) const;
    bool lacksOptionalLibrary(const ImportResult& import) const;
    bool isOptionalPartner(const ImportResult& import) const;
    bool isUnused(const ImportResult& import, const std::vector<ImportResult>& imports) const;

    const PackageIndex& index_;
    Records records_;
};

} // namespace envscope
