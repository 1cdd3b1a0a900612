#include "tests/fuzz/targets.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace envscope::test;

namespace {

QByteArray mutated(QByteArray bytes, QRandomGenerator& random) {
    for (int edits = random.bounded(1, 5); edits > 0 && !bytes.isEmpty(); --edits) {
        const auto at = static_cast<qsizetype>(random.bounded(static_cast<quint32>(bytes.size())));
        switch (random.bounded(8)) {
        case 0: bytes.truncate(at); break;
        case 1: bytes.replace(at, 4, QByteArray(4, '\xff')); break;
        case 2: bytes.insert(at, bytes.mid(at / 2, 16)); break;
        default: bytes[at] = static_cast<char>(random.bounded(256));
        }
    }
    return bytes;
}

/// A quick run of the targets of scripts/fuzz.sh, the same every time.
class DamageTest : public QObject {
    Q_OBJECT

private slots:
    void survivesDamagedInput_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : fuzzTargets().keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void survivesDamagedInput() {
        const QFETCH(QString, name);
        const FuzzTarget target = fuzzTargets()[name];
        // Each of these is a whole scan.
        const int rounds = name == u"metadata" || name == u"program" ? 8 : 500;
        QRandomGenerator random(1);
        int accepted = 0;
        for (const QByteArray& seed : target.seeds()) {
            QVERIFY(target.run(seed));
            for (int round = 0; round < rounds; ++round)
                accepted += target.run(mutated(seed, random)) ? 1 : 0;
        }
        QVERIFY2(accepted > 0, "No damaged input got past the first check.");
    }
};

} // namespace

ENVSCOPE_SUITE(DamageTest)
#include "damage_test.moc"
