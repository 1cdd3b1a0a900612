// Times each format of a report on twenty environments, made of those that a machine folder has.

#include "core/report/scan_document.h"
#include "core/scan/scan.h"
#include "tests/benchmarks/timing.h"
#include "ui/pdf_report.h"

#include <QGuiApplication>

#include <fmt/core.h>

namespace {

using namespace envscope;

constexpr size_t environmentCount = 20;
constexpr double limitMs = 2000;

bool run(const QString& folder) {
    Scan scan = runScan(*openMachineFolder(folder), {.depth = Depth::Quick});
    std::erase_if(scan.environments, [](const EnvironmentReport& each) { return each.imports.empty(); });
    const size_t found = scan.environments.size();
    scan.environments.resize(environmentCount);
    for (size_t index = found; index < environmentCount; ++index)
        scan.environments[index] = scan.environments.at(index - found);

    bool isInTime = found > 0;
    for (const Format format : {Format::Html, Format::Pdf, Format::Markdown, Format::Json}) {
        qsizetype size = 0;
        const double ms = test::medianMs(5, [&] {
            const Scan shared = redacted(scan, Names::Hidden);
            if (format == Format::Pdf)
                size = ui::toPdf(shared, Paper::A4).size();
            else
                size = reportBytes(shared, format, true).size();
        });
        fmt::print("{}: {:.0f} ms, {} kB\n", suffixOf(format).toStdString(), ms, size / 1000);
        isInTime = isInTime && ms < limitMs;
    }
    return isInTime;
}

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    try {
        const bool isInTime = run(QCoreApplication::arguments().value(1));
        fmt::print("Target ({} environments in {} ms): {}\n", environmentCount, limitMs,
                   isInTime ? "met" : "MISSED");
        return isInTime ? 0 : 1;
    } catch (const std::exception& error) {
        qCritical("%s\nUsage: report_benchmark MACHINE-FOLDER", error.what());
        return 2;
    }
}
