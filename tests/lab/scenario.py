"""What a scenario is: a machine to build, and the causes that the scanner must name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from lab import pythons, system
from lab.machine import Machine, WinPath
from lab.packages import Package
from lab.pythons import Python


@dataclass(frozen=True)
class Case:
    """It states no verdict, code or DLL: those come from running the import."""

    python: Python
    errors: Sequence[tuple[str, WinPath | str]] = ()  # rule and culprit
    may_warn: tuple[str, ...] = ()  # rules that may warn although the import works
    imports: tuple[str, ...] = ("torch",)


Builder = Callable[[Machine], Case]


@dataclass(frozen=True)
class Scenario:
    build: Builder
    short: bool


SCENARIOS: dict[str, Scenario] = {}


def short(build: Builder) -> Builder:
    """Registers a scenario of every run. It keeps to the catalogue's short list of wheels."""
    SCENARIOS[build.__name__] = Scenario(build, short=True)
    return build


def full(build: Builder) -> Builder:
    SCENARIOS[build.__name__] = Scenario(build, short=False)
    return build


def torch_venv(
    machine: Machine, torch: str | Package, runtime: str | None = "14.44", python: str = "3.11"
) -> Python:
    """The usual start: Windows, a redistributable, python.org's Python and a project's venv."""
    system.install_windows(machine, runtime)
    environment = pythons.venv(pythons.python_org(machine, python))
    environment.pip_torch(torch)
    return environment
