#include "core/base/ospath.h"
#include "core/loader/system.h"
#include "tests/support/pe_builder.h"
#include "tests/support/suite.h"

#include <QDataStream>
#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace envscope;
using namespace envscope::test;

namespace {

/// The least that glibc's loader takes: one segment, a dynamic section, and a DT_RUNPATH of its own folder.
QByteArray elfThatNeeds(const QStringList& libraries) {
    constexpr quint64 dynamicAt = 64 + 2 * 56;
    const auto dynamicSize = static_cast<quint64>(libraries.size() + 3) * 16;
    QByteArray strings = QByteArray("$ORIGIN").append('\0');
    std::vector<quint64> dynamic{5, dynamicAt + dynamicSize, 29, 0};
    for (const QString& library : libraries) {
        dynamic.insert(dynamic.end(), {1, static_cast<quint64>(strings.size())});
        strings.append(library.toUtf8()).append('\0');
    }
    dynamic.insert(dynamic.end(), {0, 0});
    const quint64 size = dynamicAt + dynamicSize + static_cast<quint64>(strings.size());

    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    const auto put = [&](const std::vector<quint64>& words) {
        for (const quint64 word : words)
            stream << word;
    };
    // The header of a 64-bit library for x64, with two program headers.
    put({0x0001'0102'464c'457f, 0, 0x0000'0001'003e'0003, 0, 64, 0, 0x0038'0040'0000'0000, 2});
    put({1, 0, 0, 0, size, size, 0});
    put({2, dynamicAt, dynamicAt, dynamicAt, dynamicSize, dynamicSize, 0});
    put(dynamic);
    return bytes + strings;
}

/// A machine of either system, with one program and its libraries in one folder. Files go by their stems.
class Lab {
public:
    explicit Lab(Os os) : os_(os) {
        write(os.programName("app"), {"base"});
        write(os.libraryName("base"), {});
        write(os.libraryName("part"), {});
        write(os.libraryName("whole"), {"base", "part"});
        write(os.libraryName("broken"), {"part", "gone"});
        machine_ = openMachineFolder(folder_.path());
        binaries_ = std::make_unique<Binaries>(machine_->disk());
        system_ = std::make_unique<System>(*machine_, *binaries_);
    }

    QString library(const QString& stem) const { return pathOf(os_.libraryName(stem)); }
    std::unique_ptr<NativeLoader> newLoader() const {
        return system_->newLoader(pathOf(os_.programName("app")), Architecture::X64);
    }

private:
    QString pathOf(const QString& name) const {
        return ospath::child(os_.isLinux() ? "/app" : R"(C:\app)", name);
    }

    QByteArray fileThatNeeds(const QStringList& stems) const {
        QStringList names;
        for (const QString& stem : stems)
            names.append(os_.libraryName(stem));
        if (os_.isLinux())
            return elfThatNeeds(names);
        Pe file;
        for (const QString& name : std::as_const(names))
            file.imports.push_back({name});
        return file.bytes();
    }

    void write(const QString& name, const QStringList& needs) const {
        const QDir home(folder_.filePath(os_.isLinux() ? "rootfs/app" : "C/app"));
        QFile file(home.filePath(name));
        if (!home.mkpath(".") || !file.open(QIODevice::WriteOnly) || file.write(fileThatNeeds(needs)) < 0)
            qFatal("Cannot write %s", qPrintable(name));
    }

    Os os_;
    QTemporaryDir folder_;
    std::unique_ptr<Machine> machine_;
    std::unique_ptr<Binaries> binaries_;
    std::unique_ptr<System> system_;
};

/// Each test runs once for each system.
class NativeLoaderTest : public QObject {
    Q_OBJECT

    static Os os() {
        QFETCH_GLOBAL(const QString, path);
        return Os::ofPath(path);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("Windows") << R"(C:\)";
        QTest::newRow("glibc") << "/";
    }

    void startsWithWhatTheProgramNeeds() {
        const Lab lab(os());
        const auto loader = lab.newLoader();
        QVERIFY(!loader->hasLoaded(lab.library("base")));
        QVERIFY(loader->start().succeeded);
        QVERIFY(loader->hasLoaded(lab.library("base")));
        QCOMPARE(loader->loadedLike(os().libraryName("ba*")), lab.library("base"));
        QCOMPARE(loader->loadedLike(os().libraryName("part")), QString());
    }

    void loadsByNameAndReusesWhatIsLoaded() {
        const Lab lab(os());
        const auto loader = lab.newLoader();
        loader->start();
        const Load load = loader->load(os().libraryName("whole"), {});
        QVERIFY(load.succeeded);
        QCOMPARE(load.requests.at(0).path, lab.library("whole"));
        QCOMPARE(load.requests.at(1).binding, Binding::AlreadyLoaded);
        QCOMPARE(load.requests.at(2).binding, Binding::Search);
    }

    void rollsBackAFailedLoad() {
        const Lab lab(os());
        const auto loader = lab.newLoader();
        loader->start();
        const Load load = loader->load(lab.library("broken"), {Lookup::Registered});
        QVERIFY(!load.succeeded);
        QCOMPARE(load.requests.back().name, os().libraryName("gone"));
        QCOMPARE(load.requests.back().problem, Problem::Missing);
        QVERIFY(!loader->hasLoaded(lab.library("part")));
        QVERIFY(loader->hasLoaded(lab.library("base")));
    }

    void aCopyGoesItsOwnWay() {
        const Lab lab(os());
        const auto loader = lab.newLoader();
        loader->start();
        const auto copy = loader->copy();
        QVERIFY(copy->hasLoaded(lab.library("base")));
        QVERIFY(copy->load(lab.library("part"), {}).succeeded);
        QVERIFY(copy->hasLoaded(lab.library("part")));
        QVERIFY(!loader->hasLoaded(lab.library("part")));
    }
};

} // namespace

ENVSCOPE_SUITE(NativeLoaderTest)
#include "native_loader_test.moc"
