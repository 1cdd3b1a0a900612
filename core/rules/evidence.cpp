#include "core/rules/evidence.h"

#include "core/base/ospath.h"
#include "core/inventory/cuda_toolkits.h"

#include <algorithm>

namespace envscope {
namespace {

using ospath::join;

bool exportsWhatIsAsked(const Binary& importer, const Request& request, const ElfImage& copy) {
    const auto isServed = [&](const ElfVersion& version) {
        return version.isWeak || toText(version.file) != request.name || copy.servesVersion(version.name);
    };
    return (!importer.elf || std::ranges::all_of(importer.elf->versions(), isServed)) &&
           std::ranges::all_of(request.missingSymbols, [&](const QString& symbol) {
               return symbol.startsWith(u'@') || copy.defines(symbol);
           });
}

bool exportsWhatIsAsked(const Case& subject, const Fault& fault, const Binary& copy) {
    const BinaryPtr importer = subject.open(fault.importer());
    if (copy.elf)
        return exportsWhatIsAsked(*importer, fault.request, *copy.elf);
    if (!importer->image)
        return true;
    return std::ranges::all_of(importer->image->imports(), [&](const ImportedDll& dll) {
        return !ospath::same(dll.name, fault.request.name) ||
               std::ranges::all_of(dll.symbols, [&](const Symbol& symbol) {
                   return copy.image && copy.image->findExport(symbol);
               });
    });
}

bool loadsInto(const Binary& file, Architecture process) {
    if (file.image)
        return file.image->loadsInto(process);
    return file.architecture() == process;
}

LossReason whyItLost(const Case& subject, const Fault& fault, const Binary& copy) {

    if (!copy.isWhole())
        return LossReason::Damaged;
    if (!loadsInto(copy, subject.environment().architecture))
        return LossReason::WrongArchitecture;
    if (!exportsWhatIsAsked(subject, fault, copy))
        return LossReason::LacksSymbols;
    const bool isSearched = std::ranges::any_of(fault.load.order, [&](const SearchFolder& folder) {
        return ospath::same(folder.path, ospath::parent(copy.path));
    });
    return isSearched ? LossReason::Later : LossReason::NotSearched;
}

/// A name that bound to a loaded module was settled by an earlier search, which is the one to show.
std::vector<Probe> searchThatLoaded(const Case& subject, const Fault& fault) {
    std::vector<Probe> tried;
    for (const ImportResult* step : subject.steps()) {
        for (const Load& load : step->loads) {
            for (const Request& request : load.requests) {
                if (&request == &fault.request)
                    return tried;
                if (!request.tried.empty() && request.path == fault.request.path)
                    tried = request.tried;
            }
        }
    }
    return tried;
}

/// The search for the same name in the load that this one retries; empty if it is a first attempt.
std::vector<Probe> firstAttempt(const Fault& fault) {
    const Load* previous = fault.import.firstAttemptOf(fault.load);
    if (previous == nullptr)
        return {};
    const auto first = std::ranges::find_if(previous->requests, [&](const Request& request) {
        return ospath::same(request.name, fault.request.name) && !request.tried.empty();
    });
    return first == previous->requests.end() ? std::vector<Probe>() : first->tried;
}

} // namespace

QStringList loadedFiles(const std::vector<const ImportResult*>& process,
                        bool (*isWanted)(const QString& name)) {
    QStringList files;
    for (const ImportResult* step : process) {
        for (const Load& load : step->loads) {
            for (const Request& request : load.requests) {
                if (load.succeeded && request.binding != Binding::AlreadyLoaded && isWanted(request.name))
                    files.append(request.path);
            }
        }
    }
    return ospath::unique(files);
}

QString importThatBroughtIt(const Case& subject, const Fault& fault) {
    QString earlier;
    for (const ImportResult* step : subject.steps()) {
        if (step->opensProcess)
            earlier.clear();
        if (step == &fault.import)
            break;
        if (earlier.isEmpty() && ospath::isInside(fault.request.path, step->folder))
            earlier = step->module;
    }
    return earlier;
}

Message versionText(const QVersionNumber& version) {
    if (version.isNull())
        return Message::tr("of unknown version");
    return Message::of(QVersionNumber(version.segments().mid(0, 3)));
}

std::vector<Probe> foldersTried(const Case& subject, const Fault& fault) {
    if (fault.request.binding == Binding::AlreadyLoaded)
        return searchThatLoaded(subject, fault);
    return fault.request.tried;
}

QStringList dllFoldersOf(const Disk& disk, const Environment& environment) {
    QStringList folders;
    for (const QString& site : environment.modulePath)
        folders << join(site, R"(torch\lib)") << join(site, "pywin32_system32");
    if (environment.os().isLinux())
        return folders << join(environment.path, "lib") << join(environment.base, "lib")
                       << nvidiaWheelFolders(disk, environment);
    for (const QString& prefix : {environment.path, environment.base}) {
        // What activating a conda environment puts on PATH.
        for (const char* folder :
             {".", R"(Library\ucrt64\bin)", R"(Library\mingw64\bin)", R"(Library\mingw-w64\bin)",
              R"(Library\usr\bin)", R"(Library\bin)", R"(Library\bin\x64)", "Scripts", "bin"})
            folders.append(join(prefix, folder));
    }
    return folders + nvidiaWheelFolders(disk, environment);
}

QStringList foldersWithinReach(const Case& subject, const Fault& fault) {
    QStringList folders;
    for (const SearchFolder& folder : fault.load.order)
        folders.append(folder.path);
    folders += dllFoldersOf(subject.disk(), subject.environment());
    for (const RecordedFile& record : subject.index().recordsNamed(fault.request.name))
        folders.append(ospath::parent(record.path));
    if (subject.os().isLinux())
        folders << ospath::parent(fault.importer());
    else
        folders << join(subject.environment().userBase, R"(Library\bin)") << subject.systemFolder()
                << ospath::splitList(subject.variable("PATH"));

    const Inventory& inventory = subject.inventory();
    for (const CudaToolkit& toolkit : inventory.cudaToolkits)
        folders += toolkitDllFolders(toolkit.path, subject.environment().architecture);
    for (const LibraryCopy& cudnn : inventory.cudnn)
        folders.append(ospath::parent(cudnn.path));
    return ospath::unique(folders);
}

std::vector<Copy> otherCopies(const Case& subject, const Fault& fault) {
    std::vector<Copy> copies;
    // On Linux, /lib is usually /usr/lib, and a toolkit has several names.
    QSet<QString> seen{subject.disk().realPath(fault.request.path)};
    for (const QString& folder : foldersWithinReach(subject, fault)) {
        const QString path = subject.disk().file(join(folder, fault.request.name));
        if (path.isEmpty() || ospath::same(path, fault.request.path))
            continue;
        const QString real = subject.disk().realPath(path);
        if (!real.isEmpty() && seen.contains(real))
            continue;
        seen.insert(real);
        const BinaryPtr copy = subject.open(path);
        copies.push_back({path, copy->version(), whyItLost(subject, fault, *copy)});
    }
    return copies;
}

Evidence evidenceFor(const Case& subject, const Fault& fault) {
    Evidence evidence{.dll = fault.request.name,
                      .tried = firstAttempt(fault),
                      .copies = otherCopies(subject, fault),
                      .missingSymbols = fault.request.missingSymbols};
    if (evidence.tried.empty())
        evidence.tried = foldersTried(subject, fault);
    else
        evidence.retried = foldersTried(subject, fault);
    for (const Request* link = &fault.request; link != nullptr; link = fault.load.importerOf(*link))
        evidence.chain.prepend(link->path.isEmpty() ? link->name : link->path);
    return evidence;
}

} // namespace envscope
