"""What is installed machine-wide: Windows itself, Microsoft's runtime and NVIDIA's software."""

import functools
import json
import re
from collections.abc import Iterable
from pathlib import Path

from lab import cache, catalogue, files, stand_ins, tools
from lab.machine import PROGRAM_FILES, SYSTEM32, Gpu, Machine, Process, WinPath

DRIVER = "591.74"
GPU = Gpu(
    "NVIDIA GeForce RTX 4060",
    "8.9",
    memory_mib=8188,
    memory_used_mib=2047,
    processes=(
        Process(4120, r"C:\Python311\python.exe", 1024),
        Process(5236, r"C:\Program Files\Editor\editor.exe", 512),
        Process(1288, r"C:\Windows\explorer.exe"),
    ),
)

_RUNTIME_NAME = re.compile(r"(msvcp|vcruntime|vcomp|concrt|vcamp|vccorlib)140\w*\.dll")


def is_msvc_runtime(name: str) -> bool:
    return bool(_RUNTIME_NAME.fullmatch(name.lower()))


def is_part_of_windows(dll: str) -> bool:
    """Takes a name in lower case. Wine has zlib1.dll for its own use; Windows does not."""
    shipped = dll != "zlib1.dll" and (system32() / dll).exists()
    return shipped or dll.startswith(("api-ms-", "ext-ms-"))


@functools.cache
def wine_folder() -> Path:
    """Its name goes into that of each cached folder that holds Wine's files."""
    return Path(tools.run(Path(__file__).parents[2] / "scripts/wine.sh").strip())


def system32() -> Path:
    """Wine's system files with Microsoft's C runtime, less the C++ runtime, as Windows ships."""
    wine = wine_folder()

    def fill(folder: Path) -> None:
        for file in (*(wine / "system32").iterdir(), wine / "ucrtbase.dll"):
            if not is_msvc_runtime(file.name):
                files.link(file, folder / file.name)

    return cache.cached(f"{wine.name}/system32", fill)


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


def install_driver(machine: Machine, card: Gpu = GPU) -> None:
    machine.nvidia = (DRIVER, card)
    machine.put(stand_ins.nvcuda(), SYSTEM32)
    machine.put(stand_ins.nvml(DRIVER, card), SYSTEM32)


def install_toolkit(machine: Machine, version: str, root: WinPath | None = None) -> WinPath:
    """The outline of a CUDA toolkit, known to the registry."""
    root = root or PROGRAM_FILES / f"NVIDIA GPU Computing Toolkit/CUDA/v{version}"
    about = {"cuda": {"name": "CUDA SDK", "version": f"{version}.0"}}
    machine.write(root / "version.json", json.dumps(about))
    machine.host(root / "bin").mkdir()
    key = rf"HKLM\SOFTWARE\NVIDIA Corporation\GPU Computing Toolkit\CUDA\v{version}"
    machine.registry[key] = {"InstallDir": str(root)}
    return root


def install_cuda(machine: Machine, version: str, dlls: Iterable[Path]) -> WinPath:
    """A toolkit with these DLLs, and the variables that its installer sets. Returns its bin."""
    root = install_toolkit(machine, version)
    for dll in dlls:
        machine.put(dll, root / "bin")
    machine.path.insert(0, root / "bin")
    for name in ("CUDA_PATH", "CUDA_PATH_V" + version.replace(".", "_")):
        machine.variables[name] = str(root)
    return root / "bin"


def install_cuda_12(machine: Machine) -> WinPath:
    """With cuDNN 9 copied into it, as guides advise."""
    wheels = [*catalogue.CUDA_12, catalogue.CUDNN_9]
    return install_cuda(machine, "12.4", [dll for wheel in wheels for dll in wheel.dlls()])


def install_fonts(machine: Machine) -> None:
    """Without a Z: drive, Wine cannot reach the host's. DirectWrite goes by the registry."""
    listed = machine.registry.setdefault(
        r"HKLM\Software\Microsoft\Windows NT\CurrentVersion\Fonts", {}
    )
    for font in Path("/usr/share/fonts/truetype/dejavu").glob("DejaVuSans*.ttf"):
        listed[font.stem] = str(
            machine.write(SYSTEM32.parent / "Fonts" / font.name, font.read_bytes())
        )
