#include "core/model/fault.h"

#include "core/base/ospath.h"

namespace envscope {

QString Fault::importer() const {
    const Request* parent = load.importerOf(request);
    return parent == nullptr ? QString() : parent->path;
}

QString Fault::importerName() const {
    if (!importer().isEmpty())
        return ospath::name(importer());
    return load.framework.isEmpty() ? QString("Python") : load.framework;
}

Fault faultAt(const std::vector<ImportResult>& imports, const RequestIndex& index) {
    const ImportResult& import = imports[index.import];
    return {import, import.loads[index.load], import.loads[index.load].requests[index.request]};
}

} // namespace envscope
