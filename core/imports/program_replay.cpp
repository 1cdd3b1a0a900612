#include "core/base/ospath.h"
#include "core/imports/frameworks/recipes.h"
#include "core/imports/replay.h"

namespace envscope {
namespace {

/// Python leaves a script's folder off its path in these cases.
bool keepsToItsPath(const PythonProcess& python) {
    const Environment& environment = python.environment();
    return environment.kind == EnvironmentKind::Embedded ||
           (environment.pythonIsAtLeast(3, 11) && !python.variable("PYTHONSAFEPATH").isEmpty());
}

void describe(const PythonProcess& python, ImportResult& result) {
    const ImportResult described = describeModule(python, result.module);
    result.version = described.version;
    result.cuda = described.cuda;
    result.folder = described.folder;
}

ScriptOutcome outcomeOf(const Script& script, const ImportResult& own) {
    return {script.name, script.file, script.isPlugin, own.verdict,
            own.verdict == Verdict::Fails ? Message::verbatim(own.message) : own.reason};
}

} // namespace

ImportResult Replayer::runScript(Script script, const QString& programFolder,
                                 std::vector<ImportResult>& imports) {
    if (!script.isPlugin && keepsToItsPath(python_))
        script.folder.clear();
    ImportResult own{.module = script.name, .recipe = "script"};
    const std::vector<ImportResult> made = importer_->runScript(script, programFolder, own);
    imports.insert(imports.end(), made.begin(), made.end());
    if (own.recipe != u"script" && !made.empty() && made.back().verdict != Verdict::Loads)
        return own;
    own.recipe = "script";
    if (own.verdict == Verdict::Fails && own.obstacle.kind == Obstacle::Kind::ModuleAbsent) {
        own.module = own.obstacle.subject;
        if (script.installsPackages) {
            own = {.module = own.module, .recipe = own.recipe};
            giveUp(own, Message::tr("%1 is not installed, but %2 installs packages as it runs.")
                            .arg(as::package(own.module), as::path(script.name)));
        }
    }
    BlindSpotCheck(python_, {}).apply(own, importer_->takeBlindSpots());
    if (own.verdict != Verdict::Loads)
        imports.push_back(own);
    return own;
}

Replay Replayer::ofProgram(const Program& program) {
    Replay replay{python_.howStarted(), startup_};
    if (importer_)
        importer_->beginProcess();
    const QString folder = program.scripts.empty() ? QString() : program.scripts.front().folder;
    for (const Script& script : program.scripts) {
        const ImportResult own =
            importer_ ? runScript(script, folder, replay.imports) : notReached(script.name);
        replay.scripts.push_back(outcomeOf(script, own));
        if (own.verdict == Verdict::Fails && !script.isPlugin)
            break;
    }
    for (ImportResult& import : replay.imports) {
        import.opensProcess = &import == &replay.imports.front();
        if (import.recipe != u"script")
            describe(python_, import);
        if (importer_)
            replayFirstGpuCall(importer_->process(), inventory_, import);
    }
    return replay;
}

} // namespace envscope
