#include "core/model/commands.h"
#include "tests/support/suite.h"

using namespace envscope;

namespace {

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void commandsAreQuotedForCmd() {
        const Commands commands{
            .list = {{R"(C:\A & B\100%PATH%\python.exe)", "x>1", R"(C:\a b\)", "plain-1.0"}},
            .variables = {{"DIR", R"(C:\a&b)"}}};
        QCOMPARE(commands.linesForCmd(),
                 (QStringList{R"(set DIR=C:\a^&b)",
                              R"("C:\A & B\100"^%"PATH"^%"\python.exe" "x>1" "C:\a b\\" plain-1.0)"}));
    }
};

} // namespace

ENVSCOPE_SUITE(CommandsTest)
#include "commands_test.moc"
