#pragma once

#include "core/inventory/environment_reader.h"
#include "core/rules/rules.h"
#include "tests/support/frameworks.h"

namespace envscope::test {

inline QString inSite(const QString& relative) {
    return venvSite + u'\\' + QString(relative).replace(u'/', u'\\');
}

/// Each of `files` is in the venv's site-packages unless it is absolute.
inline ImportResult failing(const QString& module, const Obstacle& obstacle, const QStringList& files = {}) {
    ImportResult result{
        .module = module, .verdict = Verdict::Fails, .message = "Error in " + module, .obstacle = obstacle};
    for (const QString& file : files)
        result.traceback.push_back({file.contains(u':') ? file : inSite(file), 1});
    return result;
}

/// What the rules make of imports that a test has written out.
inline EnvironmentReport ruleOn(const TestMachine& folder, const std::vector<ImportResult>& imports,
                                Extent extent = {Depth::Full}, const QString& path = venv,
                                const FileSystem& files = localFileSystem()) {
    const std::unique_ptr<Machine> machine = folder.open(files);
    const Binaries binaries(machine->disk());
    const System system(*machine, binaries);
    const Inventory inventory;
    const std::vector<Environment> listed;
    const Surroundings surroundings{system, inventory, listed};
    EnvironmentReport report{.environment = readWholeEnvironment(*machine, binaries, path)};
    PackageIndex index(machine->disk(), report.environment);
    const Replay replay{.imports = imports};
    report.findings =
        findingsOf(applyRules(Case(surroundings, report.environment, replay, index, extent)), path);
    return report;
}

/// The titles of the first finding's fixes.
inline QStringList fixTitles(const EnvironmentReport& report) {
    QStringList titles;
    for (const Fix& fix : report.findings.at(0).fixes)
        titles.append(fix.title.text());
    return titles;
}

} // namespace envscope::test
