#include "core/rules/ruling.h"

#include "core/model/fix_record.h"
#include "core/rules/common_fixes.h"
#include "core/rules/neighbours.h"

namespace envscope {
namespace {

/// Before any condition softens it.
Severity ownSeverityOf(const Ruling& ruling) {
    if (ruling.breakage.isByDesign)
        return Severity::Note;
    if (ruling.load && ruling.load->loss == Loss::Feature)
        return Severity::Warning;
    return ruling.diagnosis->finding.severity;
}

Message consequenceOf(const FailedLoad& load) {
    switch (load.loss) {
    case Loss::Nothing: return {};
    case Loss::Feature: return Message::tr("The import works, but the functions that need this do not.");
    case Loss::Use: break;
    }
    if (load.isFirstGpuCall)
        return Message::tr("The import works, but it cannot use the GPU.");
    return Message::tr("The import works, but its compiled code does not.");
}

Message bothOf(const Message& first, const Message& second) {
    return second.isEmpty() ? first : Message::tr("%1, %2").arg(first, second);
}

/// Writes out one ruling, a part at a time.
class Writer {
public:
    Writer(const Ruling& ruling, const QString& environment, const Neighbours* neighbours)
        : ruling_(ruling), own_(ruling.diagnosis->finding), environment_(environment),
          neighbours_(neighbours) {
        if (neighbours != nullptr && ruling.diagnosis->otherEnvironment != Offer::Never &&
            ruling.severity() == Severity::Error)
            holder_ = neighbours->holderOf(ruling.culprit(), environment);
    }

    Finding finding() const {
        return {.rule = ruling_.rule->id,
                .severity = ruling_.severity(),
                .culprit = ruling_.culprit(),
                .title = title(),
                .explanation = explanation(),
                .module = ruling_.module(),
                .evidence = evidence(),
                .fixes = cures(),
                .condition = condition(),
                .modules = ruling_.breakage.modules,
                .package = ruling_.package};
    }

private:
    Message title() const {
        if (!ruling_.condition)
            return own_.title;
        const Message& phrase = ruling_.condition->phrase;
        if (ownSeverityOf(ruling_) != Severity::Error)
            return bothOf(own_.title, phrase);
        const QString failing = ruling_.module().isEmpty() ? "Python" : ruling_.module();
        return Message::tr("%1 fails %2: %3").arg(as::package(failing), phrase, own_.title);
    }

    Message condition() const {
        return ruling_.condition ? bothOf(ruling_.condition->phrase, own_.condition) : own_.condition;
    }

    Message explanation() const {
        Message text = own_.explanation;
        if (ruling_.load)
            text += consequenceOf(*ruling_.load);
        if (ruling_.breakage.isByDesign)
            text += Message::tr("Only code that is not meant to run here fails by it.");
        if (holder_ != nullptr)
            text += Message::tr("It is installed in %1.").arg(as::path(holder_->path));
        return text;
    }

    Evidence evidence() const {
        Evidence all = ruling_.load ? ruling_.load->evidence : own_.evidence;
        all.facts = own_.evidence.facts;
        all.traceback = ruling_.breakage.traceback;
        all.exception = ruling_.breakage.exception;
        for (const Message& echo : ruling_.echoes) {
            if (const Message also = Message::tr("Also: %1.").arg(echo); !all.facts.contains(also))
                all.facts.append(also);
        }
        if (ruling_.condition && !ruling_.condition->fact.isEmpty())
            all.facts.append(ruling_.condition->fact);
        if (neighbours_ != nullptr)
            std::ranges::move(neighbours_->copiesBeyond(all), std::back_inserter(all.copies));
        return all;
    }

    std::vector<Fix> cures() const {
        std::vector<Fix> all;
        if (ruling_.condition && ruling_.condition->wayRound)
            all.push_back(named(*ruling_.condition->wayRound));
        for (const Fix& fix : own_.fixes)
            all.push_back(fixes::adaptedTo(Os::ofPath(environment_), named(fix)));
        if (holder_ != nullptr) {
            const bool isBest = ruling_.diagnosis->otherEnvironment == Offer::First;
            all.insert(isBest ? all.begin() : all.end(), named(fixes::useEnvironment(*holder_)));
        }
        return all;
    }

    Fix named(Fix fix) const {
        fix.id = makeFixId(fix, environment_, ruling_.rule->id + ruling_.culprit());
        return fix;
    }

    const Ruling& ruling_;
    const Finding& own_;
    const QString& environment_;
    const Neighbours* neighbours_;
    /// Another environment that has the module which this one lacks.
    const Environment* holder_ = nullptr;
};

} // namespace

const QString& Ruling::module() const {
    if (load)
        return load->module;
    const bool wasFollowed = std::holds_alternative<Rule::Follow>(rule->function);
    return wasFollowed && !breakage.modules.isEmpty() ? breakage.modules.first() : diagnosis->finding.module;
}

Severity Ruling::severity() const {
    return condition && !breakage.isByDesign ? Severity::Warning : ownSeverityOf(*this);
}

std::vector<Finding> findingsOf(const Rulings& rulings, const QString& environment,
                                const Neighbours* neighbours) {
    std::vector<Finding> findings;
    findings.reserve(rulings.size());
    for (const Ruling& ruling : rulings)
        findings.push_back(Writer(ruling, environment, neighbours).finding());
    std::ranges::stable_sort(findings, std::greater{}, &Finding::severity);
    return findings;
}

} // namespace envscope
