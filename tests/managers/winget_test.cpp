#include "core/managers/winget.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;

namespace {

class WingetTest : public QObject {
    Q_OBJECT

private slots:
    void namesOneSource() {
        QVERIFY(commandsToInstallRuntime("x64").list.at(0).join(u' ').endsWith(
            "--source winget --accept-source-agreements"));
    }

    void readsItsOwnStatuses() {
        const auto resultOf = [](quint32 status) { return wingetResultOf(static_cast<int>(status)); };
        QCOMPARE(resultOf(0), WingetResult::Installed);
        QCOMPARE(resultOf(0x8a150109), WingetResult::NeedsRestart);
        QCOMPARE(resultOf(0x8a15010d), WingetResult::AlreadyInstalled);
        QCOMPARE(resultOf(0x8a15002b), WingetResult::AlreadyInstalled);
        QCOMPARE(resultOf(3010), WingetResult::Failed);
    }
};

} // namespace

ENVSCOPE_SUITE(WingetTest)
#include "winget_test.moc"
