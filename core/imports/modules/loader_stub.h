#pragma once

#include "core/imports/modules/step.h"
#include "core/imports/process/python_process.h"

namespace envscope {

/// What one Python file of a framework does by itself, with no other package's code followed.
struct LoaderStub {
    std::vector<py::step::Native> steps;
    QStringList imports;
    /// What stops it, if that is a folder or a top-level module that is not there.
    Obstacle obstacle;
    QString message;
};

/// The file is interpreted once for a process and all its copies.
LoaderStub readLoaderStub(PythonProcess& python, const QString& file);

/// Registers the folders that the file does, and tries the libraries that it loads.
void followLoaderStub(PythonProcess& python, const QString& file, ImportResult& result);

} // namespace envscope
