#include "core/base/input_error.h"
#include "core/managers/network_faults.h"
#include "core/managers/pip_arguments.h"
#include "tests/support/suite.h"
#include "tests/support/test_machine.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

class PipArgumentsTest : public QObject {
    Q_OBJECT

private slots:
    void readsALineAsItIsCopied_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("words");
        const auto add = [](const char* line, const char* words) { QTest::newRow(line) << line << words; };
        add("numpy", "numpy");
        add("pip install -U 'numpy<2' \"a[b]>=1\"  # why", "numpy<2|a[b]>=1|--upgrade");
        add("!pip3 install -qU a", "a|--upgrade");
        add("C:\\py\\python.exe -m pip install a \\\n  --pre", "a|--pre");
        add("uv pip install a --reinstall --no-deps", "a|--force-reinstall|--no-deps");
        add("pip install pip install", "pip|install");
        add("%pip install a -i https://example.org/whl", "a|--index-url=https://example.org/whl");
        add("pip install a -f wheels", "a|--find-links=C:\\work\\wheels");
        add("pip install https://example.org/a_b-1-py3-none-any.whl",
            "a_b @ https://example.org/a_b-1-py3-none-any.whl");
        add("pip install -r list.txt", "a==1|b; os_name == 'nt'|--extra-index-url=https://example.org|c<2");
        add("pip install", "Name at least one package, as you would for pip install.");
        add("conda install a", "Only a pip install can be tried.");
        add("pip uninstall a", "Only a pip install can be tried.");
        add("pip install --target x a", "These arguments of pip cannot be tried: Unknown option 'target'.");
        add("pip install a-1.tar.gz",
            "a-1.tar.gz would have to be built, which runs its code. Only ready-made wheels can be tried.");
        add("pip install git+https://me:secret@example.org/a",
            "git+https://example.org/a would have to be built, which runs its code. Only ready-made wheels "
            "can be tried.");
        add("pip install -r loop.txt",
            "C:\\work\\loop.txt: Over 100 lists include one another, which is the limit.");
    }
    void readsALineAsItIsCopied() {
        const QFETCH(QString, line);
        const TestMachine machine;
        machine.write("C:\\work\\list.txt",
                      "\xef\xbb\xbf--extra-index-url https://example.org\r\n-c sub/limits.txt\r\n"
                      "a==1 \\\r\n  --hash=sha256:0\r\nb; os_name == 'nt' # c\r\n");
        machine.write("C:\\work\\sub\\limits.txt", "c<2");
        machine.write("C:\\work\\loop.txt", "-r loop.txt");
        QString words;
        try {
            const PackageChange change =
                readPipArguments(machine.open()->disk(), "C:\\work", wordsOfPastedCommand(line));
            const WheelRequest& request = change.wheels.at(0);
            words = (request.requirements + request.choiceOptions + request.sourceOptions + change.limits)
                        .join(u'|');
        } catch (const InputError& error) {
            words = error.message().text();
        }
        QTEST(words, "words");
    }

    void anExtraIndexThatIsDownDoesNotHideARealAnswer() {
        const QString retry = "WARNING: Retrying after connection broken by 'NewConnectionError(...)'\n";
        QVERIFY(networkFaultIn(retry + "(from versions: none)").text().contains("cannot be reached"));
        QVERIFY(networkFaultIn(retry + "(from versions: 1.0, 2.0)").isEmpty());
        QVERIFY(networkFaultIn("No matching distribution found for proxy-tools").isEmpty());
    }
};

} // namespace

ENVSCOPE_SUITE(PipArgumentsTest)
#include "pip_arguments_test.moc"
