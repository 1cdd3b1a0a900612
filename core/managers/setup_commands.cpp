#include "core/managers/setup_commands.h"

#include "core/base/ospath.h"

namespace envscope::setup {
namespace {

QStringList argumentsOf(const WheelRequest& request) {
    QStringList words = request.requirements;
    if (request.isAlone())
        words << "--no-deps";
    if (!request.index.isEmpty())
        words << "--index-url" << request.index;
    return words;
}

} // namespace

QStringList makeWithVenv(const QString& basePython, const QString& folder) {
    return {basePython, "-m", "venv", folder};
}

QStringList makeWithUv(const QString& python, const QString& folder) {
    return {"uv", "venv", "--no-project", "--python", python, folder};
}

QStringList makeWithConda(const QString& conda, const QString& place, const QStringList& specs) {
    return QStringList{conda, "create",    "--yes",      ospath::isAbsolute(place) ? "--prefix" : "--name",
                       place, "--channel", "conda-forge"} +
           specs;
}

QStringList installWithPip(const QStringList& python, const WheelRequest& request) {
    return python + QStringList{"-m", "pip", "install"} + argumentsOf(request);
}

QStringList installWithUv(const QString& python, const WheelRequest& request) {
    QStringList words{"uv", "pip", "install"};
    if (!python.isEmpty())
        words << "--python" << python;
    return words + argumentsOf(request);
}

QStringList registerKernel(const QString& python, const QString& name) {
    return {python, "-m", "ipykernel", "install", "--user", "--name", name};
}

} // namespace envscope::setup
