#pragma once

#include "core/model/journal_entry.h"
#include "core/repair/workshop.h"

namespace envscope {

/// One file for each fix, in `%LOCALAPPDATA%\EnvScope\journal`.
class Journal {
public:
    explicit Journal(const Workshop& workshop) : workshop_(workshop) {}

    /// Oldest first. A file that cannot be used is left out, and described in `problems`.
    std::vector<Entry> read(Messages& problems) const;
    int nextNumber() const;
    /// Throws InputError.
    void write(const Entry& entry) const;
    void remove(int number) const;

private:
    QString folder() const;
    QList<int> numbers() const;

    const Workshop& workshop_;
};

/// The entries that can be read; none where the machine has no place for a journal.
std::vector<Entry> readableEntries(const MachineOpener& opener);

} // namespace envscope
