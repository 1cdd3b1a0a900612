#include "core/report/import_wording.h"

#include "core/report/text.h"

#include <algorithm>

namespace envscope::wording {
namespace {

constexpr int maxLinesPerVerdict = 4;
constexpr qsizetype maxNamesInReport = 30;
constexpr qsizetype maxNamesInFinding = 6;
constexpr qsizetype framesAtStart = 3;
constexpr qsizetype framesAtEnd = 7;

QString firstFew(const QStringList& names, qsizetype limit) {
    if (names.size() <= limit)
        return names.join(", ");
    return Text::tr("%1 and %2 more")
        .arg(names.mid(0, limit).join(", "), QString::number(names.size() - limit));
}

QString counted(int count, const QString& one, const QString& several) {
    if (count == 0)
        return {};
    return (count == 1 ? one : several).arg(count);
}

QStringList namesWithoutALine(const EnvironmentReport& report) {
    const std::vector<const ImportResult*> withALine = importsWithALine(report);
    QStringList failing;
    QStringList unknown;
    QStringList byDesign;
    for (const ImportResult& import : report.imports) {
        if (import.verdict == Verdict::Loads || std::ranges::find(withALine, &import) != withALine.end())
            continue;
        if (isFailure(import))
            failing.append(import.module);
        else if (import.verdict == Verdict::Unknown)
            unknown.append(import.module);
        else
            byDesign.append(import.module);
    }
    QStringList sentences;
    const auto add = [&](const QString& sentence, const QStringList& names) {
        if (!names.isEmpty())
            sentences.append(sentence.arg(firstFew(names, maxNamesInReport)));
    };
    add(Text::tr("Also failing: %1."), failing);
    add(Text::tr("Also not checked: %1."), unknown);
    add(Text::tr("Not meant to load here: %1."), byDesign);
    return sentences;
}

} // namespace

QString describe(const ImportTally& tally) {
    QStringList parts{
        counted(tally.loading, Text::tr("%1 loads"), Text::tr("%1 load")),
        counted(tally.failing, Text::tr("%1 fails"), Text::tr("%1 fail")),
        counted(tally.failingByDesign, Text::tr("%1 fails by design"), Text::tr("%1 fail by design")),
        counted(tally.unknown, Text::tr("%1 could not be checked"), Text::tr("%1 could not be checked"))};
    parts.removeAll(QString());
    return parts.join(", ");
}

std::vector<const ImportResult*> importsWithALine(const EnvironmentReport& report) {
    std::vector<const ImportResult*> chosen;
    const auto add = [&](qsizetype limit, const auto& isWanted) {
        for (const ImportResult& import : report.imports) {
            if (isWanted(import) && limit-- > 0)
                chosen.push_back(&import);
        }
    };
    add(std::ssize(report.imports), [&](const ImportResult& each) { return isProminent(report, each); });
    // Where Python does not start, the others only echo that.
    if (report.startup.verdict != Verdict::Loads)
        return chosen;
    add(maxLinesPerVerdict,
        [&](const ImportResult& each) { return !isProminent(report, each) && isFailure(each); });
    add(maxLinesPerVerdict, [&](const ImportResult& each) {
        return !isProminent(report, each) && each.verdict == Verdict::Unknown;
    });
    return chosen;
}

QStringList restOfImports(const EnvironmentReport& report) {
    QStringList sentences;
    if (report.startup.verdict == Verdict::Loads)
        sentences = namesWithoutALine(report);
    else if (report.startup.verdict == Verdict::Unknown && !hasProminentImport(report))
        sentences.append(report.startup.reason.text());
    if (importsWithALine(report).size() < report.imports.size())
        sentences.append(Text::tr("All imports: %1.").arg(describe(tallyOf(report))));
    if (report.isUnfinished)
        sentences.append(Text::tr("Only the quick pass has been made, so other imports may fail."));
    return sentences;
}

QStringList impactOf(const Finding& finding) {
    QStringList lines;
    if (!finding.modules.isEmpty())
        lines.append(Text::tr("Imports affected: %1").arg(firstFew(finding.modules, maxNamesInFinding)));
    if (!finding.package.isEmpty())
        lines.append(Text::tr("Package: %1").arg(finding.package));
    return lines;
}

QStringList tracebackOf(const std::vector<CodeLine>& traceback, const QString& exception) {
    QStringList lines;
    for (const CodeLine& frame : traceback) {
        lines.append("File \"" + frame.file + u'"');
        if (frame.line > 0)
            lines.last() += ", line " + QString::number(frame.line);
    }
    if (const qsizetype skipped = lines.size() - framesAtStart - framesAtEnd; skipped > 1) {
        lines.remove(framesAtStart, skipped);
        lines.insert(framesAtStart, Text::tr("(%1 more lines)").arg(skipped));
    }
    if (!exception.isEmpty())
        lines += exception.split(u'\n');
    return lines;
}

} // namespace envscope::wording
