#include "app/scope_options.h"
#include "ui/main_window.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(ENVSCOPE_VERSION);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    envscope::addScopeOptions(parser);
    parser.process(application);

    envscope::ui::MainWindow window([scope = envscope::readScope(parser)](const std::atomic_bool& cancelled) {
        return envscope::scanScope(scope, cancelled);
    });
    window.show();
    return QApplication::exec();
}
