#include "core/base/ospath.h"
#include "core/inventory/cudnn.h"
#include "core/knowledge/cuda_tables.h"
#include "core/knowledge/tables.h"
#include "core/rules/common_fixes.h"
#include "core/rules/evidence.h"
#include "core/rules/rule.h"
#include "core/rules/torch_of.h"

#include <algorithm>

namespace envscope {
namespace {

constexpr const char* cause = "mixed cudnn";

/// Null unless its minor is known.
QVersionNumber releaseOf(const Case& subject, const QString& dll) {
    const QVersionNumber version =
        cudnnVersionOf(subject.disk(), subject.surroundings().system.binaries(), dll);
    return version.segmentCount() >= 2 ? seriesOf(version.toString()) : QVersionNumber();
}

bool isStub(const QString& dll) {
    return ospath::matchesAny(ospath::name(dll), {u"cudnn64_*", u"libcudnn.so*", u"libcudnn-*"});
}

QStringList setBeside(const Case& subject, const QString& file) {
    QStringList files = subject.disk().files(ospath::parent(file));
    files.removeIf([](const QString& each) { return !isCudnnName(ospath::name(each)); });
    return files;
}

bool hasPartsBeside(const Case& subject, const QString& stub) {
    return !std::ranges::all_of(setBeside(subject, stub), isStub);
}

bool isInFramework(const Case& subject, const QString& path) {
    return std::ranges::any_of(subject.builds(), [&](const Build* build) {
        return ospath::isInside(path, build->folder) || ospath::isInside(path, build->folder + ".libs");
    });
}

std::vector<Fix> keepOneSet(const Case& subject, const QString& stray, const QString& kept) {
    const QStringList set = setBeside(subject, stray);
    const auto owner = subject.ownerOf(stray);
    if (owner && isInFramework(subject, stray))
        return {owner->manager.upgrade(owner->package)};
    if (owner)
        return {owner->manager.uninstall(owner->package)};
    if (ospath::same(ospath::parent(stray), ospath::parent(kept)))
        return {advice(
            Message::tr("Install one whole release of cuDNN in %1").arg(as::path(ospath::parent(stray))),
            Message::tr("Take out every file of cuDNN there first."))};
    if (subject.isInsidePython(stray))
        return {fixes::setAside(set)};
    if (subject.os().isLinux())
        return {fixes::takeOffLibraryPath(ospath::parent(stray))};
    return {fixes::preload(kept, setBeside(subject, kept)),
            fixes::setAside(set, Message::tr("Another program may need them, and stop working."))};
}

Diagnosis mixed(const Case& subject, const QString& stray, const QString& kept, const Message& effect) {
    const auto words = [&](const QString& dll) {
        const QVersionNumber release = releaseOf(subject, dll);
        if (release.isNull())
            return Message::of(as::path(dll));
        return Message::tr("%1 (%2)").arg(as::path(dll), release);
    };
    return {
        {.culprit = stray,
         .title = Message::tr("Two releases of cuDNN meet in one program"),
         .explanation = Message::tr("It would use both %1 and %2. %3").arg(words(stray), words(kept), effect),
         .fixes = keepOneSet(subject, stray, kept)},
        cause};
}

/// The copies that bare names bind to: the first of each name.
QStringList winners(const std::vector<const ImportResult*>& process) {
    QStringList files;
    QSet<QString> names;
    for (const QString& file : loadedFiles(process, isCudnnName)) {
        if (!names.contains(ospath::key(ospath::name(file))))
            files.append(file);
        names.insert(ospath::key(ospath::name(file)));
    }
    return files;
}

/// The stub only passes calls on, so newer parts serve it.
Diagnosis olderStub(const Case& subject, const QString& stub, const QString& part) {
    Diagnosis diagnosis =
        mixed(subject, stub, part, Message::tr("The older one is only a stub, which often works."));
    // CTranslate2 ships a stub alone, to be used with whatever parts there are.
    const bool isMeantSo = !hasPartsBeside(subject, stub) && isInFramework(subject, stub);
    diagnosis.finding.severity = isMeantSo ? Severity::Note : Severity::Warning;
    return diagnosis;
}

Explanation inspectPair(const Case& subject, const QString& first, const QString& second) {
    const QVersionNumber one = releaseOf(subject, first);
    const QVersionNumber other = releaseOf(subject, second);
    if (one.isNull() || other.isNull() || one == other || one.majorVersion() != other.majorVersion())
        return std::nullopt;
    const QString& older = one < other ? first : second;
    const QString& newer = one < other ? second : first;
    if (isStub(older) && !isStub(newer))
        return olderStub(subject, older, newer);
    const Message effect = Message::tr("cuDNN's parts refuse to work with those of another release.");
    const bool keepsFirst = torchOf(subject).holds(first) || (!torchOf(subject).holds(second) && one > other);
    if (keepsFirst)
        return mixed(subject, second, first, effect);
    return mixed(subject, first, second, effect);
}

/// TensorFlow and torch refuse a cuDNN of a lower minor than they were compiled with.
Explanation inspectAge(const Case& subject, const Build& build, const QString& stub) {
    const auto release = frameworkRelease(build.module, build.version);
    const QString own = subject.disk().file(ospath::join(build.folder, "lib\\" + ospath::name(stub)));
    QVersionNumber needed = own.isEmpty() ? QVersionNumber() : releaseOf(subject, own);
    if (build.module == u"tensorflow" && release && seriesOf(release->cuda) == seriesOf(build.cuda))
        needed = release->cudnn;
    const QVersionNumber found = releaseOf(subject, stub);
    if (found.isNull() || found >= needed || found.majorVersion() != needed.majorVersion() ||
        (build.module == u"torch" && !hasPartsBeside(subject, stub) && isInFramework(subject, stub)))
        return std::nullopt;

    Fix newer = fixes::openPage(Message::tr("Get cuDNN %1, or a later %2.x, for CUDA %3")
                                    .arg(needed, needed.majorVersion(), as::version(build.cuda)),
                                "https://developer.nvidia.com/rdp/cudnn-archive");
    if (const auto owner = subject.ownerOf(stub); owner && owner->package.isConda)
        newer = owner->manager.installWithConda(
            {QString("cudnn>=%1,<%2").arg(needed.toString(), QString::number(needed.majorVersion() + 1))},
            {"conda-forge"});
    return Diagnosis{
        {.culprit = stub,
         .title =
             Message::tr("cuDNN %1 is older than %2 was built for").arg(found, as::package(build.module)),
         .explanation = Message::tr("This copy is found first, and %1 %2 refuses any below %3.")
                            .arg(as::package(build.module), as::version(build.version), needed),
         .fixes = own.isEmpty() ? std::vector{newer} : keepOneSet(subject, stub, own)},
        cause};
}

Explanation explainCudnnMixed(const Case& subject, const Fault& fault) {
    if (!fault.lacksSymbols() || !isCudnnName(fault.request.name))
        return std::nullopt;
    const QString& provider = fault.request.path;
    const QString beside =
        subject.disk().file(ospath::join(ospath::parent(fault.importer()), fault.request.name));
    const Message effect = Message::tr("%1 needs functions that this %2 lacks.")
                               .arg(as::path(fault.importerName()), as::path(fault.request.name));
    if (!isCudnnName(fault.importerName())) {
        if (beside.isEmpty() || beside == provider)
            return std::nullopt;
        return mixed(subject, provider, beside, effect);
    }
    if (torchOf(subject).holds(provider) && !torchOf(subject).holds(fault.importer()))
        return mixed(subject, fault.importer(), provider, effect);
    return mixed(subject, provider, fault.importer(), effect);
}

void inspectProcess(const Case& subject, const std::vector<const ImportResult*>& process, Diagnoses& found) {
    const auto add = [&](Explanation diagnosis, const QString& module) {
        if (!diagnosis)
            return;
        diagnosis->finding.module = module;
        found.push_back(std::move(*diagnosis));
    };
    const QStringList files = winners(process);
    for (qsizetype first = 0; first < files.size(); ++first) {
        for (qsizetype second = first + 1; second < files.size(); ++second)
            add(inspectPair(subject, files[first], files[second]), process.back()->module);
        if (!isStub(files[first]))
            continue;
        for (const ImportResult* step : process) {
            for (const Build& build : step->builds)
                add(inspectAge(subject, build, files[first]), step->module);
        }
    }
}

/// It is one cause, so only the gravest sign of it is told.
Diagnoses inspectCudnnMixed(const Case& subject) {
    if (!subject.inventory().hasNvidiaCard)
        return {};
    Diagnoses found;
    for (const auto& process : subject.processes())
        inspectProcess(subject, process, found);
    if (found.empty())
        return {};
    return {
        *std::ranges::max_element(found, {}, [](const Diagnosis& each) { return each.finding.severity; })};
}

} // namespace

extern const Rule cudnnMixedFault{"cudnn-mixed", Family::Gpu, Systems::Both, explainCudnnMixed};
extern const Rule cudnnMixed{"cudnn-mixed", Family::Gpu, Systems::Both, inspectCudnnMixed};

} // namespace envscope
