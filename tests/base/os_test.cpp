#include "core/base/os.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;

namespace {

constexpr Os onWindows = Os::Kind::Windows;
constexpr Os onLinux = Os::Kind::Linux;

class OsTest : public QObject {
    Q_OBJECT

private slots:
    void tellsTheSystemOfAPath() {
        QVERIFY(Os::ofPath(u"/") == onLinux);
        QVERIFY(Os::ofPath(u"/home/sam") == onLinux);
        QVERIFY(Os::ofPath(u"C:\\Users") == onWindows);
        QVERIFY(Os::ofPath(u"C:/Users") == onWindows);
        QVERIFY(Os::ofPath(u"//server/share") == onWindows);
        QVERIFY(Os::ofPath(u"") == onWindows);
    }

    void answersForWindows() {
        QVERIFY(!onWindows.isLinux());
        QCOMPARE(onWindows.listSeparator(), QChar(u';'));
        QCOMPARE(onWindows.nameCase(), Qt::CaseInsensitive);
        QCOMPARE(onWindows.libraryVariable(), "PATH");
        QCOMPARE(onWindows.settingsVariable(), "APPDATA");
        QCOMPARE(onWindows.loaderName(), "Windows");
        QCOMPARE(onWindows.programName("nvcc"), "nvcc.exe");
        QCOMPARE(onWindows.libraryName("c10"), "c10.dll");
        QCOMPARE(onWindows.libraryName("cudnn", "9"), "cudnn64_9.dll");
        QCOMPARE(onWindows.libraryEnding(), ".dll");
        QCOMPARE(onWindows.moduleEnding(), ".pyd");
        QCOMPARE(onWindows.libraryFolder(), "bin");
        QCOMPARE(onWindows.scriptsFolder(), "Scripts");
    }

    void answersForLinux() {
        QVERIFY(onLinux.isLinux());
        QCOMPARE(onLinux.listSeparator(), QChar(u':'));
        QCOMPARE(onLinux.nameCase(), Qt::CaseSensitive);
        QCOMPARE(onLinux.libraryVariable(), "LD_LIBRARY_PATH");
        QCOMPARE(onLinux.settingsVariable(), "XDG_CONFIG_HOME");
        QCOMPARE(onLinux.loaderName(), "glibc");
        QCOMPARE(onLinux.programName("nvcc"), "nvcc");
        QCOMPARE(onLinux.libraryName("c10"), "libc10.so");
        QCOMPARE(onLinux.libraryName("cudnn", "9"), "libcudnn.so.9");
        QCOMPARE(onLinux.libraryEnding(), ".so");
        QCOMPARE(onLinux.moduleEnding(), ".so");
        QCOMPARE(onLinux.libraryFolder(), "lib");
        QCOMPARE(onLinux.scriptsFolder(), "bin");
    }
};

} // namespace

ENVSCOPE_SUITE(OsTest)
#include "os_test.moc"
