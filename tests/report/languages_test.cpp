#include "core/report/export.h"
#include "core/report/language.h"
#include "core/report/saved_scan.h"
#include "core/report/text_report.h"
#include "tests/support/frameworks.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace envscope;
using namespace envscope::test;

namespace {

/// Its placeholders and options, and whether it has a key's mark.
QStringList marksIn(const QString& text) {
    static const QRegularExpression mark(R"(%\d+|--[a-z][a-z-]*[a-z]|&(?=\w))");
    QStringList marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text))
        marks.append(match.captured());
    marks.sort();
    marks.removeDuplicates();
    return marks;
}

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { useLanguage("en"); }

    void everyTranslationKeepsItsPlaceholders_data() {
        QTest::addColumn<QString>("language");
        for (const QString& language : languages().mid(1))
            QTest::newRow(qPrintable(language)) << language;
    }
    void everyTranslationKeepsItsPlaceholders() {
        const QFETCH(QString, language);
        useLanguage(language);
        QFile file(":/envscope_" + language + ".ts");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QMap<QString, QString> latest;
        int count = 0;
        for (QXmlStreamReader xml(&file); !xml.atEnd();) {
            const QString tag =
                xml.readNext() == QXmlStreamReader::StartElement ? xml.name().toString() : QString();
            if (QStringList{"name", "source", "comment", "translation"}.contains(tag))
                latest[tag] = xml.readElementText();
            if (tag != u"translation")
                continue;
            const QString shown = QCoreApplication::translate(
                latest["name"].toUtf8(), latest["source"].toUtf8(), latest.take("comment").toUtf8());
            QCOMPARE(shown, latest[tag]);
            QVERIFY2(marksIn(shown) == marksIn(latest["source"]), qPrintable(shown));
            ++count;
        }
        QVERIFY(count > 1000);
    }

    void aSavedScanOpensInAnotherLanguage() {
        const VenvMachine machine{Torch()};
        machine.write(base + "\\msvcp140.dll", msvcp140("14.29"));
        const Scan shared = redacted(machine.scan({{venv}}), Names::Hidden);
        const QString english = toText(shared, Colour::Off);
        useLanguage("zh-CN");
        const QByteArray saved = reportBytes(shared, Format::Json);
        QVERIFY(!toText(shared, Colour::Off).contains("is too old"));
        useLanguage("en");
        QCOMPARE(toText(scanFromJson(saved), Colour::Off), english);

        const QJsonValue finding = QJsonDocument::fromJson(saved)["environments"][0]["findings"][0];
        QCOMPARE(finding["rule"], "msvc-runtime-outdated");
        QCOMPARE(finding["fixes"][0]["id"], shared.environments.at(0).findings.at(0).fixes.at(0).id);
    }

    void aSentenceThatWouldExplodeStaysAsItWasSaved() {
        const VenvMachine machine{Torch()};
        machine.write(base + "\\msvcp140.dll", msvcp140("14.29"));
        const Scan shared = redacted(machine.scan({{venv}}), Names::Hidden);
        const QString title = shared.environments.at(0).findings.at(0).title.text();
        QJsonValue form = "x";
        for (int depth = 0; depth < 12; ++depth)
            form = QJsonArray{QString("%1").repeated(20), "", form};
        QJsonObject json = QJsonDocument::fromJson(reportBytes(shared, Format::Json)).object();
        json["sentences"] = QJsonArray{QJsonValue(QJsonArray{title, form})};
        QCOMPARE(scanFromJson(QJsonDocument(json).toJson()).environments.at(0).findings.at(0).title.text(),
                 title);
    }
};

} // namespace

ENVSCOPE_SUITE(LanguagesTest)
#include "languages_test.moc"
