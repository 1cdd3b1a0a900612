#include "core/rules/case.h"

#include "core/inventory/environment_reader.h"
#include "core/inventory/module_path.h"
#include "core/inventory/packages.h"
#include "core/machine/winpath.h"

#include <QCryptographicHash>

#include <algorithm>

namespace envscope {
namespace {

/// A retry searches other folders, and can miss what the first attempt found, which is then no cause.
void addFaults(const ImportResult& step, const Load& load, std::vector<Fault>& faults) {
    const Load* first = step.firstAttemptOf(load);
    const auto failedTwice = [&](const Request& request) {
        return request.problem != Problem::None && first != nullptr &&
               std::ranges::any_of(first->requests, [&](const Request& earlier) {
                   return earlier.problem != Problem::None && winpath::same(earlier.name, request.name);
               });
    };
    const bool someFailedTwice = std::ranges::any_of(load.requests, failedTwice);
    const Load& telling = first != nullptr && !someFailedTwice && load.winerror == 126 ? *first : load;
    for (const Request& request : telling.requests) {
        if (someFailedTwice ? failedTwice(request) : request.problem != Problem::None)
            faults.push_back({step, telling, request});
    }
}

} // namespace

struct Case::Base {
    Base(const WindowsSystem& system, const QString& path)
        : environment(readEnvironment(system.machine(), system.binaries(), {path})),
          ownership(system.disk(), environment) {
        readModulePath(system.machine(), environment);
        environment.packages = listPackages(system.disk(), environment);
    }

    Environment environment;
    Ownership ownership;
};

QString Fault::importer() const {
    const Request* parent = load.importerOf(request);
    return parent == nullptr ? QString() : parent->path;
}

QString Fault::importerName() const {
    return importer().isEmpty() ? QString("Python") : winpath::name(importer());
}

Case::Case(const Surroundings& surroundings, const Environment& environment, const ImportResult& startup,
           const std::vector<ImportResult>& imports, ImportResult torch)
    : surroundings_(surroundings), environment_(environment), steps_{&startup}, torch_(std::move(torch)),
      ownership_(surroundings.system.disk(), environment) {
    for (const ImportResult& import : imports)
        steps_.push_back(&import);
    for (const ImportResult* step : steps_) {
        for (const Load& load : step->loads) {
            if (load.isRequired)
                addFaults(*step, load, faults_);
        }
    }
    ownership_.keepOnlyVersion(torch_.folder, torch_.version);
    for (const Package* package : ownership_.installersOf(torch_.folder))
        std::ranges::move(ownership_.manifestOf(*package).nativeFiles(), std::back_inserter(torchFiles_));
}

Case::~Case() = default;

QString Case::torchLib() const {
    return disk().folder(winpath::join(torch_.folder, "lib"));
}

const Package* Case::torchPackage() const {
    const Package* found = nullptr;
    // pip's record is the later one where both exist: conda's own twin of it is never listed.
    for (const Package* package : ownership_.installersOf(torch_.folder)) {
        if (package->name != u"libtorch" && (found == nullptr || !package->isConda))
            found = package;
    }
    return found;
}

QMap<QString, QString> Case::torchFamily() const {
    QMap<QString, QString> versions{{"torch", torch_.version}};
    for (const Package& package : environment_.packages) {
        if (package.name == u"torchvision" || package.name == u"torchaudio")
            versions.insert(package.name, package.version);
    }
    return versions;
}

bool Case::knowsEveryTorchFile() const {
    const auto isWhole = [&](const Package* package) { return ownership_.manifestOf(*package).isComplete(); };
    const auto isInTorch = [&](const RecordedFile& file) {
        return winpath::isInside(file.path, torch_.folder);
    };
    return std::ranges::all_of(ownership_.installersOf(torch_.folder), isWhole) &&
           std::ranges::any_of(torchFiles_, isInTorch);
}

QByteArray Case::sha256Of(const QString& path) const {
    QByteArray& hash = hashes_[winpath::key(path)];
    if (hash.isEmpty())
        hash = QCryptographicHash::hash(open(path)->file.bytes, QCryptographicHash::Sha256);
    return hash;
}

std::optional<Owner> Case::ownerOf(const QString& path) const {
    if (const Package* package = ownership_.ownerOf(path))
        return Owner{*package, packageManager()};
    if (!environment_.isVirtual() || !winpath::isInside(path, environment_.base))
        return std::nullopt;
    if (!base_)
        base_ = std::make_unique<Base>(surroundings_.system, environment_.base);
    if (const Package* package = base_->ownership.ownerOf(path))
        return Owner{*package, {machine(), base_->environment, base_->ownership}};
    return std::nullopt;
}

bool Case::isInsidePython(const QString& path) const {
    return winpath::isInside(path, environment_.path) || winpath::isInside(path, environment_.base) ||
           winpath::isInside(path, environment_.userBase);
}

} // namespace envscope
