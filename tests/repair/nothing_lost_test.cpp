#include "tests/support/faulty_toolbox.h"
#include "tests/support/repairs.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTest>
#include <QThread>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString stray = base + "\\msvcp140.dll";
constexpr int killed = 77;

/// Its best fix moves two files.
struct StrayMachine : VenvMachine {
    StrayMachine() : VenvMachine(Torch()) {
        write(stray, msvcp140("14.29"));
        write(base + "\\msvcp140_1.dll", Pe{});
    }
};

QStringList childCommand(const QStringList& arguments) {
    return QStringList{QCoreApplication::applicationFilePath(), "--child"} + arguments;
}

/// `FOLDER apply|undo DRIVES N` dies at the Nth hook, and `chatter` prints a line and hangs.
int actAsChild(const QStringList& arguments) {
    if (arguments.first() == u"chatter") {
        std::puts(qPrintable(arguments.mid(1).join(u'|')));
        std::fflush(stdout);
        QThread::sleep(60);
        return 0;
    }
    FaultyToolbox toolbox;
    toolbox.hasTwoDrives = arguments[2] == u"2";
    toolbox.hook = [left = arguments[3].toInt()](auto&&...) mutable {
        if (left-- == 0)
            std::_Exit(killed);
    };
    const Workshop workshop([&] { return openMachineFolder(arguments[0]); }, toolbox);
    if (arguments[1] == u"apply")
        applyFix(workshop, prepareFirst(workshop));
    else
        undo(workshop, 1);
    return 0;
}

class NothingLostTest : public QObject {
    Q_OBJECT

private slots:
    void survivesBeingKilledAtEveryStep_data() {
        QTest::addColumn<QString>("action");
        QTest::addColumn<int>("drives");
        for (const char* action : {"apply", "undo"}) {
            for (const int drives : {1, 2})
                QTest::addRow("%s on %d drives", action, drives) << action << drives;
        }
    }
    void survivesBeingKilledAtEveryStep() {
        const QFETCH(QString, action);
        const QFETCH(int, drives);
        const StrayMachine machine;
        const auto before = snapshotOf(machine);
        const Workshop workshop(openerOf(machine));
        int kills = 0;
        for (;; ++kills) {
            if (action == u"undo")
                applyFix(workshop, prepareFirst(workshop));
            const auto status = runChild(
                childCommand({machine.folder(), action, QString::number(drives), QString::number(kills)}), {},
                {});
            QVERIFY(status == killed || status == 0);

            recoverFixes(workshop);
            Messages problems;
            const std::vector<Entry> entries = Journal(workshop).read(problems);
            QCOMPARE(textsOf(problems), QStringList());
            if (!entries.empty() && entries[0].state == Entry::State::Applied) {
                QCOMPARE(findings(machine.judge(venv)), QStringList());
                undo(workshop, 1);
            }
            QCOMPARE(snapshotOf(machine), before);
            machine.remove(ownFolder);
            if (status == 0)
                break;
        }
        QVERIFY(kills >= 16);
    }

    void aWriteThatFailsAnywhereLosesNothing() {
        const StrayMachine machine;
        const auto before = snapshotOf(machine);
        for (const bool staysFull : {false, true}) {
            for (int failing = 0;; ++failing) {
                FaultyToolbox toolbox;
                toolbox.hasTwoDrives = true;
                toolbox.hook = [&, count = 0](const QString&, const QString&, bool isDone) mutable {
                    if (isDone)
                        return;
                    const int number = count++;
                    if (number == failing || (staysFull && number > failing))
                        throw InputError(Message::verbatim("There is not enough space on the disk."));
                };
                const Workshop workshop(openerOf(machine), toolbox);
                const QString failure = failureOf([&] { applyFix(workshop, prepareFirst(workshop)); });
                if (failure.isEmpty())
                    undo(Workshop(openerOf(machine)), 1);
                if (staysFull)
                    recoverFixes(Workshop(openerOf(machine)));
                QCOMPARE(snapshotOf(machine), before);
                machine.remove(ownFolder);
                if (failure.isEmpty())
                    break;
                QVERIFY(failure.startsWith("There is not enough space"));
            }
        }
    }

    void aFileThatCannotBeMovedTakesTheOthersBack() {
        const StrayMachine machine;
        const auto before = snapshotOf(machine);
        FaultyToolbox toolbox;
#ifdef Q_OS_WIN
        // QFile does not share the right to delete, so this is a real lock.
        QFile holder(machine.localPath(base + "\\msvcp140_1.dll"));
        QVERIFY(holder.open(QIODevice::ReadOnly));
#else
        toolbox.hook = [](const QString& action, const QString& path, bool) {
            if (action == u"rename" && path.endsWith(u"/msvcp140_1.dll") && !path.contains(u"/EnvScope/"))
                throw InputError(Message::verbatim("msvcp140_1.dll could not be moved"));
        };
#endif
        for (const bool hasTwoDrives : {false, true}) {
            toolbox.hasTwoDrives = hasTwoDrives;
            const Workshop workshop(openerOf(machine), toolbox);
            const QString failure = failureOf([&] { applyFix(workshop, prepareFirst(workshop)); });
            QVERIFY2(failure.contains("msvcp140_1.dll could not be moved"), qPrintable(failure));
            QCOMPARE(snapshotOf(machine), before);
        }
    }

    void aReadOnlyFolderIsLeftAsItWas() {
        const StrayMachine machine;
        const auto before = snapshotOf(machine);
        FaultyToolbox toolbox;
        toolbox.hook = [](const QString& action, const QString& path, bool) {
            if (action == u"rename" && !path.contains(u"/EnvScope/"))
                throw InputError(Message::verbatim("Access is denied."));
        };
        const Workshop workshop(openerOf(machine), toolbox);
        QCOMPARE(failureOf([&] { applyFix(workshop, prepareFirst(workshop)); }),
                 "Access is denied. Nothing was changed.");
        QCOMPARE(snapshotOf(machine), before);
    }

    void aFolderCrossesDrivesWithItsTimes() {
        const VenvMachine machine{Torch()};
        const QString inner = venvSite + "\\~orch\\lib\\.hidden.dll";
        machine.write(inner, "old");
        const QDateTime time = QDateTime::fromSecsSinceEpoch(1'600'000'000);
        QFile file(machine.localPath(inner));
        QVERIFY(file.open(QIODevice::Append) && file.setFileTime(time, QFileDevice::FileModificationTime));
        file.close();
        const auto before = snapshotOf(machine);
        FaultyToolbox toolbox;
        toolbox.hasTwoDrives = true;
        const Workshop workshop(openerOf(machine), toolbox);
        QVERIFY(applyFix(workshop, prepareFirst(workshop)).effect.isCured);
        undo(workshop, 1);
        QCOMPARE(snapshotOf(machine), before);
        QCOMPARE(QFileInfo(file.fileName()).lastModified(), time);
    }

    void aSecondEnvScopeWaitsItsTurn() {
        const StrayMachine machine;
        const Workshop second(openerOf(machine));
        const PreparedFix prepared = prepareFirst(second);
        QStringList refusals;
        FaultyToolbox toolbox;
        toolbox.hook = [&](const QString& action, const QString&, bool isDone) {
            if (action == u"rename" && isDone)
                refusals << failureOf([&] { applyFix(second, prepared); })
                         << failureOf([&] { recoverFixes(second); });
        };
        QVERIFY(applyFix(Workshop(openerOf(machine), toolbox), prepared).effect.isCured);
        QCOMPARE(refusals.filter("Another EnvScope").size(), 4);
    }

    void undoesAFixOfFormat1() {
        const TestMachine machine;
        QFile stored(":/journal-format-1.json");
        QVERIFY(stored.open(QIODevice::ReadOnly));
        const QByteArray record = stored.readAll();
        machine.write(ownFolder + "\\journal\\0001.json", record);
        machine.write(ownFolder + "\\journal\\0002.json",
                      QByteArray(record).replace("\"format\": 1", "\"format\": 99"));
        machine.write(ownFolder + "\\journal\\0003.json", record.left(40));
        machine.write(ownFolder + "\\set-aside\\1\\C\\Python311\\old.dll", "abc");
        machine.write(base + "\\note.txt", "new");

        const Workshop workshop(openerOf(machine));
        Messages problems;
        QCOMPARE(Journal(workshop).read(problems).size(), 1);
        QVERIFY(problems.at(0).text().endsWith("0002.json: A later EnvScope wrote it.") &&
                problems.at(1).text().contains("not valid JSON"));
        QCOMPARE(Journal(workshop).nextNumber(), 4);
        QCOMPARE(undo(workshop, 1).title, "Set old.dll aside");
        QCOMPARE(machine.read(base + "\\old.dll") + machine.read(base + "\\note.txt"), "abcold");
    }

    void aChildIsHeardAsItRunsAndCanBeEnded() {
        std::atomic_bool cancelled = false;
        QStringList heard;
        const Progress progress{[&](const Message& line) {
                                    heard.append(line.text());
                                    cancelled = true;
                                },
                                &cancelled};
        QElapsedTimer clock;
        clock.start();
        QCOMPARE(runChild(childCommand({"chatter", "a b&c", "%PATH%^"}), {}, progress), std::nullopt);
        QCOMPARE(heard, {"a b&c|%PATH%^"});
        QCOMPARE(runChild(childCommand({"chatter"}), {}, {}, QDeadlineTimer(300)), std::nullopt);
        QVERIFY(clock.elapsed() < 30'000);
        QVERIFY(failureOf([] {
                    runChild({QDir::tempPath() + "/absent.exe"}, {}, {});
                }).contains("did not start"));
    }
};

} // namespace

const Part child("--child", actAsChild);

ENVSCOPE_SUITE(NothingLostTest)
#include "nothing_lost_test.moc"
