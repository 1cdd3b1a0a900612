#pragma once

#include <QTest>
#include <functional>

namespace envscope::test {

/// One thing that a test program can do, chosen by its first argument. Its constructor adds it to the
/// program.
class Part {
public:
    /// `run` gets the other arguments, and returns the exit status.
    Part(const QString& name, std::function<int(const QStringList&)> run);
};

/// Runs the part that the arguments name, or else every suite. A part whose name is an option is no suite.
int runParts(const QStringList& arguments);

/// "tests/rules/gpu_rules_test.cpp" holds the suite "gpu_rules".
QString suiteNameOf(const char* sourceFile);

template <typename Suite>
int runSuite(const QStringList& arguments) {
    Suite suite;
    return QTest::qExec(&suite, QStringList{QCoreApplication::applicationFilePath()} + arguments);
}

} // namespace envscope::test

#define ENVSCOPE_SUITE(Suite)                                                                                \
    const envscope::test::Part part(envscope::test::suiteNameOf(__FILE__), envscope::test::runSuite<Suite>);
