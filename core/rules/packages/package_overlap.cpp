#include "core/base/ospath.h"
#include "core/inventory/packages.h"
#include "core/managers/gpu_builds.h"
#include "core/rules/integrity.h"
#include "core/rules/module_files.h"
#include "core/rules/needs_behind.h"
#include "core/rules/rule.h"

#include <algorithm>

namespace envscope {
namespace {

using Packages = std::vector<const Package*>;

bool differ(const RecordedFile& one, const RecordedFile& other) {
    return (!one.sha256.isEmpty() && !other.sha256.isEmpty() && one.sha256 != other.sha256) ||
           (one.size >= 0 && other.size >= 0 && one.size != other.size);
}

/// Not two records of one package: an old one that an upgrade left, or pip's kind that conda writes too.
bool areRivals(const Disk& disk, const Package& one, const Package& other) {
    const auto isCondas = [&](const Package& package) {
        return package.isConda || readInstaller(disk, package.metadata) == u"conda";
    };
    if (one.isConda == other.isConda)
        return one.name != other.name;
    return !isCondas(one) || !isCondas(other);
}

QString contestedFile(const Case& subject, const Package& one, const Package& other) {
    const auto filesOf = [&](const Package& package) {
        std::vector<RecordedFile> files;
        for (const QStringView ending : {u".pyd", u".dll", u"version.py", u"/__init__.py"})
            std::ranges::move(subject.index().manifestOf(package).endingIn(ending),
                              std::back_inserter(files));
        return files;
    };
    QHash<QString, RecordedFile> theirs;
    for (const RecordedFile& file : filesOf(other))
        theirs.insert(ospath::key(file.path), file);
    for (const RecordedFile& file : filesOf(one)) {
        if (const auto twin = theirs.constFind(ospath::key(file.path));
            twin != theirs.cend() && differ(file, *twin))
            return file.path;
    }
    return {};
}

/// The one that can use the card, then the one that torch needs, then pip's, then the newest.
const Package& best(const Case& subject, const Packages& rivals) {
    return *std::ranges::max(rivals, {}, [&](const Package* package) {
        const QString kind = gpuKindOf(*package);
        const bool isUseless = kind == u"CUDA" && !subject.inventory().hasNvidiaCard;
        return std::tuple(!isUseless, kind == u"CUDA", !kind.isEmpty(),
                          package->name == u"intel-openmp" || package->name.contains(u"contrib"),
                          !package->isConda, QVersionNumber::fromString(package->version));
    });
}

Diagnosis overlap(const Case& subject, const QString& file, const Packages& rivals) {
    QStringList names;
    for (const Package* package : rivals)
        names.append(package->name + u' ' + package->version + (package->isConda ? " (conda)" : ""));
    const Package& kept = best(subject, rivals);
    const auto [first, last] = std::ranges::minmax(rivals);
    return {{.culprit = file,
             .title = Message::tr("%1 and %2 overwrite each other")
                          .arg(as::package(rivals.front()->name), as::package(rivals.back()->name)),
             .explanation =
                 Message::tr("This file belongs to each of %1. The one installed last replaced it, and the "
                             "rest is a mixture.")
                     .arg(as::package(names.join(", "))),
             .fixes = {subject.packageManager().keepOnly(kept, rivals)},
             .package = packageName(&kept == first ? last : first)},
            "overlap " + first->metadata + last->metadata};
}

Explanation inspectModule(const Case& subject, const QString& module) {
    const Environment& environment = subject.environment();
    Packages installers;
    for (const Package* package : subject.index().namesakesOf(module)) {
        if (ospath::same(siteOf(environment, *package), environment.sitePackages))
            installers.push_back(package);
    }
    for (const Package* one : installers) {
        for (const Package* other : installers) {
            if (one >= other || !areRivals(subject.disk(), *one, *other))
                continue;
            const QString file = contestedFile(subject, *one, *other);
            if (!file.isEmpty())
                return overlap(subject, file, {one, other});
        }
    }
    return std::nullopt;
}

Explanation explainPackageOverlap(const Case& subject, const Fault& fault) {
    if (!fault.lacksSymbols())
        return std::nullopt;
    const std::vector<RecordedFile> records = subject.index().recordsOf(fault.request.path);
    for (const RecordedFile& other : records) {
        if (areRivals(subject.disk(), *records.front().package, *other.package) &&
            differ(records.front(), other)) {
            Diagnosis diagnosis =
                overlap(subject, fault.request.path, {records.front().package, other.package});
            diagnosis.finding.explanation +=
                Message::tr("%1 needs the other one.").arg(as::path(fault.importerName()));
            return diagnosis;
        }
    }
    return std::nullopt;
}

/// Any, if `path` is empty; null if there is none.
const Damage* overwrittenFileOf(const Case& subject, const Package* package, const QString& path) {
    if (package == nullptr)
        return nullptr;
    const std::vector<Damage>& all = subject.index().damageOf(*package);
    const auto found = std::ranges::find_if(all, [&](const Damage& damage) {
        return damage.kind == Damage::Kind::Overwritten &&
               (path.isEmpty() || ospath::same(damage.file.path, path)) &&
               areRivals(subject.disk(), *package, *damage.other);
    });
    return found == all.end() ? nullptr : &*found;
}

const Damage* overwrittenFileBehind(const Case& subject, const Failure& failure) {
    // Code that merely leads to the cause is blamed only where no requirement accounts for that.
    const bool isAccountedFor =
        unmetNeedBehind(subject, failure) || absentNeedBehind(subject, failure, Likeness::Close);
    for (const QString& file : failure.files()) {
        const bool isDecisive = file == failure.providerFile;
        const bool isNear = isDecisive || file == failure.importerFile;
        if (!isDecisive && (isAccountedFor || !isNear))
            continue;
        for (const RecordedFile& record : subject.index().recordsOf(file)) {
            const Damage* damage = overwrittenFileOf(subject, record.package, file);
            if (damage == nullptr && isDecisive && !isAccountedFor)
                damage = overwrittenFileOf(subject, record.package, {});
            if (damage != nullptr)
                return damage;
        }
    }
    return nullptr;
}

Explanation followPackageOverlap(const Case& subject, const Failure& failure) {
    const Damage* damage = overwrittenFileBehind(subject, failure);
    if (damage == nullptr)
        return std::nullopt;
    const Packages rivals{damage->file.package, damage->other};
    Diagnosis diagnosis = overlap(subject, damage->file.path, rivals);
    Finding& finding = diagnosis.finding;
    finding.explanation +=
        Message::tr("It is now that of %1.").arg(releaseOf(*damage->other)) + failure.symptom();
    finding.fixes = {subject.packageManager().keepOnly(*damage->file.package, rivals),
                     subject.packageManager().keepOnly(*damage->other, rivals)};
    finding.package = packageName(damage->other);
    return diagnosis;
}

Diagnoses inspectPackageOverlap(const Case& subject) {
    Diagnoses found;
    for (const QString& module : subject.modules()) {
        Explanation diagnosis = inspectModule(subject, module);
        if (!diagnosis)
            continue;
        Finding& finding = diagnosis->finding;
        finding.module = module;
        finding.severity = Severity::Warning;
        const Build* build = subject.build(module);
        if (build != nullptr && build->cuda.isEmpty() && subject.inventory().hasNvidiaCard &&
            findPackage(subject.environment(), module + "-gpu") != nullptr) {
            finding.severity = Severity::Error;
            finding.explanation += Message::tr("The CPU build won, so the GPU is not used.");
            diagnosis->covers = {"build of " + module};
        }
        found.push_back(std::move(*diagnosis));
    }
    for (const Package* package : packagesToCheck(subject)) {
        if (const Damage* damage = overwrittenFileOf(subject, package, {})) {
            Finding& finding =
                found.emplace_back(overlap(subject, damage->file.path, {package, damage->other})).finding;
            finding.severity = Severity::Warning;
            finding.module = topModuleOf(subject.environment(), damage->file.path);
        }
    }
    return found;
}

} // namespace

extern const Rule packageOverlapFailure{"package-overlap", Family::Packages, Systems::Both,
                                        followPackageOverlap};
extern const Rule packageOverlapFault{"package-overlap", Family::Packages, Systems::Both,
                                      explainPackageOverlap};
extern const Rule packageOverlap{"package-overlap", Family::Packages, Systems::Both, inspectPackageOverlap};

} // namespace envscope
