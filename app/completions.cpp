#include "app/completions.h"

#include "app/command_table.h"
#include "app/console.h"
#include "core/base/input_error.h"

namespace envscope {
namespace {

constexpr const char* forBash = R"(_envscope_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} key=${COMP_WORDS[COMP_CWORD - 1]} words=
    ((COMP_CWORD == 1)) && key=commands
    [[ $word == -* ]] && key=options-${COMP_WORDS[1]}
    case $key in
%1    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _envscope_cli envscope-cli
)";

constexpr const char* forZsh = R"(_envscope_cli() {
    local key=${words[CURRENT - 1]} choices=
    ((CURRENT == 2)) && key=commands
    [[ ${words[CURRENT]} == -* ]] && key=options-${words[2]}
    case $key in
%1    esac
    if [[ -n $choices ]]; then compadd -- ${=choices}; else _files; fi
}
compdef _envscope_cli envscope-cli
)";

constexpr const char* forPowerShell =
    R"ps(Register-ArgumentCompleter -Native -CommandName envscope-cli, envscope-cli.exe -ScriptBlock {
    param($word, $command, $position)
    $before = @($command.CommandElements | Where-Object { $_.Extent.EndOffset -lt $position } | ForEach-Object { "$_" })
    $key = if ($word -like '-*') { "options-$($before[1])" } elseif ($before.Count -eq 1) { 'commands' } else { $before[-1] }
    $choices = @{
%1    }
    -split $choices[$key] | Where-Object { $_.StartsWith($word) }
}
)ps";

/// What may come next, by what stands before it.
QMap<QString, QStringList> choices() {
    QMap<QString, QStringList> words{{"completions", {"powershell", "bash", "zsh"}}};
    for (const CliCommand& command : cliCommands()) {
        words["commands"].append(command.name);
        for (const QCommandLineOption& option : optionsOf(command))
            words["options-" + command.name].append("--" + option.names().last());
    }
    for (const QCommandLineOption& option : cliOptions()) {
        if (option.valueName().contains(u'|'))
            words.insert("--" + option.names().last(), option.valueName().split(u'|'));
    }
    return words;
}

} // namespace

int runCompletionsCommand(const QCommandLineParser& parser) {
    const QMap<QString, std::pair<QString, QString>> shells{
        {"bash", {forBash, "    %1) words='%2' ;;\n"}},
        {"zsh", {forZsh, "    %1) choices='%2' ;;\n"}},
        {"powershell", {forPowerShell, "        '%1' = '%2'\n"}}};
    const auto [script, row] = shells.value(parser.positionalArguments().at(1).toLower());
    if (script.isEmpty())
        throw InputError(Message::tr("Name a shell: powershell, bash or zsh."));
    const QMap<QString, QStringList> words = choices();
    QString rows;
    for (auto item = words.begin(); item != words.end(); ++item)
        rows += row.arg(item.key(), item->join(u' '));
    console::print(script.arg(rows));
    return 0;
}

} // namespace envscope
