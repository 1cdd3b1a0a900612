"""The completions, in the real shells."""

import pytest

from lab import powershell, scanner, tools

CASES = [
    ("re", "repair"),
    ("create --w", "--with"),
    ("scan --fail-on w", "warning"),
    ("undo --js", ""),
]


@pytest.fixture
def script(tmp_path):
    def write(shell):
        file = tmp_path / f"completions.{'ps1' if shell == 'powershell' else shell}"
        file.write_text(tools.run(scanner.linux_cli(), "completions", shell))
        return file

    return write


@pytest.mark.parametrize(("typed", "offered"), CASES)
def test_bash(script, typed, offered):
    ask = f"COMP_WORDS=(envscope-cli {typed}); COMP_CWORD={len(typed.split())}; _envscope_cli"
    code = f'source {script("bash")}; {ask}; echo "${{COMPREPLY[@]}}"'
    assert tools.run("bash", "-c", code).strip() == offered


@pytest.mark.full
def test_zsh(script):
    # Its own functions work only inside the line editor.
    around = "compdef() { :; }; compadd() { print -r -- $@; }"
    ask = "words=(envscope-cli create --with ''); CURRENT=4; _envscope_cli"
    zsh = tools.find("zsh", package="zsh")
    assert tools.run(zsh, "-c", f"{around}; source {script('zsh')}; {ask}").split() == [
        "--",
        "venv",
        "uv",
        "conda",
    ]


@pytest.mark.full
@pytest.mark.parametrize(("typed", "offered"), CASES[:3])
def test_powershell(script, typed, offered):
    line = f"envscope-cli {typed}"
    ask = f"(TabExpansion2 '{line}' {len(line)}).CompletionMatches.CompletionText"
    file = script("powershell")
    file.write_text(file.read_text() + ask)
    assert tools.run(*powershell.command(file.parent, file)).strip() == offered
