#include "tests/support/faulty_files.h"
#include "tests/support/installs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QDirIterator>
#include <QTest>

#include <windows.h>

#include <array>
#include <bit>

using namespace envscope;
using namespace envscope::test;

namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

std::wstring native(const QString& localPath) {
    return QDir::toNativeSeparators(localPath).toStdWString();
}

/// Null if anything has the file open or mapped.
Handle rewriteAlone(const QString& localPath, DWORD disposition) {
    HANDLE file =
        CreateFileW(native(localPath).c_str(), GENERIC_WRITE | DELETE, 0, nullptr, disposition, 0, nullptr);
    return {file == INVALID_HANDLE_VALUE ? nullptr : file, &CloseHandle};
}

/// Its c10.dll is large enough to be mapped.
Torch largeTorch() {
    Torch torch;
    torch.dlls["c10.dll"].texts = {QString(100'000, u'x')};
    return torch;
}

/// How a scan gets on with other programs that use the same files.
class OpenFilesTest : public QObject {
    Q_OBJECT

private slots:
    /// pip renames the old files aside, writes the new ones, and then deletes the old.
    void pipReplacesFilesDuringAScan() {
        const VenvMachine machine(largeTorch());
        QStringList replaced;
        QStringList blocked;
        FaultyFiles files;
        files.afterMapping = [&](const QString& localPath) {
            if (!localPath.contains(u"site-packages"))
                return;
            const std::wstring aside = native(machine.folder() + QString("/old%1").arg(replaced.size()));
            const bool isDone = MoveFileW(native(localPath).c_str(), aside.c_str()) != 0 &&
                                CopyFileW(aside.c_str(), native(localPath).c_str(), TRUE) != 0;
            (isDone ? replaced : blocked).append(localPath.section(u'/', -1));
        };
        const Scan scan = runScan(*machine.open(files), {.environments = {venv}});
        QCOMPARE(blocked, QStringList());
        QVERIFY(replaced.contains("c10.dll") && replaced.contains("__init__.py"));
        QCOMPARE(outcome(scan.environments.at(0)), "loads");
    }

    void aScanKeepsNoFileOpen() {
        const VenvMachine machine(largeTorch());
        const auto opened = machine.open();
        const Scan scan = runScan(*opened, {});
        QCOMPARE(outcome(scan.environments.at(0)), "loads");
        for (QDirIterator file(machine.folder(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            QVERIFY2(rewriteAlone(file.next(), TRUNCATE_EXISTING), qPrintable(file.filePath()));
    }

    void aLockedFileIsNotChecked() {
        const VenvMachine machine{Torch()};
        const Handle lock = rewriteAlone(machine.localPath(venvLib + "\\c10.dll"), OPEN_EXISTING);
        QVERIFY(lock);
        const Scan scan = machine.scan({.environments = {venv}});
        QCOMPARE(outcome(scan.environments.at(0)), "unknown");
        QCOMPARE(findings(scan.environments.at(0)), QStringList());
        QCOMPARE(noticedPaths(scan.notices), QStringList{venvLib + "\\c10.dll"});
    }

    /// A test cannot unplug a disk, so it raises the exception that Windows would.
    void aFileOnAnUnpluggedDiskReadsAsZeros() {
        const TestMachine machine;
        machine.write("C:\\large.dll", QByteArray(200'000, 'x'));
        const MappedFile file =
            localFileSystem().map(machine.localPath("C:\\large.dll")).value.value_or(MappedFile{});
        QCOMPARE(file.bytes.count('x'), 200'000);
        const int before = localFileSystem().shrunkenReads();

        const std::array<ULONG_PTR, 3> fault{0, std::bit_cast<ULONG_PTR>(file.bytes.data() + 100'000), 0};
        RaiseException(EXCEPTION_IN_PAGE_ERROR, 0, fault.size(), fault.data());
        QCOMPARE(file.bytes.count('\0'), 200'000);
        QCOMPARE(localFileSystem().shrunkenReads(), before + 1);
    }
};

} // namespace

ENVSCOPE_SUITE(OpenFilesTest)
#include "open_files_test_windows.moc"
