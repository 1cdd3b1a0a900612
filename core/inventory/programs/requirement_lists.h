#pragma once

#include "core/base/input_error.h"
#include "core/machine/disk.h"
#include "core/model/program.h"

/// Each adds what a file asks for to a program. They throw InputError, with the file in the message.
namespace envscope {

/// pip's format, with the files that it includes.
void readRequirementsTxt(const Disk& disk, const QString& file, Program& program);
/// One file's lines in that format, joined where they are continued, and with no comments.
QStringList requirementLinesOf(const Disk& disk, const QString& file);
/// `[project]`, or else Poetry's own table.
void readPyproject(const Disk& disk, const QString& file, Program& program);
void readEnvironmentYml(const Disk& disk, const QString& file, Program& program);

/// What `parse` gives. An InputError that it throws gets the file's name.
auto naming(const QString& file, const auto& parse) {
    try {
        return parse();
    } catch (const InputError& error) {
        throw InputError(errorIn(file, error.message()));
    }
}

/// Throws InputError if it cannot be read.
QString readWholeText(const Disk& disk, const QString& file);

} // namespace envscope
