#pragma once

#include "core/repair/repair.h"
#include "tests/support/frameworks.h"

namespace envscope::test {

inline const QString ownFolder = profile + R"(\AppData\Local\EnvScope)";

MachineOpener openerOf(const TestMachine& machine);
/// Every file of the machine with its bytes, but for EnvScope's own folder.
QMap<QString, QByteArray> snapshotOf(const TestMachine& machine);
/// Prepares a fix of the first finding of the environment, or of the machine if that has none.
PreparedFix prepareFirst(const Workshop& workshop, const QString& environment = venv, size_t fix = 0);
/// Rehearses the undo of a fix, and makes it.
Entry undo(const Workshop& workshop, int number);
/// The message of the InputError that it throws; empty if it throws none.
QString failureOf(const std::function<void()>& work);

} // namespace envscope::test
