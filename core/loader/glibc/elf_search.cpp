// How ElfProcess finds a library. elf_process.cpp maps and binds what it finds.

#include "core/base/ospath.h"
#include "core/loader/glibc/elf_process.h"

#include <algorithm>

namespace envscope {
namespace {

void fail(Load& load, const QString& glibcWords) {
    if (load.error.isEmpty())
        load.error = glibcWords;
}

} // namespace

/// Without its `..`, unless that would lead elsewhere, as it does after a link.
QString ElfProcess::tidied(const QString& spelling) const {
    const Disk& disk = system_.disk();
    QString clean = ospath::clean(spelling);
    if (!spelling.contains(u".."))
        return clean;
    const QString real = disk.realPath(spelling);
    return real.isEmpty() || real == disk.realPath(clean) ? clean : real;
}

std::vector<ElfProcess::Folder> ElfProcess::foldersIn(const QStringList& entries, FolderRole role,
                                                      const QString& origin) const {
    constexpr size_t maxFolders = 1000;
    const std::initializer_list<std::pair<QString, QString>> tokens{
        {"ORIGIN", origin},
        {"LIB", system_.glibc().libFolder(architecture_)},
        {"PLATFORM", architecture_ == Architecture::Arm64 ? "aarch64" : "x86_64"}};
    std::vector<Folder> folders;
    QSet<QString> seen;
    for (QString entry : entries) {
        for (const auto& [token, value] : tokens)
            entry.replace("${" + token + u'}', value).replace(u'$' + token, value);
        while (entry.size() > 1 && entry.endsWith(u'/'))
            entry.chop(1);
        const QString spelling = entry.startsWith(u'/') ? entry : QString();
        if (seen.contains(spelling) || folders.size() >= maxFolders)
            continue;
        seen.insert(spelling);
        folders.push_back({spelling.isEmpty() ? SearchFolder{{}, FolderRole::Current}
                                              : SearchFolder{tidied(spelling), role},
                           spelling});
    }
    return folders;
}

std::vector<ElfProcess::Folder> ElfProcess::orderFor(size_t importer, const QString& name) const {
    std::vector<Folder> order;
    const auto append = [&](const std::vector<Folder>& folders) {
        order.insert(order.end(), folders.begin(), folders.end());
    };
    const Object& asker = objects_.at(importer);
    // The DT_RPATH of the importer, of each file that led to it, and of the program.
    for (size_t each = importer; each != none && !asker.elf->runpath();) {
        if (!objects_[each].elf->runpath())
            append(objects_[each].ownFolders);
        each = objects_[each].loader == none && each != 0 ? 0 : objects_[each].loader;
    }
    append(libraryPath_);
    if (asker.elf->runpath())
        append(asker.ownFolders);
    const QStringList defaults = system_.glibc().defaultFolders(architecture_);
    const QString cached = ospath::parent(system_.glibc().cached(name, architecture_));
    if (!cached.isEmpty() && !(asker.elf->skipsDefaultFolders() && defaults.contains(cached)))
        order.push_back({{cached, FolderRole::Cache}, cached});
    for (const QString& folder : asker.elf->skipsDefaultFolders() ? QStringList() : defaults)
        order.push_back({{folder, FolderRole::System}, folder});
    QSet<QString> seen;
    std::erase_if(order, [&](const Folder& folder) {
        const qsizetype before = seen.size();
        seen.insert(folder.shown.path);
        return seen.size() == before;
    });
    return order;
}

/// Ends a search that found no usable file, and returns glibc's words for that.
QString ElfProcess::noteAbsence(Request& request, const BinaryPtr& foreign, bool isUnsure) {
    request.problem = foreign ? Problem::WrongArchitecture : Problem::Missing;
    if (isUnsure)
        request.problem = Problem::NotChecked;
    request.path = foreign ? foreign->path : QString();
    return foreign && foreign->elf && !foreign->elf->is64Bit()
               ? ": wrong ELF class: ELFCLASS32"
               : ": cannot open shared object file: No such file or directory";
}

/// Returns the path that won, as glibc spells it; empty if none did.
QString ElfProcess::search(Load& load, Request& request, const std::vector<Folder>& order) const {
    const Disk& disk = system_.disk();
    const QString asked = request.binding == Binding::FullPath
                              ? QString(order.front().spelling + u'/' + request.name)
                              : request.name;
    BinaryPtr foreign;
    bool isUnsure = false;
    for (const Folder& folder : order) {
        Probe& probe = request.tried.emplace_back(Probe{folder.shown});
        const QString path = ospath::join(folder.shown.path, request.name);
        const IoResult<Disk::Node> node = disk.locate(path);
        if (folder.spelling.isEmpty() || (!node.value && node.error.fault == IoFault::Unreadable))
            probe.result = ProbeResult::NotChecked;
        // What is closed to the scan is closed to Python, which has the same user.
        if (!node.value || node.value->entry.isFolder)
            continue;
        const BinaryPtr file = system_.binaries().open(path);
        isUnsure = isUnsure || !file->isReadable;
        if (!file->isReadable) {
            probe.result = ProbeResult::NotChecked;
        } else if (file->elf && file->architecture() != architecture_) {
            probe.result = ProbeResult::WrongArchitecture;
            foreign = foreign ? foreign : file;
        } else {
            request.path = path;
            probe.result = file->elf ? ProbeResult::Chosen : ProbeResult::Damaged;
            if (file->elf)
                return folder.spelling + u'/' + request.name;
            request.problem = Problem::Damaged;
            fail(load, folder.spelling + u'/' + request.name + ": " + file->glibcWords);
            return {};
        }
    }
    fail(load, asked + noteAbsence(request, foreign, isUnsure));
    return {};
}

size_t ElfProcess::add(const Request& request, const QString& name, const QString& spelling, size_t loader) {
    const QString identity = system_.disk().identity(request.path);
    if (const auto same = std::ranges::find(objects_, identity, &Object::identity); same != objects_.end()) {
        same->names.append(name);
        return static_cast<size_t>(same - objects_.begin());
    }
    const BinaryPtr binary = system_.binaries().open(request.path);
    if (!binary->elf)
        return none;
    const ElfImage& elf = *binary->elf;
    const QString list = elf.runpath().value_or(elf.rpath());
    objects_.push_back({.binary = binary,
                        .elf = &elf,
                        .path = request.path,
                        .spelling = spelling,
                        .identity = identity,
                        .names = {name, elf.soname()},
                        .loader = loader,
                        .ownFolders = foldersIn(list.isEmpty() ? QStringList() : list.split(u':'),
                                                elf.runpath() ? FolderRole::Runpath : FolderRole::Rpath,
                                                spelling.section(u'/', 0, -2))});
    return objects_.size() - 1;
}

/// Adds the request to the load, and returns the object that it binds to.
size_t ElfProcess::ask(Load& load, Request request, const QString& name, size_t importer) {
    const size_t before = objects_.size();
    request.name = name.section(u'/', -1);
    auto object = static_cast<size_t>(
        std::ranges::find_if(objects_, [&](const Object& each) { return each.names.contains(name); }) -
        objects_.begin());
    if (object == before) {
        const bool isPath = name.contains(u'/');
        request.binding = isPath ? Binding::FullPath : Binding::Search;
        const QString origin =
            importer < before ? objects_[importer].spelling.section(u'/', 0, -2) : QString();
        const QString spelling =
            search(load, request,
                   isPath ? foldersIn({name.section(u'/', 0, -2)}, FolderRole::Own, origin)
                          : orderFor(importer, name));
        // What dlopen loads inherits nothing from its caller.
        object =
            spelling.isEmpty() ? none : add(request, name, spelling, request.parent < 0 ? none : importer);
    }
    if (object == none && importer < before) {
        addOrder(load, importer, name);
    } else if (object < before) {
        request.binding = Binding::AlreadyLoaded;
        request.path = objects_[object].path;
    } else if (object != none) {
        objects_[object].request = static_cast<int>(load.requests.size());
        // Wheels name dozens of folders that are not there.
        std::erase_if(request.tried, [&](const Probe& probe) {
            return probe.result == ProbeResult::Absent && !system_.disk().isFolder(probe.folder.path);
        });
    }
    load.requests.push_back(std::move(request));
    return object;
}

/// Each importer has an order of its own. A load keeps those of the requests that failed.
void ElfProcess::addOrder(Load& load, size_t importer, const QString& name) const {
    for (const Folder& folder : orderFor(importer, name)) {
        if (std::ranges::find(load.order, folder.shown.path, &SearchFolder::path) == load.order.end())
            load.order.push_back(folder.shown);
    }
}

} // namespace envscope
