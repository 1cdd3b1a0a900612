#include "core/model/imports.h"
#include "core/report/plain_answers.h"
#include "core/report/text.h"
#include "core/report/wording.h"

#include <algorithm>

namespace envscope::wording {
namespace {

QString countOfBroken(std::ptrdiff_t broken, std::ptrdiff_t total) {
    if (total == 0)
        return Text::tr("No Python environment was found.");
    if (total == 1 && broken == 1)
        return Text::tr("This Python environment is broken.");
    if (total == 1)
        return Text::tr("No error was found in this Python environment.");
    if (broken == 0)
        return Text::tr("No error was found in %1 Python environments.").arg(total);
    if (broken == 1)
        return Text::tr("%1 of %2 Python environments is broken.").arg(broken).arg(total);
    return Text::tr("%1 of %2 Python environments are broken.").arg(broken).arg(total);
}

QString countOfIdleCards(std::ptrdiff_t idle, std::ptrdiff_t total) {
    if (total == 1)
        return Text::tr("This Python environment will not use the graphics card.");
    return Text::tr("%1 of %2 Python environments will not use the graphics card.").arg(idle).arg(total);
}

QString countOfWarned(std::ptrdiff_t warned) {
    if (warned == 1)
        return Text::tr("%1 has a warning.").arg(warned);
    return Text::tr("%1 have warnings.").arg(warned);
}

QString countOfUnfinished(std::ptrdiff_t unfinished, bool wasCancelled) {
    if (wasCancelled)
        return Text::tr("%1 had only the quick pass.").arg(unfinished);
    if (unfinished == 1)
        return Text::tr("%1 is still being checked.").arg(unfinished);
    return Text::tr("%1 are still being checked.").arg(unfinished);
}

/// Those of the environments that the headline does not otherwise mention; empty if there are none.
QString countOfUnknownImports(const Scan& scan) {
    int unknown = 0;
    for (const EnvironmentReport& report : scan.environments) {
        if (statusOf(report) == Status::MostlyChecked)
            unknown += tallyOf(report).unknown;
    }
    if (unknown == 0)
        return {};
    if (unknown == 1)
        return Text::tr("%1 import could not be checked.").arg(unknown);
    return Text::tr("%1 imports could not be checked.").arg(unknown);
}

} // namespace

Status statusOf(const EnvironmentReport& report) {
    if (report.isBroken())
        return Status::Broken;
    if (report.has(Severity::Warning) || report.has(Verdict::Fails))
        return Status::Warning;
    if (isLargelyUnknown(report))
        return Status::NotChecked;
    if (report.isUnfinished)
        return Status::Unfinished;
    if (report.has(Verdict::Unknown))
        return Status::MostlyChecked;
    return report.imports.empty() &&
                   (report.depth == Depth::Quick || report.startup.verdict == Verdict::Unknown)
               ? Status::NoFramework
               : Status::Fine;
}

QString label(Status status) {
    switch (status) {
    case Status::Broken: return Text::tr("Broken");
    case Status::Warning: return Text::tr("Warning");
    case Status::NotChecked: return Text::tr("Not checked");
    case Status::Unfinished: return Text::tr("Unfinished");
    case Status::MostlyChecked: return Text::tr("No error found");
    case Status::Fine: return Text::tr("OK");
    case Status::NoFramework: return Text::tr("No framework");
    }
    return {};
}

QString headline(const Scan& scan) {
    const auto count = [&](Status status) { return std::ranges::count(scan.environments, status, statusOf); };

    QStringList sentences;
    if (scan.wasCancelled)
        sentences.append(Text::tr("The scan was cancelled, so this may not be all."));
    const auto countIdle = [&](Status status) {
        return std::ranges::count_if(scan.environments, [&](const EnvironmentReport& report) {
            return statusOf(report) == status &&
                   gpuAnswerOf(report, scan.inventory).mark == LinkStatus::Warning;
        });
    };
    const auto idle = countIdle(Status::Warning);
    if (idle == 0 || count(Status::Broken) > 0)
        sentences.append(countOfBroken(count(Status::Broken), std::ssize(scan.environments)));
    if (idle > 0)
        sentences.append(countOfIdleCards(idle + countIdle(Status::Broken), std::ssize(scan.environments)));
    if (const auto warned = count(Status::Warning) - idle; warned > 0)
        sentences.append(countOfWarned(warned));
    if (std::ranges::find(scan.findings, Severity::Warning, &Finding::severity) != scan.findings.end())
        sentences.append(Text::tr("A setting of the computer needs a look."));
    if (const auto unchecked = count(Status::NotChecked); unchecked > 0)
        sentences.append(Text::tr("%1 could not be fully checked.").arg(unchecked));
    if (const auto unfinished = std::ranges::count_if(scan.environments, &EnvironmentReport::isUnfinished);
        unfinished > 0)
        sentences.append(countOfUnfinished(unfinished, scan.wasCancelled));
    sentences.append(countOfUnknownImports(scan));
    return sentences.join(u' ').trimmed();
}

} // namespace envscope::wording
