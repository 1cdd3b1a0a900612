#include "core/report/first_page.h"

#include "core/base/ospath.h"
#include "core/report/plain_answers.h"
#include "core/report/text.h"

namespace envscope {
namespace {

using Kind = Block::Kind;

constexpr qsizetype maxLength = 500;

QString versionsThatMatter(const EnvironmentReport& report, const Inventory& inventory) {
    QStringList versions{wording::describe(report.environment)};
    const Chain chain = chainOf(report, inventory);
    for (const Link& link : chain) {
        const bool isPython = &link == &chain.at(static_cast<size_t>(LinkKind::Python));
        const bool isCard = &link - chain.data() <= static_cast<int>(LinkKind::Driver) && inventory.nvidia;
        if (!isPython && !link.used.isEmpty() && (link.status != LinkStatus::NotNeeded || isCard))
            versions.append(link.title + ": " + link.used);
    }
    for (const Package& package : report.environment.packages) {
        if (std::ranges::find(report.findings, package.name, &Finding::package) != report.findings.end() &&
            !versions.join(u'\n').contains(package.name + u' ' + package.version))
            versions.append(package.name + u' ' + package.version);
    }
    return versions.join("; ");
}

} // namespace

Document gistOf(const EnvironmentReport& report, const Inventory& inventory) {
    const PlainAnswer works = worksAnswerOf(report);
    const PlainAnswer gpu = gpuAnswerOf(report, inventory);
    Document gist;
    const auto add = [&](Kind kind, const QString& text, std::optional<LinkStatus> mark = {}) {
        if (!text.isEmpty())
            gist.push_back({kind, wording::abridged(text, maxLength), mark});
    };
    add(Kind::Heading, wording::shortName(report.environment) + ": " + works.sentence, works.mark);
    add(Kind::Quiet, report.environment.path);
    add(Kind::Text, gpu.sentence);
    if (const Finding* finding = leadingFindingOf(report)) {
        const auto failed = std::ranges::find(report.imports, finding->module, &ImportResult::module);
        add(Kind::Strong, Text::tr("Why: %1").arg(finding->title.text()));
        add(Kind::Text, wording::explanationOf(*finding));
        QStringList evidence{ospath::isAbsolute(finding->culprit) ? finding->culprit : QString(),
                             finding->evidence.exception};
        if (evidence.last().isEmpty() && failed != report.imports.end())
            evidence.last() = failed->message;
        add(Kind::Code, evidence.join(u'\n').trimmed());
        if (!finding->fixes.empty()) {
            const Fix& fix = finding->fixes.front();
            add(Kind::Strong, Text::tr("The fix: %1").arg(fix.title.text()));
            QStringList steps = wording::stepsOf(fix).mid(0, 4);
            if (!fix.isAdvice())
                steps.append(wording::howToApply(fix, report, inventory.os));
            // A command is of no use unless it is whole.
            if (!steps.isEmpty())
                gist.push_back({Kind::Code, steps.join(u'\n')});
        }
    }
    add(Kind::Text, Text::tr("Versions: %1").arg(versionsThatMatter(report, inventory)));
    return gist;
}

Document storyOf(const Story& story) {
    Document document;
    for (const auto& [title, text] :
         {std::pair(Text::tr("The command"), story.command),
          std::pair(Text::tr("The error that was pasted"), story.pastedError),
          std::pair(Text::tr("Fixes already tried"), story.fixesTried.join(u'\n'))}) {
        if (text.isEmpty())
            continue;
        document.push_back({Kind::Strong, title});
        document.push_back({Kind::Code, text});
    }
    return document;
}

} // namespace envscope
