#include "core/knowledge/tables.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

using namespace envscope;

namespace {

class SourcesTest : public QObject {
    Q_OBJECT

private slots:
    void everyRowOfTheTablesNamesItsSource() {
        const QJsonArray providers = readTable("dll_providers")["providers"].toArray();
        QVERIFY(!providers.isEmpty());
        for (const auto& item : providers) {
            for (const char* field : {"provider", "family", "source"})
                QVERIFY2(!item.toObject().value(field).toString().isEmpty(), field);
        }
    }
};

} // namespace

ENVSCOPE_SUITE(SourcesTest)
#include "sources_test.moc"
