#pragma once

#include "core/base/message.h"
#include "core/model/kernel_target.h"
#include "core/model/start.h"

#include <QStringList>

#include <vector>

namespace envscope {

/// Why a folder is in a search.
enum class FolderRole {
    Own,
    Application,
    Added,
    DllDirectory,
    Package,
    System,
    Windows,
    Current,
    Path,
    Rpath,
    LibraryPath,
    Runpath,
    Cache
};

struct SearchFolder {
    /// Empty for the current folder, which only the running program knows.
    QString path;
    FolderRole role = FolderRole::Path;
};

enum class ProbeResult { Absent, Chosen, WrongArchitecture, Damaged, NotChecked };

struct Probe {
    SearchFolder folder;
    ProbeResult result = ProbeResult::Absent;
};

enum class RequestKind { RunTime, Import, Delayed, Forwarder };

/// Which of Windows' rules settled a name.
enum class Binding { None, FullPath, ApiSet, AlreadyLoaded, KnownDll, Search, Assumed };

enum class Problem {
    None,
    Missing,
    WrongArchitecture,
    Damaged,
    MissingSymbols,
    MissingOrdinals,
    /// The importer has the constexpr `std::mutex` of MSVC 14.40, and this msvcp140.dll is older.
    OldMutex,
    /// An extension module is linked to another version's python3XX.dll.
    OtherPython,
    /// The scan could not read the file, or a folder that may hold it.
    NotChecked,
    /// The file's initialiser uses AVX, which this processor lacks.
    NeedsAvx,
    /// On Linux: the file itself needs symbols, and nothing shows which library should have them.
    UndefinedSymbols,
};

/// One name that Windows was asked for.
struct Request {
    QString name;
    RequestKind kind = RequestKind::RunTime;
    /// The request that brought in the importer, as an index; -1 for the file that was loaded.
    int parent = -1;
    Binding binding = Binding::None;
    /// The copy that won, or the one that spoilt the search.
    QString path;
    std::vector<Probe> tried;
    Problem problem = Problem::None;
    QStringList missingSymbols;
    /// The importer crashes with a msvcp140.dll below 14.40, whichever it gets.
    bool needsNewMutex = false;
    /// The importer's own header chose the folders, in the place of the load's.
    bool hasOwnOrder = false;
};

enum class Stage { Import, FirstUse };

/// What a failed load costs when the import survives it.
enum class Loss {
    Nothing,
    /// Some functions.
    Feature,
    /// The GPU, or all that the package is for.
    Use,
};

/// One call of LoadLibrary or dlopen, with all that it pulled in.
struct Load {
    QString target;
    std::vector<SearchFolder> order;
    std::vector<Request> requests;
    bool succeeded = false;
    /// 0 where Windows gives no code.
    int winerror = 0;
    /// Its failure fails the import: it is neither retried nor ignored.
    bool isRequired = false;
    Stage stage = Stage::Import;
    Loss loss = Loss::Nothing;
    /// The framework whose first GPU call makes it.
    QString framework;
    /// On Linux, what `dlerror` says of a failure.
    QString error;

    /// It failed, and the user will notice.
    bool doesHarm() const { return isRequired || loss != Loss::Nothing; }
    const Request* importerOf(const Request& request) const {
        return request.parent < 0 ? nullptr : &requests[static_cast<size_t>(request.parent)];
    }
};

enum class Verdict { Loads, Fails, Unknown };

/// How a build reaches cards other than through CUDA.
enum class Accelerator { None, Rocm, Xpu, DirectMl, OpenVino, Vulkan };

/// One installed framework, as its files describe it.
struct Build {
    QString module;
    QString version;
    QString folder;
    /// The CUDA release that it was built for, or only its major; empty for any other build.
    QString cuda;
    /// The one wheel is meant for computers with no NVIDIA card too.
    bool isAlsoForCpu = false;
    /// It is built for AMD's or Intel's cards.
    bool isForOtherGpus = false;
    /// For an extension of torch: its first file that links to torch, and the releases of torch that it
    /// takes.
    QString torchLinkedFile;
    QString torchPin;
    /// Where its kernels are. They are read only on a machine with an NVIDIA card.
    QString kernelFile;
    std::vector<KernelTarget> kernels;
    /// The ROCm release that it was built for.
    QString hip;
    bool isDebug = false;
    Accelerator accelerator = Accelerator::None;
    /// The instruction sets that a ROCm build has kernels for; empty if that is not known.
    QStringList amdTargets;

    void setAccelerator(Accelerator used) {
        accelerator = used;
        isForOtherGpus = used != Accelerator::None;
    }
};

struct CodeLine {
    QString file;
    int line = 0;

    bool operator==(const CodeLine&) const = default;
};

/// What stops an import, or else its first use, when no load fails.
struct Obstacle {
    enum class Kind {
        None,
        /// The subject is the module's name.
        ModuleAbsent,
        /// The code registers the subject, a folder that does not exist.
        FolderAbsent,
        /// The code looks for the subject, a DLL's name, on PATH alone.
        NotOnPath,
        /// The subject was compiled against NumPy 1.
        Numpy,
        /// The subject, a module whose file is the origin, has no `name`.
        NameAbsent,
        /// It would have, but it is still being imported.
        Circular,
        /// The subject is a file that Python cannot compile. `name` is the first release that can, if any.
        Syntax,
        /// The code refuses the version of the subject, a top-level module or a package. `name` is that
        /// version.
        VersionRefused,
        /// The code refuses this release of Python.
        PythonRefused,
        /// The code refuses this operating system or processor.
        SystemRefused,
        /// The code refuses to run without the subject, a file or folder that is not there.
        FileAbsent,
        /// The code raises whatever the machine is like, or for the value of the subject, a variable.
        Raised,
    };
    Kind kind = Kind::None;
    QString subject;
    /// The file or variable that names the subject.
    QString origin;
    QString name;
};

/// How an import goes when Python is started in another way.
struct OtherStart {
    Start start;
    Verdict verdict = Verdict::Loads;
    int winerror = 0;
    QString dll;
};

struct ImportResult {
    QString module;
    QString version;
    /// The CUDA release that it was built for; empty for any other build.
    QString cuda;
    /// The folder of the top-level package.
    QString folder;
    QString recipe;
    Verdict verdict = Verdict::Loads;
    /// Why the verdict is unknown.
    Message reason;
    /// What Python would print, in English, and the code and file in that message.
    QString message;
    int winerror = 0;
    QString dll;
    /// It goes on past the first failure, so that one scan shows every cause.
    std::vector<Load> loads;
    /// The root cause, even where the code catches that and raises `message` in its place.
    Obstacle obstacle;
    /// From the module's own file to the line of that root cause, or of the doubt. A recipe leaves none.
    std::vector<CodeLine> traceback;
    /// It fails as its package means it to here, like another system's back end, and that is no error.
    bool isByDesign = false;
    /// The frameworks that this import was the first in its process to reach, in that order.
    std::vector<Build> builds;
    /// False if it shares a process with the import before it.
    bool opensProcess = true;
    /// Only those in which it goes differently.
    std::vector<OtherStart> otherStarts;

    QString topModule() const { return module.section(u'.', 0, 0); }

    /// The attempt that one of `loads` is a retry of; null if it is a first attempt.
    const Load* firstAttemptOf(const Load& load) const {
        const Load* previous = &load == loads.data() ? nullptr : &load - 1;
        return previous != nullptr && previous->target == load.target ? previous : nullptr;
    }
};

} // namespace envscope
