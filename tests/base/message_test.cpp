#include "core/base/input_error.h"
#include "tests/support/suite.h"

#include <QTranslator>

using namespace envscope;

namespace {

class German : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                      int /*count*/) const override {
        return QMap<QString, QString>{{"%1 is missing", "Es fehlt %1"}, {"%n files", "%n Dateien"}}.value(
            source);
    }
};

class MessageTest : public QObject {
    Q_OBJECT

private slots:
    void fillsItsPlaceholdersInAnyOrder() {
        QCOMPARE(Message::tr("%2 needs %1 (%1)").arg(as::path("a.dll"), QVersionNumber(2, 9)).text(),
                 "2.9 needs a.dll (a.dll)");
    }

    void leavesAPlaceholderInAnArgumentAlone() {
        QCOMPARE(Message::tr("%1 and %2").arg(as::path("C:\\100%2"), 7).text(), "C:\\100%2 and 7");
        QCOMPARE(Message::verbatim("%1 is 5% of %n").text(), "%1 is 5% of %n");
    }

    void joinsSentencesAndSkipsEmptyOnes() {
        QCOMPARE((Message() + Message::tr("One.") + Message::verbatim({}) + Message::tr("Two.")).text(),
                 "One. Two.");
        QVERIFY((Message() + Message()).isEmpty());
    }

    void isTranslatedOnlyWhenItIsShown() {
        const Message message =
            Message::tr("%1 is missing").arg(as::path("%1 is missing")) + Message::tr("%n files", nullptr, 3);
        QCOMPARE(message.text(), "%1 is missing is missing 3 files");
        German german;
        QCoreApplication::installTranslator(&german);
        QCOMPARE(message.text(), "Es fehlt %1 is missing 3 Dateien");
    }

    void replacesArgumentsByTheirKindAtAnyDepth() {
        const Message inner = Message::tr("%1 in %2").arg(as::package("sam"), as::path("sam"));
        const Message hidden = Message::tr("sam: %1").arg(inner).withArguments([](const Argument& argument) {
            return argument.kind == Argument::Kind::Path ? QString("<user>") : argument.text;
        });
        QCOMPARE(hidden.text(), "sam: sam in <user>");
    }

    void anErrorKeepsItsArguments() {
        const InputError error(errorIn("a.toml", Message::tr("It is empty.")));
        QCOMPARE(messageOf(error).arguments().at(0).kind, Argument::Kind::Path);
        QCOMPARE(error.what(), "a.toml: It is empty.");
        QCOMPARE(messageOf(std::runtime_error("bad %1")).text(), "bad %1");
    }
};

} // namespace

ENVSCOPE_SUITE(MessageTest)
#include "message_test.moc"
