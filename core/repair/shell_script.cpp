#include "core/repair/shell_script.h"

#include "core/base/ospath.h"
#include "core/base/quoting.h"

#include <QRegularExpression>

#include <algorithm>

namespace envscope {
namespace {

/// PowerShell takes the curly single quotes for the plain one.
QString quoted(QString text) {
    static const QRegularExpression quote("(['\u2018\u2019\u201a\u201b])");
    return u'\'' + text.replace(quote, R"(\1\1)").removeIf([](QChar c) {
        return c.category() == QChar::Other_Control;
    }) + u'\'';
}

QString registryKey(const Step& step) {
    if (step.isMachineWide)
        return R"(HKLM\SYSTEM\CurrentControlSet\Control\Session Manager\Environment)";
    return R"(HKCU\Environment)";
}

QStringList linesIn(const Step& step) {
    return QString::fromUtf8(step.after.value_or(QByteArray()))
        .remove(u'\r')
        .split(u'\n', Qt::SkipEmptyParts);
}

QStringList forPowerShell(const Step& step) {
    QStringList lines;
    QStringList words;
    switch (step.kind) {
    case Step::Kind::Move:
        return {QString("[void][IO.Directory]::CreateDirectory(%1)").arg(quoted(ospath::parent(step.store))),
                QString("Move-Item -LiteralPath %1 -Destination %2")
                    .arg(quoted(step.target), quoted(step.store))};
    case Step::Kind::Write:
        // Unlike Set-Content, it writes UTF-8 with no byte order mark in every version.
        std::ranges::transform(linesIn(step), std::back_inserter(words), quoted);
        return {QString("[IO.File]::WriteAllLines(%1, [string[]]@(%2))")
                    .arg(quoted(step.target), words.join(", "))};
    case Step::Kind::Variable: {
        const QString place = QString("-LiteralPath %1 -Name %2")
                                  .arg(quoted(registryKey(step).insert(4, u':')), quoted(step.target));
        if (!step.after)
            return {"Remove-ItemProperty " + place};
        return {QString("Set-ItemProperty %1 -Type %2 -Value %3")
                    .arg(place, step.isExpandable ? "ExpandString" : "String",
                         quoted(QString::fromUtf8(*step.after)))};
    }
    case Step::Kind::Link: return {};
    case Step::Kind::Run: break;
    }
    for (auto item = step.variables.begin(); item != step.variables.end(); ++item)
        lines.append("$env:" + item.key() + " = " + quoted(item.value()));
    std::ranges::transform(step.command, std::back_inserter(words), quoted);
    return lines << "& " + words.join(u' ');
}

QStringList cmdLine(const QStringList& words) {
    return Commands{{words}}.linesForCmd();
}

/// For what cmd.exe cannot say: UTF-8 text, and a double quote inside an argument.
QStringList throughPowerShell(const Step& step) {
    const QString script = forPowerShell(step).first();
    const QByteArray utf16(reinterpret_cast<const char*>(script.utf16()), script.size() * 2);
    return {"powershell -NoProfile -EncodedCommand " + QString::fromLatin1(utf16.toBase64())};
}

QStringList forCmd(const Step& step) {
    switch (step.kind) {
    case Step::Kind::Move:
        return cmdLine({"mkdir", ospath::parent(step.store)}) + cmdLine({"move", step.target, step.store});
    case Step::Kind::Write: return throughPowerShell(step);
    case Step::Kind::Variable:
        // Not setx, which cuts a value at 1,024 characters.
        if (!step.after)
            return cmdLine({"reg", "delete", registryKey(step), "/v", step.target, "/f"});
        if (step.after->contains('"'))
            return throughPowerShell(step);
        return cmdLine({"reg", "add", registryKey(step), "/v", step.target, "/t",
                        step.isExpandable ? "REG_EXPAND_SZ" : "REG_SZ", "/d", QString::fromUtf8(*step.after),
                        "/f"});
    case Step::Kind::Link: return {};
    case Step::Kind::Run: break;
    }
    return Commands{{step.command}, step.variables}.linesForCmd();
}

QStringList forSh(const Step& step) {
    if (step.kind == Step::Kind::Move)
        return Commands{
            {{"mkdir", "-p", ospath::parent(step.store)}, {"mv", "--no-clobber", step.target, step.store}}}
            .linesForSh();
    if (step.kind == Step::Kind::Link)
        return Commands{{{"ln", "-sfn", linesIn(step).value(0), step.target}}}.linesForSh();
    if (step.kind == Step::Kind::Write)
        return {Commands{{QStringList{"printf", R"(%s\n)"} + linesIn(step)}}.linesForSh().first() + " > " +
                quotedForSh(step.target)};
    return Commands{{step.command}, step.variables}.linesForSh();
}

QStringList linesFor(const Step& step, Shell shell) {
    switch (shell) {
    case Shell::PowerShell: return forPowerShell(step);
    case Shell::Cmd: return forCmd(step);
    case Shell::Sh: break;
    }
    return forSh(step);
}

QStringList linesToOpen(const QString& url, Shell shell) {
    switch (shell) {
    case Shell::PowerShell: return {"Start-Process " + quoted(url)};
    case Shell::Cmd: return cmdLine({"explorer", url});
    case Shell::Sh: break;
    }
    return {};
}

/// A machine folder keeps its variables in a file, and the machine itself in the registry.
std::vector<Step> stepsByHand(const Plan& plan) {
    std::vector<Step> steps = plan.steps;
    std::erase_if(steps, [](const Step& step) {
        return step.kind == Step::Kind::Write && (step.before == step.after || step.target == machineFacts);
    });
    return steps;
}

} // namespace

std::vector<std::pair<Shell, QString>> shellsFor(const Plan& plan) {
    if (plan.environment.os().isLinux())
        return {{Shell::Sh, "sh"}};
    return {{Shell::PowerShell, "PowerShell"}, {Shell::Cmd, "cmd"}};
}

QStringList scriptFor(const Plan& plan, Shell shell) {
    QStringList lines;
    for (const Step& step : stepsByHand(plan))
        lines += linesFor(step, shell);
    if (plan.fix.isAdvice() && !plan.fix.url().isEmpty())
        lines += linesToOpen(plan.fix.url(), shell);
    constexpr qsizetype longestCmdLine = 8191;
    if (shell == Shell::Cmd &&
        std::ranges::any_of(lines, [](const QString& line) { return line.size() > longestCmdLine; }))
        return {"rem This is too long for cmd. Use the lines for PowerShell."};
    return lines;
}

} // namespace envscope
