#include "core/binary/api_set_schema.h"
#include "tests/support/pe_builder.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

Pe sample() {
    return {.imports = {{"a.dll", {"f", "#7"}}, {"b.dll", {"g"}, true}},
            .exports = {"zeta", "Alpha", "", "moved=other.target"},
            .version = {14, 44, 35211, 2},
            .linker = {14, 42}};
}

class PeImageTest : public QObject {
    Q_OBJECT

private slots:
    void readsImports_data() {
        QTest::addColumn<bool>("is64Bit");
        QTest::newRow("x64") << true;
        QTest::newRow("x86") << false;
    }
    void readsImports() {
        const QFETCH(bool, is64Bit);
        Pe file = sample();
        file.architecture = is64Bit ? Architecture::X64 : Architecture::X86;
        const QByteArray bytes = file.bytes();
        const PeImage image(bytes);
        QStringList seen;
        for (const ImportedDll& dll : image.imports()) {
            for (const Symbol& symbol : dll.symbols)
                seen.append(dll.name + (dll.isDelayed ? " later " : " ") + symbol.text());
        }
        QCOMPARE(seen, (QStringList{"a.dll f", "a.dll #7", "b.dll later g"}));
        QCOMPARE(image.architecture(), file.architecture);
        QCOMPARE(image.fileVersion(), QVersionNumber({14, 44, 35211, 2}));
        QCOMPARE(image.linkerVersion(), QVersionNumber(14, 42));
    }

    void findsExports() {
        const QByteArray bytes = sample().bytes();
        const PeImage image(bytes);
        QVERIFY(image.findExport({"zeta"}));
        QVERIFY(image.findExport({"Alpha", 999}));
        QVERIFY(!image.findExport({"alpha"}));
        QVERIFY(image.findExport({{}, 3}));
        QVERIFY(!image.findExport({{}, 0}));
        QVERIFY(!image.findExport({{}, 5}));
        QVERIFY(image.findExport({"moved"}).value_or(Export{}).forwarder == "other.target");
    }

    void refusesEveryTruncation() {
        const QByteArray bytes = sample().bytes();
        for (qsizetype size = 0; size < bytes.size(); ++size)
            QVERIFY_THROWS_EXCEPTION(InputError, PeImage(QByteArrayView(bytes).first(size)));
    }

    void saysWhyAFileIsRefused() {
        const auto reasonFor = [](const QByteArray& bytes) {
            try {
                return nameOf(PeImage(bytes).architecture());
            } catch (const InputError& error) {
                return error.message().text();
            }
        };
        QCOMPARE(reasonFor(""), "It is empty.");
        QCOMPARE(reasonFor("<html>Not found</html>"), "It is not a Windows program file.");
        QVERIFY(reasonFor(sample().bytes().chopped(1)).startsWith("It is cut short"));
        QCOMPARE(
            reasonFor(Pe{.imports = std::vector<Imports>(PeImage::maxImportedDlls + 1, {"a.dll"})}.bytes()),
            "It imports more than 4096 DLLs.");
    }

    void readsOrRefusesAnyDamagedByte() {
        Pe file = sample();
        file.apiSets = {{"api-x-l1-1-0", "host.dll"}};
        const QByteArray original = file.bytes();
        int refused = 0;
        for (qsizetype position = 0; position < original.size(); ++position) {
            for (const char value : {'\x00', '\x7f', '\xff'}) {
                QByteArray bytes = original;
                bytes[position] = value;
                try {
                    const PeImage image(bytes);
                    image.fileVersion();
                    image.findExport({"moved"});
                    ApiSetSchema(image).targetOf("api-x-l1-1-0.dll");
                } catch (const InputError&) {
                    ++refused;
                }
            }
        }
        QVERIFY(refused > 0 && refused < original.size());
    }

    void mapsApiSetsWhateverTheirLastNumber() {
        const QByteArray bytes = Pe{.apiSets = {{"api-ms-win-core-x-l1-2-3", "host.dll"}}}.bytes();
        const ApiSetSchema schema{PeImage(bytes)};
        QCOMPARE(schema.targetOf("API-MS-Win-Core-X-L1-2-0.dll"), "host.dll");
        QVERIFY(!schema.targetOf("api-ms-win-core-x-l1-1-3.dll"));
    }
};

} // namespace

ENVSCOPE_SUITE(PeImageTest)
#include "pe_image_test.moc"
