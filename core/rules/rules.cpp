#include "core/rules/rules.h"

#include "core/base/ospath.h"
#include "core/rules/evidence.h"

#include <algorithm>
#include <array>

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

/// Returns the new ruling, or null if the diagnosis only echoes an earlier one.
Ruling* add(Rulings& all, const Rule& rule, Diagnosis next) {
    const auto hasSameCulprit = [&](const Ruling& each) {
        return ospath::same(each.culprit(), next.finding.culprit);
    };
    const auto earlier = std::ranges::find_if(all, [&](const Ruling& each) {
        return hasSameCulprit(each) || (!next.cause.isEmpty() && each.diagnosis->cause == next.cause);
    });
    if (earlier == all.end())
        return &all.emplace_back(Ruling{&rule, std::make_shared<const Diagnosis>(std::move(next))});
    if (!hasSameCulprit(*earlier))
        earlier->echoes.append(next.finding.title);
    return nullptr;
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

void addFromFirstToExplain(Rulings& all, const Case& subject, const Fault& fault) {
    for (const Rule* rule : list) {
        const auto explain = functionOf<Rule::Explain>(*rule, subject.os());
        if (explain == nullptr)
            continue;
        Explanation diagnosis = explain(subject, fault);
        if (!diagnosis)
            continue;
        if (Ruling* ruling = add(all, *rule, std::move(*diagnosis)))
            ruling->load = {fault.import.module, evidenceFor(subject, fault), fault.load.loss,
                            !fault.load.framework.isEmpty()};
        return;
    }
}

} // namespace

std::span<const Rule* const> allRules() {
    return list;
}

Rulings applyRules(const Case& subject) {
    // The gravest first, since the first diagnosis of a cause speaks for the rest.
    Rulings all;
    for (const Loss loss : {Loss::Nothing, Loss::Use, Loss::Feature}) {
        for (const Fault& fault : subject.faults()) {
            if (fault.load.loss == loss)
                addFromFirstToExplain(all, subject, fault);
        }
    }
    addFromEach<Rule::Inspect>(all, subject.os(), subject);
    std::ranges::stable_sort(all, std::greater{}, &Ruling::severity);
    return all;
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

} // namespace envscope
