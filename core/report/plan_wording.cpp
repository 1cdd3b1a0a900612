#include "core/report/plan_wording.h"

#include "core/report/inventory_wording.h"
#include "core/report/text.h"

namespace envscope::wording {
namespace {

QStringList indented(const QString& title, const QStringList& lines) {
    QStringList all;
    for (const QString& line : lines)
        all.append("  " + line);
    return all.isEmpty() ? all : QStringList{title} + all;
}

Section sectionOf(const Impasse& impasse) {
    return {Text::tr("No plan cures \"%1\"").arg(impasse.finding.title.text()),
            indented(Text::tr("These requirements conflict:"), textsOf(impasse.conflicts)) +
                indented(Text::tr("What was tried:"), fewOf(textsOf(impasse.attempts))) +
                indented(Text::tr("What you can do:"), textsOf(impasse.choices))};
}

QStringList linesOf(const std::vector<InstallTrial::Failure>& failures, const QString& home) {
    QStringList lines;
    for (const InstallTrial::Failure& failure : failures) {
        const QString statement = withRemark("import " + failure.module,
                                             failure.environment == home ? QString() : failure.environment);
        lines.append(statement + ": " + failure.exception);
    }
    return lines;
}

QStringList titlesOf(const std::vector<Finding>& findings) {
    QStringList titles;
    for (const Finding& finding : findings)
        titles.append(finding.title.text());
    return titles;
}

QString cardsOf(const Inventory& inventory) {
    QStringList cards;
    for (const Gpu& gpu : inventory.gpus())
        cards.append(
            Text::tr("%1 with driver %2").arg(gpu.name, inventory.nvidia.value_or(NvidiaDriver()).version));
    for (const Card& card : inventory.cards) {
        if (card.state != CardState::Absent && (card.vendor != Vendor::Nvidia || inventory.gpus().empty()))
            cards.append(nameOfCard(card));
    }
    return cards.isEmpty() ? Text::tr("no graphics card") : cards.join(", ");
}

} // namespace

QString headline(const RepairPreview& preview) {
    if (preview.cures.empty() && preview.impasses.empty())
        return Text::tr("This environment has no error to repair.");
    if (preview.cures.empty())
        return Text::tr("There is no plan that cures this environment and breaks nothing.");
    if (preview.impasses.empty())
        return Text::tr("A rehearsal shows that this plan cures every error, and breaks nothing.");
    return Text::tr("A rehearsal shows that this plan cures some of the errors, and breaks nothing.");
}

std::vector<Section> sectionsOf(const RepairPreview& preview) {
    std::vector<Section> sections;
    if (!preview.cures.empty()) {
        QStringList cures;
        for (const Plan& cure : preview.cures)
            cures << cure.fix.title.text() << "  " + Text::tr("For: %1").arg(cure.finding.title.text());
        const PackagePlan packages = preview.packagePlan.value_or(PackagePlan());
        sections = {{Text::tr("The plan"), cures},
                    {Text::tr("What will change"), changesOf(packages) + changesOf(preview.whole)},
                    {Text::tr("What it needs"), (preview.packagePlan ? needsOf(packages) : QStringList())
                                                    << rightsFor(preview.whole)},
                    {Text::tr("What starts working"), fewOf(textsOf(preview.gains))},
                    {Text::tr("What cannot be checked without running it"), {preview.unchecked.join(", ")}},
                    {Text::tr("The project's next sync"), fewOf(describe(packages.nextSync))},
                    {Text::tr("Close these first"), describe(preview.holders)},
                    {Text::tr("Undo"), {Text::tr("It puts all of this back exactly.")}}};
    }
    std::ranges::transform(preview.impasses, std::back_inserter(sections), sectionOf);
    return withoutEmpty(sections);
}

std::vector<Section> sectionsOf(const RepairOutcome& outcome, const Plan& whole) {
    const QString result = outcome.errors.empty()
                               ? Text::tr("It is repaired: a new scan finds no error.")
                               : Text::tr("The plan was applied, and these errors remain:");
    return withoutEmpty({{Text::tr("Result"), QStringList{result} + titlesOf(outcome.errors)},
                         {Text::tr("Packages"), describe(outcome.entry.packages)},
                         {Text::tr("Restart"), restartsAfter(whole, outcome.holders)}});
}

QString headline(const InstallTrial& trial) {
    constexpr qsizetype maxNamesLength = 80;
    if (trial.packages.empty())
        return Text::tr("This install would change nothing.");
    if (trial.breaksSomething())
        return Text::tr("This install would break something that works.");
    if (!trial.unchecked.isEmpty())
        return Text::tr("This install may break %1. Only running it would show.")
            .arg(abridged(trial.unchecked.join(", "), maxNamesLength));
    if (!trial.stillborn.empty())
        return Text::tr("This install would break nothing, but some of what it brings would not load.");
    if (!trial.conflicts.isEmpty())
        return Text::tr(
            "No import would break, but some packages would not get the releases that they ask for.");
    return Text::tr("This install would break nothing.");
}

std::vector<Section> sectionsOf(const InstallTrial& trial) {
    QStringList builds;
    for (const InstallTrial::LostBuild& build : trial.lostBuilds)
        builds.append(Text::tr("%1 would no longer be a %2 build.").arg(build.module, build.kind));
    QStringList safe =
        trial.safeCommands.lines() + indented(Text::tr("That changes:"), describe(trial.safePackages));
    if (safe.isEmpty() && trial.breaksSomething())
        safe = {Text::tr("No way was found. Give it an environment of its own.")};
    return withoutEmpty(
        {{Text::tr("What would stop working"), builds + fewOf(linesOf(trial.stopped, trial.environment))},
         {Text::tr("Why"), titlesOf(trial.causes)},
         {Text::tr("To install it safely"), safe},
         {Text::tr("What would be installed, and not load"),
          fewOf(linesOf(trial.stillborn, trial.environment))},
         {Text::tr("Requirements that would no longer be met"), textsOf(trial.conflicts)},
         {Text::tr("What cannot be checked without running it"), {trial.unchecked.join(", ")}},
         {Text::tr("What would start working"), {trial.started.join(", ")}},
         {Text::tr("Packages"), describe(trial.packages)}});
}

QStringList basisOf(const BuildAdvice& advice) {
    QStringList lines{Text::tr("For %1, and Python %2. The tables are of %3.")
                          .arg(cardsOf(advice.inventory), advice.python.toString(),
                               advice.tablesDate.toString(Qt::ISODate))};
    if (!advice.doubts.isEmpty())
        lines.append(Text::tr("This advice may be out of date. %1").arg(textsOf(advice.doubts).join(u' ')));
    return lines;
}

QString titleOf(const AdvisedBuild& build) {
    if (build.usesGpu())
        return Text::tr("%1 on the GPU (%2)").arg(build.framework, build.platform);
    return Text::tr("%1 on the CPU").arg(build.framework);
}

QStringList notesOn(const AdvisedBuild& build, const QVersionNumber& python) {
    QStringList notes = textsOf(build.notes);
    if (build.python != python)
        notes.prepend(Text::tr("This build needs Python %1, and has no wheels for %2.")
                          .arg(build.python.toString(), python.toString()));
    return notes;
}

std::vector<Section> commandsOf(const AdvisedBuild& build) {
    return {{"pip", build.withPip.lines()}, {"uv", build.withUv.lines()}, {"conda", build.withConda.lines()}};
}

std::vector<Section> sectionsOf(const CreationPlan& plan) {
    QStringList what{Text::tr("%1, with Python %2").arg(plan.path, plan.python.toString())};
    for (const AdvisedBuild& build : plan.builds)
        what << titleOf(build) << notesOn(build, plan.python);
    Commands commands = plan.commands;
    if (!plan.kernel.isEmpty())
        commands.list.append(plan.kernelCommand);
    return withoutEmpty({{Text::tr("The new environment"), what + textsOf(plan.notes)},
                         {Text::tr("What will run"), commands.lines()},
                         {Text::tr("If those releases do not work together"), plan.looserCommands.lines()},
                         {Text::tr("Afterwards"),
                          {Text::tr("It is scanned, and its frameworks are imported for real. If it does not "
                                    "work, it is removed again.")}}});
}

std::vector<Section> sectionsOf(const CreationOutcome& outcome, const CreationPlan& plan) {
    const EnvironmentReport& report = outcome.report;
    QStringList result{outcome.works()
                           ? Text::tr("%1 works.").arg(plan.path)
                           : Text::tr("The environment does not work, and has been removed again.")};
    if (outcome.works() && outcome.isLooser)
        result.append(
            Text::tr("It has the same packages in other releases, since the old ones do not work together."));
    for (const RealRun& run : report.realRuns)
        result.append(describe(run));
    std::vector<Section> sections{{Text::tr("Result"), result}};
    for (const Finding& finding : report.findings) {
        if (finding.severity == Severity::Note)
            continue;
        Section section{finding.title.text(), {explanationOf(finding)}};
        if (!finding.fixes.empty() && finding.fixes.front().actionAs<PackageChange>() == nullptr)
            section.lines << finding.fixes.front().title.text() << stepsOf(finding.fixes.front());
        sections.push_back(section);
    }
    if (!outcome.works())
        return withoutEmpty(sections);
    QStringList use{Text::tr("Its Python is %1").arg(report.environment.executable)};
    if (!outcome.kernelFailure.isEmpty())
        use.append(Text::tr("Its Jupyter kernel is not registered: %1").arg(outcome.kernelFailure.text()));
    else if (!plan.kernel.isEmpty())
        use.append(Text::tr("In Jupyter, choose the kernel %1.").arg(plan.kernel));
    sections.push_back({Text::tr("To use it"), use});
    return withoutEmpty(sections);
}

} // namespace envscope::wording
