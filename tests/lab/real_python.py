"""What an import really does: Windows CPython runs it under Wine."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from lab import cache, loader_log, stand_ins, system, tools, wine
from lab.loader_log import Failure
from lab.machine import WinPath
from lab.pythons import Python

_NO_BASE_INTERPRETER = 103


@dataclass(frozen=True)
class Outcome:
    """An import's result in the terms of EnvScope's JSON."""

    verdict: str
    winerror: int | None = None
    dll: WinPath | None = None
    detail: str = field(default="", compare=False)


def run_imports(python: Python, modules: Sequence[str]) -> Outcome:
    """Imports the modules in one process, and returns the outcome of the last."""
    with wine.boot(python.machine) as prefix:
        # Compiling torch takes longer than importing it, so its bytecode outlives the machine.
        builds = sorted(str(wheel) for wheel in python.machine.wheels if wheel.name == "torch")
        bytecode = cache.root() / "bytecode" / cache.fingerprint([], *builds)
        bytecode.mkdir(parents=True, exist_ok=True)
        prefix.add_drive("P", bytecode)
        probe = (stand_ins.SOURCES / "probe.py").read_text()
        arguments = ("-X", "pycache_prefix=P:\\", "-c", probe, *modules)
        result = prefix.run(python.executable, *arguments, debug=loader_log.CHANNELS)

    if result.returncode == _NO_BASE_INTERPRETER:
        return Outcome("fails", detail=f"the launcher exited with {result.returncode}")
    _, marker, text = result.stdout.rpartition("\nPROBE ")
    if not marker:
        # Wine aborts when a stub is called, which is after Windows would have refused the DLL.
        if failure := loader_log.on_windows(None, result.stderr, system.is_part_of_windows):
            return Outcome("fails", failure.winerror, WinPath(failure.dll), "a stub was called")
        said = [line for line in result.stderr.splitlines() if ":trace:" not in line]
        raise tools.LabError(f"Python exited with {result.returncode}:\n" + "\n".join(said[-40:]))
    report = json.loads(text)
    _check_premises(report, python, modules)

    error = report["error"]
    detail = error["message"] if error else ""
    failure = loader_log.on_windows(_reported(error), result.stderr, system.is_part_of_windows)
    if failure:
        return Outcome("fails", failure.winerror, WinPath(failure.dll), detail)
    return Outcome("fails" if error else "loads", detail=detail)


def _check_premises(report: dict[str, Any], python: Python, modules: Sequence[str]) -> None:
    """The run counts only if it saw the machine that the scanner is shown."""
    if WinPath(report["prefix"]) != python.prefix:
        raise tools.LabError(f"Python ran in {report['prefix']}, not {python.prefix}")
    for name, value in python.machine.environment.items():
        seen = report["variables"].get(name.upper(), "")
        if seen.lower() != value.lower():
            raise tools.LabError(f"{name} is {seen!r} under Wine and {value!r} in machine.json")
    if len(report["imported"]) < len(modules) - 1:
        raise tools.LabError(f"An import before {modules[-1]} failed: {report['error']}")


def _reported(error: dict[str, Any] | None) -> Failure | None:
    if not error or error["winerror"] is None:
        return None
    if "extension" in error:
        return Failure(error["winerror"], error["extension"])
    if named := re.search(r'Error loading "(.+)" or one', error["message"]):
        return Failure(error["winerror"], named[1])
    raise tools.LabError(f"The import failed on something other than a DLL: {error['message']}")
