#include "core/imports/replay.h"

#include "core/base/ospath.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/plain_import.h"
#include "core/imports/process/loader_stub.h"

#include <algorithm>

namespace envscope {
namespace {

ImportResult startUnlessDefective(PythonProcess& python) {
    const Defect& defect = python.environment().defect;
    ImportResult result;
    if (defect.kind == Defect::Kind::None)
        result = startPython(python);
    else if (defect.kind == Defect::Kind::BaseUnknown)
        giveUp(result, Message::tr("%1 could not be read.").arg(as::path(defect.path)));
    else if (defect.kind == Defect::Kind::BaseGone && !python.os().isLinux())
        failWithoutCode(result, QString("No Python at '%1'").arg(defect.path));
    else if (defect.kind == Defect::Kind::LibraryGone)
        failWithoutCode(result, "ModuleNotFoundError: No module named 'encodings'");
    else if (defect.kind == Defect::Kind::ForeignLibrary && python.environment().pythonIsAtLeast(3, 11))
        failWithoutCode(result, "AssertionError: SRE module mismatch");
    else if (defect.kind == Defect::Kind::Undecodable && defect.path.endsWith(u".pth"))
        failWithoutCode(result, "Fatal Python error: Failed to import the site module");
    else
        failWithoutCode(result, "Python itself does not start.");
    return result;
}

} // namespace

ImportResult startPython(PythonProcess& python) {
    ImportResult startup = python.start();
    for (const QString& module : python.environment().startupImports) {
        const QString file = python.findTopModule(module).file;
        const bool isStandard = ospath::same(ospath::parent(file), python.environment().standardLibrary);
        // Python prints an error in a .pth file and goes on.
        ImportResult unsettled;
        if (ospath::matches(file, u"*.py") && !isStandard)
            followLoaderStub(python, file, python.readCode(file), unsettled);
        std::ranges::copy_if(unsettled.loads, std::back_inserter(startup.loads), &Load::succeeded);
    }
    return startup;
}

ImportResult replayImport(PythonProcess& python, const QString& dottedName) {
    ImportResult result = describeModule(python, dottedName);
    importPlain(python, dottedName, result);
    return result;
}

Replayer::Replayer(const System& system, const Inventory& inventory, const Environment& environment,
                   const Start& start)
    : hasCard_(inventory.hasNvidiaCard), python_(system, environment, start),
      replay_{start, startUnlessDefective(python_)} {}

void Replayer::import(const QString& module) {
    const ImportResult& startup = replay_.startup;
    const bool isReached = startup.verdict == Verdict::Loads && failed_.isEmpty();
    ImportResult result = isReached ? replayImport(python_, module) : describeModule(python_, module);
    if (startup.verdict == Verdict::Fails)
        failWithoutCode(result, startup.message);
    else if (startup.verdict == Verdict::Unknown)
        giveUp(result, startup.reason);
    else if (!isReached)
        giveUp(result,
               Message::tr("It is not reached, because importing %1 fails first.").arg(as::package(failed_)));
    else if (result.verdict == Verdict::Fails)
        failed_ = module;
    result.opensProcess = replay_.imports.empty();
    replay_.imports.push_back(std::move(result));
}

Verdict Replayer::verdict() const {
    return replay_.imports.empty() ? replay_.startup.verdict : replay_.imports.back().verdict;
}

Replay Replayer::finish() {
    for (ImportResult& result : replay_.imports) {
        if (hasCard_)
            replayFirstGpuCall(python_, result);
    }
    return std::move(replay_);
}

Replay Replayer::inSeparateProcesses(const std::vector<QStringList>& lists) const {
    Replay all = replay_;
    for (const QStringList& modules : lists) {
        Replayer process = *this;
        for (const QString& module : modules)
            process.import(module);
        std::ranges::move(process.finish().imports, std::back_inserter(all.imports));
    }
    return all;
}

} // namespace envscope
