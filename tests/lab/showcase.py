"""The machines that are kept for uses other than tests. Building them does not start Wine."""

from collections.abc import Callable
from pathlib import Path

from lab import cache, catalogue, pythons, system
from lab.machine import PROFILE, Machine, WinPath
from lab.scenario import torch_venv


def sample() -> Path:
    return kept("sample", _fill_sample)


def benchmark_machine() -> Path:
    return kept("benchmark-machine", lambda machine: torch_venv(machine, "2.9.1"))


def _fill_sample(machine: Machine) -> None:
    machine.label = "Sample machine"
    system.install_windows(machine)
    system.install_driver(machine)
    projects = PROFILE / "projects"

    sound = pythons.python_org(machine)
    machine.path.append(sound.prefix)
    for project, built_for in {"classifier": "2.9.1", "detector": "2.8.0"}.items():
        vision = pythons.venv(sound, projects / project / ".venv")
        vision.pip_torch("2.9.1")
        vision.pip_wheels(catalogue.TORCHVISION[built_for], catalogue.NUMPY, catalogue.PILLOW)

    upgraded = pythons.venv(sound, projects / "speech/.venv")
    upgraded.pip_torch("2.9.1")
    machine.put(catalogue.TORCH["2.4.0"].file("fbgemm.dll"), upgraded.torch_lib)

    polluted = pythons.python_org(machine, prefix=WinPath(r"C:\Python311"))
    machine.put(system.runtime_dll("14.29"), polluted.prefix)
    pythons.venv(polluted).pip_torch("2.9.1")

    pythons.conda(machine, name="diffusion").pip_torch("2.4.0")

    uninstalled = pythons.python_org(machine, prefix=WinPath(r"C:\Tools\Python311"))
    pythons.venv(uninstalled, projects / "thesis/venv").pip_torch("2.9.1")
    machine.remove(uninstalled.prefix.parent)


def kept(name: str, fill: Callable[[Machine], object]) -> Path:
    def build(folder: Path) -> None:
        machine = Machine(folder)
        fill(machine)
        machine.save()

    here = Path(__file__).parent
    recipe = cache.fingerprint([*here.glob("*.py"), *here.glob("*/*.c")])
    return cache.cached(f"{system.wine_folder().name}/{name}", build, recipe)
