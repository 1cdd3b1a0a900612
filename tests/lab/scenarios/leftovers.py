"""Files of an earlier release that an upgrade left in torch's lib folder."""

from lab import catalogue, packages, pythons, system
from lab.machine import Machine, WinPath
from lab.pythons import Python
from lab.scenario import Case, full, short, torch_venv

LEFTOVER = "leftover-file"
DETECTRON = "caffe2_detectron_ops.dll"


def leave(python: Python, release: str, name: str) -> WinPath:
    return python.machine.put(catalogue.TORCH[release].file(name), python.torch_lib)


@short
def leftover_lacking_its_dependencies(machine: Machine) -> Case:
    python = torch_venv(machine, "2.9.1")
    return Case(python, [(LEFTOVER, leave(python, "2.4.0", "fbgemm.dll"))])


@short
def torch_2_16_ignores_leftovers(machine: Machine) -> Case:
    python = torch_venv(machine, "2.16.0")
    leave(python, "2.4.0", "fbgemm.dll")
    return Case(python)


@full
def leftover_that_loads(machine: Machine) -> Case:
    python = torch_venv(machine, "2.9.1")
    leave(python, "2.4.0", "asmjit.dll")
    return Case(python)


@full
def detectron_left_by_pip(machine: Machine) -> Case:
    python = torch_venv(machine, "1.11.0", python="3.9")
    return Case(python, [(LEFTOVER, leave(python, "1.8.1", DETECTRON))])


@full
def detectron_left_by_conda_upgrade(machine: Machine) -> Case:
    """The CUDA build of 1.10.0 has a DLL of another name, so the old one is not replaced."""
    system.install_windows(machine)
    python = pythons.conda(machine, "3.9")
    python.conda_torch(packages.torch("1.10.0").without(f"torch/lib/{DETECTRON}"))
    return Case(python, [(LEFTOVER, leave(python, "1.8.1", DETECTRON))])


@full
def detectron_owned_by_conda(machine: Machine) -> Case:
    system.install_windows(machine)
    python = pythons.conda(machine, "3.9")
    python.conda_torch(packages.torch("1.10.0"))
    return Case(python)
