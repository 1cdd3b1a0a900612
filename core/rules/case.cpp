#include "core/rules/case.h"

#include "core/base/ospath.h"
#include "core/imports/frameworks/installed_torch.h"
#include "core/inventory/environment_reader.h"

#include <QCryptographicHash>

#include <algorithm>
#include <ranges>

namespace envscope {
namespace {

/// A retry searches other folders, and can miss what the first attempt found, which is then no cause.
void addFaults(const ImportResult& step, const Load& load, std::vector<Fault>& faults) {
    const Load* first = step.firstAttemptOf(load);
    const auto failedTwice = [&](const Request& request) {
        return request.problem != Problem::None && first != nullptr &&
               std::ranges::any_of(first->requests, [&](const Request& earlier) {
                   return earlier.problem != Problem::None && ospath::same(earlier.name, request.name);
               });
    };
    if (std::ranges::any_of(load.requests, failedTwice)) {
        for (const Request& request : load.requests | std::views::filter(failedTwice))
            faults.push_back({step, load, request});
        return;
    }
    const Load& telling = first != nullptr && load.winerror == 126 ? *first : load;
    for (const Request& request : telling.requests) {
        if (request.problem != Problem::None)
            faults.push_back({step, telling, request});
    }
}

} // namespace

struct Case::Base {
    Base(const System& system, const QString& path)
        : environment(readWholeEnvironment(system.machine(), system.binaries(), path)),
          index(system.disk(), environment) {}

    Environment environment;
    PackageIndex index;
};

Case::Case(const Surroundings& surroundings, const Environment& environment, const Replay& replay,
           PackageIndex& index, Extent extent)
    : surroundings_(surroundings), environment_(environment), steps_{&replay.startup}, start_(replay.start),
      extent_(extent), index_(index) {
    for (const ImportResult& import : replay.imports)
        steps_.push_back(&import);
    for (const ImportResult* step : steps_) {
        for (const Load& load : step->loads) {
            if (load.doesHarm())
                addFaults(*step, load, faults_);
        }
        for (const Build& reached : step->builds) {
            if (build(reached.module) == nullptr)
                builds_.push_back(&reached);
        }
    }
    disregardReplacedReleases(builds_, index);
}

Case::~Case() = default;

std::vector<std::vector<const ImportResult*>> Case::processes() const {
    std::vector<std::vector<const ImportResult*>> processes;
    for (const ImportResult* step : steps_ | std::views::drop(1)) {
        if (step->opensProcess || processes.empty())
            processes.push_back({steps_.front()});
        processes.back().push_back(step);
    }
    return processes;
}

const Build* Case::build(const QString& module) const {
    const auto found = std::ranges::find(builds_, module, &Build::module);
    return found == builds_.end() ? nullptr : *found;
}

const Build* Case::buildBehind(const Fault& fault) const {
    const auto found = std::ranges::find_if(builds_, [&](const Build* each) {
        return each->module == fault.load.framework || ospath::isInside(fault.load.target, each->folder);
    });
    return found == builds_.end() ? build(fault.import.module.section(u'.', 0, 0)) : *found;
}

QStringList Case::modules() const {
    QStringList modules;
    for (const ImportResult* step : steps_)
        modules.append(step->module.section(u'.', 0, 0));
    for (const Build* each : builds_)
        modules.append(each->module);
    return ospath::unique(modules);
}

VisibleGpus Case::visibleGpus() const {
    const QString name = "CUDA_VISIBLE_DEVICES";
    const bool isSet =
        start_.variables.contains(name) || machine().variableNames().contains(name, os().nameCase());
    std::optional<QString> value;
    if (isSet)
        value = variable(name);
    return envscope::visibleGpus(inventory().gpus(), value, variable("CUDA_DEVICE_ORDER"));
}

const Build* Case::firstCudaBuild() const {
    const auto found = std::ranges::find_if(builds_, [](const Build* each) { return !each->cuda.isEmpty(); });
    return found == builds_.end() ? nullptr : *found;
}

QByteArray Case::sha256Of(const QString& path) const {
    QByteArray& hash = hashes_[ospath::key(path)];
    if (hash.isEmpty())
        hash = QCryptographicHash::hash(open(path)->file.bytes, QCryptographicHash::Sha256);
    return hash;
}

std::optional<Owner> Case::ownerOf(const QString& path) const {
    if (const Package* package = index_.ownerOf(path))
        return Owner{*package, packageManager()};
    if (!environment_.isVirtual() || !ospath::isInside(path, environment_.base))
        return std::nullopt;
    if (!base_)
        base_ = std::make_unique<Base>(surroundings_.system, environment_.base);
    if (const Package* package = base_->index.ownerOf(path))
        return Owner{*package, {machine(), base_->index}};
    return std::nullopt;
}

bool Case::isInsidePython(const QString& path) const {
    return std::ranges::any_of(environment_.ownFolders(),
                               [&](const QString& folder) { return ospath::isInside(path, folder); });
}

} // namespace envscope
