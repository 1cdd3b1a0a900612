#pragma once

#include "core/model/environment.h"
#include "core/model/trace.h"

#include <memory>

namespace envscope {

class PythonProcess;

/// What CPython does in its own way on each system, within one process.
class PythonPlatform {
public:
    virtual ~PythonPlatform() = default;
    PythonPlatform& operator=(const PythonPlatform&) = delete;
    virtual std::unique_ptr<PythonPlatform> copy() const = 0;

    /// Loads the program, and what it needs before any module.
    virtual ImportResult start(PythonProcess& python) = 0;
    /// How the files of extension modules may end, in the order in which they are tried.
    virtual QStringList extensionSuffixes() const = 0;
    virtual void prepareForExtension(PythonProcess& /*python*/) {}
    /// What Python prints for an extension that fails to load.
    virtual QString importError(const Load& load) const = 0;

protected:
    PythonPlatform() = default;
    PythonPlatform(const PythonPlatform&) = default;
};

std::unique_ptr<PythonPlatform> windowsPlatform(const Environment& environment);
std::unique_ptr<PythonPlatform> linuxPlatform(const Environment& environment);

} // namespace envscope
