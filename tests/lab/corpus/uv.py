"""Resolving and installing wheels for either system, with uv."""

import functools
import sys
import tempfile
from enum import StrEnum
from pathlib import Path

from lab import cache, tools

PYTHON = "3.11"


class System(StrEnum):
    LINUX = "linux"
    WINDOWS = "windows"


_PLATFORMS = {System.LINUX: "x86_64-manylinux_2_28", System.WINDOWS: "x86_64-pc-windows-msvc"}


def resolve(system: System, requirements: Path, *options: str) -> dict[str, str]:
    """The version of each package, by its normalised name."""
    return pins(_pip(system, "compile", requirements, "--no-header", "--no-annotate", *options))


@functools.cache
def newest_on(system: System, name: str, day: str) -> str | None:
    """None if it had no wheel for this Python by then."""
    with tempfile.NamedTemporaryFile("w") as file:
        print(name, file=file, flush=True)
        try:
            return resolve(system, Path(file.name), "--no-deps", "--exclude-newer", day)[name]
        except tools.LabError as error:
            if "No solution found" in str(error):
                return None
            raise


def install(system: System, pin: str, prefix: Path) -> None:
    """One wheel alone, in Linux's layout whatever the system."""
    _pip(system, "install", pin, "--no-deps", "--prefix", prefix, "--link-mode", "hardlink")


def pins(text: str) -> dict[str, str]:
    return {name: version for name, _, version in (pin.partition("==") for pin in text.split())}


def _pip(system: System, *arguments: str | Path) -> str:
    return tools.run(
        Path(sys.executable).with_name("uv"),
        *("--system-certs", "--cache-dir", cache.root() / "corpus/uv", "pip", *arguments),
        *("--python", sys.executable, "--python-version", PYTHON),
        *("--python-platform", _PLATFORMS[system], "--only-binary", ":all:"),
    )
