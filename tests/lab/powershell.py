"""Real PowerShell. As a parser, it runs none of what it is given."""

import json
from dataclasses import dataclass
from pathlib import Path

from lab import cache, tools

_VERSION = "7.5.4"
_PARSE = """
$text = [IO.File]::ReadAllText($args[0])
$errors = $null
$tree = [Management.Automation.Language.Parser]::ParseInput($text, [ref]$null, [ref]$errors)
$quoted = $tree.FindAll({ param($n) "$($n.StringConstantType)" -match 'Quoted' }, $true)
@{
    errors = @($errors | ForEach-Object Message)
    statements = $tree.EndBlock.Statements.Count
    strings = @($quoted | ForEach-Object Value)
    expands = @($quoted | Where-Object NestedExpressions).Count -gt 0
} | ConvertTo-Json -EscapeHandling EscapeNonAscii
"""


@dataclass(frozen=True)
class Parsed:
    errors: list[str]
    statements: int
    strings: list[str]  # the value of each that is in quotes
    expands: bool  # whether one of them holds a variable or a command


def command(home: Path, script: Path, *arguments: str | Path) -> list[str | Path]:
    program = cache.cached(f"powershell-{_VERSION}", _install) / "env/bin/pwsh"
    quiet = ("POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off", f"HOME={home}")
    return ["env", *quiet, program, "-NoProfile", "-NonInteractive", "-File", script, *arguments]


def parse(lines: list[str]) -> Parsed:
    with cache.scratch("powershell") as work:
        (work / "parse.ps1").write_text(_PARSE)
        (work / "lines").write_text("\n".join(lines), "utf-8")
        output = tools.run(*command(work, work / "parse.ps1", work / "lines"), timeout=120)
        return Parsed(**json.loads(output))


def _install(folder: Path) -> None:
    tools.conda_create(folder / "env", f"powershell={_VERSION}")
