#pragma once

#include "tests/support/installs.h"

namespace envscope::test {

/// A full scan of a venv with torch and 199 other modules, `m001` to `m199`, which each load one extension.
inline Scan scanOfManyImports() {
    Scan scan = VenvMachine(Torch()).scan({.environments = {venv}, .depth = Depth::Quick});
    EnvironmentReport& report = scan.environments.at(0);
    report.depth = Depth::Full;
    for (int number = 1; number < 200; ++number) {
        const QString module = QString("m%1").arg(number, 3, 10, QChar(u'0'));
        const QString extension = venvSite + u'\\' + module + R"(\_)" + module + ".pyd";
        const Load load{.target = extension,
                        .requests = {{.name = u'_' + module + ".pyd", .path = extension}},
                        .succeeded = true};
        report.imports.push_back({.module = module, .version = "1.0", .recipe = "plain", .loads = {load}});
    }
    return scan;
}

/// `m198` and `m199` cannot be checked, and `m197` fails by design.
inline void addDoubts(EnvironmentReport& report) {
    for (const size_t index : {198U, 199U}) {
        report.imports.at(index).verdict = Verdict::Unknown;
        report.imports.at(index).reason =
            Message::verbatim("It depends on a value that only a run would give.");
    }
    report.imports.at(197).verdict = Verdict::Fails;
    report.imports.at(197).message = "ImportError: This back end is for macOS.";
    report.imports.at(197).isByDesign = true;
}

/// `m100` to `m139` fail for want of `six`.
inline void addMissingPackage(EnvironmentReport& report) {
    Finding finding{.rule = "package-missing",
                    .culprit = "six",
                    .title = Message::verbatim("six is not installed"),
                    .explanation = Message::verbatim("m100 imports it, and no package supplies it."),
                    .module = "m100",
                    .evidence = {.traceback = {{venvSite + R"(\m100\__init__.py)", 3},
                                               {venvSite + R"(\m100\compat.py)", 12}},
                                 .exception = "ModuleNotFoundError: No module named 'six'"},
                    .package = "six"};
    for (size_t index = 100; index < 140; ++index) {
        ImportResult& import = report.imports.at(index);
        import.verdict = Verdict::Fails;
        import.message = finding.evidence.exception;
        import.traceback = finding.evidence.traceback;
        finding.modules.append(import.module);
    }
    report.findings.push_back(finding);
}

inline Scan troubledScan() {
    Scan scan = scanOfManyImports();
    addDoubts(scan.environments.at(0));
    addMissingPackage(scan.environments.at(0));
    return scan;
}

} // namespace envscope::test
