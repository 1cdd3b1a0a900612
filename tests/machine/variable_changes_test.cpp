#include "core/machine/variable_changes.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;

namespace {

class VariableChangesTest : public QObject {
    Q_OBJECT

private slots:
    void keepsWhatThePromptAdded_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("current");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("result");
        QTest::newRow("a new variable") << "CUDA_PATH" << "" << "" << "a" << "a";
        QTest::newRow("a removed one") << "CUDA_PATH" << "a" << "a" << "" << "";
        QTest::newRow("the prompt's own") << "CUDA_PATH" << "mine" << "a" << "b" << "mine";
        QTest::newRow("activated") << "Path" << "venv;a;b" << "a;b" << "cuda;a;b" << "venv;cuda;a;b";
        QTest::newRow("appended") << "PATH" << "a;b;mine" << "a;b" << "a" << "a;mine";
        QTest::newRow("taken off by the prompt") << "PATH" << "b" << "a;b" << "a;b;c" << "b;c";
        QTest::newRow("put first again") << "PATH" << "b;a;b" << "a;b" << "c;a;b" << "b;c;a;b";
    }
    void keepsWhatThePromptAdded() {
        const QFETCH(QString, name);
        const QFETCH(QString, current);
        const QFETCH(QString, before);
        const QFETCH(QString, after);
        QTEST(withStoredChange(name, current, before, after), "result");
    }
};

} // namespace

ENVSCOPE_SUITE(VariableChangesTest)
#include "variable_changes_test.moc"
