#include "core/knowledge/standard_modules.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;

namespace {

QString minorsWith(const QString& name, Os os = {}) {
    QStringList minors;
    for (int minor = 7; minor <= 15; ++minor) {
        if (standardModule(name)->comesWith({3, minor, 1}, os))
            minors.append(QString::number(minor));
    }
    return minors.join(u' ');
}

class StandardModulesTest : public QObject {
    Q_OBJECT

private slots:
    void knowsWhichPythonsHaveAModule() {
        QCOMPARE(minorsWith("distutils"), "7 8 9 10 11");
        QCOMPARE(minorsWith("tomllib"), "11 12 13 14 15");
        QCOMPARE(minorsWith("_wmi"), "12 13 14 15");
        QCOMPARE(minorsWith("_wmi", Os::Kind::Linux), "");
        QCOMPARE(minorsWith("spwd", Os::Kind::Linux), "7 8 9 10 11 12");
        QCOMPARE(minorsWith("urllib2"), "");
        QCOMPARE(standardModule("cgi")->standIn, "legacy-cgi");
        QVERIFY(standardModule("math")->mayBeBuiltIn);
        QVERIFY(!standardModule("json")->mayBeBuiltIn);
        QCOMPARE(standardModule("numpy"), nullptr);
        QCOMPARE(standardModule("JSON"), nullptr);
    }
};

} // namespace

ENVSCOPE_SUITE(StandardModulesTest)
#include "standard_modules_test.moc"
