#include "core/imports/process/numpy_abi.h"

#include "core/base/message.h"
#include "core/base/ospath.h"
#include "core/inventory/packages.h"

namespace envscope {
namespace {

/// As in pyarrow, a library beside the extension may be what uses NumPy. Empty if there is none.
QString helperForNumpy1(const PythonProcess& python, const Load& load, const QString& extension) {
    for (const Request& request : load.requests) {
        if (request.binding == Binding::Search && request.kind != RequestKind::Delayed &&
            ospath::same(ospath::parent(request.path), ospath::parent(extension)) &&
            numpyAbiOf(*python.open(request.path)) == NumpyAbi::One)
            return request.path;
    }
    return {};
}

} // namespace

NumpyAbi numpyAbiOf(const Binary& file) {
    // NumPy's header puts this message, and the name of the module to import, into each file that uses it.
    if (file.textStartingWith("module compiled against ABI version").isEmpty())
        return NumpyAbi::NotKnown;
    return file.textStartingWith("numpy._core").isEmpty() ? NumpyAbi::One : NumpyAbi::Two;
}

bool hasNumpy2(const Environment& environment) {
    const Package* numpy = findInstaller(environment, "numpy", environment.sitePackages);
    return numpy != nullptr && QVersionNumber::fromString(numpy->version).majorVersion() >= 2;
}

void checkNumpyAbi(const PythonProcess& python, ImportResult& result, const QString& extension,
                   OnFailure onFailure) {
    if ((onFailure != OnFailure::Raise && onFailure != OnFailure::NotKnown) ||
        !hasNumpy2(python.environment()) || !extension.contains(u"site-packages", Qt::CaseInsensitive))
        return;
    const NumpyAbi abi = numpyAbiOf(*python.open(extension));
    QString doubtful;
    if (abi == NumpyAbi::One && onFailure == OnFailure::Raise)
        failAt(result, {Obstacle::Kind::Numpy, extension}, "AttributeError: _ARRAY_API not found");
    else if (abi == NumpyAbi::One)
        doubtful = extension;
    else if (abi == NumpyAbi::NotKnown && result.recipe == u"plain")
        doubtful = helperForNumpy1(python, result.loads.back(), extension);
    if (!doubtful.isEmpty())
        giveUp(result,
               Message::tr("%1 was built for NumPy 1 and cannot use NumPy 2. Only running the code would "
                           "show whether the import needs that.")
                   .arg(as::path(doubtful)));
}

} // namespace envscope
