"""Broken machines, one for each kind of fix that Wine can show."""

from dataclasses import dataclass

from lab import catalogue, packages, pythons, real_pip, stand_ins, system
from lab.machine import PROFILE, PROGRAM_FILES, Expandable, Machine, WinPath
from lab.pythons import Python
from lab.scenario import torch_venv, venv_with
from lab.scenarios.onnxruntime import USE_CUDA
from lab.wine import MACHINE_VARIABLES, USER_VARIABLES

# What means something to cmd.exe, to PowerShell or to Python, or is in no single code page.
AWKWARD = "R&D 100% %OS% a^b $HOME it's Sam\u2019s 深度学习"
GONE_CUDA = r"%ProgramFiles%\NVIDIA GPU Computing Toolkit\CUDA\v11.8\bin"

USE_TORCH = "import torch; assert (torch.ones(2, 2) @ torch.ones(2, 2)).sum() == 8"


@dataclass(frozen=True)
class Fixable:
    python: Python
    rule: str
    kind: str  # of the best fix
    place: WinPath  # the file or variable that it changes, or the folder of the one that it adds
    module: str = "torch"
    use: str = USE_TORCH


def old_runtime_beside_python(machine: Machine, folder: str = AWKWARD) -> Fixable:
    system.install_windows(machine)
    python = pythons.venv(pythons.python_org(machine, prefix=WinPath("C:/", folder, "Python")))
    python.pip_torch("2.9.1")
    old = machine.put(system.runtime_dll("14.29"), python.home)
    return Fixable(python, "msvc-runtime-outdated", "set-aside", old)


def dll_only_on_path(machine: Machine) -> Fixable:
    python = torch_venv(machine, packages.torch("2.16.0").without("torch/lib/uv.dll"))
    machine.put_on_path(catalogue.TORCH["2.16.0"].file("uv.dll"), PROGRAM_FILES / AWKWARD)
    return Fixable(python, "dll-not-searched", "register-dll-folder", python.site)


def dll_off_path_in_python_3_7(machine: Machine) -> Fixable:
    system.install_windows(machine)
    python = pythons.venv(pythons.python_org(machine, "3.7"), PROFILE / AWKWARD / ".venv")
    python.pip_torch(packages.torch("1.7.1").without("torch/lib/uv.dll"))
    machine.put(catalogue.TORCH["1.7.1"].file("uv.dll"), python.prefix / "bin")
    return Fixable(python, "dll-not-searched", "prepend-process-path", python.site)


def cuda_only_in_wheels(machine: Machine) -> Fixable:
    wheels = [catalogue.ONNXRUNTIME_GPU[12], *catalogue.ONNXRUNTIME_REQUIREMENTS]
    python = venv_with(machine, *wheels, *catalogue.CUDA_12, catalogue.CUDNN_9)
    system.install_driver(machine)
    kind = "prepend-process-path"
    return Fixable(python, "dll-not-searched", kind, python.site, "onnxruntime", USE_CUDA)


def stray_earlier_on_path(machine: Machine) -> Fixable:
    """The right copy is a stand-in, which cannot compute."""
    python = torch_venv(machine, "2.4.0")
    right = stand_ins.libomp140()
    machine.put_on_path(stand_ins.stray(right.name), PROGRAM_FILES / "Editor")
    machine.put_on_path(right, PROGRAM_FILES / AWKWARD)
    return Fixable(python, "dll-shadowed", "preload-dll", python.site, use="")


def base_python_moved(machine: Machine) -> Fixable:
    python = torch_venv(machine, "2.9.1")
    machine.remove(python.home)
    del machine.registry[r"HKCU\Software\Python\PythonCore\3.11"]
    pythons.python_org(machine, prefix=WinPath("C:/", AWKWARD, "Python"))
    return Fixable(python, "environment-broken", "repoint-venv", python.prefix / "pyvenv.cfg")


def foreign_python_home(machine: Machine) -> Fixable:
    python = torch_venv(machine, "2.9.1")
    machine.registry[USER_VARIABLES] = {"PYTHONHOME": Expandable(r"%USERPROFILE%\Python27")}
    place = WinPath(USER_VARIABLES, "PYTHONHOME")
    return Fixable(python, "environment-broken", "set-variable", place)


def torch_2_4_0(machine: Machine) -> Fixable:
    """Ready for real pip to install it."""
    python = venv_with(machine, *catalogue.TORCH_REQUIREMENTS["3.11"])
    real_pip.provide(python, catalogue.TORCH["2.4.0"], catalogue.TORCH["2.4.1"])
    return Fixable(python, "dll-missing", "run-package-manager", python.site)


def requirement_absent(machine: Machine) -> Fixable:
    absent = catalogue.TYPING_EXTENSIONS
    others = [wheel for wheel in catalogue.TORCH_REQUIREMENTS["3.11"] if wheel != absent]
    system.install_windows(machine)
    python = pythons.venv(pythons.python_org(machine), PROFILE / AWKWARD / ".venv")
    python.pip_wheels(catalogue.TORCH["2.9.1"], *others)
    real_pip.provide(python, absent)
    return Fixable(python, "package-missing", "run-package-manager", python.site)


def only_python_and_wheels(machine: Machine) -> Python:
    """No environment yet, and all that `create` needs to make one with torch."""
    system.install_windows(machine)
    base = pythons.python_org(machine)
    launchers = base.prefix / "Lib/venv/scripts/nt"
    machine.write(launchers / "pythonw.exe", stand_ins.venv_launcher().read_bytes())
    real_pip.offer(machine, catalogue.TORCH["2.9.1"], *catalogue.TORCH_REQUIREMENTS["3.11"])
    return base


def requirement_and_pip_absent(machine: Machine) -> Fixable:
    """Python 3.9's library is conda's, which unlike Debian's holds the wheel for ensurepip."""
    python = venv_with(machine, catalogue.TORCH["1.13.1"], catalogue.SETUPTOOLS, python="3.9")
    real_pip.offer(machine, catalogue.TYPING_EXTENSIONS)
    return Fixable(python, "package-missing", "run-package-manager", python.site)


def path_with_gone_cuda(machine: Machine, key: str, *, quotes: bool = True) -> tuple[WinPath, str]:
    """Stores a long PATH. Returns its place, and the text that should be left of it."""
    system.install_windows(machine)
    # Wine gives a program only the first 1,000 characters or so, and the entry must be in them.
    head = [r"%SystemRoot%\system32", "%SystemRoot%"] if key == MACHINE_VARIABLES else []
    head += [r"%LOCALAPPDATA%\Microsoft\WindowsApps", ""]
    tail = [rf"%USERPROFILE%\tools\number {number}\bin" for number in range(70)]
    tail += [r'"C:\in quotes\bin"'] if quotes else []
    tail += [r"%NOT_SET%\bin", rf"C:\{AWKWARD}", "C:\\last\\"]
    name = "PATH" if key == MACHINE_VARIABLES else "Path"
    machine.registry[key] = {name: Expandable(";".join([*head, GONE_CUDA, *tail]))}
    return WinPath(key, name), ";".join(head + tail)
