#include "app/plan_commands.h"

#include "app/console.h"
#include "app/dialogue.h"
#include "core/base/ospath.h"
#include "core/knowledge/tables.h"
#include "core/managers/pip_arguments.h"
#include "core/repair/creation/creation.h"
#include "core/repair/creation/creation_plan.h"
#include "core/repair/try_install.h"
#include "core/repair/whole_repair.h"
#include "core/report/plan_json.h"
#include "core/report/plan_wording.h"
#include "core/report/text.h"
#include "core/scan/build_advice.h"

#include <QDir>
#include <QJsonDocument>

namespace envscope {
namespace {

void printJson(const QJsonObject& object) {
    console::print(QString::fromUtf8(QJsonDocument(object).toJson()));
}

ScanRequest oneEnvironment(const QCommandLineParser& parser) {
    if (parser.values("env").size() != 1)
        throw InputError(Message::tr("Name one environment, with --env."));
    return readScope(parser).request;
}

void offerFreshCopy(const Environment& environment) {
    const Commands copy{
        .list = {{"envscope-cli", "create", freshFolderBeside(environment), "--copy-of", environment.path}},
        .isForSh = environment.os().isLinux()};
    say(std::vector{wording::Section{Text::tr("Or make a fresh copy beside it"), copy.lines()}});
}

bool wantsKernel(const QCommandLineParser& parser) {
    if (parser.isSet("kernel") || parser.isSet("yes") || parser.isSet("dry-run") ||
        !console::isTerminal(stdin))
        return parser.isSet("kernel");
    return ask(Text::tr("Register it as a Jupyter kernel too?"));
}

} // namespace

int runRepairCommand(const QCommandLineParser& parser) {
    const ScanRequest request = oneEnvironment(parser);
    const Workshop workshop = workshopFor(parser);
    if (!parser.isSet("dry-run"))
        recover(workshop);
    const PreparedRepair repair = prepareRepair(workshop, request, Interruptible(stderr).progress);
    const RepairPreview& preview = repair.preview;
    say(wording::headline(preview));
    say(wording::sectionsOf(preview));
    if (!preview.impasses.empty())
        offerFreshCopy(preview.whole.environment);
    if (parser.isSet("dry-run") || preview.cures.empty()) {
        say(Message::tr("Nothing was changed."));
        return preview.impasses.empty() ? 0 : 1;
    }
    askLeave(parser, Message::tr("Apply it?").text());
    const RepairOutcome outcome = applyRepair(workshop, repair, Interruptible(stderr).progress);
    say(wording::sectionsOf(outcome, preview.whole));
    return outcome.errors.empty() ? 0 : 1;
}

int runTryCommand(const QCommandLineParser& parser) {
    QStringList arguments = parser.positionalArguments().mid(1);
    if (arguments.size() == 1 && arguments.first().contains(u" install "))
        arguments = wordsOfPastedCommand(arguments.first());
    const InstallTrial trial = tryInstall(workshopFor(parser), oneEnvironment(parser), arguments,
                                          ospath::clean(QDir::currentPath()), Interruptible(stderr).progress);
    if (parser.isSet("json")) {
        printJson(jsonOf(trial));
    } else {
        say(wording::headline(trial));
        say(wording::sectionsOf(trial));
        say(Message::tr("Nothing was changed."));
    }
    return trial.breaksSomething() ? 1 : 0;
}

int runAdviseCommand(const QCommandLineParser& parser) {
    Scope scope = readScope(parser);
    scope.request.depth = Depth::Quick;
    QVersionNumber python = readPythonSeries(parser.value("python"));
    const Scan scan = runScan(*openMachine(scope), scope.request);
    if (python.isNull() && parser.isSet("env"))
        python = seriesOf(scan.environments.at(0).environment.python.toString());
    const BuildAdvice advice = adviseBuilds(scan, python);
    if (parser.isSet("json")) {
        printJson(jsonOf(advice));
        return 0;
    }
    for (const QString& line : wording::basisOf(advice))
        say(line);
    for (const AdvisedBuild& build : advice.builds) {
        wording::Section section{wording::titleOf(build), wording::notesOn(build, advice.python)};
        for (const wording::Section& manager : wording::commandsOf(build)) {
            for (qsizetype line = 0; line < manager.lines.size(); ++line)
                section.lines.append((line == 0 ? manager.title : QString()).leftJustified(7) +
                                     manager.lines[line]);
        }
        say(QString());
        say(std::vector{section});
    }
    say(QString());
    say(Message::tr(
        "`envscope-cli create FOLDER torch` makes an environment with such a build, and checks it."));
    return 0;
}

int runCreateCommand(const QCommandLineParser& parser) {
    const Workshop workshop = workshopFor(parser);
    const QStringList words = parser.positionalArguments();
    CreationRequest request{.path = words.at(1),
                            .python = readPythonSeries(parser.value("python")),
                            .tool = parser.value("with").toLower(),
                            .packages = words.mid(2),
                            .original = parser.value("copy-of")};
    if (workshop.isLive())
        request.path = QFileInfo(request.path).absoluteFilePath();
    checkVacant(workshop, request.path);
    request.registersKernel = wantsKernel(parser);
    const CreationPlan plan =
        planCreation(workshop, runScan(*workshop.open(), {.depth = Depth::Quick}), request);
    say(wording::sectionsOf(plan));
    if (parser.isSet("dry-run")) {
        say(Message::tr("Nothing was changed."));
        return 0;
    }
    askLeave(parser, Message::tr("Make it?").text());
    const CreationOutcome outcome = createEnvironment(workshop, plan, Interruptible(stderr).progress);
    say(wording::sectionsOf(outcome, plan));
    return outcome.works() ? 0 : 1;
}

} // namespace envscope
