#include "core/base/demangle.h"
#include "tests/support/suite.h"

using namespace envscope;

namespace {

class DemangleTest : public QObject {
    Q_OBJECT

private slots:
    void makesCppNamesReadable_data() {
        QTest::addColumn<QString>("symbol");
        QTest::addColumn<QString>("readable");
        QTest::newRow("C") << "_Mtx_lock" << "_Mtx_lock";
        QTest::newRow("constructor") << "??0Error@c10@@QEAA@AEBV01@@Z" << "c10::Error::Error";
        QTest::newRow("destructor") << "??1?$optional@VTensor@at@@@c10@@QEAA@XZ"
                                    << "c10::optional<…>::~optional";
        QTest::newRow("operator") << "??6c10@@YAXH@Z" << "c10::operator<<";
        QTest::newRow("function template")
            << "??$data_ptr@M@TensorBase@at@@QEBAPEAMXZ" << "at::TensorBase::data_ptr<…>";
        QTest::newRow("earlier name") << "?add@impl@0@YAXXZ" << "add::impl::add";
        QTest::newRow("cut short") << "?add@Tensor" << "?add@Tensor";
        QTest::newRow("too deep") << "?" + QString("?$a@V").repeated(5000)
                                  << "?" + QString("?$a@V").repeated(5000);
    }
    void makesCppNamesReadable() {
        const QFETCH(QString, symbol);
        QTEST(readableSymbol(symbol), "readable");
    }
};

} // namespace

ENVSCOPE_SUITE(DemangleTest)
#include "demangle_test.moc"
