"""A running machine with envscope-cli.exe on it, used as its owner would."""

import hashlib
import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lab import scanner, wine
from lab.machine import LOCALAPPDATA, PROGRAM_FILES, SYSTEM32, Machine, WinPath
from lab.scanner import Json

CLI = PROGRAM_FILES / "EnvScope/envscope-cli.exe"
OWN_FOLDER = LOCALAPPDATA / "EnvScope"

Snapshot = dict[WinPath, object]  # by the path of a file, a folder or a registry value

_DIGESTS: dict[tuple[int, int, int], str] = {}


class Live:
    def __init__(self, prefix: wine.Prefix) -> None:
        self.prefix = prefix
        self.machine = prefix.machine

    def run(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        return self.prefix.run(CLI, *arguments, timeout=900)

    def cli(self, *arguments: str, status: int = 0) -> str:
        result = self.run(*arguments)
        output = result.stdout + result.stderr
        assert result.returncode == status, f"exit status {result.returncode}:\n{output}"
        return output

    def scan(self, *options: str) -> Json:
        return scanner.parse(self.run("scan", "--json", *options))

    def best_fix(self, rule: str, *options: str) -> Json:
        """The first fix of the first error or warning of this rule."""
        found = [finding for finding in problems(self.scan(*options)) if finding["rule"] == rule]
        assert found, f"no finding of {rule}"
        fix: Json = found[0]["fixes"][0]
        return fix

    def snapshot(self) -> Snapshot:
        """The stored variables, and the drives less bytecode and EnvScope's own folder."""
        state: Snapshot = {
            WinPath(key, name): value
            for key in (wine.USER_VARIABLES, wine.MACHINE_VARIABLES)
            for name, value in self.prefix.texts(key).items()
        }
        for drive in self.machine.drives():
            state |= self._contents(drive)
        state.pop(SYSTEM32 / "nvml.dll.loaded", None)  # the stand-in's own mark
        return state

    def _contents(self, drive: Path) -> Snapshot:
        state: Snapshot = {}
        own = self.machine.host(OWN_FOLDER)
        for parent, folders, names in os.walk(drive):
            folders[:] = [f for f in folders if f != "__pycache__" and Path(parent, f) != own]
            place = WinPath(f"{drive.name}:/", os.path.relpath(parent, drive))
            state[place] = "folder"
            # A path compares without regard to case, so the value keeps the spelling.
            state |= {place / name: (name, _digest(f"{parent}/{name}")) for name in names}
        return state


def _digest(path: str) -> str:
    facts = os.stat(path)
    # Only the cache's files keep their inodes; another's may be used again.
    key = (facts.st_ino, facts.st_size, facts.st_mtime_ns)
    if key not in _DIGESTS or facts.st_nlink == 1:
        with open(path, "rb") as file:
            _DIGESTS[key] = hashlib.file_digest(file, "sha256").hexdigest()
    return _DIGESTS[key]


@contextmanager
def start(machine: Machine) -> Iterator[Live]:
    machine.write(CLI, scanner.windows_program(CLI.name).read_bytes())
    with wine.boot(machine) as prefix:
        yield Live(prefix)


def problems(report: Json) -> list[Json]:
    """The errors and warnings of the machine and of every environment."""
    parts = (report, *report["environments"])
    return [item for part in parts for item in part["findings"] if item["severity"] != "note"]


def changes(before: Snapshot, after: Snapshot) -> set[WinPath]:
    return {place for place in before | after if before.get(place) != after.get(place)}


def section(output: str, title: str) -> list[str]:
    """The indented lines below a heading."""
    text = output.replace("\r\n", "\n")
    found = re.search(rf"^{re.escape(title)}:\n((?:  .*\n)*)", text, re.MULTILINE)
    return [line[2:] for line in found[1].splitlines()] if found else []
