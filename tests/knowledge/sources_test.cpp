#include "core/knowledge/tables.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace envscope;

namespace {

class SourcesTest : public QObject {
    Q_OBJECT

private slots:
    void everyTableHasItsDateAndASource() {
        int count = 0;
        for (QDirIterator files(":/", {"*.json"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();
             ++count) {
            const QString name = files.nextFileInfo().baseName();
            const QJsonObject table = readTable(name);
            QVERIFY2(QDate::fromString(table["date"].toString(), Qt::ISODate).isValid(), qPrintable(name));
            QVERIFY2(QJsonDocument(table).toJson().contains("\"source\"") || name == u"public_servers",
                     qPrintable(name));
        }
        QVERIFY(count > 10);
    }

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
