#include "core/repair/planning/impasse.h"

namespace envscope {
namespace {

void addOnce(Messages& messages, const Message& message) {
    if (!messages.contains(message))
        messages.append(message);
}

Message demandOf(const Need& need) {
    if (need.isDemanded)
        return Message::tr("%1 lists %2.").arg(as::path(need.source), as::package(need.spec));
    return Message::tr("%1 %2 needs %3.")
        .arg(as::package(need.requirer), as::version(need.requirerVersion), as::package(need.spec));
}

void addConflicts(const Setback& setback, const Take& take, Impasse& impasse) {
    for (const Need& conflict : setback.conflicts) {
        for (const Need& need : take.home().needs) {
            if (need.name == conflict.name && !need.isMet)
                addOnce(impasse.conflicts, demandOf(need));
        }
        addOnce(impasse.conflicts, demandOf(conflict));
        if (conflict.isDemanded)
            addOnce(impasse.choices, Message::tr("Loosen %1 in %2, and repair again.")
                                         .arg(as::package(conflict.spec), as::path(conflict.source)));
    }
    for (const QString& package : setback.harmed) {
        if (!package.isEmpty())
            addOnce(impasse.choices,
                    Message::tr("Uninstall %1, or give it an environment of its own, and repair again.")
                        .arg(as::package(package)));
    }
}

Message choiceOf(const Fix& fix) {
    Message choice = Message::tr("%1.", "a title as a sentence").arg(fix.title) + fix.detail;
    if (!fix.url().isEmpty())
        choice += Message::of(as::url(fix.url()));
    return choice;
}

} // namespace

Impasse impasseOf(const Finding& error, const Take& take, const Planner& planner) {
    Impasse impasse{error};
    for (const Setback& setback : planner.setbacksOf(error)) {
        addOnce(
            impasse.attempts,
            Message::tr("%1: %2", "a cure and why it does not do").arg(setback.fix.title, setback.reason));
        addConflicts(setback, take, impasse);
    }
    if (planner.isSpent())
        impasse.attempts.append(
            Message::tr("The search ended at its limit of %1 rehearsals.").arg(maxRehearsals));
    for (const Fix& fix : error.fixes) {
        if (fix.isAdvice() || fix.actionAs<InstallRuntime>() != nullptr)
            impasse.choices.append(choiceOf(fix));
    }
    if (!error.modules.isEmpty())
        impasse.choices.append(
            Message::tr("Do without %1.").arg(as::package(error.modules.mid(0, 5).join(", "))));
    return impasse;
}

} // namespace envscope
