#include "core/rules/integrity.h"

#include "core/base/ospath.h"
#include "core/knowledge/runtimes.h"
#include "core/rules/common_fixes.h"
#include "core/rules/module_files.h"
#include "core/rules/torch_of.h"

#include <algorithm>

namespace envscope {
namespace {

bool isPythonsOwn(const Environment& environment, const QString& path) {
    const QString folder = ospath::parent(path);
    if (environment.os().isLinux())
        return folder.endsWith(u"/lib-dynload") ||
               ospath::matchesAny(ospath::name(path), {u"python*", u"libpython*"});
    return ospath::same(folder, ospath::join(environment.base, "DLLs")) ||
           (ospath::same(folder, ospath::parent(environment.interpreter)) &&
            ospath::matchesAny(ospath::name(path), {u"python*", u"vcruntime140.dll", u"vcruntime140_1.dll"}));
}

} // namespace

Message differenceFromRecord(const Case& subject, const QString& path, Scrutiny scrutiny) {
    std::vector<RecordedFile> records = subject.index().recordsOf(path);
    const BinaryPtr binary = subject.open(path);
    if (records.empty() || !binary->isReadable)
        return {};

    const RecordedFile first = records.front();
    const qint64 size = binary->file.bytes.size();
    std::erase_if(records,
                  [&](const RecordedFile& record) { return record.size >= 0 && record.size != size; });
    if (records.empty())
        return Message::tr("It has %1 bytes, but %2 installed it with %3.")
            .arg(size, as::package(first.package->name), first.size);

    const auto hasNoHash = [](const RecordedFile& record) { return record.sha256.isEmpty(); };
    if (scrutiny == Scrutiny::Size || std::ranges::any_of(records, hasNoHash) ||
        std::ranges::find(records, subject.sha256Of(path), &RecordedFile::sha256) != records.end())
        return {};
    return Message::tr("Its content is not what %1 installed: the SHA-256 hashes differ.")
        .arg(as::package(first.package->name));
}

std::vector<Fix> fixesForBadFile(const Case& subject, const QString& path) {
    const Environment& environment = subject.environment();
    const QString name = ospath::name(path);
    const bool isInSystem = ospath::same(ospath::parent(path), subject.systemFolder());
    if (const auto owner = subject.ownerOf(path))
        return {owner->manager.reinstall(owner->package)};
    if (isInSystem && isMsvcRuntimeName(name))
        return {fixes::repairRedistributable(environment.architecture)};
    if (isInSystem && ospath::matchesAny(name, {u"nvcuda*.dll", u"nvml.dll"}))
        return {fixes::installNvidiaDriver()};
    if (isPythonsOwn(environment, path))
        return {advice(Message::tr("Repair or reinstall the Python in %1").arg(as::path(environment.base)),
                       Message::tr("Use the installer that it came from, and the same folder."))};

    // Without a whole list of its files, a package may well own this one.
    const Package* torch = torchOf(subject).package;
    if (torchOf(subject).holds(path) && !torchOf(subject).isFullyRecorded) {
        if (torch != nullptr)
            return {subject.packageManager().reinstall(*torch)};
        return {advice(Message::tr("Reinstall torch"),
                       Message::tr("There is no record of how this copy was installed."))};
    }
    if (subject.isInsidePython(path))
        return {fixes::setAside({path}, Message::tr("No installed package owns it."))};
    return {advice(Message::tr("Repair the program that installed %1").arg(as::path(name)),
                   Message::tr("If you copied it to %1 yourself, take it out again.")
                       .arg(as::path(ospath::parent(path))))};
}

QString causeOfDamageTo(const Package& package) {
    return "reinstall " + package.metadata;
}

std::vector<const Package*> packagesToCheck(const Case& subject) {
    std::vector<const Package*> packages;
    if (subject.depth() != Depth::Full)
        return packages;
    if (!subject.isAsked()) {
        for (const Package& package : subject.environment().packages)
            packages.push_back(&package);
        return packages;
    }
    for (const QString& module : subject.modules())
        std::ranges::copy(subject.index().suppliersOf(module), std::back_inserter(packages));
    for (const ImportResult* step : subject.steps()) {
        for (const CodeLine& line : step->traceback)
            packages.push_back(packageBehind(subject, line.file));
    }
    std::erase(packages, nullptr);
    std::ranges::sort(packages);
    packages.erase(std::ranges::unique(packages).begin(), packages.end());
    return packages;
}

} // namespace envscope
