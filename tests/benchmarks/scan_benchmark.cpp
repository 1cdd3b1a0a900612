// Times a quick scan of a machine folder against LIEF merely parsing the DLLs of its torch.

#include "core/report/json_report.h"
#include "core/scan/scan.h"
#include "tests/benchmarks/timing.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

#include <LIEF/PE.hpp>
#include <LIEF/version.h>
#include <fmt/core.h>

#include <sys/resource.h>

namespace {

using namespace envscope;

constexpr double requiredSpeedUp = 30;
constexpr double memoryLimitMb = 100;

double peakMb(int whose) {
    rusage usage{};
    getrusage(whose, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

QStringList torchDlls(const QString& folder) {
    const auto machine = openMachineFolder(folder);
    const Scan scan = runScan(*machine, {.depth = Depth::Quick});
    const ImportResult& torch = scan.environments.at(0).imports.at(0);
    if (torch.verdict == Verdict::Unknown)
        throw std::runtime_error("The scan did not judge torch, so its time would mean nothing.");
    QStringList dlls;
    for (const QString& dll : machine->disk().files(torch.folder + R"(\lib)", u"*.dll"))
        dlls.append(machine->disk().locate(dll).value.value_or(Disk::Node{}).localPaths.value(0));
    fmt::print("torch {}: {} DLLs\n", torch.version.toStdString(), dlls.size());
    return dlls;
}

bool run(const QString& folder) {
    const QStringList dlls = torchDlls(folder);
    const double scan = test::medianMs(31, [&] {
        writeJson(runScan(*openMachineFolder(folder), {.depth = Depth::Quick}), QJsonDocument::Indented,
                  [](const QByteArray&) {});
    });
    const double command = test::medianMs(31, [&] {
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/envscope-cli",
                      {"scan", "--machine", folder, "--quick", "--json"});
        if (!process.waitForFinished() || process.exitCode() > 1)
            throw std::runtime_error("envscope-cli failed.");
    });
    const double commandMb = peakMb(RUSAGE_CHILDREN);
    const double lief = test::medianMs(5, [&] {
        for (const QString& dll : dlls) {
            if (!LIEF::PE::Parser::parse(dll.toStdString()))
                throw std::runtime_error("LIEF could not parse " + dll.toStdString());
        }
    });

    fmt::print("LIEF {} parsing them: {:.0f} ms, {:.0f} MB\n", LIEF_VERSION, lief, peakMb(RUSAGE_SELF));
    fmt::print("A quick scan, to JSON: {:.1f} ms, {:.0f} times faster\n", scan, lief / scan);
    fmt::print("envscope-cli, start to exit: {:.1f} ms, {:.0f} times faster, {:.0f} MB\n", command,
               lief / command, commandMb);
    return lief / scan >= requiredSpeedUp && commandMb < memoryLimitMb;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    try {
        const bool meetsTargets = run(QCoreApplication::arguments().value(1));
        fmt::print("Targets ({} times, {} MB): {}\n", requiredSpeedUp, memoryLimitMb,
                   meetsTargets ? "met" : "MISSED");
        return meetsTargets ? 0 : 1;
    } catch (const std::exception& error) {
        qCritical("%s\nUsage: scan_benchmark MACHINE-FOLDER", error.what());
        return 2;
    }
}
