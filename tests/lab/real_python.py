"""What an import really does: Windows CPython runs it under Wine."""

import json
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from lab import cache, loader_log, stand_ins, system, tools, wine
from lab.loader_log import Failure
from lab.machine import WinPath
from lab.pythons import Python

_NO_BASE_INTERPRETER = 103
_NO_HOME = 107
_DIES_AT_START = re.compile(
    "No module named 'encodings'|Failed to import the site module|SRE module mismatch"
)
_Result = subprocess.CompletedProcess[str]


@dataclass(frozen=True)
class Outcome:
    """An import's result in the terms of EnvScope's JSON."""

    verdict: str
    winerror: int | None = None
    dll: WinPath | None = None
    detail: str = field(default="", compare=False)


@dataclass(frozen=True)
class Run:
    outcome: Outcome  # of the last import
    use_failed: bool = False
    opened: dict[str, bool] = field(default_factory=dict)  # at first use: did each name load?
    output: str = ""

    @property
    def broken(self) -> bool:
        return self.outcome.verdict == "fails" or self.use_failed


def run(python: Python, modules: Sequence[str], use: str = "") -> Run:
    """Imports the modules in one process, and then runs the code in `use`."""
    with wine.boot(python.machine) as prefix:
        return run_in(prefix, python, modules, use, as_built=True)


def run_in(
    prefix: wine.Prefix,
    python: Python,
    modules: Sequence[str],
    use: str = "",
    *,
    as_built: bool = False,
) -> Run:
    """The same in a prefix that is running. A fix may have changed it, unless `as_built`."""
    result = _probe(prefix, python, modules, use)
    if result.returncode in (_NO_BASE_INTERPRETER, _NO_HOME):
        return Run(Outcome("fails", detail=f"the launcher exited with {result.returncode}"))

    output = loader_log.program_output(result.stdout + result.stderr)
    reports = re.findall(r"^PROBE (.*)", result.stdout, re.MULTILINE)
    if not reports and (death := _DIES_AT_START.search(output)):
        return Run(Outcome("fails", detail=death[0]), output=output)
    if not reports:
        raise tools.LabError(f"Python exited with {result.returncode}:\n{output[-4000:]}")
    report = json.loads(reports[-1])
    if WinPath(report["prefix"]) != python.prefix:
        raise tools.LabError(f"Python ran in {report['prefix']}, not {python.prefix}")
    if as_built:
        _check_premises(report, python, modules)

    import_log, _, use_log = result.stderr.partition("\nFIRST USE")
    imported = report["steps_done"] >= len(modules)
    error = None if imported else report["error"]
    detail = "" if imported else error["message"] if error else f"exit status {result.returncode}"
    if failure := loader_log.on_windows(_reported(error), import_log, system.is_part_of_windows):
        return Run(Outcome("fails", failure.winerror, WinPath(failure.dll), detail), output=output)
    if not imported:
        return Run(Outcome("fails", detail=detail), output=output)
    use_failed = bool(use) and report["steps_done"] == len(modules)
    return Run(Outcome("loads"), use_failed, loader_log.opened(use_log), output)


def _probe(prefix: wine.Prefix, python: Python, modules: Sequence[str], use: str) -> _Result:
    # Compiling torch takes longer than importing it, so its bytecode outlives the machine.
    builds = sorted(str(wheel) for wheel in python.machine.wheels if wheel.name == "torch")
    bytecode = cache.root() / "bytecode" / cache.fingerprint([], *builds)
    bytecode.mkdir(parents=True, exist_ok=True)
    source = (stand_ins.SOURCES / "probe.py").read_text()
    refused: dict[str, int] = {}
    with prefix.drive("P", bytecode):
        while True:
            plan = json.dumps({"imports": modules, "use": use, "refused": refused})
            arguments = ("-X", "pycache_prefix=P:\\", "-c", source, plan)
            result = prefix.run(python.executable, *arguments, debug=loader_log.CHANNELS)
            # A package may catch the failure of a .pyd that it opens with ctypes, and carry on.
            # So the run is repeated, with ctypes refusing what Windows would.
            failure = loader_log.on_windows(None, result.stderr, system.is_part_of_windows)
            if not failure or not failure.dll.endswith(".pyd") or failure.dll.lower() in refused:
                return result
            refused[failure.dll.lower()] = failure.winerror


def _check_premises(report: dict[str, Any], python: Python, modules: Sequence[str]) -> None:
    """The run counts only if it saw the machine that the scanner is shown."""
    for name, value in python.machine.environment.items():
        seen = report["variables"].get(name.upper(), "")
        if seen.lower() != value.lower():
            raise tools.LabError(f"{name} is {seen!r} under Wine and {value!r} in machine.json")
    if report["steps_done"] < len(modules) - 1:
        raise tools.LabError(f"An import before {modules[-1]} failed: {report['error']}")
    absent = (report["error"] or {}).get("absent")
    if absent and absent != modules[-1]:
        raise tools.LabError(f"{absent} was left out of the machine")


def _reported(error: dict[str, Any] | None) -> Failure | None:
    if not error or error["winerror"] is None:
        return None
    if error["dll"]:
        return Failure(error["winerror"], error["dll"])
    if named := re.search(r'(?:Error loading "|load this library: )([^"]+)', error["message"]):
        return Failure(error["winerror"], named[1])
    raise tools.LabError(f"The import failed on something other than a DLL: {error['message']}")
