#include "tests/fuzz/project_targets.h"

#include "core/inventory/programs/programs.h"
#include "core/managers/pip_arguments.h"
#include "tests/support/installs.h"

namespace envscope::test {
namespace {

FuzzTarget targetFor(const QString& name, const QByteArray& seed) {
    const auto read = [name](QByteArrayView bytes) {
        static const TestMachine machine;
        const QString file = profile + u'\\' + name;
        machine.write(file, bytes.toByteArray());
        readProgram(machine.open()->disk(), file);
    };
    return {[seed] { return QByteArrayList{seed}; }, read};
}

void readAsPip(QByteArrayView bytes) {
    static const TestMachine machine;
    machine.write(profile + "\\a.txt", bytes.toByteArray());
    const QString line = bytes.startsWith("pip") ? QString::fromUtf8(bytes) : QString("-r a.txt");
    readPipArguments(machine.open()->disk(), profile, wordsOfPastedCommand(line));
}

} // namespace

QMap<QString, FuzzTarget> projectFuzzTargets() {
    return {
        {"notebook",
         targetFor(
             "a.ipynb",
             R"({"cells": [{"cell_type": "code", "source": ["%pip install a \\\n b\n", "x = !ls\nimport a\na?"]}],)"
             R"("metadata": {"kernelspec": {"name": "ml", "language": "python"}}})")},
        {"requirements-txt", targetFor("a.txt", "# all\n-r a.txt\nlib[x]>=1 \\\n --hash=sha256:0\n-e "
                                                ".#egg=b\nc-1.0-py3-none-any.whl\nd; os_name == 'nt'\n")},
        {"pip-arguments",
         {[] {
              return QByteArrayList{
                  "pip install -qU 'a[b]<2' -f . https://example.org/c-1-py3-none-any.whl \\\n --pre",
                  "-i x\n-U\nb==1\n"};
          },
          readAsPip}},
        {"pyproject",
         targetFor("a.toml", "[project]\nrequires-python = '>=3.9'\n[tool.poetry.dependencies]\na = "
                             "'^0.1.2'\nb = {version = '~1', markers = 'os_name == \"nt\"'}\n")},
        {"environment-yml",
         targetFor("a.yml",
                   "name: ml\ndependencies:\n- python=3.11\n- conda-forge::numpy >=1\n- pip:\n  - a==1\n")}};
}

} // namespace envscope::test
