"""Real conda-forge environments: Windows' under Wine, and builds for CUDA on Linux."""

import subprocess
from itertools import product

import pytest

from lab import catalogue, conda_forge, pythons, scanner, system, wine
from lab.corpus import comparison, modules
from lab.linux.comparison import cli
from lab.linux.environment import Environment
from lab.machine import WinPath
from lab.packages import Member

pytestmark = pytest.mark.full

# conda-forge changed how its Python loads DLLs in 3.8.13 and in 3.9.9.
PATCHED = ["3.8.12", "3.8.20", "3.9.7", "3.9.23"]
SPECS = {
    "3.9.7": ("numpy=1.21.6", "scipy=1.7.3", "psutil"),
    "3.11.16": ("numpy=2.4.2", "pandas=3.0.1", "pillow=12.1.1", "cffi", "pywin32"),
    "3.14.4": ("conda=26.1.1", "cryptography", "sqlalchemy", "pyzmq", "pyyaml"),
}


def start(machine, version):
    system.install_windows(machine)
    return conda_forge.on_windows(machine, version, *SPECS[version])


def compare(python, names):
    """Gives the disagreements, the modules that really fail, and the scan's errors."""
    scanned = scanner.scan(python.machine, "--env", str(python.prefix))["environments"][0]
    with wine.boot(python.machine) as prefix:
        runs = {name: prefix.run(python.executable, "-B", "-c", f"import {name}") for name in names}
    answers = {name: run.stderr[-300:] if run.returncode else "" for name, run in runs.items()}
    tally = comparison.of_healthy(python.version, answers, scanned)
    wrong = tally.lines(comparison.FALSE_LOADS, comparison.FALSE_FAILS, comparison.UNLISTED)
    return wrong, {name for name in answers if answers[name]}, scanner.findings(scanned, "error")


@pytest.mark.parametrize("is_activated", [False, True])
@pytest.mark.parametrize("version", SPECS)
def test_every_import_on_windows(machine, version, is_activated):
    python = start(machine, version)
    if is_activated:
        pythons.activate(python)
    wrong, _, errors = compare(python, modules.importable(machine.host(python.site)))
    assert wrong == []
    assert errors == set()


@pytest.mark.parametrize("version", ["3.9.7", "3.9.23"])
def test_wheels_that_bring_dlls_into_condas_python(machine, version):
    system.install_windows(machine)
    python = conda_forge.on_windows(machine, version)
    pythons.activate(python)
    python.pip_wheels(*catalogue.WITH_OWN_DLLS)
    wrong, failing, errors = compare(python, ["numpy", "shapely", "zmq", "h5py"])
    assert (wrong, failing, errors) == ([], set(), set())


@pytest.mark.parametrize("place", ["Library/bin", "on PATH", "elsewhere"])
@pytest.mark.parametrize("has_switch", [False, True])
@pytest.mark.parametrize("version", PATCHED)
def test_where_each_patch_of_python_looks(machine, version, has_switch, place):
    system.install_windows(machine)
    python = conda_forge.on_windows(machine, version)
    folder = WinPath("C:/tools")
    machine.put(machine.host(python.library_bin / "sqlite3.dll"), folder)
    if place != "Library/bin":
        machine.remove(python.library_bin / "sqlite3.dll")
    if place == "on PATH":
        machine.path.append(folder)
    if has_switch:
        machine.variables["CONDA_DLL_SEARCH_MODIFICATION_ENABLE"] = "1"
    preparations = {
        "plain": "",
        "registered": f"os.add_dll_directory({str(folder)!r})",
        "prepended": f"os.environ['PATH'] = {f'{folder};'!r} + os.environ['PATH']",
    }
    loads = {"extension": "import _sqlite3", "ctypes": "import ctypes\nctypes.CDLL('sqlite3.dll')"}
    code = {
        f"{way}_{kind}": f"import os\n{first}\n{then}\n".encode()
        for (way, first), (kind, then) in product(preparations.items(), loads.items())
    }
    # With the switch, this one's ctypes passes flags whose meaning Windows leaves undefined.
    names = [name for name in code if not (version == "3.9.7" and has_switch and "ctypes" in name)]
    for name in names:
        member = {f"Lib/site-packages/{name}.py": Member.of(code[name])}
        python.conda(f"conda-forge::{name}=1.0=0", member)
    wrong, _, _ = compare(python, names)
    assert wrong == []


@pytest.mark.parametrize(
    ("version", "dll", "broken", "whole"),
    [
        ("3.9.7", "libcblas.dll", "numpy", "psutil"),
        ("3.11.16", "libcblas.dll", "pandas", "cffi"),
        ("3.11.16", "tiff.dll", "PIL.Image", "cffi"),
        ("3.14.4", "yaml-cpp.dll", "libmambapy", "sqlalchemy"),
        ("3.14.4", "libsodium.dll", "zmq", "yaml"),
    ],
)
def test_a_dll_is_gone_from_library_bin(machine, version, dll, broken, whole):
    python = start(machine, version)
    machine.remove(python.library_bin / dll)
    wrong, failing, errors = compare(python, [broken, whole])
    assert (wrong, failing) == ([], {broken})
    assert [culprit.name for _, culprit in errors] == [dll]


@pytest.mark.parametrize(
    ("module", "specs", "problems"),
    [
        ("torch", ["pytorch=2.10.0=cuda129*"], []),
        ("torchvision", ["pytorch=2.13.0=cpu*", "torchvision"], ["cpu-only-build"]),
        ("jax", ["jax=0.10.2", "jaxlib=0.10.2=cuda129*"], []),
        ("llama_cpp", ["llama-cpp-python=0.3.16", "llama.cpp=*=cpu*"], ["cpu-only-build"]),
    ],
)
def test_a_framework_on_linux_beside_a_card(tmp_path, module, specs, problems):
    prefix = conda_forge.on_linux(module, *specs)
    user = Environment(tmp_path)
    user.install_driver()
    (scanned,) = scanner.parse(cli(user, "scan", "--json", "--env", prefix))["environments"]

    def error_of(name):
        command = [prefix / "bin/python", "-B", "-c", f"import {name}"]
        run = subprocess.run(command, env=user.variables, capture_output=True, check=False)
        return run.stderr.decode()[-300:] if run.returncode else ""

    site = next(prefix.glob("lib/python3.*/site-packages"))
    answers = {name: error_of(name) for name in modules.importable(site)}
    assert answers[module] == ""
    tally = comparison.of_healthy(module, answers, scanned)
    assert tally.lines(comparison.FALSE_LOADS, comparison.FALSE_FAILS, comparison.UNLISTED) == []
    assert [each["rule"] for each in scanned["findings"] if each["severity"] != "note"] == problems
