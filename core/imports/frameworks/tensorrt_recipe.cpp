#include "core/imports/frameworks/cuda_loading.h"
#include "core/imports/frameworks/recipes.h"

#include <QRegularExpression>

namespace envscope {
namespace {

/// Only its wheels' names say which CUDA it is for. Its import loads its libraries.
void describeTensorrt(const PythonProcess& python, Build& build) {
    static const QRegularExpression named(R"(^tensorrt-cu(\d\d))");
    for (const Package& package : python.environment().packages) {
        if (const auto match = named.match(package.name); match.hasMatch())
            build.cuda = match.captured(1);
    }
}

void useTensorrt(PythonProcess& python, Build& /*build*/, ImportResult& result) {
    openDriver(python, result);
}

} // namespace

extern const Recipe tensorrtRecipe{"tensorrt", describeTensorrt, nullptr, useTensorrt};

} // namespace envscope
