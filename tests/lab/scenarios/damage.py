"""Files that are cut short, gone, or made for another processor."""

from lab import catalogue, packages, pythons, system
from lab.machine import SYSTEM32, Machine
from lab.scenario import Case, full, short, torch_venv

DAMAGED = "damaged-file"
ARCHITECTURE = "wrong-architecture"


@short
def truncated_dependency(machine: Machine) -> Case:
    python = torch_venv(machine, "2.9.1")
    return Case(python, [(DAMAGED, machine.truncate(python.torch_lib / "torch_cpu.dll", 2**20))])


@full
def truncated_first_dll_in_conda(machine: Machine) -> Case:
    system.install_windows(machine)
    python = pythons.conda(machine)
    python.conda_torch(packages.torch("2.6.0"))
    return Case(python, [(DAMAGED, machine.truncate(python.torch_lib / "asmjit.dll", 2**16))])


@full
def empty_dependency(machine: Machine) -> Case:
    python = torch_venv(machine, "2.9.1")
    return Case(python, [(DAMAGED, machine.truncate(python.torch_lib / "torch_cpu.dll", 0))])


@full
def deleted_dependency(machine: Machine) -> Case:
    python = torch_venv(machine, "2.9.1")
    machine.remove(python.torch_lib / "torch_cpu.dll")
    return Case(python, [(DAMAGED, "torch_cpu.dll")])


@full
def zeroed_extension_module(machine: Machine) -> Case:
    python = torch_venv(machine, "2.9.1")
    module = python.site / "torch/_C.cp311-win_amd64.pyd"
    machine.write(module, bytes(machine.host(module).stat().st_size))
    return Case(python, [(DAMAGED, module)])


@full
def truncated_dll_that_only_the_glob_loads(machine: Machine) -> Case:
    python = torch_venv(machine, "2.15.0")
    cut = machine.truncate(python.torch_lib / "libiompstubs5md.dll", 2**12)
    return Case(python, [(DAMAGED, cut)])


@full
def truncated_dll_that_nothing_loads(machine: Machine) -> Case:
    python = torch_venv(machine, "2.16.0")
    machine.truncate(python.torch_lib / "libiompstubs5md.dll", 2**12)
    return Case(python, may_warn=(DAMAGED,))


@full
def deleted_dll_that_nothing_imports(machine: Machine) -> Case:
    python = torch_venv(machine, "2.9.1")
    machine.remove(python.torch_lib / "libiompstubs5md.dll")
    return Case(python, may_warn=(DAMAGED,))


@short
def only_a_32_bit_msvcp(machine: Machine) -> Case:
    python = torch_venv(machine, "2.9.1")
    copy = machine.put(catalogue.RUNTIME_X86.file("msvcp140.dll"), SYSTEM32)
    return Case(python, [(ARCHITECTURE, copy)])


@full
def skipped_32_bit_msvcp(machine: Machine) -> Case:
    python = torch_venv(machine, "2.9.1")
    machine.put(catalogue.RUNTIME_X86.file("msvcp140.dll"), python.home)
    return Case(python, may_warn=(ARCHITECTURE,))
