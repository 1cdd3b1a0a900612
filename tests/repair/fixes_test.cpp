#include "core/repair/confirm.h"
#include "core/repair/kept_files.h"
#include "core/repair/shell_script.h"
#include "core/repair/startup_file.h"
#include "core/repair/undo.h"
#include "core/repair/variable_steps.h"
#include "core/report/repair_wording.h"
#include "tests/support/faulty_toolbox.h"
#include "tests/support/repairs.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString stray = base + "\\msvcp140.dll";
const QString awkward =
    QString::fromUtf8("C:\\R&D 100% ^$x\\it\x27s \xe2\x80\x99\xe6\xb7\xb1\xf0\x9f\x98\x80");

using Breakage = std::function<void(VenvMachine&)>;

Torch torchThatWants(const QString& version) {
    Torch torch(version);
    torch.needs("torch_cpu.dll", {"wanted.dll", {"recent"}});
    return torch;
}

const Pe wanted{.exports = {"recent"}};

MachineOpener liveOpenerOf(const TestMachine& machine) {
    return [&machine] { return std::make_unique<AsIfLive>(machine.open()); };
}

class FixesTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindCuresAndIsUndoneExactly_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<Breakage>("breakage");
        const auto add = [](const char* kind, const Breakage& breakage) {
            QTest::newRow(kind) << kind << breakage;
        };
        add("set-aside", [](VenvMachine& machine) { machine.write(stray, msvcp140("14.29")); });
        add("register-dll-folder", [](VenvMachine& machine) {
            machine.remove(venvSite);
            torchThatWants("2.16.0").installWithPip(machine, venvSite);
            machine.write(awkward + "\\wanted.dll", wanted);
            machine.appendToPath(awkward);
        });
        add("prepend-process-path", [](VenvMachine& machine) {
            machine.remove(venvSite);
            machine.setCards({"8.6"});
            installOnnxruntime(machine);
            writeCudaLibraries(machine, venvSite + "\\nvidia\\cublas\\bin", "12.4");
            writeCudnn(machine, venvSite + "\\nvidia\\cudnn\\bin", "9.1.0");
        });
        add("preload-dll", [](VenvMachine& machine) {
            torchThatWants("2.9.1+cpu").installWithPip(machine, venvSite);
            machine.write(base + "\\wanted.dll", Pe{});
            machine.write(venv + "\\Library\\bin\\wanted.dll", wanted);
        });
        add("repoint-venv", [](VenvMachine& machine) {
            machine.write(
                venv + "\\pyvenv.cfg",
                "\xef\xbb\xbfhome = C:\\gone\r\nversion = 3.11.7\r\nexecutable = C:\\gone\\python.exe");
            machine.appendToPath(base);
        });
        add("set-variable", [](VenvMachine& machine) { machine.setVariable("PythonHome", "C:\\gone"); });
        add("remove-path-entry",
            [](VenvMachine& machine) { machine.appendToPath("%ProgramFiles%\\CUDA\\v11.2\\bin;%OTHER%"); });
    }
    void eachKindCuresAndIsUndoneExactly() {
        const QFETCH(Breakage, breakage);
        VenvMachine machine{Torch()};
        breakage(machine);
        const auto before = snapshotOf(machine);
        const Workshop workshop(openerOf(machine));

        const PreparedFix prepared = prepareFirst(workshop);
        QTEST(nameOf(recordOf(prepared.preview.plan.fix).kind), "kind");
        QCOMPARE(prepared.preview.refusal().text(), "");
        QCOMPARE(snapshotOf(machine), before);
        QVERIFY(!QFileInfo::exists(machine.localPath(ownFolder)));

        const Outcome outcome = applyFix(workshop, prepared);
        QVERIFY(outcome.effect.isCured && !outcome.effect.next);
        QCOMPARE(findings(machine.judge(venv)) + findings(machine.scan({{venv}}).findings), QStringList());

        undo(Workshop(openerOf(machine)), outcome.entry.number);
        QCOMPARE(snapshotOf(machine), before);
        QCOMPARE(failureOf([&] { undo(workshop, outcome.entry.number); }), "There is no fix 1 to undo.");
    }

    void namesTheNextCauseBeforeAndAfter() {
        const VenvMachine machine{Torch()};
        machine.write(stray, msvcp140("14.29"));
        installRuntime(machine, system32, "14.34");
        const Workshop workshop(openerOf(machine));
        const PreparedFix prepared = prepareFirst(workshop);
        QCOMPARE(prepared.preview.forecast.value_or(Effect()).next.value_or(Finding()).culprit,
                 system32 + "\\msvcp140.dll");
        const Outcome outcome = applyFix(workshop, prepared);
        QCOMPARE(wording::sectionsOf(outcome, prepared.preview.plan).at(0).lines,
                 (QStringList{"It is cured.", "The next cause: msvcp140.dll is too old (14.34.0)"}));
    }

    void refusesWhatWouldNotCure() {
        const VenvMachine machine;
        const QString portable = "C:\\app\\python_embeded";
        installPython(machine, portable);
        machine.write(portable + "\\python311._pth", "Lib\nLib\\site-packages\n");
        torchThatWants("2.16.0").installWithPip(machine, portable + "\\Lib\\site-packages");
        machine.write(portable + "\\Scripts\\wanted.dll", wanted);
        const Workshop workshop(openerOf(machine));
        QVERIFY(failureOf([&] {
                    applyFix(workshop, prepareFirst(workshop, portable));
                }).contains("would not cure it"));
    }

    void refusesWhatHarmsAnotherEnvironment() {
        const VenvMachine machine(torchThatWants("2.9.1+cpu"));
        machine.write(base + "\\wanted.dll", Pe{});
        machine.write(venv + "\\Library\\bin\\wanted.dll", wanted);
        const Workshop workshop(openerOf(machine));
        QCOMPARE(prepareFirst(workshop, venv, 1).preview.refusal().text(), "");

        Torch content;
        content.needs("torch_cpu.dll", {"wanted.dll"});
        makeVenv(machine, profile + "\\other", base);
        content.installWithPip(machine, profile + "\\other\\Lib\\site-packages");
        const PreparedFix prepared = prepareFirst(workshop, venv, 1);
        QCOMPARE(textsOf(prepared.preview.harm),
                 {profile + "\\other: \"import torch\" would fail: wanted.dll is missing"});
        QVERIFY(!failureOf([&] { applyFix(workshop, prepared); }).isEmpty());
    }

    void refusesWhatHarmsAnotherImportOfTheSameEnvironment() {
        const VenvMachine machine(torchThatWants("2.9.1+cpu"));
        machine.write(base + "\\wanted.dll", Pe{});
        machine.write(venv + "\\Library\\bin\\wanted.dll", wanted);
        const Pe module{.imports = {{"wanted.dll"}}, .exports = {"PyInit_core"}};
        installWheel(machine, venvSite, "Any-Package", "1.0",
                     {{"other/__init__.py", "from . import core"},
                      {"other/core.cp311-win_amd64.pyd", module.bytes()}});
        const Workshop workshop(openerOf(machine));
        const ScanRequest torchAlone{{venv}, {"torch"}};
        const Fix fix = runScan(*workshop.open(), torchAlone).environments.at(0).findings.at(0).fixes.at(1);
        QCOMPARE(recordOf(fix).kind, FixKind::SetAside);
        const QString refusal = prepareFix(workshop, torchAlone, fix.id).preview.refusal().text();
        QVERIFY2(refusal.contains("\"import other\" would fail"), qPrintable(refusal));
    }

    void undoNamesWhatCameLaterAndFreeingEndsIt() {
        const VenvMachine machine{Torch()};
        machine.write(stray, msvcp140("14.29"));
        const Workshop workshop(openerOf(machine));
        const Entry entry = applyFix(workshop, prepareFirst(workshop)).entry;
        QCOMPARE(previewUndo(workshop, 1).refusal().text(), "");
        QCOMPARE(previewUndo(workshop, 1).relapses.size(), 1);

        installWheel(machine, venvSite, "later", "1.0", {{"later.py", "import torch"}});
        QVERIFY(failureOf([&] { undo(workshop, 1); }).contains("\"import later\" would fail"));
        QCOMPARE(keptBytes(workshop, entry), msvcp140("14.29").bytes().size());
        QCOMPARE(keptBytes(workshop, freeKeptFiles(workshop, 1)), 0);
        QVERIFY(!QFile::exists(workshop.localPath(entry.steps.at(0).store)));
        QCOMPARE(failureOf([&] { undo(workshop, 1); }), "There is no fix 1 to undo.");
    }

    void aPythonThatAFixKeepsIsNoEnvironment() {
        const VenvMachine machine;
        const size_t usual = machine.scan().environments.size();
        installCondaPython(machine, ownFolder + R"(\replaced\1)");
        QCOMPARE(machine.scan().environments.size(), usual);
        installCondaPython(machine, ownFolder + R"(\other\1)");
        QCOMPARE(machine.scan().environments.size(), usual + 1);
    }

    void stopsIfTheMachineHasChanged() {
        const VenvMachine machine{Torch()};
        machine.write(stray, msvcp140("14.29"));
        const Workshop workshop(openerOf(machine));
        const PreparedFix prepared = prepareFirst(workshop);
        machine.write(stray, msvcp140("14.28"));
        QVERIFY(failureOf([&] { applyFix(workshop, prepared); }).contains("has changed since the preview"));
        machine.write(stray, msvcp140("14.44"));
        QVERIFY(failureOf([&] { applyFix(workshop, prepared); }).startsWith("No finding has the fix"));
        QCOMPARE(machine.read(stray), msvcp140("14.44").bytes());
    }

    void undoNeverOverwritesSomethingNewer() {
        VenvMachine machine{Torch()};
        machine.write(stray, msvcp140("14.29"));
        const Workshop workshop(openerOf(machine));
        applyFix(workshop, prepareFirst(workshop));
        machine.setVariable("PYTHONHOME", "C:\\gone");
        applyFix(workshop, prepareFirst(workshop));

        machine.write(stray, msvcp140("14.44"));
        machine.setVariable("PYTHONHOME", base);
        const auto newer = snapshotOf(machine);
        for (const int number : {1, 2})
            QVERIFY(failureOf([&] { undo(workshop, number); }).contains("has changed in the meantime"));
        QCOMPARE(snapshotOf(machine), newer);
        machine.remove(stray);
        undo(workshop, 1);
        QCOMPARE(machine.read(stray), msvcp140("14.29").bytes());
    }

    void aMachineFolderIsOnlyShownAProgramsCommand() {
        const VenvMachine machine{Torch()};
        machine.remove(venvLib + "\\shm.dll");
        const PreparedFix prepared = prepareFirst(Workshop(openerOf(machine)));
        QVERIFY(prepared.preview.refusal().text().contains("only on the machine itself"));
        QCOMPARE(scriptFor(prepared.preview.plan, Shell::Cmd).first(),
                 venv + "\\Scripts\\python.exe -m ensurepip");
    }

    void aFixNeverLeavesTheMachineFolder() {
        const VenvMachine machine{Torch()};
        const Workshop workshop(openerOf(machine));
        QVERIFY(workshop.localPath("C:\\..\\..\\etc").startsWith(machine.folder() + "/C/"));
        for (const char* path : {"/etc/passwd", "Z:\\x", "\\\\server\\share\\x", "C:\\x:stream", "..\\x"})
            QVERIFY2(!failureOf([&] { workshop.localPath(path); }).isEmpty(), path);
#ifndef Q_OS_WIN
        const TestMachine outside;
        machine.write(stray, msvcp140("14.29"));
        QVERIFY(QDir().rename(machine.localPath(base), outside.localPath(base)));
        QVERIFY(QFile::link(outside.localPath(base), machine.localPath(base)));
        QVERIFY(failureOf([&] { prepareFirst(workshop); }).contains("leads out of the machine folder"));
#endif
    }

    void pathKeepsItsTypeAndItsUnexpandedEntries() {
        VenvMachine machine;
        machine.appendToPath("C:\\Program Files\\CUDA\\v11.2\\bin\\");
        const QString rest = "%USERPROFILE%\\bin;;\"C:\\a b\\\";" + QString(3000, u'x');
        FaultyToolbox toolbox;
        toolbox.registry = {{"user PATH", {"%ProgramFiles%\\cuda\\v11.2\\bin\\;" + rest, true}},
                            {"machine PATH", {"%SystemRoot%", true}}};
        const Workshop workshop(liveOpenerOf(machine), toolbox);
        const PreparedFix prepared = prepareFirst(workshop);
        QVERIFY(!prepared.preview.plan.needsAdministrator());
        applyFix(workshop, prepared);
        QCOMPARE(toolbox.registry["user PATH"].value, rest);
        QVERIFY(toolbox.registry["user PATH"].isExpandable);
        QVERIFY(prepareFirst(workshop).preview.refusal().text().startsWith(
            "Windows does not store this value of PATH"));
        undo(workshop, 1);
        QCOMPARE(toolbox.registry["user PATH"].value, "%ProgramFiles%\\cuda\\v11.2\\bin\\;" + rest);
        QCOMPARE(toolbox.prompts, 0);
    }

    void theUsersPathFollowsTheMachines() {
        const VenvMachine machine;
        const QString usual = system32 + ";C:\\Windows";
        machine.write("C:\\cuda\\cudart64_12.dll", Pe{});
        FaultyToolbox toolbox;
        toolbox.registry = {{"machine PATH", {usual}}};
        const auto planned = [&] {
            Plan plan;
            addVariableSteps(Workshop(liveOpenerOf(machine), toolbox),
                             {Variable::Edit::PrependEntry, "PATH", "C:\\cuda"}, plan);
            return plan;
        };
        QCOMPARE(planned().variables["PATH"], usual + ";C:\\cuda");
        QVERIFY(!planned().needsAdministrator());

        machine.write(system32 + "\\cudart64_12.dll", Pe{});
        QCOMPARE(planned().variables["PATH"], "C:\\cuda;" + usual);
        QVERIFY(planned().needsAdministrator());
    }

    void aLaterPythonGetsAStartFile() {
        const VenvMachine machine;
        machine.remove(base);
        installPython(machine, base, "3.18.0");
        Torch torch("2.9.1+cpu", "318");
        torch.needs("torch_cpu.dll", {"wanted.dll", {"recent"}});
        torch.installWithPip(machine, venvSite);
        machine.write(base + "\\wanted.dll", Pe{});
        machine.write(venv + "\\Library\\bin\\wanted.dll", wanted);
        const Workshop workshop(openerOf(machine));
        const PreparedFix prepared = prepareFirst(workshop);
        QVERIFY(prepared.preview.plan.steps.at(1).target.endsWith(".start"));
        for (const Step& step : prepared.preview.plan.steps)
            checkElevatedStep(step);
        QVERIFY(applyFix(workshop, prepared).effect.isCured);
    }

    void aRefusedPromptChangesNothing() {
        VenvMachine machine;
        machine.setVariable("PYTHONHOME", "C:\\gone");
        FaultyToolbox toolbox;
        toolbox.opener = liveOpenerOf(machine);
        toolbox.registry = {{"user PYTHONHOME", {"C:\\gone"}}, {"machine PYTHONHOME", {"C:\\gone too"}}};
        toolbox.grantsElevation = false;
        const Workshop workshop(toolbox.opener, toolbox);
        QVERIFY(
            failureOf([&] { applyFix(workshop, prepareFirst(workshop)); }).endsWith("Nothing was changed."));
        QCOMPARE(toolbox.registry.size(), 2);
        QCOMPARE(toolbox.prompts, 1);

        toolbox.grantsElevation = true;
        applyFix(workshop, prepareFirst(workshop));
        QVERIFY(toolbox.registry.isEmpty());
    }

    void onePromptMovesAProtectedDllAndOneBringsItBack() {
        const VenvMachine machine{Torch()};
        machine.write(stray, msvcp140("14.29"));
        machine.write(base + "\\msvcp140_1.dll", Pe{});
        const auto before = snapshotOf(machine);
        FaultyToolbox toolbox;
        toolbox.opener = liveOpenerOf(machine);
        toolbox.protectedFolder = "/Python311";
        const Workshop workshop(toolbox.opener, toolbox);
        QVERIFY(applyFix(workshop, prepareFirst(workshop)).effect.isCured);
        undo(workshop, 1);
        QCOMPARE(toolbox.prompts, 2);
        QCOMPARE(snapshotOf(machine), before);
    }

    void aStartupFileIsAsciiWhateverThePath() {
        const QByteArray file =
            startupFilesFor({StartupLine::Effect::Preload, {"C:\\Bücher\\书😀.dll"}}, "x", {}).first();
        QVERIFY(std::ranges::all_of(file, [](char byte) { return static_cast<uchar>(byte) < 0x80; }));
        QVERIFY(file.contains("CDLL(\"C:\\\\B\\u00fccher\\\\\\u4e66\\U0001f600.dll\")"));
    }

    void theElevatedSideTakesOnlyNarrowRequests() {
        const QString shelf = ownFolder + "\\set-aside\\1\\C\\Windows\\System32\\";
        const QString pth = venvSite + "\\envscope-x.pth";
        const QByteArray registering =
            startupFilesFor({StartupLine::Effect::RegisterFolders, {awkward}}, "x", {}).first();
        const auto isRefused = [](const Step& step) {
            return !failureOf([&] { checkElevatedStep(step); }).isEmpty();
        };
        QVERIFY(!isRefused({.target = system32 + "\\libiomp5md.dll", .store = shelf + "libiomp5md.dll"}));
        QVERIFY(!isRefused({.kind = Step::Kind::Write, .target = pth, .after = registering}));
        for (const Step& step : std::vector<Step>{
                 {.kind = Step::Kind::Run, .command = {"cmd.exe"}},
                 {.target = system32 + "\\kernel32.dll", .store = shelf + "kernel32.dll"},
                 {.target = system32 + "\\cmd.exe", .store = shelf + "cmd.exe"},
                 {.target = "C:\\Users\\sam\\a.dll", .store = system32 + "\\a.dll"},
                 {.target = shelf + "a.dll", .store = system32 + "\\b.dll"},
                 {.kind = Step::Kind::Write, .target = pth, .after = registering + "import evil\r\n"},
                 {.kind = Step::Kind::Write,
                  .target = pth,
                  .after = QByteArray(registering).replace("\")", "\"+evil())")},
                 {.kind = Step::Kind::Write, .target = venvSite + "\\other.pth", .after = registering},
                 {.kind = Step::Kind::Variable, .target = "ComSpec", .isMachineWide = true}})
            QVERIFY2(isRefused(step), qPrintable(step.target));
        const TestMachine machine;
        QCOMPARE(serveElevatedRequest(openerOf(machine), "--elevated=AAAA"), 2);
    }

    void commandsAreQuotedForPowerShell() {
        const Plan plan{
            .steps = {{.kind = Step::Kind::Run, .command = {awkward, "a>1"}, .variables = {{"DIR", "$x"}}}}};
        const QString doubled = QString(awkward)
                                    .replace(QChar(0x27), QString(2, QChar(0x27)))
                                    .replace(QChar(0x2019), QString(2, QChar(0x2019)));
        QCOMPARE(scriptFor(plan, Shell::PowerShell),
                 (QStringList{"$env:DIR = \x27$x\x27", "& \x27" + doubled +
                                                           "\x27 \x27"
                                                           "a>1\x27"}));
    }

    void aRealRunShowsAnotherCopyOfALibrary() {
        const VenvMachine machine{Torch()};
        machine.write("C:\\tool\\msvcp140.dll", Pe{});
        EnvironmentReport report = machine.judge(venv);
        takeRealResult(
            machine.open()->disk(), report, 0,
            {"ENVSCOPE {\"module\": \"torch\", \"stage\": \"import\", \"ok\": true}",
             "ENVSCOPE {\"library\": \"" + QString(venvLib).replace(u'\\', u'/').toUpper() + "/c10.dll\"}",
             "ENVSCOPE {\"library\": \"C:/tool/msvcp140.dll\"}"},
            0);
        QCOMPARE(report.realRuns.at(0).sameLibraries, 1);
        QVERIFY(wording::describe(report.realRuns[0])
                    .endsWith("It loaded C:\\tool\\msvcp140.dll, where " + system32 +
                              "\\msvcp140.dll was predicted."));
    }

    void theRealResultWins() {
        const VenvMachine machine{Torch()};
        const QString begun = "ENVSCOPE {\"module\": \"torch\", \"stage\": \"import\"";
        const auto judged = [&](const QString& ending, std::optional<int> status) {
            EnvironmentReport report = machine.judge(venv);
            takeRealResult(machine.open()->disk(), report, 0, {"a warning", begun + "}", begun + ending},
                           status);
            return report;
        };
        QVERIFY(!judged(", \"ok\": true}", 0).realRuns.at(0).differs());
        QCOMPARE(outcome(judged("}", std::nullopt)), "loads");
        EnvironmentReport report = judged("}", static_cast<int>(0xc0000005));
        QCOMPARE(outcome(report), "fails");
        QCOMPARE(findings(report), {"error import-failed " + venvSite + "\\torch"});
        QVERIFY(wording::describe(report.realRuns.at(0)).contains("0xc0000005"));

        machine.write(stray, msvcp140("14.29"));
        QCOMPARE(findings(judged(", \"ok\": false, \"winerror\": 1114}", 0)),
                 {"error msvc-runtime-outdated " + stray});
        report = judged(", \"ok\": true}", 0);
        QCOMPARE(outcome(report), "loads");
        QCOMPARE(findings(report), {"note msvc-runtime-outdated " + stray});
        QVERIFY(wording::describe(report.realRuns.at(0)).contains("The prediction was wrong"));
        QVERIFY(!failureOf([&] { confirmByImporting(*machine.open(), {}, report); }).isEmpty());
    }
};

} // namespace

ENVSCOPE_SUITE(FixesTest)
#include "fixes_test.moc"
