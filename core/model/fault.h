#pragma once

#include "core/model/trace.h"

namespace envscope {

/// One request that made a load fail where that does harm.
struct Fault {
    const ImportResult& import;
    const Load& load;
    const Request& request;

    /// The file that asked; empty if Python did.
    QString importer() const;
    /// The importer's file name, or else the framework's, or "Python".
    QString importerName() const;
    bool lacksSymbols() const {
        return request.problem == Problem::MissingSymbols || request.problem == Problem::MissingOrdinals;
    }
};

/// Which request of an environment's report is meant.
struct RequestIndex {
    size_t import = 0;
    size_t load = 0;
    size_t request = 0;
};

Fault faultAt(const std::vector<ImportResult>& imports, const RequestIndex& index);

} // namespace envscope
