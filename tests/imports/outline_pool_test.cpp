#include "core/imports/modules/outline_pool.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;

namespace {

class OutlinePoolTest : public QObject {
    Q_OBJECT

private slots:
    // The hash takes another way for each range of sizes.
    void sharesOnlyWhatHasTheSameBytes() {
        OutlinePool pool;
        for (const qsizetype size : {1, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 129, 300}) {
            const QByteArray text(size, '#');
            const std::shared_ptr<const Outline> outline = pool.of(text, {});
            QVERIFY(pool.of(QByteArray(size, '#'), {}) == outline);
            QVERIFY(pool.of(text, {.checksFunctions = true}) != outline);
            for (qsizetype place = 0; place < size; ++place)
                QVERIFY(pool.of(QByteArray(text).replace(place, 1, "a"), {}) != outline);
        }
    }
};

} // namespace

ENVSCOPE_SUITE(OutlinePoolTest)

#include "outline_pool_test.moc"
