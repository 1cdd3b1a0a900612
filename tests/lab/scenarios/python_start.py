"""The files that Python reads as it starts."""

from lab import stdlib
from lab.files import link, names_below
from lab.machine import PROFILE, Machine, WinPath
from lab.pythons import Python
from lab.scenario import Case, full, venv_with

BROKEN = "environment-broken"
MINE = ("mine",)


def _with_own_module(machine: Machine) -> Python:
    python = venv_with(machine)
    machine.write(python.site / "mine.py", "import re\n")
    return python


@full
def standard_library_gone(machine: Machine) -> Case:
    python = _with_own_module(machine)
    machine.remove(python.home / "Lib")
    return Case(python, [(BROKEN, python.home / "Lib")], imports=MINE, says="'encodings'")


@full
def older_library_on_pythonpath(machine: Machine) -> Case:
    python = _with_own_module(machine)
    old, library = WinPath(r"C:\Python39\Lib"), stdlib.library("3.9")
    for name in names_below(library):
        link(library / name, machine.host(old) / name)
    machine.variables["PYTHONPATH"] = str(old)
    return Case(python, [(BROKEN, old)], imports=MINE, says="SRE module mismatch")


@full
def pth_file_in_the_ansi_code_page(machine: Machine) -> Case:
    python = venv_with(machine)
    module = machine.write(PROFILE / "Bücher/src/mine.py", "")
    machine.write(python.site / "mine.pth", f"{module.parent}\r\n".encode("cp1252"))
    return Case(python, imports=MINE)


@full
def pth_file_that_the_code_page_refuses(machine: Machine) -> Case:
    python = _with_own_module(machine)
    file = machine.write(python.site / "mine.pth", "C:\\Łódź\r\n".encode())
    return Case(python, [(BROKEN, file)], imports=MINE, says="UnicodeDecodeError")


@full
def pth_file_in_utf_16_is_passed_over(machine: Machine) -> Case:
    python = _with_own_module(machine)
    machine.write(python.site / "mine.pth", "C:\\src\r\n".encode("utf-16"))
    return Case(python, imports=MINE)


@full
def venv_config_in_utf_16(machine: Machine) -> Case:
    python = _with_own_module(machine)
    file = python.prefix / "pyvenv.cfg"
    machine.write(file, machine.host(file).read_text().encode("utf-16"))
    return Case(python, [(BROKEN, file)], imports=MINE)
