#include "core/scan/pasted/pasted_error.h"
#include "tests/support/suite.h"
#include "tests/support/test_machine.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <algorithm>
#include <ctime>
#include <ranges>

using namespace envscope;
using namespace envscope::test;

namespace {

const QString script = "C:\\Users\\sam\\my app\\train.py";
const QString part = R"(C:\Users\sam\my app\.venv\Lib\site-packages\some_rather_long_name\parts\core.py)";
const QString last = "ImportError: cannot import name 'dropped' from 'lib'";

QString plain() {
    return QString("Traceback (most recent call last):\n  File \"%1\", line 3, in <module>\n    import "
                   "app.parts as p, os\n"
                   "  File \"%2\", line 12, in <module>\n    from lib import dropped\n%3\n")
        .arg(script, part, last);
}

QString brokenAt(const QString& text, int width, const QString& before = {}, const QString& after = {}) {
    QString broken;
    for (const QString& line : text.split(u'\n')) {
        for (qsizetype at = 0; at == 0 || at < line.size(); at += width)
            broken += before + line.mid(at, width).leftJustified(after.isEmpty() ? 0 : width) + after + u'\n';
    }
    return broken;
}

QString withPrefix(const QString& prefix) {
    return prefix + plain().replace("\n", "\n" + prefix);
}

/// Each frame as "file:line imports", and then the exception.
QStringList outlineOf(const PastedException& exception) {
    QStringList lines;
    for (const Frame& frame : exception.frames)
        lines.append(QString("%1:%2 %3").arg(frame.file).arg(frame.line).arg(frame.imports.join(u',')));
    return lines << exception.type + ": " + exception.message.section(u'\n', 0, 0);
}

class TracebackTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachWrappingAlike_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << plain();
        for (const int width : {61, 79, 80, 100, 120})
            QTest::addRow("a console of %d columns", width) << brokenAt(plain(), width);
        QTest::newRow("a logger") << withPrefix("2026-03-01 10:02:11,204 [ERROR] worker.py:88: ");
        QTest::newRow("torchrun") << withPrefix("[rank0]: ");
        QTest::newRow("a quotation") << withPrefix("> ");
        QTest::newRow("a group") << "  + Exception Group Traceback (most recent call last):\n  | "
                                    "ExceptionGroup: tasks (1 sub-exception)\n"
                                    "  +-+---------------- 1 ----------------\n" +
                                        withPrefix("    | ");
        QTest::newRow("JSON") << QString(QJsonDocument(QJsonArray{plain()}).toJson());
        QTest::newRow("a long log") << QString("step 1: loss 0.5\n").repeated(20000) + plain() +
                                           QString("done\n").repeated(900);
        QTest::newRow("pytest")
            << QString("%1:3: in <module>\n    import app.parts as p, os\n%2:12: in <module>\n"
                       "    from lib import dropped\nE   %3\n")
                   .arg(script, part, last);
        const QString ipython =
            "ImportError          Traceback (most recent call last)\nFile %1:3\n      2 import json\n"
            "----> %4 import app.parts as p, os\n\nFile %2:12\n     11 import re\n---> %5 from lib import "
            "dropped\n\n%3";
        QTest::newRow("IPython") << ipython.arg(script, part, last, "3", "12");
        QTest::newRow("VS Code") << ipython.arg(script, part, last,
                                                "[3](file:///C:/Users/sam/my%20app/train.py:3)",
                                                "<a href='file:///c%3A/my%20app/core.py?line=11'>12</a>");
        QTest::newRow("Rich")
            << "╭─── Traceback (most recent call last) ───╮\n" +
                   brokenAt(QString("%1:3 in <module>\n\n  2 import json\n❱ 3 import app.parts as p, os\n\n"
                                    "%2:12 in <module>\n\n❱ 12 from lib import dropped")
                                .arg(script, part),
                            60, "│ ", " │") +
                   "╰────╯\n" + last;
    }
    void readsEachWrappingAlike() {
        const QFETCH(QString, text);
        const PastedError error = readPastedError(text);
        QVERIFY(!error.exceptions.empty());
        QCOMPARE(outlineOf(error.exceptions.back())
                     .join(u'\n')
                     .left(last.size() + script.size() + part.size() + 24),
                 QStringList({script + ":3 app.parts,os", part + ":12 lib", last}).join(u'\n'));
        QCOMPARE(error.site, R"(C:\Users\sam\my app\.venv\Lib\site-packages)");
        QCOMPARE(error.symptoms.at(0).name, "dropped");
        QCOMPARE(error.symptoms.at(0).frame.file, part);
    }

    void takesABlankedNameForTheUsersOwn() {
        for (const char* blank : {"***", "xxx", "<user>", "[redacted]", "USERNAME", "%USERNAME%", "..."})
            QCOMPARE(readPastedError(plain().replace("sam", blank)).site,
                     R"(~\my app\.venv\Lib\site-packages)");
        QCOMPARE(readPastedError(plain().replace("sam", "max")).site,
                 R"(C:\Users\max\my app\.venv\Lib\site-packages)");
    }

    void keepsAChainApart() {
        const PastedError error =
            readPastedError(plain() + "\nDuring handling of the above exception, another exception "
                                      "occurred:\n\nTraceback (most recent call last):\n"
                                      "  File \"<stdin>\", line 1, in run\n    raise "
                                      "RuntimeError(\"no\")\nlib.errors.SetupError: not installed\n");
        QCOMPARE(error.exceptions.size(), 2U);
        QCOMPARE(error.exceptions[0].message.trimmed(), last.section(": ", 1));
        QCOMPARE(outlineOf(error.exceptions[1]), QStringList({"<stdin>:1 ", "SetupError: not installed"}));
        QVERIFY(!error.exceptions[1].frames[0].isTopLevel);
    }

    void decodesTheAnsiCodePage() {
        const TestMachine machine;
        QCOMPARE(decodePasted(*machine.open(), "J\xfcrgen"), "Jürgen");
        QCOMPARE(decodePasted(*machine.open(), "Jürgen"), "Jürgen");
        QCOMPARE(decodePasted(*machine.open(), QByteArrayView("\xff\xfeJ\0\xfc\0", 6)), "Jü");
    }

    void readsAMillionCharactersWithinASecond_data() {
        QTest::addColumn<QString>("piece");
        for (const char* piece : {"\n", "a", "a.", "File \"", "File \"a\n", "\\site-packages", "/a", "[",
                                  "[a](file:", "AError: x\n", "│ C:\\\n", "Error ", "x.py:1 ", "C:\\Users\\",
                                  "No module named ", "\\\\\\n  "})
            QTest::newRow(QByteArray(piece).toPercentEncoding()) << piece;
        QTest::newRow("tracebacks") << plain();
    }
    void readsAMillionCharactersWithinASecond() {
        const QFETCH(QString, piece);
        const QString text = "-packages" + piece.repeated(1'000'000 / piece.size());
        const auto isQuick = [&](int /*attempt*/) {
            const std::clock_t start = std::clock();
            readPastedError(text);
            return std::clock() - start < CLOCKS_PER_SEC;
        };
        // On Windows this clock also runs while other programs have the processor.
        QVERIFY(std::ranges::any_of(std::views::iota(0, 3), isQuick));
    }
};

} // namespace

ENVSCOPE_SUITE(TracebackTest)
#include "traceback_test.moc"
