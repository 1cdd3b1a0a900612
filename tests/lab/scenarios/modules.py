"""Which package an import finds, and packages that have no recipe of their own."""

from lab import catalogue, editable, packages, pythons, system
from lab.machine import PROFILE, SYSTEM32, Machine
from lab.scenario import Case, full, short, torch_venv, venv_with

SHADOWED = "package-shadowed"
MISSING = "package-missing"
SOURCE = PROFILE / "source/pytorch"


@short
def absent_module(machine: Machine) -> Case:
    return Case(venv_with(machine), [(MISSING, "cv2")], imports=("cv2",), says="No module named")


@short
def numpy_2_and_a_rust_module(machine: Machine) -> Case:
    """They need Microsoft's ucrtbase.dll and Wine's bcryptprimitives.dll."""
    python = venv_with(machine, catalogue.NUMPY_2_3, catalogue.RPDS)
    use = "import numpy, rpds; print('sum', rpds.HashTrieMap(a=numpy.ones(3) @ numpy.ones(3))['a'])"
    return Case(python, imports=("numpy", "rpds"), use=use, says="sum 3.0")


@full
def absent_requirement(machine: Machine) -> Case:
    others = [wheel for wheel in catalogue.TORCH_REQUIREMENTS["3.11"] if wheel != catalogue.SYMPY]
    python = venv_with(machine, catalogue.TORCH["2.9.1"], *others)
    return Case(python, warnings=[(MISSING, "sympy")])


@full
def opencv_healthy(machine: Machine) -> Case:
    return Case(venv_with(machine, *catalogue.OPENCV), imports=("cv2",))


@full
def opencv_without_media_foundation(machine: Machine) -> Case:
    python = venv_with(machine, *catalogue.OPENCV)
    machine.remove(SYSTEM32 / "mfplat.dll")
    return Case(python, [("dll-missing", "MFPlat.dll")], imports=("cv2",))


@full
def win32api_through_its_pth_file(machine: Machine) -> Case:
    return Case(venv_with(machine, catalogue.PYWIN32), imports=("win32api",))


@full
def win32api_without_its_bootstrap(machine: Machine) -> Case:
    """The folder is on the module path, but nothing registers the folder of its DLLs."""
    python = venv_with(machine)
    python.pip(packages.package(catalogue.PYWIN32).adding("pywin32.pth", b"win32\n"))
    errors = [("dll-not-searched", python.site / "pywin32_system32/pywintypes311.dll")]
    return Case(python, errors, imports=("win32api",))


@full
def editable_torch_by_path(machine: Machine) -> Case:
    python = venv_with(machine, *catalogue.TORCH_REQUIREMENTS["3.11"])
    editable.install(python, packages.torch("2.4.0"), SOURCE, finder=False)
    return Case(python, [("dll-missing", "libomp140.x86_64.dll")])


@full
def editable_torch_by_finder(machine: Machine) -> Case:
    python = venv_with(machine, *catalogue.TORCH_REQUIREMENTS["3.11"])
    editable.install(python, packages.torch("2.9.1"), SOURCE, finder=True)
    return Case(python)


@full
def user_site_hides_condas_torch(machine: Machine) -> Case:
    system.install_windows(machine)
    python = pythons.conda(machine)
    python.conda_torch(packages.torch("2.9.1"))
    python.pip(packages.torch("2.6.0"), user=True)
    return Case(
        python,
        warnings=[(SHADOWED, pythons.USER_BASE / "Python311/site-packages/torch")],
        use="import torch; print('imported', torch.__version__)",
        says="imported 2.6.0",
    )


@full
def script_named_torch_on_pythonpath(machine: Machine) -> Case:
    python = torch_venv(machine, "2.9.1")
    script = machine.write(PROFILE / "scripts/torch.py", "import torch\n")
    machine.variables["PYTHONPATH"] = str(script.parent)
    use = "import torch; torch.zeros(1)"
    return Case(python, [(SHADOWED, script)], use=use, says="has no attribute 'zeros'")
