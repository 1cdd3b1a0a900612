// The window's "Mark as known good" and "Go back", for the tests with real managers in tests/lab.
// go_back mark|back FILE ENVIRONMENT

#include "core/base/input_error.h"
#include "core/repair/going_back.h"
#include "core/report/export.h"
#include "core/report/saved_scan.h"
#include "core/scan/scan.h"

#include <QCoreApplication>

#include <iostream>

using namespace envscope;

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString file = arguments.value(2);
    const ScanRequest request{.environments = {arguments.value(3)}};
    const Workshop workshop([] { return openLiveMachine(); });
    try {
        if (arguments.value(1) == u"mark") {
            Scan scan = runScan(*workshop.open(), request);
            recordOrigins(*workshop.open(), scan.environments.at(0).environment);
            saveReport(file, redacted(scan, Names::Kept), Format::Json, false);
            return 0;
        }
        const Environment good = readSavedScan(file).environments.at(0).environment;
        return applyRepair(workshop, prepareGoingBack(workshop, request, good, {})).errors.empty() ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << messageOf(error).text().toStdString() << '\n';
        return 2;
    }
}
