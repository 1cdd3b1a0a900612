#include "core/rules/rules.h"

#include "core/base/ospath.h"
#include "core/rules/evidence.h"

#include <algorithm>
#include <array>
#include <map>
#include <ranges>
#include <set>

namespace envscope {

#define RULE(name) extern const Rule name;
#include "core/rules/list.inc"
#undef RULE

namespace {

constexpr std::array list{
#define RULE(name) &(name),
#include "core/rules/list.inc"
#undef RULE
};

/// Null unless the rule works in that way, and on that system.
template <typename Function>
Function functionOf(const Rule& rule, Os os) {
    const Systems excluded = os.isLinux() ? Systems::Windows : Systems::Linux;
    const Function* function = std::get_if<Function>(&rule.function);
    return function != nullptr && rule.systems != excluded ? *function : nullptr;
}

bool speaksFor(const Ruling& ruling, const Diagnosis& next, bool isInspection) {
    const Diagnosis& own = *ruling.diagnosis;
    if (ospath::same(own.finding.culprit, next.finding.culprit) ||
        (!next.cause.isEmpty() && own.cause == next.cause))
        return true;
    return isInspection && (own.covers.contains(next.cause) || own.covers.contains(next.finding.culprit));
}

/// Returns the place of the ruling that speaks for the diagnosis, which is new unless it echoes an earlier
/// one.
size_t add(Rulings& all, const Rule& rule, Diagnosis next) {
    const bool isInspection = std::holds_alternative<Rule::Inspect>(rule.function);
    const auto earlier =
        std::ranges::find_if(all, [&](const Ruling& each) { return speaksFor(each, next, isInspection); });
    const auto place = static_cast<size_t>(earlier - all.begin());
    if (earlier == all.end()) {
        const QString package = next.finding.package;
        all.push_back({.rule = &rule,
                       .diagnosis = std::make_shared<const Diagnosis>(std::move(next)),
                       .package = package});
    } else if (!ospath::same(earlier->culprit(), next.finding.culprit)) {
        earlier->echoes.append(next.finding.title);
    }
    return place;
}

template <typename Function>
void addFromEach(Rulings& all, Os os, const auto&... inputs) {
    for (const Rule* rule : list) {
        if (const auto function = functionOf<Function>(*rule, os)) {
            for (Diagnosis& diagnosis : function(inputs...))
                add(all, *rule, std::move(diagnosis));
        }
    }
}

/// The packages that the first fix of its kind would change, those that it installs first.
QStringList packagesChangedBy(const std::vector<Fix>& fixes) {
    for (const Fix& fix : fixes) {
        if (const auto* change = fix.actionAs<PackageChange>())
            return namesIn({.wheels = change->wheels, .conda = change->conda}) + namesIn(*change);
    }
    return {};
}

/// Gathers the rulings on one environment. The first diagnosis of a cause speaks for the rest.
class Hearing {
public:
    explicit Hearing(const Case& subject) : subject_(subject), steps_(subject.steps()) {
        std::ranges::stable_sort(steps_, {}, [](const ImportResult* step) { return step->traceback.size(); });
    }

    Rulings rulings() {
        hearImports(false);
        addFromEach<Rule::Inspect>(all_, subject_.os(), subject_);
        const size_t meant = all_.size();
        hearImports(true);
        for (Ruling& ruling : all_ | std::views::drop(static_cast<std::ptrdiff_t>(meant)))
            ruling.breakage.isByDesign = true;
        for (const ImportResult* step : steps_) {
            if (step->verdict == Verdict::Fails && !explained_.contains(step))
                account(*step);
        }
        for (Ruling& ruling : all_) {
            if (ruling.package.isEmpty())
                ruling.package = packageOf(ruling);
        }
        std::ranges::stable_sort(all_, std::greater{}, &Ruling::severity);
        return std::move(all_);
    }

private:
    /// The gravest first.
    void hearImports(bool byDesign) {
        std::vector<const Fault*> faults;
        for (const Fault& fault : subject_.faults()) {
            if (fault.import.isByDesign == byDesign)
                faults.push_back(&fault);
        }
        std::ranges::stable_sort(faults, {}, [](const Fault* each) { return each->import.traceback.size(); });
        for (const Loss loss : {Loss::Nothing, Loss::Use, Loss::Feature}) {
            for (const Fault* fault : faults) {
                if (fault->load.loss == loss)
                    explain(*fault);
            }
            if (loss == Loss::Nothing)
                followObstacles(byDesign);
        }
    }

    void followObstacles(bool byDesign) {
        for (const ImportResult* step : steps_) {
            if (step->obstacle.kind != Obstacle::Kind::None && step->verdict != Verdict::Unknown &&
                step->isByDesign == byDesign)
                follow(*step);
        }
    }

    void explain(const Fault& fault) {
        // A hundred imports can meet one fault, which is explained once.
        const QStringList key{fault.load.target,    fault.importer(),
                              fault.request.name,   fault.request.path,
                              fault.load.framework, QString::number(static_cast<int>(fault.request.problem))};
        const auto [known, isNew] = faultPlaces_.try_emplace(key.join(u'\n'));
        if (isNew)
            known->second = placeOfFirstToExplain(fault);
        if (const std::optional<size_t> place = known->second;
            place && fault.load.isRequired && fault.import.verdict == Verdict::Fails)
            attach(all_[*place], fault.import);
    }

    std::optional<size_t> placeOfFirstToExplain(const Fault& fault) {
        const size_t count = all_.size();
        const std::optional<size_t> place = addFromFirst<Rule::Explain>(fault);
        if (all_.size() > count)
            all_.back().load = {fault.import.module, evidenceFor(subject_, fault), fault.load.loss,
                                !fault.load.framework.isEmpty()};
        return place;
    }

    void follow(const ImportResult& step) {
        if (const std::optional<size_t> place = addFromFirst<Rule::Follow>(Failure(subject_, step)))
            attach(all_[*place], step);
    }

    template <typename Function>
    std::optional<size_t> addFromFirst(const auto& trouble) {
        for (const Rule* rule : list) {
            const auto function = functionOf<Function>(*rule, subject_.os());
            if (Explanation diagnosis = function != nullptr ? function(subject_, trouble) : std::nullopt)
                return add(all_, *rule, std::move(*diagnosis));
        }
        return std::nullopt;
    }

    /// For a failure with neither fault nor obstacle, which an inspection has usually found the cause of.
    void account(const ImportResult& step) {
        const bool starts = subject_.steps().front()->verdict != Verdict::Fails;
        const auto cause = std::ranges::find_if(all_, [&](const Ruling& ruling) {
            const QString& module = ruling.module();
            const bool isMet = module == step.topModule() ||
                               std::ranges::find(step.builds, module, &Build::module) != step.builds.end();
            return ruling.severity() == Severity::Error && (starts ? isMet : module.isEmpty());
        });
        const size_t count = all_.size();
        if (cause != all_.end())
            attach(*cause, step);
        else if (!step.traceback.empty())
            follow(step);
        if (all_.size() > count)
            all_.back().breakage.isByDesign = step.isByDesign;
    }

    void attach(Ruling& ruling, const ImportResult& step) {
        explained_.insert(&step);
        Breakage& breakage = ruling.breakage;
        if (breakage.exception.isEmpty() || (breakage.traceback.empty() && !step.traceback.empty())) {
            breakage.traceback = step.traceback;
            breakage.exception = step.message;
        }
        if (!step.module.isEmpty() && !breakage.modules.contains(step.module))
            breakage.modules.append(step.module);
    }

    QString packageOf(const Ruling& ruling) const {
        const QStringList changed = packagesChangedBy(ruling.diagnosis->finding.fixes);
        const bool mayHaveOwner = ruling.severity() != Severity::Note && ospath::isAbsolute(ruling.culprit());
        if (!mayHaveOwner)
            return changed.value(0);
        const QString owner = packageName(subject_.index().ownerOf(ruling.culprit()));
        return changed.isEmpty() || changed.contains(owner) ? owner : changed.first();
    }

    const Case& subject_;
    /// Those nearest to their cause first.
    std::vector<const ImportResult*> steps_;
    Rulings all_;
    std::map<QString, std::optional<size_t>> faultPlaces_;
    std::set<const ImportResult*> explained_;
};

} // namespace

std::span<const Rule* const> allRules() {
    return list;
}

Rulings applyRules(const Case& subject) {
    return Hearing(subject).rulings();
}

Rulings applyRules(const Machine& machine, const Inventory& inventory) {
    Rulings all;
    addFromEach<Rule::Survey>(all, machine.os(), machine, inventory);
    return all;
}

Rulings applyRules(const EnvironmentReport& report, const Neighbours& neighbours) {
    Rulings all;
    addFromEach<Rule::Compare>(all, report.environment.os(), report, neighbours);
    return all;
}

Rulings applyRules(const EnvironmentReport& report, const ImportResult& import, const RealRun& real) {
    Rulings all;
    addFromEach<Rule::Confirm>(all, report.environment.os(), report, import, real);
    return all;
}

Rulings applyRules(const Case& subject, const PastedError& error) {
    Rulings all;
    for (const Symptom& symptom : error.symptoms)
        addFromEach<Rule::Read>(all, subject.os(), subject, symptom);
    return all;
}

} // namespace envscope
