#include "core/model/names.h"
#include "tests/imports/programs.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

class ProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void goesAsPythonDoes_data() {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("answer");
        for (const SampleProgram& program : readPrograms())
            QTest::newRow(qPrintable(program.name)) << program.files << program.answer;
    }
    void goesAsPythonDoes() {
        const QFETCH(Files, files);
        const QFETCH(QString, answer);
        const VenvMachine machine;
        installWheel(machine, venvSite, "app", "1.0", files);

        const ImportResult result = machine.judge(venv, {"app"}).imports.at(0);

        const QString found = result.verdict == Verdict::Fails ? result.message : nameOf(result.verdict);
        QVERIFY2(found.startsWith(answer), qPrintable(found + u' ' + result.reason.text()));
    }
};

} // namespace

ENVSCOPE_SUITE(ProgramsTest)

#include "programs_test.moc"
