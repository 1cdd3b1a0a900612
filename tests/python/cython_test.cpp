#include "core/python/outline/cython.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace envscope;

namespace {

class CythonTest : public QObject {
    Q_OBJECT

private slots:
    void keepsThePythonOfTheOpening_data() {
        QTest::addColumn<QString>("pyx");
        QTest::addColumn<QString>("python");
        const auto row = [](const char* name, const QString& pyx, const QString& python) {
            QTest::newRow(name) << pyx << python;
        };
        row("C imports", "cimport a\nfrom b cimport (\n  c)\nimport d\n", "\n\n\nimport d\n");
        row("declarations", "cdef extern from 'a.h':\n    int f()\ncdef:\n    int x\nDEF N = 1\ny = 2\n",
            "\n\n\n\n\ny = 2\n");
        row("an object", "cdef object B = a.b\ncdef int n = 0\n", "B = a.b\n");
        row("its own package", "from . import a\nimport a, own.b\nimport cython\nimport other\n",
            "\n\n\nimport other\n");
        row("a choice at build time", "IF A:\n    import a\nELSE:\n    import b\n", "\n");
        row("a whole statement", "try:\n\timport a\nexcept E:\n\ta = None\n",
            "try:\n        import a\nexcept E:\n        a = None\n");
        row("half a statement", "a = None\ntry:\n    from .b import a\nexcept E:\n    pass\nassert a\n",
            "a = None\n");
        row("casts", "a = b < c & d\ne = <int>f(&g)\nfor i in a:\n    h(<int>i)\n", "a = b < c & d\n");
        row("a function", "import a\ndef f():\n    pass\nimport b\n", "import a\n");
        row("a C function that binds", "a = None\ncdef f():\n    global a\nf()\nassert a\n", "a = None\n");
        row("a sign that Python lacks", "import a\nb = 1\nc = <C?>b\n", "import a\n");
        row("BOM and CRLF", "\uFEFFfrom a import (\r\n b)\r\nimport c\r\n",
            "from a import (\r\n b)\nimport c\n");
    }

    void keepsThePythonOfTheOpening() {
        QFETCH(const QString, pyx);
        QFETCH(const QString, python);
        const auto isOwn = [](std::string_view name) { return name == "own"; };
        QCOMPARE(QString::fromUtf8(pythonOpeningOf(pyx.toUtf8(), isOwn)), python);
    }
};

} // namespace

ENVSCOPE_SUITE(CythonTest)

#include "cython_test.moc"
