#include "core/base/ospath.h"
#include "tests/support/suite.h"

using namespace envscope;

namespace {

class PathsTest : public QObject {
    Q_OBJECT

private slots:
    void cleansPaths_data() {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QString>("clean");
        QTest::newRow("slashes") << "c:/a//b/" << R"(C:\a\b)";
        QTest::newRow("dots") << R"(C:\a\.\b\..\c)" << R"(C:\a\c)";
        QTest::newRow("above the root") << R"(C:\..\..\a)" << R"(C:\a)";
        QTest::newRow("root") << "C:" << R"(C:\)";
        QTest::newRow("extended") << R"(\\?\C:\a)" << R"(C:\a)";
        QTest::newRow("share") << R"(\\?\UNC\host\share\a)" << R"(\\host\share\a)";
    }
    void cleansPaths() {
        const QFETCH(QString, written);
        QTEST(ospath::clean(written), "clean");
    }

    void tellsWhatIsInsideAFolder() {
        QVERIFY(ospath::isInside(R"(c:\A\b)", R"(C:\a)"));
        QVERIFY(!ospath::isInside(R"(C:\ab)", R"(C:\a)"));
        QVERIFY(!ospath::isInside(R"(C:\)", R"(C:\)"));
        QVERIFY(!ospath::isInside(R"(C:\a)", ""));
    }

    void splitsPathAsPeopleWriteIt() {
        QCOMPARE(ospath::splitList(R"(;"C:\a b\"; C:\c ;;c:\C;%UNSET%\bin;.)"),
                 (QStringList{R"(C:\a b)", R"(C:\c)"}));
    }
};

} // namespace

ENVSCOPE_SUITE(PathsTest)
#include "paths_test.moc"
