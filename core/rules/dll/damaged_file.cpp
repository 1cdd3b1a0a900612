#include "core/base/ospath.h"
#include "core/knowledge/cuda_tables.h"
#include "core/rules/integrity.h"
#include "core/rules/providers.h"
#include "core/rules/rule.h"
#include "core/rules/torch_of.h"

#include <algorithm>

namespace envscope {
namespace {

Diagnosis damaged(const Case& subject, const QString& path, const Message& symptom) {
    const auto owner = subject.ownerOf(path);
    return {{.culprit = path,
             .title = Message::tr("%1 is damaged").arg(as::path(ospath::name(path))),
             .explanation =
                 Message::tr("%1 A full disk, an interrupted install or an antivirus program can do this.")
                     .arg(symptom),
             .fixes = fixesForBadFile(subject, path)},
            owner ? causeOfDamageTo(owner->package) : QString()};
}

/// Empty unless it is a link.
QString linkTargetOf(const Disk& disk, const QString& path) {
    const QString folder = disk.locate(ospath::parent(path)).value.value_or(Disk::Node()).localPaths.value(0);
    if (folder.isEmpty())
        return {};
    return disk.fileSystem().linkTarget(folder + u'/' + ospath::name(path));
}

/// conda's libcblas.so.3 is a link to another package's file, and that is the one to bring back.
RecordedFile behindLinks(const Case& subject, RecordedFile record) {
    constexpr int maxLinks = 8;
    for (int link = 0; link < maxLinks; ++link) {
        const QString folder = ospath::parent(record.path);
        const QString target = linkTargetOf(subject.disk(), record.path);
        if (target.isEmpty())
            break;
        const auto records = subject.index().recordsOf(ospath::join(folder, target));
        if (records.empty())
            break;
        record = records.back();
    }
    return record;
}

Diagnosis absent(const Case& subject, const RecordedFile& sought) {
    const RecordedFile record = behindLinks(subject, sought);
    const QString name = ospath::name(record.path);
    return {
        {.culprit = name,
         .title = Message::tr("%1 is gone from %2").arg(as::path(name), as::package(record.package->name)),
         .explanation =
             Message::tr("%1 installed it as %2, and it is no longer there. An antivirus program may have "
                         "taken it: if so, restore it there, or it will be taken again.")
                 .arg(as::package(record.package->name), as::path(record.path)),
         .fixes = {subject.packageManager().reinstall(*record.package)}},
        causeOfDamageTo(*record.package)};
}

bool isGone(const Case& subject, const QString& path) {
    const IoResult<Disk::Node> node = subject.disk().locate(path);
    return !node.value && (node.error.fault == IoFault::Absent || node.error.fault == IoFault::LinkLoop);
}

/// The link is whole, and what it leads to belongs to a package that is not installed.
bool leadsToNoPackage(const Case& subject, const RecordedFile& record) {
    const QString last = behindLinks(subject, record).path;
    return !linkTargetOf(subject.disk(), last).isEmpty() &&
           subject.disk().locate(last).error.fault == IoFault::Absent;
}

/// A recorded file that this load would have used. In its absence the load may have taken a stranger's copy.
std::optional<RecordedFile> absentRecord(const Case& subject, const Fault& fault) {
    const QString activatedFolder = ospath::join(subject.environment().path, R"(Library\bin)");
    for (const Request* link = &fault.request; link != nullptr; link = fault.load.importerOf(*link)) {
        for (const RecordedFile& record : subject.index().recordsNamed(link->name)) {
            const QString folder = ospath::parent(record.path);
            const auto isIt = [&](const SearchFolder& each) { return ospath::same(each.path, folder); };
            const bool isSought =
                std::ranges::any_of(fault.load.order, isIt) || ospath::same(folder, activatedFolder) ||
                torchOf(subject).holds(record.path) || ospath::same(record.path, fault.load.target);
            const bool isReplaced = link != &fault.request && subject.ownerOf(link->path);
            if (isSought && !isReplaced && isGone(subject, record.path) && !leadsToNoPackage(subject, record))
                return record;
        }
    }
    return std::nullopt;
}

Explanation firstChanged(const Case& subject, const QStringList& suspects, Scrutiny scrutiny) {
    for (const QString& path : suspects) {
        if (const Message difference = differenceFromRecord(subject, path, scrutiny); !difference.isEmpty())
            return damaged(subject, path, difference);
    }
    return std::nullopt;
}

Explanation inspectRecord(const Case& subject, const RecordedFile& record) {
    if (isGone(subject, record.path))
        return absent(subject, record);
    const BinaryPtr binary = subject.open(record.path);
    if (binary->isReadable && !binary->isWhole())
        return damaged(subject, binary->path, binary->problem);
    if (record.size >= 0 && record.size != binary->file.bytes.size())
        return firstChanged(subject, {binary->path}, Scrutiny::Size);
    return std::nullopt;
}

Explanation explainDamagedFile(const Case& subject, const Fault& fault) {
    const Request& request = fault.request;
    if (request.problem == Problem::Damaged) {
        Message problem = subject.open(request.path)->problem;
        if (problem.isEmpty())
            problem = Message::tr("It has no export table.");
        return damaged(subject, request.path, problem);
    }
    if (const auto record = absentRecord(subject, fault))
        return absent(subject, *record);
    if (fault.lacksSymbols())
        return firstChanged(subject, {request.path, fault.importer()}, Scrutiny::Size);
    return std::nullopt;
}

Explanation explainAlteredFile(const Case& subject, const Fault& fault) {
    if (fault.lacksSymbols())
        return firstChanged(subject, {fault.request.path, fault.importer()}, Scrutiny::Hash);
    // A name that nobody is known to ship may be a garbled one.
    if (fault.request.problem == Problem::Missing && !isCudaLibraryName(fault.request.name) &&
        providerOf(subject, fault.request.name).name.isEmpty())
        return firstChanged(subject, {fault.importer()}, Scrutiny::Hash);
    return std::nullopt;
}

Diagnoses inspectDamagedFiles(const Case& subject) {
    Diagnoses warnings;
    std::vector<RecordedFile> records = torchOf(subject).files;
    // Without this file, Python imports the folder as an empty package.
    if (const QString stub = ospath::join(torchOf(subject).build.folder, "__init__.py");
        !stub.isEmpty() && isGone(subject, stub))
        std::ranges::move(subject.index().recordsOf(stub), std::back_inserter(records));
    for (const RecordedFile& record : records) {
        if (Explanation diagnosis = inspectRecord(subject, record)) {
            diagnosis->finding.severity = Severity::Warning;
            diagnosis->finding.module = "torch";
            diagnosis->finding.explanation +=
                Message::tr("It does not stop the import, but code that uses it may fail.");
            warnings.push_back(std::move(*diagnosis));
        }
    }
    return warnings;
}

} // namespace

extern const Rule damagedFileFault{"damaged-file", Family::Dll, Systems::Both, explainDamagedFile};
extern const Rule alteredFileFault{"damaged-file", Family::Dll, Systems::Both, explainAlteredFile};
extern const Rule damagedFiles{"damaged-file", Family::Dll, Systems::Both, inspectDamagedFiles};

} // namespace envscope
