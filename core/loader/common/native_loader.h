#pragma once

#include "core/model/trace.h"

#include <memory>

namespace envscope {

/// Which folders a load asks to be searched. Under glibc each file states its own, so the three are alike.
enum class Lookup {
    /// Those of the process, which include PATH.
    Usual,
    /// The same, with the file's own folder in the place of the program's.
    BesideFile,
    /// The file's own folder, the program's, those that code has registered, and the system's.
    Registered,
};

/// The flags of `dlopen`. Windows has no such choice.
struct DlopenMode {
    bool isGlobal = false;
    bool isLazy = false;
};

/// What code can ask of one load. A loader passes over what its system does not have.
struct LoadOptions {
    Lookup lookup = Lookup::Usual;
    DlopenMode mode;
    /// The loaded file that asks, if the program itself does not.
    QString caller;
};

/// A system's loader within one process, replayed on the files. `System::newLoader` makes one.
class NativeLoader {
public:
    virtual ~NativeLoader() = default;
    NativeLoader& operator=(const NativeLoader&) = delete;

    /// The same process, with all that it has loaded, to go on in another way.
    virtual std::unique_ptr<NativeLoader> copy() const = 0;

    /// Loads the program, and all that it needs before it runs.
    virtual Load start() = 0;
    /// By full path or by bare name. A failed load leaves the process as it was.
    virtual Load load(const QString& target, const LoadOptions& options) = 0;

    virtual bool hasLoaded(const QString& path) const = 0;
    /// The earliest loaded file whose name matches; empty if there is none.
    virtual QString loadedLike(QStringView pattern) const = 0;

protected:
    NativeLoader() = default;
    NativeLoader(const NativeLoader&) = default;
};

} // namespace envscope
