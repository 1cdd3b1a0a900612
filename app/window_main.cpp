#include "app/console.h"
#include "app/heap.h"
#include "app/pdf_program.h"
#include "app/scope_options.h"
#include "core/base/input_error.h"
#include "core/repair/elevation.h"
#include "core/report/language.h"
#include "core/report/saved_scan.h"
#include "ui/main_window.h"
#include "ui/pdf_report.h"

#include <QApplication>
#include <QMessageBox>
#include <QStandardPaths>

#include <cstdlib>

namespace {

int printPdf(int argc, char** argv) {
    using namespace envscope;
#ifndef Q_OS_WIN
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // A desktop's theme would open the display.
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    const QGuiApplication application(argc, argv);
    try {
        useLanguage(QGuiApplication::arguments().value(3));
        const Scan scan = scanFromJson(console::readBytes(maxSavedScanBytes));
        const Paper paper = QGuiApplication::arguments().value(2) == u"letter" ? Paper::Letter : Paper::A4;
        console::printBytes(ui::toPdf(scan, paper));
        return 0;
    } catch (const std::exception& error) {
        console::write(stderr, messageOf(error).text());
        return 2;
    }
}

} // namespace

int main(int argc, char** argv) {
    envscope::growHeapInLargeSteps();
    if (argc > 1 && qstrcmp(argv[1], envscope::printPdfOption) == 0)
        return printPdf(argc, argv);
    const QApplication application(argc, argv);
    QCoreApplication::setApplicationName("EnvScope");
    QCoreApplication::setApplicationVersion(ENVSCOPE_VERSION);
    if (const QString first = QApplication::arguments().value(1); first.startsWith(envscope::elevatedOption))
        return envscope::serveElevatedRequest(envscope::openLiveMachine, first);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE", QApplication::tr("A saved scan to open, or a script or project to check."), "[FILE]");
    parser.addOptions(envscope::scopeOptions());
    parser.process(application);
    try {
        envscope::useLanguage(parser.value("language"));
    } catch (const envscope::InputError& error) {
        QMessageBox::critical(nullptr, "EnvScope", error.message().text());
        return 2;
    }
    const envscope::Scope scope = envscope::readScope(parser);

    envscope::ui::prepareApplication();
    envscope::ui::Session session([scope] { return envscope::openMachine(scope); }, scope.request,
                                  QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) +
                                      "/settings.ini");
    envscope::ui::MainWindow window(session);
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.openPath(parser.positionalArguments().first());
    const int status = QApplication::exec();
    session.finish(window.saveGeometry());
    // An orderly end would wait for a scan that is stuck on a dead disk or a hung driver.
    std::_Exit(status);
}
