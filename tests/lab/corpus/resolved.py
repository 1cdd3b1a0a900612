"""A Windows venv of whatever wheels some requirements resolve to."""

from collections.abc import Iterable
from pathlib import Path
from typing import Self

from lab import files, stand_ins
from lab.corpus import releases, uv
from lab.corpus.environments import WindowsEnvironment
from lab.corpus.uv import System
from lab.machine import SYSTEM32
from lab.scanner import Json


class Venv:
    def __init__(self, folder: Path) -> None:
        self.environment = WindowsEnvironment(folder)
        self.site = self.environment.site
        self.report: Json = {}

    def install(
        self, *requirements: str, then: Iterable[str] = (), without: Iterable[str] = ()
    ) -> None:
        """`then` replaces releases whatever requires them, as `pip install --no-deps` would."""
        wanted = self.environment.folder / "requirements.in"
        files.write(wanted, "\n".join(requirements))
        pins = uv.resolve(System.WINDOWS, wanted, "--exclude-newer", "2026-12-25")
        pins |= uv.pins(" ".join(then))
        chosen = releases.named(System.WINDOWS, pins)
        self.environment.fill(chosen[name] for name in chosen if name not in without)

    def add_driver(self) -> None:
        self.environment.base.machine.write(
            SYSTEM32 / "nvcuda.dll", stand_ins.nvcuda().read_bytes()
        )

    def scan(self) -> Self:
        self.report = self.environment.scan()
        return self

    def outcome(self, module: str) -> str:
        (entry,) = (entry for entry in self.report["imports"] if entry["module"] == module)
        return f"{entry['verdict']} {entry.get('message', '')}".strip()

    def error(self) -> Json:
        found: list[Json] = [f for f in self.report["findings"] if f["severity"] == "error"]
        (only,) = found
        return only

    def first_command(self) -> str:
        return " ".join(self.error()["fixes"][0]["command"])
