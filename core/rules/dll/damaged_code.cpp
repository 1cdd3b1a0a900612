#include "core/base/ospath.h"
#include "core/inventory/packages.h"
#include "core/rules/integrity.h"
#include "core/rules/module_files.h"
#include "core/rules/needs_behind.h"
#include "core/rules/rule.h"

#include <QCryptographicHash>

#include <algorithm>

namespace envscope {
namespace {

using Kind = Damage::Kind;

bool isLoss(const Damage& damage) {
    return damage.kind == Kind::Gone || damage.kind == Kind::Cut;
}

Messages otherLosses(const Case& subject, const RecordedFile& file) {
    constexpr int maxNamed = 5;
    Messages facts;
    int count = 0;
    for (const Damage& other : subject.index().damageOf(*file.package)) {
        if (!isLoss(other) || other.file.path == file.path || ++count > maxNamed)
            continue;
        const Message fact =
            other.kind == Kind::Gone ? Message::tr("%1 is gone too.") : Message::tr("%1 is cut short too.");
        facts.append(fact.arg(as::path(other.file.path)));
    }
    if (count > maxNamed)
        facts.append(Message::tr("So are %1 more files.").arg(count - maxNamed));
    return facts;
}

Diagnosis diagnosisOf(const Case& subject, const Damage& damage) {
    const RecordedFile& file = damage.file;
    const Package& package = *file.package;
    const Argument name = as::path(ospath::name(file.path));
    const Message how =
        Message::tr("An interrupted install, a full disk or an antivirus program can do this.");
    Finding finding{.culprit = file.path,
                    .module = topModuleOf(subject.environment(), file.path),
                    .evidence = {.facts = otherLosses(subject, file)},
                    .fixes = {subject.packageManager().reinstall(package)},
                    .package = packageName(&package)};
    if (damage.kind == Kind::Gone) {
        finding.title = Message::tr("%1 is gone from %2").arg(name, as::package(package.name));
        finding.explanation = Message::tr("%1 installed it as %2, and it is no longer there.")
                                  .arg(releaseOf(package), as::path(file.path)) +
                              how;
    } else if (damage.kind == Kind::Cut) {
        finding.title = Message::tr("%1 of %2 is cut short").arg(name, as::package(package.name));
        finding.explanation =
            Message::tr("It ends before the %1 bytes that %2 installed.").arg(file.size, releaseOf(package)) +
            how;
    } else {
        finding.title = Message::tr("%1 of %2 has been changed").arg(name, as::package(package.name));
        finding.explanation =
            Message::tr("It is not what %1 installed. If you edited it, take the edit back or "
                        "keep a copy, since a reinstall replaces the file.")
                .arg(releaseOf(package));
    }
    return {finding, causeOfDamageTo(package)};
}

/// Other line endings and a byte order mark mean nothing to Python.
bool isAsRecorded(const Case& subject, const RecordedFile& file) {
    const auto content = subject.disk().map(file.path).value;
    if (!content || file.sha256.isEmpty())
        return !content || file.size < 0 || content->bytes.size() == file.size;
    const auto matches = [&](QByteArrayView bytes) {
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256) == file.sha256;
    };
    if (matches(content->bytes))
        return true;
    QByteArray text = content->bytes.toByteArray().replace("\r\n", "\n");
    if (text.startsWith("\xEF\xBB\xBF"))
        text.remove(0, 3);
    return matches(text) || matches(text.replace("\n", "\r\n"));
}

std::optional<Damage> damageTo(const Case& subject, const Package* package, const auto& isWanted) {
    if (package == nullptr)
        return std::nullopt;
    const std::vector<Damage>& all = subject.index().damageOf(*package);
    const auto found = std::ranges::find_if(all, isWanted);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

/// The recorded file that would have been the module.
std::optional<Damage> goneModule(const Case& subject, const QString& module) {
    const QString top = module.section(u'.', 0, 0);
    for (const Package* package : subject.index().suppliersOf(top)) {
        const QString stem =
            ospath::join(siteOf(subject.environment(), *package), QString(module).replace(u'.', u'/'));
        // A package of which nothing at all is left is missing, not damaged.
        const bool takesFolder = module != top || subject.disk().isFolder(stem);
        const auto isIt = [&](const Damage& damage) {
            const QString& path = damage.file.path;
            if (damage.kind != Kind::Gone || !ospath::isInside(path, stem))
                return damage.kind == Kind::Gone && path.startsWith(stem + u'.');
            return takesFolder &&
                   (ospath::same(path, ospath::child(stem, "__init__.py")) || !subject.disk().isFolder(stem));
        };
        if (std::optional<Damage> damage = damageTo(subject, package, isIt))
            return damage;
    }
    return std::nullopt;
}

std::optional<Damage> goneFile(const Case& subject, const Failure& failure) {
    if (failure.is(Failure::Kind::FileAbsent)) {
        const std::vector<RecordedFile> records = subject.index().recordsOf(failure.obstacle.subject);
        if (!records.empty())
            return Damage{Kind::Gone, records.back()};
    }
    if (failure.wanted.isEmpty())
        return std::nullopt;
    std::optional<Damage> damage = goneModule(subject, failure.wanted);
    // Without its __init__.py, a package is an empty namespace.
    if (!damage && failure.providerFile.isEmpty() && failure.wanted.contains(u'.'))
        damage = goneModule(subject, failure.wanted.section(u'.', 0, -2));
    return damage;
}

std::optional<Damage> alteredFile(const Case& subject, const Failure& failure, const QString& path) {
    if (!path.endsWith(u".py"))
        return std::nullopt;
    const std::vector<RecordedFile> records = subject.index().recordsOf(path);
    const auto fits = [&](const RecordedFile& record) { return isAsRecorded(subject, record); };
    if (records.empty() || std::ranges::any_of(records, fits))
        return std::nullopt;
    std::optional<Damage> damage = damageTo(subject, records.back().package, [&](const Damage& each) {
        return ospath::same(each.file.path, path);
    });
    // A crash can leave a file of the right size that is full of zeros.
    if (!damage && failure.is(Failure::Kind::Syntax))
        return Damage{Kind::Changed, records.back()};
    return damage;
}

/// An edit is blamed only where no unmet requirement accounts for the failure.
std::optional<Damage> damageBehind(const Case& subject, const Failure& failure) {
    if (std::optional<Damage> gone = goneFile(subject, failure))
        return gone;
    std::optional<Damage> damage = alteredFile(subject, failure, failure.providerFile);
    if (damage && (isLoss(*damage) || failure.is(Failure::Kind::Syntax)))
        return damage;
    if (unmetNeedBehind(subject, failure) || absentNeedBehind(subject, failure, Likeness::Any))
        return std::nullopt;
    if (!damage)
        damage = alteredFile(subject, failure, failure.importerFile);
    if (damage || failure.is(Failure::Kind::Numpy) || failure.is(Failure::Kind::Syntax))
        return damage;
    // The name may have come from a file that is no longer in the traceback, as through `import *`.
    const bool isWithinPackage =
        failure.is(Failure::Kind::NameAbsent) && failure.provider == failure.importer;
    return damageTo(subject, failure.provider, [&](const Damage& each) {
        if (each.kind == Kind::Changed)
            return isWithinPackage && !isAsRecorded(subject, each.file);
        return isLoss(each);
    });
}

Explanation followDamagedCode(const Case& subject, const Failure& failure) {
    const std::optional<Damage> damage = damageBehind(subject, failure);
    if (!damage)
        return std::nullopt;
    return diagnosisOf(subject, *damage);
}

Diagnoses inspectDamagedCode(const Case& subject) {
    Diagnoses found;
    for (const Package* package : packagesToCheck(subject)) {
        if (const std::optional<Damage> damage = damageTo(subject, package, isLoss))
            found.push_back(diagnosisOf(subject, *damage));
    }
    return found;
}

} // namespace

extern const Rule damagedCodeFailure{"damaged-file", Family::Dll, Systems::Both, followDamagedCode};
extern const Rule damagedCode{"damaged-file", Family::Dll, Systems::Both, inspectDamagedCode};

} // namespace envscope
