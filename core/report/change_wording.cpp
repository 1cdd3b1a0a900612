#include "core/report/change_wording.h"

#include "core/report/text.h"

#include <QLocale>
#include <QStringDecoder>

#include <algorithm>

namespace envscope::wording {
namespace {

QStringList linesOf(const std::optional<QByteArray>& bytes) {
    if (!bytes)
        return {};
    QString text =
        QStringDecoder(QStringConverter::encodingForData(*bytes).value_or(QStringConverter::Utf8))(*bytes);
    return text.remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
}

QStringList difference(const Step& step) {
    const QStringList before = linesOf(step.before);
    const QStringList after = linesOf(step.after);
    QStringList lines;
    for (const QString& line : before) {
        if (!after.contains(line))
            lines.append("  - " + line);
    }
    for (const QString& line : after) {
        if (!before.contains(line))
            lines.append("  + " + line);
    }
    return lines;
}

QString valueOf(const std::optional<QByteArray>& value) {
    if (!value)
        return Text::tr("(not set)");
    return QString::fromUtf8(*value);
}

QString titleOfWrite(const Step& step) {
    if (step.before)
        return Text::tr("Change %1").arg(step.target);
    return Text::tr("Create %1").arg(step.target);
}

QString titleOfVariable(const Step& step) {
    if (step.isMachineWide)
        return Text::tr("Change the computer's variable %1").arg(step.target);
    return Text::tr("Change your variable %1").arg(step.target);
}

QString downloadOf(const PackagePlan& plan) {
    if (plan.downloadBytes > 0)
        return Text::tr("A download of %1, which is already on the disk.").arg(sizeText(plan.downloadBytes));
    return Text::tr("No download to speak of.");
}

QString restartOf(const EnvironmentUse& use) {
    if (use.tool == u"Jupyter")
        return Text::tr("The Jupyter kernel %1").arg(use.name);
    return Text::tr("The Python in %1").arg(use.tool);
}

} // namespace

QStringList describe(const std::vector<Step>& steps, bool showsContent) {
    QStringList lines;
    for (const Step& step : steps) {
        if (step.isWatched && (step.before == step.after || step.target.contains(u"conda-meta")))
            continue;
        switch (step.kind) {
        case Step::Kind::Move:
            lines << Text::tr("Move %1").arg(step.target) << Text::tr("  to %1").arg(step.store);
            break;
        case Step::Kind::Write:
            lines.append(titleOfWrite(step));
            if (showsContent && step.target != machineFacts)
                lines += difference(step);
            break;
        case Step::Kind::Variable:
            lines << titleOfVariable(step) << Text::tr("  from %1").arg(valueOf(step.before))
                  << Text::tr("  to %1").arg(valueOf(step.after));
            break;
        case Step::Kind::Link:
            lines << Text::tr("Change the link %1").arg(step.target)
                  << Text::tr("  from %1").arg(valueOf(step.before))
                  << Text::tr("  to %1").arg(valueOf(step.after));
            break;
        case Step::Kind::Run:
            lines.append(Text::tr("Run %1").arg(Commands{{step.command}}.lines().value(0)));
            break;
        }
    }
    return lines;
}

QStringList describe(const std::vector<RunningPython>& pythons) {
    QStringList lines;
    for (const RunningPython& python : pythons)
        lines.append(Text::tr("%1 (process %2)").arg(python.program, QString::number(python.id)));
    return lines;
}

QStringList describe(const std::vector<PackageVersions>& packages) {
    const auto shown = [](const QString& version) { return version.isEmpty() ? Text::tr("none") : version; };
    QStringList lines;
    for (const PackageVersions& package : packages) {
        if (package.isAfterKnown)
            lines.append(
                QString("%1 %2 -> %3").arg(package.name, shown(package.before), shown(package.after)));
    }
    return lines;
}

QStringList describe(const std::vector<SyncChange>& changes) {
    QStringList lines;
    for (const SyncChange& change : changes) {
        if (change.locked.isEmpty())
            lines.append(Text::tr("It would remove %1 %2.").arg(change.name, change.installed));
        else
            lines.append(
                Text::tr("It would replace %1 %2 by %3.").arg(change.name, change.installed, change.locked));
    }
    return lines;
}

QStringList changesOf(const PackagePlan& plan) {
    QStringList lines = describe(plan.packages) + describe(plan.steps, true);
    if (!plan.userSite.isEmpty())
        lines.append(Text::tr("The packages go to your own folder, %1.").arg(plan.userSite));
    return lines;
}

QString rightsFor(const Plan& plan) {
    if (!plan.needsAdministrator() && plan.fix.actionAs<InstallRuntime>() == nullptr)
        return Text::tr("No administrator.");
    if (plan.environment.os().isLinux())
        return Text::tr("Root's rights.");
    return Text::tr("An administrator: Windows will ask.");
}

QStringList fewOf(const QStringList& lines) {
    constexpr qsizetype most = 12;
    if (lines.size() <= most)
        return lines;
    return lines.mid(0, most) << Text::tr("and %1 more").arg(lines.size() - most);
}

std::vector<Section> withoutEmpty(std::vector<Section> sections) {
    for (Section& section : sections)
        section.lines.removeAll(QString());
    std::erase_if(sections, [](const Section& section) { return section.lines.isEmpty(); });
    return sections;
}

QString sizeText(qint64 bytes) {
    return QLocale::c().formattedDataSize(bytes, 1, QLocale::DataSizeTraditionalFormat);
}

QStringList changesOf(const Plan& plan) {
    QStringList lines = describe(plan.steps, true);
    if (std::ranges::find(plan.steps, machineFacts, &Step::target) == plan.steps.end())
        return lines;
    for (auto item = plan.variables.begin(); item != plan.variables.end(); ++item) {
        if (item->isEmpty())
            lines.append(Text::tr("  %1 is removed").arg(item.key()));
        else
            lines.append(Text::tr("  %1 becomes %2").arg(item.key(), *item));
    }
    return lines;
}

QStringList needsOf(const PackagePlan& plan) {
    return {downloadOf(plan),
            Text::tr("Room for %1 of new files. The %2 that they replace are kept for undo.")
                .arg(sizeText(plan.newBytes), sizeText(plan.keptBytes))};
}

QStringList restartsAfter(const Plan& plan, const std::vector<RunningPython>& holders) {
    QStringList restarts = describe(holders);
    for (const EnvironmentUse& use : plan.environment.usedBy)
        restarts.append(restartOf(use));
    if (plan.variables.isEmpty())
        restarts.append(
            Text::tr("Any Python of this environment that is running: it keeps what it has loaded."));
    else
        restarts.append(
            Text::tr("Every open prompt, editor and notebook server: they keep the old variables."));
    return restarts;
}

} // namespace envscope::wording
