#include "app/scope_options.h"

#include "core/report/language.h"
#include "core/report/text.h"

#include <QDir>

namespace envscope {

QList<QCommandLineOption> scopeOptions() {
    return {
        {"machine", Text::tr("Scan the installation in a machine folder instead of this one."), "DIR"},
        {"env", Text::tr("Scan only this environment: its folder or its python. May be repeated."), "PATH"},
        {"import",
         Text::tr("Import these modules, in this order, in one process. By default, each module "
                  "has a process to itself."),
         "a,b"},
        {"host",
         Text::tr("Run Python inside this program, which embeds it, instead of python.exe. Windows only."),
         "EXE"},
        {"quick", Text::tr("Judge only the frameworks' compiled code, and not every module.")},
        {"language", Text::tr("The language to speak. The default is the system's."), languages().join(u'|')},
    };
}

Scope readScope(const QCommandLineParser& parser) {
    Scope scope{.request = {.environments = parser.values("env"), .host = parser.value("host")}};
    if (parser.isSet("quick"))
        scope.request.depth = Depth::Quick;
    if (parser.isSet("machine"))
        scope.machineFolder = parser.value("machine");
    for (const QString& list : parser.values("import")) {
        for (const QString& module : list.split(u','))
            scope.request.modules.append(module.trimmed());
    }
    return scope;
}

QStringList scopeWords(const QCommandLineParser& parser) {
    QStringList words;
    if (parser.isSet("machine"))
        words << "--machine"
              << QDir::toNativeSeparators(QFileInfo(parser.value("machine")).absoluteFilePath());
    if (parser.isSet("quick"))
        words << "--quick";
    return words;
}

std::unique_ptr<Machine> openMachine(const Scope& scope) {
    return scope.machineFolder ? openMachineFolder(*scope.machineFolder) : openLiveMachine();
}

} // namespace envscope
