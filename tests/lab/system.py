"""What is installed machine-wide: Windows itself, Microsoft's runtime and NVIDIA's software."""

import json
import re
import shutil
from pathlib import Path

from lab import cache, catalogue, files, stand_ins, tools
from lab.machine import PROGRAM_FILES, SYSTEM32, Gpu, Machine, WinPath

DRIVER = "591.74"
GPU = Gpu("NVIDIA GeForce RTX 4060", "8.9", 8188)

_LIBWINE = Path("/usr/lib/x86_64-linux-gnu/wine/x86_64-windows")
_RUNTIME_NAME = re.compile(r"(msvcp|vcruntime|vcomp|concrt|vcamp|vccorlib)140\w*\.dll")


def is_msvc_runtime(name: str) -> bool:
    return bool(_RUNTIME_NAME.fullmatch(name.lower()))


def is_part_of_windows(dll: str) -> bool:
    """Takes a name in lower case. Wine has zlib1.dll for its own use; Windows does not."""
    shipped = dll != "zlib1.dll" and (system32() / dll).exists()
    return shipped or dll.startswith(("api-ms-", "ext-ms-"))


def system32() -> Path:
    """Wine's system files, less its imitation of the runtime that Windows does not ship."""
    if not _LIBWINE.is_dir():
        raise tools.LabError(f"{_LIBWINE} is absent; install libwine")

    def copy(folder: Path) -> None:
        for file in _LIBWINE.iterdir():
            if not is_msvc_runtime(file.name):
                shutil.copy(file, folder)

    return cache.cached("system32", copy, wine_release())


def wine_release() -> str:
    return cache.fingerprint([_LIBWINE / "ntdll.dll"])


def runtime_dll(version: str, name: str = "msvcp140.dll") -> Path:
    return catalogue.RUNTIME[version].file(name)


def runtime_dlls(version: str) -> list[Path]:
    # Of the wheel's two copies of the set, only one is complete.
    return sorted(runtime_dll(version, "vcruntime140.dll").parent.glob("*.dll"))


def install_windows(machine: Machine, runtime: str | None = "14.44") -> None:
    files.link_tree(system32(), machine.host(SYSTEM32))
    if runtime is None:
        return
    for dll in runtime_dlls(runtime):
        machine.put(dll, SYSTEM32)
    major, minor, build = map(int, catalogue.RUNTIME[runtime].version.split("."))
    machine.registry[r"HKLM\SOFTWARE\Wow6432Node\Microsoft\VisualStudio\14.0\VC\Runtimes\x64"] = {
        "Version": f"v{major}.{minor}.{build}.00",
        "Installed": 1,
        "Major": major,
        "Minor": minor,
        "Bld": build,
        "Rbld": 0,
    }


def install_driver(machine: Machine) -> None:
    machine.nvidia = (DRIVER, GPU)
    machine.put(stand_ins.nvcuda(), SYSTEM32)
    machine.put(stand_ins.nvml(DRIVER, GPU), SYSTEM32)


def install_toolkit(machine: Machine, version: str, root: WinPath | None = None) -> WinPath:
    """The outline of a CUDA toolkit, known to the registry."""
    root = root or PROGRAM_FILES / f"NVIDIA GPU Computing Toolkit/CUDA/v{version}"
    about = {"cuda": {"name": "CUDA SDK", "version": f"{version}.0"}}
    machine.write(root / "version.json", json.dumps(about))
    machine.host(root / "bin").mkdir()
    key = rf"HKLM\SOFTWARE\NVIDIA Corporation\GPU Computing Toolkit\CUDA\v{version}"
    machine.registry[key] = {"InstallDir": str(root)}
    return root
