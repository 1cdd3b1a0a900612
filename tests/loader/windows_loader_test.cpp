#include "core/loader/system.h"
#include "core/loader/windows/windows_loader.h"
#include "core/model/names.h"
#include "tests/support/suite.h"
#include "tests/support/test_machine.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

/// A machine with one process in C:\app, which starts at the first load.
class Lab : public TestMachine {
public:
    Load load(const QString& target, unsigned flags = search::standard) {
        if (!running_)
            running_ = std::make_unique<Running>(open());
        return running_->loader.loadLibrary(target, flags);
    }

private:
    struct Running {
        explicit Running(std::unique_ptr<Machine> opened) : machine(std::move(opened)) {}
        std::unique_ptr<Machine> machine;
        Binaries binaries{machine->disk()};
        System system{*machine, binaries};
        WindowsLoader loader{system.windows(), R"(C:\app\app.exe)", Architecture::X64};
    };
    std::unique_ptr<Running> running_;
};

class WindowsLoaderTest : public QObject {
    Q_OBJECT

private slots:
    void aFilesOwnFlagsChooseWhereItsImportsAreSought_data() {
        QTest::addColumn<unsigned>("flags");
        QTest::addColumn<int>("build");
        QTest::addColumn<bool>("loads");
        QTest::newRow("none") << 0U << 26100 << true;
        QTest::newRow("System32 alone") << search::system32 << 26100 << false;
        QTest::newRow("its own folder too") << (search::system32 | search::dllLoadDir) << 26100 << true;
        QTest::newRow("before 1607") << search::system32 << 10586 << true;
    }
    void aFilesOwnFlagsChooseWhereItsImportsAreSought() {
        const QFETCH(unsigned, flags);
        const QFETCH(int, build);
        Lab lab;
        lab.setFact("os", QJsonObject{{"build", build}});
        lab.write(R"(C:\app\strict.dll)", Pe{.imports = {{"beside.dll"}}, .dependentLoadFlags = flags});
        lab.write(R"(C:\app\beside.dll)", Pe{});
        QTEST(lab.load("strict.dll").succeeded, "loads");
    }

    void ordersFolders_data() {
        QTest::addColumn<unsigned>("flags");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("order");
        QTest::newRow("standard") << search::standard << "" << "app sys win\\System win . p1 p2";
        QTest::newRow("unsafe") << search::standard << "unsafe" << "app . sys win\\System win p1 p2";
        QTest::newRow("altered") << search::alteredPath << "" << "own sys win\\System win . p1 p2";
        QTest::newRow("SetDllDirectory") << search::standard << "set" << "app set sys win\\System win p1 p2";
        QTest::newRow("0x1100") << 0x1100U << "" << "own app add2 add1 sys";
        QTest::newRow("0x1000 and SetDllDirectory") << 0x1000U << "set" << "app add2 add1 set sys";
        QTest::newRow("System32 alone") << search::system32 << "" << "sys";
        QTest::newRow("process default") << search::alteredPath << "default" << "own app add2 add1 sys";
        QTest::newRow("Store") << search::standard << "store" << "package app sys";
    }
    void ordersFolders() {
        const QFETCH(unsigned, flags);
        const QFETCH(QString, setting);
        SearchState state{.applicationFolder = "app",
                          .systemFolder = "sys",
                          .windowsFolder = "win",
                          .usesSafeSearch = setting != u"unsafe",
                          .path = {"p1", "SYS", "p2"},
                          .addedFolders = {"add1", "add2"}};
        if (setting == u"store")
            state.packageFolder = "package";
        if (setting == u"set")
            state.dllDirectory = "set";
        if (setting == u"default")
            state.defaultFlags = search::defaultDirs;
        QStringList order;
        for (const SearchFolder& folder : searchOrder(state, flags, "own"))
            order.append(folder.role == FolderRole::Current ? QString(".") : folder.path);
        QTEST(order.join(u' '), "order");
    }

    void recordsEachFolderTried() {
        Lab lab;
        lab.appendToPath(R"(C:\tools)");
        lab.write(R"(C:\app\b.dll)", Pe{.architecture = Architecture::X86});
        lab.write(R"(C:\tools\b.dll)", Pe{});
        const Load load = lab.load("b");
        QStringList results;
        for (const Probe& probe : load.requests.at(0).tried)
            results.append(nameOf(probe.result));
        QCOMPARE(results.join(u' '), "wrong-architecture absent absent absent not-checked chosen");
        QCOMPARE(load.requests.at(0).path, R"(C:\tools\b.dll)");
    }

    void givesWindowsCodes_data() {
        QTest::addColumn<QString>("symbol");
        QTest::addColumn<QByteArray>("dependency");
        QTest::addColumn<int>("winerror");
        QTest::newRow("by name") << "run" << Pe{}.bytes() << 0;
        QTest::newRow("by ordinal") << "#1" << Pe{}.bytes() << 0;
        QTest::newRow("name missing") << "gone" << Pe{}.bytes() << 127;
        QTest::newRow("ordinal missing") << "#2" << Pe{}.bytes() << 182;
        QTest::newRow("32-bit") << "run" << Pe{.architecture = Architecture::X86}.bytes() << 193;
        QTest::newRow("ARM64") << "run" << Pe{.architecture = Architecture::Arm64}.bytes() << 193;
        QTest::newRow("not a PE file") << "run" << QByteArray("text") << 193;
        QTest::newRow("no export table") << "run" << Pe{.exports = {}}.bytes() << 193;
        QTest::newRow("its own import missing") << "gone" << Pe{.imports = {{"c.dll"}}}.bytes() << 126;
        QTest::newRow("delay load missing")
            << "run" << Pe{.imports = {{"c.dll", {"run"}, true}}}.bytes() << 0;
        QTest::newRow("cycle") << "run" << Pe{.imports = {{"a.dll"}}}.bytes() << 0;
        QTest::newRow("forwarded") << "f" << Pe{.exports = {"f=target.run"}}.bytes() << 0;
        QTest::newRow("forwarded by ordinal") << "f" << Pe{.exports = {"f=target.#1"}}.bytes() << 0;
        QTest::newRow("forwarded to no symbol") << "f" << Pe{.exports = {"f=target.gone"}}.bytes() << 127;
        QTest::newRow("forwarded to no file") << "f" << Pe{.exports = {"f=c.run"}}.bytes() << 126;
        QTest::newRow("unused forwarder") << "run" << Pe{.exports = {"run", "f=c.run"}}.bytes() << 0;
        QTest::newRow("forwarder loop") << "f" << Pe{.exports = {"f=b.f"}}.bytes() << 127;
    }
    void givesWindowsCodes() {
        const QFETCH(QString, symbol);
        const QFETCH(QByteArray, dependency);
        Lab lab;
        lab.write(R"(C:\app\a.dll)", Pe{.imports = {{"B.DLL", {symbol}}}});
        lab.write(R"(C:\app\b.dll)", dependency);
        lab.write(R"(C:\app\target.dll)", Pe{});
        QTEST(lab.load("a.dll").winerror, "winerror");
    }

    void stopsAtADamagedCopy() {
        Lab lab;
        lab.write(R"(C:\app\b.dll)", "text");
        lab.write(system32 + R"(\b.dll)", Pe{});
        QCOMPARE(lab.load("b.dll").winerror, 193);
    }

    void bindsANameToTheEarliestLoadedModule() {
        Lab lab;
        for (const char* path : {R"(C:\one\b.dll)", R"(C:\two\b.dll)", R"(C:\app\b.dll)"})
            lab.write(path, Pe{});
        lab.load(R"(C:\one\b.dll)");
        QCOMPARE(lab.load(R"(C:\two\b.dll)").requests.at(0).path, R"(C:\two\b.dll)");
        const Request bare = lab.load("b.dll").requests.at(0);
        QCOMPARE(bare.path, R"(C:\one\b.dll)");
        QCOMPARE(bare.binding, Binding::AlreadyLoaded);
    }

    void rollsBackAFailedLoad() {
        Lab lab;
        lab.write(R"(C:\one\a.dll)", Pe{.imports = {{"b.dll"}, {"gone.dll"}}});
        lab.write(R"(C:\one\b.dll)", Pe{});
        lab.write(R"(C:\app\b.dll)", Pe{});
        QCOMPARE(lab.load(R"(C:\one\a.dll)", search::alteredPath).winerror, 126);
        QCOMPARE(lab.load("b.dll").requests.at(0).path, R"(C:\app\b.dll)");
    }

    void takesKnownDllsAndTheirImportsFromTheSystem() {
        Lab lab;
        lab.setRegistry(R"(HKLM\SYSTEM\CurrentControlSet\Control\Session Manager\KnownDLLs)",
                        {{"user32", "USER32.dll"}});
        lab.write(system32 + R"(\user32.dll)", Pe{.imports = {{"win32u.dll"}}});
        for (const char* name : {R"(\win32u.dll)", R"(\dbghelp.dll)"})
            lab.write(system32 + name, Pe{});
        for (const char* name : {"user32.dll", "win32u.dll", "dbghelp.dll"})
            lab.write(R"(C:\app\)" + QString(name), Pe{});
        QCOMPARE(lab.load("user32.dll").requests.at(0).path, system32 + R"(\user32.dll)");
        QCOMPARE(lab.load("win32u.dll").requests.at(0).path, system32 + R"(\win32u.dll)");
        QCOMPARE(lab.load("dbghelp.dll").requests.at(0).path, R"(C:\app\dbghelp.dll)");
    }

    void usesTheMachinesOwnApiSets() {
        Lab lab;
        lab.write(R"(C:\app\api-ms-win-crt-runtime-l1-1-0.dll)", "a stale forwarder");
        lab.write(R"(C:\app\api-ms-win-private-l1-1-0.dll)", Pe{});
        QCOMPARE(lab.load("api-ms-win-crt-runtime-l1-1-0.dll").requests.at(0).path,
                 system32 + R"(\ucrtbase.dll)");
        QCOMPARE(lab.load("api-ms-win-private-l1-1-0.dll").requests.at(0).binding, Binding::Search);
        QCOMPARE(lab.load("api-ms-win-newer-l1-1-0.dll").winerror, 126);
        QCOMPARE(lab.load("ext-ms-win-unhosted-l1-1-0.dll").winerror, 126);
    }

    void assumesWindowsWhereAFolderLeavesItOut() {
        Lab lab;
        lab.remove(R"(C:\Windows)");
        lab.write(R"(C:\app\a.dll)", Pe{.imports = {{"KERNEL32.dll"}, {"api-ms-win-crt-heap-l1-1-0.dll"}}});
        QVERIFY(lab.load("a.dll").succeeded);
        QCOMPARE(lab.load("msvcp140.dll").winerror, 126);
    }

    void doesNotSearchQuotedPathEntries() {
        Lab lab;
        lab.appendToPath(R"("C:\my tools")");
        lab.write(R"(C:\my tools\b.dll)", Pe{});
        QCOMPARE(lab.load("b.dll").winerror, 126);
    }

    void followsALongChain() {
        constexpr int length = 500;
        Lab lab;
        for (int i = 0; i < length; ++i)
            lab.write(QString(R"(C:\app\%1.dll)").arg(i), Pe{.imports = {{QString("%1.dll").arg(i + 1)}}});
        QCOMPARE(lab.load("0.dll").requests.back().name, QString("%1.dll").arg(length));
    }
};

} // namespace

ENVSCOPE_SUITE(WindowsLoaderTest)
#include "windows_loader_test.moc"
