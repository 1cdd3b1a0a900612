#include "core/model/names.h"
#include "tests/support/installs.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString toolkits = R"(C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA)";

template <typename Item>
QStringList listed(const std::vector<Item>& items) {
    QStringList lines;
    for (const Item& item : items)
        lines.append(item.version.toString() + u' ' + item.path);
    return lines;
}

class ComponentsTest : public QObject {
    Q_OBJECT

private slots:
    void findsCudaToolkits() {
        TestMachine machine;
        machine.write(toolkits + R"(\v12.4\version.json)", R"({"cuda": {"version": "12.4.1"}})");
        machine.write(toolkits + R"(\v10.1\version.txt)", "CUDA Version 10.1.243\r\n");
        machine.write(toolkits + R"(\v11.2\bin\cudnn64_8.dll)", Pe{});
        machine.write(R"(D:\cuda\bin\x64\cudart64_13.dll)", Pe{.version = {6, 14, 11, 13020}});
        machine.write(R"(D:\v11.8\bin\nvcc.exe)", Pe{});
        machine.setRegistry(R"(HKLM\SOFTWARE\NVIDIA Corporation\GPU Computing Toolkit\CUDA\v13.2)",
                            {{"InstallDir", R"(D:\cuda)"}});
        machine.setVariable("CUDA_PATH", toolkits + R"(\V12.4\)");
        machine.appendToPath(R"(D:\v11.8\bin)");
        QCOMPARE(listed(machine.scan().inventory.cudaToolkits),
                 (QStringList{R"(13.2 D:\cuda)", "12.4.1 " + toolkits + R"(\v12.4)", R"(11.8 D:\v11.8)",
                              "10.1.243 " + toolkits + R"(\v10.1)"}));
    }

    void findsEveryCudnn() {
        CondaMachine machine(Torch("2.1.0"));
        const QString installer = R"(C:\Program Files\NVIDIA\CUDNN\v9.19\bin\12.9\x64\cudnn64_9.dll)";
        const QString copied = toolkits + R"(\v11.2\bin\cudnn64_8.dll)";
        machine.write(installer, Pe{});
        machine.write(copied, Pe{.version = {6, 5, 0, 0}});
        machine.write(toolkits + R"(\v11.2\include\cudnn_version.h)",
                      "#define CUDNN_MAJOR 8\n#define CUDNN_MINOR 1\n#define CUDNN_PATCHLEVEL 1\n");
        machine.write(R"(D:\dlls\cudnn64_7.dll)", Pe{});
        machine.appendToPath(R"(D:\dlls)");
        installCondaPackage(machine, conda, "cudnn", "8.9.2.26",
                            {{"Library/bin/cudnn64_8.dll", Pe{}.bytes()}});
        installWheel(machine, conda + R"(\Lib\site-packages)", "nvidia_cudnn_cu12", "9.1.0.70",
                     {{"nvidia/cudnn/bin/cudnn64_9.dll", Pe{.version = {9, 1, 0, 70}}.bytes()}});

        const std::vector<LibraryCopy> found = machine.scan().inventory.cudnn;
        QCOMPARE(listed(found),
                 (QStringList{"9.19 " + installer, "8.1.1 " + copied, R"(7 D:\dlls\cudnn64_7.dll)",
                              "9.1.0.70 " + conda + R"(\Lib\site-packages\nvidia\cudnn\bin\cudnn64_9.dll)",
                              "8.9.2.26 " + conda + R"(\Library\bin\cudnn64_8.dll)"}));
        QStringList sources;
        for (const LibraryCopy& cudnn : found)
            sources.append(nameOf(cudnn.source));
        QCOMPARE(sources.join(u' '), "installer toolkit loose wheel conda");
    }

    void tellsTheRegisteredRuntimeFromTheRealOne() {
        VenvMachine machine{Torch()};
        const QString runtimes = R"(HKLM\SOFTWARE\Wow6432Node\Microsoft\VisualStudio\14.0\VC\Runtimes\)";
        machine.setRegistry(runtimes + "x64", {{"Version", "v14.50.35719.00"}, {"Installed", 1}});
        machine.setRegistry(runtimes + "x86", {{"Version", "v14.16.27012.06"}, {"Installed", 0}});
        installWheel(machine, venvSite, "Toolkit", "5.15",
                     {{"Toolkit/bin/msvcp140.dll", msvcp140("14.26.28720.3").bytes()}});
        const Inventory inventory = machine.scan().inventory;
        QCOMPARE(inventory.msvcRedistributables.size(), 1U);
        QCOMPARE(inventory.msvcRedistributables.at(0).version, QVersionNumber({14, 50, 35719, 0}));
        const QStringList real = listed(inventory.msvcRuntimes);
        QVERIFY(real.contains("14.44.35211.0 " + system32 + R"(\msvcp140.dll)"));
        QVERIFY(real.contains("14.38.33126.1 " + base + R"(\vcruntime140.dll)"));
        QVERIFY(real.contains("14.26.28720.3 " + venvSite + R"(\Toolkit\bin\msvcp140.dll)"));
    }

    void findsMsvcToolsets() {
        const TestMachine machine;
        const QString usual =
            R"(C:\Program Files (x86)\Microsoft Visual Studio\2019\BuildTools\VC\Tools\MSVC\14.29.30133)";
        machine.makeFolder(usual);
        machine.makeFolder(R"(D:\VS\VC\Tools\MSVC\14.44.35207)");
        machine.write(R"(C:\ProgramData\Microsoft\VisualStudio\Packages\_Instances\1a\state.json)",
                      R"({"installationPath": "D:\\VS"})");
        QCOMPARE(listed(machine.scan().inventory.msvcToolsets),
                 (QStringList{R"(14.44.35207 D:\VS\VC\Tools\MSVC\14.44.35207)", "14.29.30133 " + usual}));
    }

    void asksTheRegistryOnlyWithoutNvml() {
        TestMachine machine;
        QVERIFY(!machine.scan().inventory.nvidia);
        const QString display =
            R"(HKLM\SYSTEM\CurrentControlSet\Control\Class\{4d36e968-e325-11ce-bfc1-08002be10318}\)";
        machine.setRegistry(display + "0000",
                            {{"DriverDesc", "Intel(R) UHD Graphics"}, {"DriverVersion", "31.0.101.9999"}});
        machine.setRegistry(display + "0001", {{"DriverDesc", "NVIDIA GeForce GTX 1060"},
                                               {"DriverVersion", "32.0.16.588"},
                                               {"HardwareInformation.qwMemorySize", qint64{6} << 30}});
        const NvidiaDriver fallback = machine.scan().inventory.nvidia.value_or(NvidiaDriver{});
        QCOMPARE(fallback.version + u' ' + fallback.source, "605.88 registry");
        QCOMPARE(fallback.gpus.size(), 1U);
        QCOMPARE(fallback.gpus.at(0).memoryMib, 6144);

        machine.addNvidiaCard();
        const NvidiaDriver asked = machine.scan().inventory.nvidia.value_or(NvidiaDriver{});
        QCOMPARE(asked.version + u' ' + asked.gpus.at(0).computeCapability, "591.74 8.9");
    }
};

} // namespace

ENVSCOPE_SUITE(ComponentsTest)
#include "components_test.moc"
