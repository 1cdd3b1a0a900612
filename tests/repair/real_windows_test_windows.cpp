#include "core/base/input_error.h"
#include "core/machine/machine.h"
#include "core/repair/toolbox.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <QTest>

#include <windows.h>

#include <future>

using namespace envscope;

namespace {

/// As a virus scanner opens it.
HANDLE hold(const QString& file) {
    return CreateFileW(QDir::toNativeSeparators(file).toStdWString().c_str(), GENERIC_READ, FILE_SHARE_READ,
                       nullptr, OPEN_EXISTING, 0, nullptr);
}

void whileHeld(const QString& file, DWORD milliseconds, const std::function<void()>& work) {
    const auto release = std::async(std::launch::async, [milliseconds, held = hold(file)] {
        Sleep(milliseconds);
        CloseHandle(held);
    });
    work();
    release.wait();
}

class RealWindowsTest : public QObject {
    Q_OBJECT

private slots:
    void aScanSeesAVariableThatWasStoredSince() {
        const QString name = "ENVSCOPE_TEST_STORED";
        QCOMPARE(openLiveMachine()->variable(name), QString());
        qputenv("ENVSCOPE_TEST_PROMPT", "kept");
        const auto restore = qScopeGuard([&] { realToolbox().setVariable(name, false, std::nullopt); });
        realToolbox().setVariable(name, false, StoredVariable{"new"});
        QCOMPARE(openLiveMachine()->variable(name), "new");
        realToolbox().setVariable(name, false, std::nullopt);
        QCOMPARE(openLiveMachine()->variable(name), QString());
        QCOMPARE(openLiveMachine()->variable("ENVSCOPE_TEST_PROMPT"), "kept");
    }

    void aDeviceThatIsNotThereIsNeverWorking() {
        const QString instance = R"(PCI\VEN_10DE&DEV_FFFF\0)";
        const QMap<QString, DeviceStatus> statuses = openLiveMachine()->askDevices({instance});
        QVERIFY(!statuses.value(instance, {.isPresent = false}).isPresent);
    }

    void aFileThatIsHeldForAMomentIsTriedAgain() {
        const QTemporaryDir folder;
        const QString first = folder.filePath("first");
        const QString second = folder.filePath("second");
        realToolbox().write(first, "old");
        whileHeld(first, 300, [&] { realToolbox().write(first, "newer"); });
        whileHeld(first, 300, [&] { realToolbox().rename(first, second); });
        QCOMPARE(QFileInfo(second).size(), 5);
        whileHeld(second, 300, [&] { realToolbox().remove(second); });
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aFileThatStaysHeldIsAnError() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("held");
        realToolbox().write(file, "old");
        HANDLE held = hold(file);
        QVERIFY_THROWS_EXCEPTION(InputError, realToolbox().remove(file));
        CloseHandle(held);
        QVERIFY(QFile::exists(file));
    }
};

} // namespace

ENVSCOPE_SUITE(RealWindowsTest)
#include "real_windows_test_windows.moc"
