#include "core/binary/fatbin.h"
#include "core/binary/pe_image.h"
#include "tests/support/pe_builder.h"
#include "tests/support/suite.h"

using namespace envscope;
using namespace envscope::test;

namespace {

QString targetsOf(const QByteArray& bytes) {
    QStringList names;
    for (const KernelTarget& target : readKernelTargets(PeImage(bytes)))
        names.append(target.name());
    return names.join(u' ');
}

class FatbinTest : public QObject {
    Q_OBJECT

private slots:
    void readsTargetsFromFatbinHeaders() {
        QCOMPARE(targetsOf(Pe{.kernels = {"75 90a 100f ptx80"}}.bytes()), "sm_75 compute_80 sm_90a sm_100f");
        QCOMPARE(targetsOf(Pe{}.bytes()), "");
    }

    void aFewSpecialKernelsDoNotCount() {
        QCOMPARE(targetsOf(Pe{.kernels = {"120a", "75 80", "75 80", "75 80", "80"}}.bytes()), "sm_75 sm_80");
    }

    void aDamagedFatbinGivesNoTargets() {
        QByteArray bytes = Pe{.kernels = {"75 80"}}.bytes();
        const qsizetype container = bytes.indexOf("\x50\xed\x55\xba");
        for (const qsizetype sizeField : {container + 14, container + 16 + 14}) {
            QByteArray damaged = bytes;
            damaged[sizeField] = 0x7f;
            QCOMPARE(targetsOf(damaged), "");
        }
        bytes[container + 16 + 4] = 0;
        QCOMPARE(targetsOf(bytes), "");
    }

    void knowsWhichCardsATargetServes_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QList<int>>("served");
        QTest::newRow("cubin") << "86" << QList{86, 89};
        QTest::newRow("cubin 10.0") << "100" << QList{100, 103};
        QTest::newRow("ptx") << "ptx90" << QList{90, 100, 103, 120};
        QTest::newRow("exact") << "100a" << QList{100};
        QTest::newRow("exact ptx") << "ptx90a" << QList{90};
        QTest::newRow("family ptx") << "ptx100f" << QList{100, 103};
    }
    void knowsWhichCardsATargetServes() {
        const QFETCH(QString, target);
        const QByteArray bytes = Pe{.kernels = {target}}.bytes();
        QList<int> cards{35, 80, 86, 89, 90, 100, 103, 120};
        cards.removeIf([&](int card) { return !readKernelTargets(PeImage(bytes)).at(0).serves(card); });
        QTEST(cards, "served");
    }
};

} // namespace

ENVSCOPE_SUITE(FatbinTest)
#include "fatbin_test.moc"
