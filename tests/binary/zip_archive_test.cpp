#include "core/base/input_error.h"
#include "core/binary/zip_archive.h"
#include "tests/support/suite.h"
#include "tests/support/zip_builder.h"

#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

QStringList namesIn(const ZipArchive& zip, const QString& folder) {
    QStringList names;
    for (const DirEntry& entry : zip.list(folder))
        names.append(entry.name + (entry.isFolder ? QString("/") : QString(" %1").arg(entry.size)));
    return names;
}

class ZipArchiveTest : public QObject {
    Q_OBJECT

private slots:
    void listsAndReadsWithOrWithoutAStub() {
        const QByteArray code = QByteArray("import os\n").repeated(100);
        for (const QByteArray& stub : {QByteArray(), QByteArray("#!/usr/bin/env python3\n")}) {
            const QByteArray bytes = stub + zipOf({{"a/b/c.py", code}, {"a/empty.py", ""}, {"d/", ""}, {"书.py", "x"}});
            const ZipArchive zip(MappedFile{bytes});
            QCOMPARE(namesIn(zip, {}), (QStringList{"a/", "d/", "书.py 1"}));
            QCOMPARE(namesIn(zip, "a"), (QStringList{"b/", "empty.py 0"}));
            QCOMPARE(namesIn(zip, "absent"), QStringList());
            QCOMPARE(zip.read("a/b/c.py", 1000), code);
            QCOMPARE(zip.read("a/empty.py", 0), QByteArray());
            QVERIFY(!zip.read("a/b/c.py", 999));
            QVERIFY(!zip.read("a/b", 1000));
        }
    }

    void refusesDamage() {
        QByteArray bytes = zipOf({{"a.py", "import os, sys"}, {"b.py", "pass"}});
        QVERIFY_THROWS_EXCEPTION(InputError, ZipArchive(MappedFile{QByteArrayView(bytes).chopped(30)}));
        QVERIFY_THROWS_EXCEPTION(InputError, ZipArchive(MappedFile{}));
        bytes[38] = static_cast<char>(bytes[38] ^ 1);
        const ZipArchive zip(MappedFile{bytes});
        QVERIFY(!zip.read("a.py", 100));
        QCOMPARE(zip.read("b.py", 100), QByteArray("pass"));
    }
};

} // namespace

ENVSCOPE_SUITE(ZipArchiveTest)
#include "zip_archive_test.moc"
