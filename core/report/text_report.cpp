#include "core/report/text_report.h"

#include "core/report/answer_wording.h"
#include "core/report/cuda_answers.h"
#include "core/report/import_wording.h"
#include "core/report/inventory_wording.h"
#include "core/report/plain_answers.h"
#include "core/report/text.h"
#include "core/report/wording.h"

#include <fmt/color.h>

#include <iterator>

namespace envscope {
namespace {

using wording::Status;

/// One short of cmd.exe's classic 80, where a full line wraps twice.
constexpr qsizetype lineWidth = 79;

fmt::text_style styleOf(Status status) {
    switch (status) {
    case Status::Broken: return fmt::fg(fmt::terminal_color::bright_red);
    case Status::Warning:
    case Status::Unfinished:
    case Status::NotChecked: return fmt::fg(fmt::terminal_color::bright_yellow);
    case Status::Fine: return fmt::fg(fmt::terminal_color::bright_green);
    case Status::MostlyChecked:
    case Status::NoFramework: break;
    }
    return {};
}

fmt::text_style styleOf(Severity severity) {
    switch (severity) {
    case Severity::Error: return styleOf(Status::Broken);
    case Severity::Warning: return styleOf(Status::Warning);
    case Severity::Note: break;
    }
    return {};
}

QString nameOfMachine(const Scan& scan) {
    if (!scan.machineLabel.isEmpty())
        return Text::tr("Machine: %1").arg(scan.machineLabel);
    return scan.saved ? Text::tr("That computer") : Text::tr("This computer");
}

class TextReport {
public:
    TextReport(Colour colour, QStringList scope) : colour_(colour), scope_(std::move(scope)) {}

    QString write(const Scan& scan) {
        paragraph(0, wording::headline(scan), fmt::emphasis::bold);
        if (scan.saved)
            paragraph(0, Text::tr("This is a saved scan.") + u' ' + wording::originOf(scan));
        for (const Finding& finding : scan.findings)
            writeFinding(finding, {}, scan.inventory.os);
        for (const EnvironmentReport& report : scan.environments)
            writeEnvironment(report, scan.inventory);
        writeCudaAnswers(scan);
        writeInventory(scan);
        writeNotices(scan);
        if (scan.search) {
            heading(Text::tr("Search for environments"));
            for (const QString& text : wording::describe(*scan.search))
                line(2, text);
        }
        return QString::fromStdString(text_);
    }

    QString writeAnswer(const Message& summary, const std::vector<wording::Section>& sections,
                        const Scan& scan) {
        paragraph(0, summary.text(), fmt::emphasis::bold);
        for (const wording::Section& section : sections) {
            heading(section.title);
            for (const QString& text : section.lines)
                paragraph(2, text);
        }
        for (const EnvironmentReport& report : scan.environments)
            writeEnvironment(report, scan.inventory);
        writeNotices(scan);
        return QString::fromStdString(text_);
    }

private:
    /// Never wrapped, so that a path or a command can be copied whole.
    void line(qsizetype indent, const QString& text, fmt::text_style style = {}) {
        if (colour_ == Colour::Off)
            style = {};
        fmt::format_to(std::back_inserter(text_), "{:{}}{}\n", "", indent,
                       fmt::styled(printable(text).toStdString(), style));
    }

    void paragraph(qsizetype indent, const QString& text, const fmt::text_style& style = {}) {
        QString current;
        for (const QString& word : text.split(u' ')) {
            if (!current.isEmpty() && indent + current.size() + 1 + word.size() > lineWidth)
                line(indent, std::exchange(current, {}), style);
            if (!current.isEmpty())
                current += u' ';
            current += word;
        }
        line(indent, current, style);
    }

    void heading(const QString& text, const fmt::text_style& style = fmt::emphasis::bold) {
        text_ += '\n';
        line(0, text, style);
    }

    void writeEnvironment(const EnvironmentReport& report, const Inventory& inventory) {
        const Status status = wording::statusOf(report);
        heading(
            QString("[%1] %2 (%3)")
                .arg(wording::label(status), report.environment.path, wording::describe(report.environment)),
            styleOf(status));
        if (!report.environment.usedBy.empty())
            paragraph(2, wording::describe(report.environment.usedBy));
        for (const ImportResult* import : wording::importsWithALine(report)) {
            paragraph(2, wording::describe(*import));
            if (report.findings.empty() && !import->message.isEmpty())
                line(4, import->message);
        }
        for (const QString& sentence : wording::restOfImports(report))
            paragraph(2, sentence);
        for (const RealRun& run : report.realRuns)
            paragraph(2, wording::describe(run));
        for (const FrameworkUse& use : frameworkUsesOf(report, inventory)) {
            const bool isBesideThePoint = report.isBroken() && use.mark == LinkStatus::NotNeeded;
            if (use.mark != LinkStatus::Blocked && !isBesideThePoint)
                paragraph(2, use.sentence);
        }
        for (const Finding& finding : report.findings)
            writeFinding(finding, report, inventory.os);
        if (std::ranges::count(report.findings, Severity::Error, &Finding::severity) > 1 &&
            !report.ofProgram.program) {
            QStringList words =
                QStringList{"envscope-cli", "repair", "--env", report.environment.path} + scope_;
            words.removeAll("--quick");
            line(2, Text::tr("To cure them all at once: %1")
                        .arg(Commands{{words}, {}, inventory.os.isLinux()}.lines().first()));
        }
    }

    void writeFinding(const Finding& finding, const EnvironmentReport& report, Os os) {
        line(2,
             QString("%1: %2 [%3]").arg(wording::label(finding.severity), finding.title.text(), finding.rule),
             styleOf(finding.severity));
        line(4, finding.culprit, fmt::emphasis::bold);
        paragraph(4, finding.explanation.text());
        if (const QString condition = wording::conditionOf(finding); !condition.isEmpty())
            paragraph(4, condition);
        for (const QString& text : wording::impactOf(finding))
            paragraph(4, text);
        if (finding.severity == Severity::Note)
            return;
        writeSection({Text::tr("What Python would raise"),
                      wording::tracebackOf(finding.evidence.traceback, finding.evidence.exception)});
        for (const Fix& fix : finding.fixes) {
            line(4, wording::titleOf(fix, finding), styleOf(Status::Fine));
            for (const QString& step : wording::stepsOf(fix))
                line(6, step);
            if (!fix.isAdvice())
                line(6, wording::howToApply(fix, report, os, scope_));
        }
        for (const wording::Section& section : wording::sectionsOf(finding.evidence))
            writeSection(section);
    }

    void writeSection(const wording::Section& section) {
        if (!section.lines.isEmpty())
            line(4, section.title + u':');
        for (const QString& text : section.lines)
            line(6, text);
    }

    /// They would be much the same for each environment, so only the most urgent gets them.
    void writeCudaAnswers(const Scan& scan) {
        for (const EnvironmentReport& report : scan.environments) {
            const std::vector<wording::Section> answers = wording::cudaAnswersOf(report, scan.inventory);
            if (answers.empty())
                continue;
            heading(Text::tr("CUDA in %1").arg(report.environment.path));
            for (const wording::Section& answer : answers) {
                line(2, answer.title);
                for (const QString& text : answer.lines)
                    paragraph(4, text);
            }
            return;
        }
    }

    void writeNotices(const Scan& scan) {
        if (!scan.notices.empty())
            heading(Text::tr("Could not be read"));
        for (const Notice& notice : scan.notices) {
            line(2, notice.path);
            paragraph(4, notice.message.text());
        }
    }

    void writeInventory(const Scan& scan) {
        heading(nameOfMachine(scan));
        for (const wording::InventoryGroup& group : wording::groupsOf(scan.inventory)) {
            if (group.rows.empty())
                line(2, Text::tr("%1: none found").arg(group.title));
            else
                line(2, group.title + u':');
            for (const wording::InventoryRow& row : group.rows)
                line(4, QString(row.what.leftJustified(20) + "  " + row.whereWithUsers()).trimmed());
        }
    }

    Colour colour_;
    QStringList scope_;
    std::string text_;
};

} // namespace

QString printable(QString text) {
    for (QChar& character : text) {
        const bool reordersText =
            character.direction() >= QChar::DirLRE && character.direction() != QChar::DirAL &&
            character.direction() != QChar::DirNSM && character.direction() != QChar::DirBN;
        const bool breaksLine = character.category() == QChar::Separator_Line ||
                                character.category() == QChar::Separator_Paragraph;
        if (character.category() == QChar::Other_Control || character.isNonCharacter() || reordersText ||
            breaksLine)
            character = u'?';
    }
    return text;
}

QStringList printableLines(const QString& text) {
    QStringList lines = text.split(u'\n');
    std::ranges::transform(lines, lines.begin(), printable);
    return lines;
}

QString toText(const Scan& scan, Colour colour, const QStringList& scope) {
    return TextReport(colour, scope).write(scan);
}

QString toText(const Check& check, Colour colour, const QStringList& scope) {
    return TextReport(colour, QStringList{"--for", check.path} + scope)
        .writeAnswer(check.summary, wording::sectionsOf(check), check.scan);
}

QString toText(const Answer& answer, Colour colour, const QStringList& scope) {
    return TextReport(colour, scope).writeAnswer(answer.summary, wording::sectionsOf(answer), answer.scan);
}

} // namespace envscope
