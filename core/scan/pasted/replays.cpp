#include "core/scan/pasted/replays.h"

#include "core/base/input_error.h"
#include "core/base/ospath.h"
#include "core/inventory/programs/programs.h"
#include "core/knowledge/runtimes.h"
#include "core/python/name.h"
#include "core/scan/pasted/locator.h"
#include "core/scan/pasted/symptoms.h"

#include <ranges>

namespace envscope {
namespace {

/// Where the user's code, or a function, entered an installed module.
void addEntries(const PastedException& exception, QStringList& modules) {
    const Frame* previous = nullptr;
    for (const Frame& frame : exception.frames) {
        const QString module = installedModuleOf(frame.file);
        if (module.isEmpty() && !isUsersOwn(frame))
            continue;
        const bool isEntered = previous == nullptr || !previous->isTopLevel || isUsersOwn(*previous);
        if (!module.isEmpty() && frame.isTopLevel && isEntered && !module.endsWith(u"__main__"))
            modules.append(module);
        previous = &frame;
    }
    // An extension, or a module that is not there, has no frame.
    if (previous != nullptr && (isUsersOwn(*previous) || !previous->isTopLevel))
        modules += previous->imports;
}

QStringList modulesOf(const PastedError& error) {
    QStringList modules;
    // A chain's last exception has the outermost frames.
    for (const PastedException& exception : error.exceptions | std::views::reverse)
        addEntries(exception, modules);
    for (const Symptom& symptom : error.symptoms) {
        if (symptom.kind == Symptom::Kind::Known && !symptom.subject.isEmpty())
            modules.append(symptom.subject);
    }
    if (modules.isEmpty() && isModuleName(error.module))
        modules.append(error.module);
    modules.removeDuplicates();
    return modules;
}

QString statementOf(const Symptom& symptom) {
    switch (symptom.kind) {
    case Symptom::Kind::ModuleAbsent: return "import " + symptom.subject;
    case Symptom::Kind::NameAbsent: return QString("from %1 import %2").arg(symptom.subject, symptom.name);
    case Symptom::Kind::AttributeAbsent:
        return QString("import %1; %1.%2").arg(symptom.subject, symptom.name);
    default: return {};
    }
}

std::optional<ScanRequest> replayOfScript(const Machine& machine, const PastedError& error,
                                          ScanRequest request) {
    const QString script = scriptOf(machine, error);
    if (!script.endsWith(u".py"))
        return std::nullopt;
    try {
        request.program = std::make_shared<const Program>(readProgram(machine.disk(), script));
    } catch (const InputError&) {
        return std::nullopt;
    }
    return request;
}

} // namespace

std::optional<ScanRequest> replayOfStatement(const Machine& machine, const PastedError& error,
                                             const ScanRequest& base) {
    // The first exception of a chain is its root, and the symptoms go from the last.
    for (const Symptom& symptom : error.symptoms | std::views::reverse) {
        const QString statement = statementOf(symptom);
        if (statement.isEmpty())
            continue;
        const QString file = withProfile(machine, symptom.frame.file);
        const Script script{.name = symptom.subject,
                            .file = file.isEmpty() ? "<stdin>" : file,
                            .cells = {{std::max(symptom.frame.line, 1), statement.toUtf8() + '\n'}},
                            .folder = ospath::parent(scriptOf(machine, error))};
        ScanRequest request = base;
        request.program = std::make_shared<const Program>(Program{.path = script.file, .scripts = {script}});
        return request;
    }
    return std::nullopt;
}

std::vector<ScanRequest> replaysOf(const Machine& machine, const PastedError& error,
                                   const ScanRequest& base) {
    if (!base.modules.isEmpty())
        return {base};
    std::vector<ScanRequest> replays;
    const bool followsCode = base.depth == Depth::Full;
    if (const auto script = followsCode ? replayOfScript(machine, error, base) : std::nullopt)
        replays.push_back(*script);
    if (const QStringList modules = modulesOf(error); !modules.isEmpty())
        replays.emplace_back(base).modules = modules;
    return replays;
}

std::vector<ScanRequest> replaysAfterOthers(const EnvironmentReport& report, const ScanRequest& replay) {
    std::vector<ScanRequest> replays;
    for (const MsvcRuntime& runtime : report.msvcRuntimes) {
        const QString package =
            runtime.path.section(R"(\site-packages\)", 1, 1, QString::SectionCaseInsensitiveSeps)
                .section(u'\\', 0, 0);
        if (!replay.modules.isEmpty() && isModuleName(package) && runtime.version < newMutexToolset &&
            ospath::matches(runtime.path, uR"(*\msvcp140.dll)")) {
            replays.emplace_back(replay).modules.prepend(package);
            replays.back().environments = {report.environment.path};
        }
    }
    return replays;
}

} // namespace envscope
