#include "tests/support/repairs.h"

#include "core/base/input_error.h"
#include "core/repair/undo.h"

#include <QDirIterator>

namespace envscope::test {

MachineOpener openerOf(const TestMachine& machine) {
    return [folder = machine.folder()] { return openMachineFolder(folder); };
}

QMap<QString, QByteArray> snapshotOf(const TestMachine& machine) {
    QMap<QString, QByteArray> files;
    QDirIterator items(machine.folder(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (items.hasNext()) {
        if (QFile file(items.next());
            !file.fileName().contains(u"/EnvScope/") && file.open(QIODevice::ReadOnly))
            files.insert(file.fileName().mid(machine.folder().size()), file.readAll());
    }
    return files;
}

PreparedFix prepareFirst(const Workshop& workshop, const QString& environment, size_t fix) {
    const ScanRequest request{{environment}};
    const Scan scan = runScan(*workshop.open(), request);
    const std::vector<Finding>& own = scan.environments.at(0).findings;
    const std::vector<Finding>& found = own.empty() ? scan.findings : own;
    return prepareFix(workshop, request, found.at(0).fixes.at(fix).id);
}

Entry undo(const Workshop& workshop, int number) {
    return undoFix(workshop, previewUndo(workshop, number));
}

QString failureOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.message().text();
    }
    return {};
}

} // namespace envscope::test
