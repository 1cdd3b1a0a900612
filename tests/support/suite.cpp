#include "tests/support/suite.h"

#include <QFileInfo>
#include <map>

namespace envscope::test {
namespace {

auto& parts() {
    static std::map<QString, std::function<int(const QStringList&)>> all;
    return all;
}

} // namespace

Part::Part(const QString& name, std::function<int(const QStringList&)> run) {
    parts()[name] = std::move(run);
}

int runParts(const QStringList& arguments) {
    if (!arguments.isEmpty()) {
        const auto named = parts().find(arguments.first());
        if (named == parts().end())
            qFatal("This program has no suite %s.", qPrintable(arguments.first()));
        return named->second(arguments.mid(1));
    }
    bool hasFailed = false;
    for (const auto& [name, run] : parts())
        hasFailed |= !name.startsWith(u'-') && run({}) != 0;
    return hasFailed ? 1 : 0;
}

QString suiteNameOf(const char* sourceFile) {
    return QFileInfo(sourceFile).baseName().section("_test", 0, 0);
}

} // namespace envscope::test
