#include "core/imports/modules/loader_stub.h"

#include "core/imports/modules/importer.h"

namespace envscope {
namespace {

using Kind = py::step::Native::Kind;

bool isPlainAbsence(const py::Fact* fact) {
    if (fact == nullptr || !fact->gap.isEmpty())
        return false;
    return fact->obstacle.kind == Obstacle::Kind::FolderAbsent ||
           (fact->obstacle.kind == Obstacle::Kind::ModuleAbsent && !fact->obstacle.subject.contains(u'.'));
}

LoaderStub interpret(const PythonProcess& python, const QString& file) {
    Outlines outlines;
    ImportResult unused;
    py::Importer importer(python, outlines, Depth::Quick, unused);
    const py::Module& module = importer.runAlone(file, unused);
    LoaderStub stub;
    for (const py::Step& step : module.steps) {
        if (const auto* import = std::get_if<py::step::Import>(&step))
            stub.imports.append(py::qt(import->module->name));
        else if (const auto* native = std::get_if<std::shared_ptr<py::step::Native>>(&step))
            stub.steps.push_back(**native);
    }
    if (module.failure && isPlainAbsence(module.failure->fact)) {
        stub.obstacle = module.failure->fact->obstacle;
        stub.message = py::textOf(*module.failure);
    }
    return stub;
}

} // namespace

LoaderStub readLoaderStub(PythonProcess& python, const QString& file) {
    std::shared_ptr<const LoaderStub>& stub = python.memo().loaderStubs[file];
    if (!stub)
        stub = std::make_shared<const LoaderStub>(python.disk().isFile(file) ? interpret(python, file)
                                                                             : LoaderStub());
    return *stub;
}

void followLoaderStub(PythonProcess& python, const QString& file, ImportResult& result) {
    for (const py::step::Native& step : readLoaderStub(python, file).steps) {
        if (step.kind != Kind::Library) {
            py::changeSearch(python, step);
            continue;
        }
        const bool isLost = py::lacksFunction(python.tryLoad(result, step.target, step.options));
        settleLastLoad(result, isLost ? OnFailure::LoseFeature : OnFailure::Ignore);
    }
}

} // namespace envscope
