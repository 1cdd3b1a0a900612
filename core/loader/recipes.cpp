#include "core/loader/recipes.h"

#include "core/inventory/packages.h"

#include <algorithm>

namespace envscope {

QStringList frameworkModules() {
    return {"torch"};
}

ImportResult describeModule(const PythonProcess& python, const QString& dottedName) {
    const Environment& environment = python.environment();
    const QString top = dottedName.section(u'.', 0, 0);
    ImportResult result{.module = dottedName,
                        .folder = python.findModule(environment.modulePath, top).folder};
    const auto package = std::ranges::find_if(environment.packages,
                                              [&](const Package& each) { return installsModule(each, top); });
    if (package != environment.packages.end())
        result.version = package->version;
    if (top == u"torch" && !result.folder.isEmpty())
        describeTorch(python.disk(), result);
    return result;
}

ImportResult replayImport(PythonProcess& python, const QString& dottedName) {
    ImportResult result = describeModule(python, dottedName);
    importPlain(python, dottedName, result);
    return result;
}

} // namespace envscope
