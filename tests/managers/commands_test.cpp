#include "core/inventory/environment_reader.h"
#include "core/inventory/packages.h"
#include "core/inventory/toml.h"
#include "core/managers/gpu_builds.h"
#include "core/managers/locked_project.h"
#include "core/managers/package_manager.h"
#include "core/managers/poetry.h"
#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString project = profile + "\\app";
const QString python = venv + "\\Scripts\\python.exe";
const QString pytorch = "https://download.pytorch.org/whl/";

/// One environment of a machine as it is now.
struct Opened {
    Opened(const TestMachine& folder, const QString& path)
        : machine(folder.open()),
          environment(readWholeEnvironment(*machine, Binaries(machine->disk()), path)),
          index(machine->disk(), environment), manager(*machine, index) {}

    const Package& package(const QString& name) const { return *findPackage(environment, name); }
    LockedProject lockedProject() const {
        return LockedProject::of(machine->disk(), environment).value_or(LockedProject());
    }

    std::unique_ptr<Machine> machine;
    Environment environment;
    PackageIndex index;
    PackageManager manager;
};

QStringList commandsOf(const Fix& fix) {
    QStringList lines;
    for (const QStringList& command : fix.commands.list)
        lines.append(command.join(u' ').remove(python + " -m "));
    return lines;
}

void editRecord(const TestMachine& machine, const QString& stem, const QString& key,
                const QJsonValue& value) {
    const QString file = conda + "\\conda-meta\\" + stem + "-b_0.json";
    QJsonObject record = QJsonDocument::fromJson(machine.read(file)).object();
    record.insert(key, value);
    machine.write(file, QJsonDocument(record).toJson());
}

QByteArray originOf(const QString& url) {
    return QJsonDocument(QJsonObject{{"url", url}, {"archive_info", QJsonObject()}}).toJson();
}

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void uvNamesThePythonAndDoesNotSync() {
        VenvMachine machine{Torch()};
        machine.setCards({"6.1"});
        machine.write(project + "\\uv.lock", "");
        const QStringList commands = commandsOf(machine.judge(venv).findings.at(0).fixes.at(0));
        QCOMPARE(commands, (QStringList{"uv pip install --python " + python + " --directory " + project +
                                            " torch==2.14.1+cu126 --index-url " + pytorch + "cu126",
                                        "uv add --project " + project + " --python " + python +
                                            " --no-sync torch==2.14.1+cu126 --index pytorch-cu126=" +
                                            pytorch + "cu126"}));
    }

    void uvGetsAnExplicitIndexForTorchAlone() {
        const VenvMachine machine;
        const QByteArray manifest = "[project]\n[tool.uv.sources]\nmine = { path = \"x\" }\n";
        machine.write(project + "\\uv.lock", "");
        machine.write(project + "\\pyproject.toml", manifest);
        const PackageChange change{.wheels = {{{"torch==2.9.1+cu128"}, {}, pytorch + "cu128"}}};
        const LockedProject locked = Opened(machine, venv).lockedProject();
        QVERIFY(!locked.withIndexesOf(change).commandsToRecord(change).at(0).words.contains("--index"));

        machine.write(project + "\\pyproject.toml", manifest + locked.indexTablesFor(change).toUtf8());
        const LockedProject edited = Opened(machine, venv).lockedProject();
        QVERIFY(edited.settings()["index"][0]["explicit"].toBool());
        QCOMPARE(edited.settings()["sources"]["torch"]["index"].toString(), "pytorch-cu128");
        QCOMPARE(edited.indexTablesFor(change), "");
    }

    void aPackageStaysInItsGroup() {
        const VenvMachine machine;
        machine.write(project + "\\uv.lock", "");
        machine.write(project + "\\pyproject.toml",
                      "\xef\xbb\xbf[dependency-groups]\r\ngpu = [\"NumPy>=2 ; os_name == 'nt'\"]\r\n");
        const Opened opened(machine, venv);
        QVERIFY(
            commandsOf(opened.manager.installWithPip({"numpy<2"})).last().endsWith("--group gpu numpy<2"));
        QVERIFY(commandsOf(opened.manager.installWithPip({"other"})).last().endsWith("--no-sync other"));
    }

    void aManifestThatIsNoTomlIsNamed() {
        const VenvMachine machine;
        machine.write(project + "\\pyproject.toml", "[project]\nname = \n");
        const std::unique_ptr<Machine> opened = machine.open();
        QVERIFY(readToml(opened->disk(), project + "\\pyproject.toml").isEmpty());
        QCOMPARE(noticedPaths(opened->notices().all()), {project + "\\pyproject.toml"});
    }

    void poetryOnlyLocksAndSeesNoActiveEnvironment() {
        VenvMachine machine{Torch()};
        machine.setCards({"6.1"});
        machine.write(project + "\\poetry.lock", "");
        const Fix fix = machine.judge(venv).findings.at(0).fixes.at(0);
        QVERIFY(commandsOf(fix).at(1).startsWith("poetry source add --directory " + project));
        QCOMPARE(commandsOf(fix).at(2),
                 "poetry add --directory " + project + " --lock torch==2.14.1+cu126 --source pytorch-cu126");
        QCOMPARE(recordOf(fix).variables,
                 (QMap<QString, QString>{{"CONDA_PREFIX", ""}, {"VIRTUAL_ENV", ""}}));
    }

    void pipIsGivenPoetrysSources() {
        VenvMachine machine;
        machine.write(project + "\\poetry.lock", "");
        machine.write(project + "\\pyproject.toml",
                      "[[tool.poetry.source]]\nname = 'our-own'\nurl = 'https://a.test/simple'\n"
                      "[[tool.poetry.source]]\nname = 'b'\nurl = 'https://b.test'\npriority = 'explicit'\n");
        machine.write(project + "\\poetry.toml", "[certificates.our-own]\ncert = 'C:\\ca.pem'\n");
        machine.setVariable("POETRY_HTTP_BASIC_OUR_OWN_USERNAME", "sam");
        machine.setVariable("POETRY_HTTP_BASIC_OUR_OWN_PASSWORD", "p@ss");
        const Opened opened(machine, venv);
        QCOMPARE(pipSettingsFor(*opened.machine, opened.lockedProject()),
                 (QMap<QString, QString>{{"PIP_CERT", "C:\\ca.pem"},
                                         {"PIP_INDEX_URL", "https://sam:p%40ss@a.test/simple"},
                                         {"PIP_NO_INDEX", ""}}));
        QVERIFY(!commandsOf(opened.manager.installWithPip({"x"})).join(u' ').contains("a.test"));
    }

    void aCommandByHandKeepsAGpuBuild_data() {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("pin");
        for (const char* tag : {"cu128", "rocm6.2", "xpu"})
            QTest::newRow(tag) << QString("2.9.1+") + tag << QString("torch==2.9.1+") + tag + u' ';
        QTest::newRow("cpu") << "2.9.1+cpu" << "";
    }

    void aCommandByHandKeepsAGpuBuild() {
        const QFETCH(QString, version);
        const QFETCH(QString, pin);
        const VenvMachine machine{Torch(version)};
        QCOMPARE(commandsOf(Opened(machine, venv).manager.installWithPip({"x"})),
                 {"pip install " + pin + "x"});
    }

    void aRequiredTorchIsOneForTheCard() {
        VenvMachine machine;
        machine.setCards({"8.6"});
        installWheel(machine, venvSite, "app", "1.0", {}, {"torch>=2.6"});
        QCOMPARE(findings(machine.judge(venv)), {"warning package-missing torch"});
        QVERIFY(bestCommand(machine.judge(venv)).contains(pytorch + "cu"));

        cudaTorch("2.5.1+cu124", "12.4").installWithPip(machine, venvSite);
        QCOMPARE(findings(machine.judge(venv)), {"warning version-conflict torch"});
        QVERIFY(bestCommand(machine.judge(venv)).endsWith("torch>=2.6 --index-url " + pytorch + "cu124"));
        installWheel(machine, venvSite, "app", "1.0", {}, {"torch>=2.5"});
        QCOMPARE(findings(machine.judge(venv)), QStringList());
    }

    void tellsGpuBuilds() {
        QCOMPARE(gpuKindOf({.name = "onnxruntime-directml"}), "DirectML");
        QCOMPARE(gpuKindOf({.name = "cupy-cuda12x"}), "CUDA");
        QCOMPARE(gpuKindOf({.name = "pytorch", .build = "py3.11_cuda12.4_cudnn9_0"}), "CUDA");
        QCOMPARE(gpuKindOf({.name = "torch-scatter", .version = "2.1.2+pt25cu124"}), "CUDA");
        QCOMPARE(gpuKindOf({.name = "pytorch", .build = "cpu_mkl_py311_h3cu0_100"}), "");
        for (const char* name : {"cuda-pathfinder", "gpustat", "barracuda", "nvidia-cuda-runtime-cu12"})
            QCOMPARE(gpuKindOf({.name = name, .version = "1"}), "");
    }

    void aWildcardIsForcedAndTheCpuTagStays() {
        const VenvMachine machine{Torch("2.12.0+cpu")};
        const Opened opened(machine, venv);
        const Fix fix = opened.manager.matchTorch(
            {}, opened.package("torch"),
            {{"torch", "2.12.0"}, {"torchvision", "0.27.0"}, {"torchaudio", "2.11.*"}});
        QCOMPARE(commandsOf(fix),
                 (QStringList{"pip install torch==2.12.0+cpu torchvision==0.27.0+cpu --index-url " + pytorch +
                                  "cpu",
                              "pip install --force-reinstall --no-deps torchaudio==2.11.* --index-url " +
                                  pytorch + "cpu"}));
    }

    void anEarlyTorchcodecComesFromPypi() {
        const VenvMachine machine;
        const Opened opened(machine, venv);
        const auto commandsFor = [&](const QString& codec) {
            return commandsOf(
                opened.manager.installTorch({}, {{"torch", "2.9.1"}, {"torchcodec", codec}}, "cu128"));
        };
        QCOMPARE(commandsFor("0.9.1").at(1), "pip install --force-reinstall --no-deps torchcodec==0.9.1");
        QCOMPARE(commandsFor("0.13.0").size(), 1);
    }

    void condasTorchStaysWhenACompanionIsMatched() {
        const CondaMachine machine{Torch("2.5.1")};
        installWheel(machine, conda + "\\Lib\\site-packages", "torchvision", "0.24.0", {});
        const Opened opened(machine, conda);
        const Fix fix = opened.manager.matchTorch({}, opened.package("pytorch"),
                                                  {{"torch", "2.5.1"}, {"torchvision", "0.20.1"}});
        QCOMPARE(namesIn(std::get<PackageChange>(fix.action)), {"torchvision"});
        QVERIFY(commandsOf(fix).last().endsWith("--channel pytorch torchvision==0.20.1"));
    }

    void pytorchsChannelEndedWithTwoFive() {
        const CondaMachine machine{Torch("2.4.0")};
        const auto isCondas = [&](const QString& release) {
            const Opened opened(machine, conda);
            const Fix fix = opened.manager.replace({}, opened.package("pytorch"), {{"torch", release}});
            return std::get<PackageChange>(fix.action).conda.has_value();
        };
        QVERIFY(isCondas("2.5.1"));
        QVERIFY(!isCondas("2.6.0"));
        editRecord(machine, "pytorch-2.4.0", "channel", "https://conda.anaconda.org/conda-forge/win-64");
        QVERIFY(isCondas("2.6.0"));
    }

    void cudaComesFromTorchsOwnChannel() {
        Torch torch = cudaTorch("2.5.1", "12.4");
        torch.needs("torch_cuda.dll", {"cusparse64_12.dll"});
        const CondaMachine machine(torch);
        QVERIFY(bestCommand(machine.judge(conda)).contains("--channel nvidia pytorch-cuda=12.4"));
        editRecord(machine, "pytorch-2.5.1", "channel", "conda-forge");
        QVERIFY(bestCommand(machine.judge(conda))
                    .endsWith("--channel conda-forge cuda-version=12 cuda-libraries"));

        // The one part that it lacks is the smaller change.
        editRecord(machine, "pytorch-2.5.1", "depends",
                   QJsonArray{"__cuda", "python >=3.11", "libcusparse >=12"});
        const EnvironmentReport report = machine.judge(conda);
        QCOMPARE(findings(report).first(), "error dll-missing cusparse64_12.dll");
        QVERIFY(bestCommand(report).endsWith("--channel conda-forge libcusparse >=12"));
    }

    void condaIsFoundByTheHistory() {
        const CondaMachine machine{Torch()};
        const auto commandOf = [&] {
            const Opened opened(machine, conda);
            return opened.manager.alignWithChannelOf(opened.package("pytorch")).commands.list.last();
        };
        QCOMPARE(commandOf().first(), "conda");
        machine.write("C:\\ProgramData\\miniforge3\\Scripts\\conda.exe", "");
        QCOMPARE(commandOf().first(), "C:\\ProgramData\\miniforge3\\Scripts\\conda.exe");

        const QString root = "C:\\My Tools\\Mini conda";
        machine.write(root + "\\Scripts\\conda.exe", "");
        machine.write(root + "\\Scripts\\conda-script.py", "");
        machine.write(root + "\\Library\\bin\\mamba.exe", "");
        QString history =
            "# cmd: " + root +
            "\\Scripts\\conda-script.py create -n ml\r\n# cmd: C:\\gone\\conda.exe install x\r\n";
        machine.write(conda + "\\conda-meta\\history", history.toUtf8());
        QCOMPARE(commandOf().first(), root + "\\Scripts\\conda.exe");
        QVERIFY(commandOf().contains("--update-all"));

        history += "# cmd: " + root + "\\Library\\bin\\mamba.exe install y\r\n";
        machine.write(conda + "\\conda-meta\\history", history.toUtf8());
        QCOMPARE(commandOf().mid(0, 2), (QStringList{root + "\\Library\\bin\\mamba.exe", "update"}));
        QVERIFY(commandOf().contains("--all") && !commandOf().contains("--update-all"));
    }

    void pixisManifestIsWhereItsNoteSays() {
        const CondaMachine machine{Torch()};
        const auto commandsFor = [&](const QString& manifest) {
            const QJsonObject note{{"manifest_path", manifest}, {"environment_name", "gpu"}};
            machine.write(conda + "\\conda-meta\\pixi", QJsonDocument(note).toJson());
            return commandsOf(Opened(machine, conda).manager.installWithConda({"mkl"}, {}));
        };
        QCOMPARE(commandsFor("D:\\far\\pixi.toml").last(),
                 "pixi install --environment gpu --manifest-path D:\\far\\pixi.toml");
        QCOMPARE(commandsFor(profile + "\\.pixi\\manifests\\pixi-global.toml"),
                 {"pixi global add --environment gpu mkl"});
    }

    void aPackageOfItsOwnSourceIsNotUpgradedFromTheIndex() {
        const VenvMachine machine;
        installWheel(machine, venvSite, "own", "1.0", {});
        machine.write(venvSite + "\\own-1.0.dist-info\\direct_url.json",
                      originOf("file:///C:/own-1.0-py3-none-any.whl"));
        const Opened opened(machine, venv);
        QVERIFY(opened.manager.upgrade(opened.package("own")).isAdvice());
        QCOMPARE(opened.manager.reinstall(opened.package("own")).commands.list.last().last(),
                 "own @ file:///C:/own-1.0-py3-none-any.whl");

        machine.write(venvSite + "\\own-1.0.dist-info\\direct_url.json",
                      originOf("file:///C:/own-1.0-cp39-cp39-win_amd64.whl"));
        const Opened again(machine, venv);
        QVERIFY(again.manager.reinstall(again.package("own")).isAdvice());
    }

    void aWheelThatNeverHadItsDllIsNotReinstalled() {
        const VenvMachine machine;
        const Pe module{.imports = {{"hdf5.dll"}}, .exports = {"PyInit_core"}};
        installWheel(
            machine, venvSite, "h5", "3.12.0",
            {{"h5/__init__.py", "from . import core"}, {"h5/core.cp311-win_amd64.pyd", module.bytes()}});
        QVERIFY(bestCommand(machine.judge(venv, {"h5"})).endsWith("install --upgrade h5!=3.12.0"));
    }
};

} // namespace

ENVSCOPE_SUITE(CommandsTest)
#include "commands_test.moc"
