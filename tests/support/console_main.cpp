#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return envscope::test::runParts(QCoreApplication::arguments().mid(1));
}
