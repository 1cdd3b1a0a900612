#include "core/knowledge/tables.h"
#include "core/rules/rules.h"
#include "tests/support/installs.h"
#include "tests/support/suite.h"

#include <QTranslator>

using namespace envscope;
using namespace envscope::test;

namespace {

/// The text of each section of docs/rules.md, by "chapter: rule".
QMap<QString, QString> manualSections() {
    QFile file(":/rules.md");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const auto headingOf = [](const QString& part) { return part.section(u'\n', 0, 0).trimmed(); };
    QMap<QString, QString> sections;
    for (const QString& chapter : QString::fromUtf8(file.readAll()).split("\n## ").mid(1)) {
        for (const QString& section : chapter.split("\n### ").mid(1))
            sections.insert(headingOf(chapter) + ": " + headingOf(section), section);
    }
    return sections;
}

class Capitals : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                      int /*count*/) const override {
        return QString::fromUtf8(source).toUpper();
    }
};

class DescriptorsTest : public QObject {
    Q_OBJECT

private slots:
    void everyRuleHasASectionInItsFamilysChapter() {
        const QMap<Family, QString> chapters{{Family::Dll, "DLLs"},
                                             {Family::Packages, "Packages"},
                                             {Family::Gpu, "The GPU"},
                                             {Family::System, "The system"}};
        QStringList listed;
        for (const Rule* rule : allRules())
            listed.append(chapters[rule->family] + ": " + rule->id);
        listed.removeDuplicates();
        listed.sort();
        QCOMPARE(manualSections().keys(), listed);
    }

    void everySectionHasAllItsParts() {
        const QMap<QString, QString> sections = manualSections();
        QVERIFY(!sections.isEmpty());
        for (auto section = sections.begin(); section != sections.end(); ++section) {
            for (const char* part : {"Message", "Cause", "Evidence", "Fix"})
                QVERIFY2(section->contains(QString("**%1:**").arg(part)),
                         qPrintable(section.key() + u' ' + part));
        }
    }

    void everyUsualCauseNamesARule() {
        QStringList ids;
        for (const Rule* rule : allRules())
            ids.append(rule->id);
        for (const QJsonObject& row : verifiedRows(readTable("usual_causes").value("causes")))
            QVERIFY2(ids.contains(row["rule"].toString()), qPrintable(row["rule"].toString()));
    }

    void aFindingGetsItsLanguageOnlyWhenItIsShown() {
        const VenvMachine machine{Torch()};
        machine.write(base + R"(\msvcp140.dll)", msvcp140("14.29"));
        const Finding finding = machine.judge(venv).findings.at(0);
        QCOMPARE(finding.title.arguments().at(0).kind, Argument::Kind::Path);

        Capitals capitals;
        QCoreApplication::installTranslator(&capitals);
        QVERIFY2(finding.title.text().startsWith("msvcp140.dll IS TOO OLD (14.29"),
                 qPrintable(finding.title.text()));
        QVERIFY(finding.explanation.text().startsWith(
            "c10.dll CRASHES AS IT STARTS WITH ANY msvcp140.dll OLDER"));
        QVERIFY(finding.explanation.text().endsWith("WOULD NOT HELP."));
        QCOMPARE(finding.fixes.at(0).title.text(), "SET msvcp140.dll ASIDE");
    }
};

} // namespace

ENVSCOPE_SUITE(DescriptorsTest)
#include "descriptors_test.moc"
