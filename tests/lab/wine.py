"""Running programs on a machine folder, as drive C of a Wine prefix."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from lab import cache, files, stand_ins, system, tools
from lab.machine import (
    LOCALAPPDATA,
    PROFILE,
    SYSTEM32,
    WINDOWS,
    Expandable,
    Machine,
    RegistryValue,
    WinPath,
)

MACHINE_VARIABLES = r"HKLM\System\CurrentControlSet\Control\Session Manager\Environment"
USER_VARIABLES = r"HKCU\Environment"
TEMP = LOCALAPPDATA / "Temp"

_HIVES = {"HKLM": "system.reg", "HKCU": "user.reg"}
_NO_ADD_ONS = "mscoree,mshtml,winemenubuilder.exe="


class Prefix:
    def __init__(self, machine: Machine, folder: Path, display: str | None) -> None:
        self.machine = machine
        self.folder = folder
        self.extra_variables: dict[str, str] = {}
        self._display = display

    def add_drive(self, letter: str, target: Path) -> None:
        self._drive_link(letter).symlink_to(target)

    @contextmanager
    def drive(self, letter: str, target: Path) -> Iterator[None]:
        self.add_drive(letter, target)
        try:
            yield
        finally:
            self._drive_link(letter).unlink()

    def _drive_link(self, letter: str) -> Path:
        return self.folder / f"dosdevices/{letter.lower()}:"

    def variables(self, debug: str = "-all") -> dict[str, str]:
        """The environment in which `wine` runs a program in this prefix."""
        # Wine would swap in its imitation of a runtime DLL for Microsoft's.
        native = ",".join(dll.stem for dll in system.runtime_dlls("14.44"))
        variables = _variables(self.folder) | {
            "WINEDEBUG": debug,
            "WINEDLLOVERRIDES": f"{_NO_ADD_ONS};winedbg.exe=;{native}=n;ucrtbase=n,b",
            # Intel's OpenMP aborts on the processor topology that Wine reports.
            "KMP_AFFINITY": "disabled",
        }
        if self._display:
            variables["DISPLAY"] = self._display
        return variables | self.extra_variables

    def start(
        self, program: WinPath, *arguments: str, debug: str = "-all"
    ) -> subprocess.Popen[bytes]:
        # Python accepts only pipes as its standard streams under Wine.
        return subprocess.Popen(
            ["nice", _program("wine"), str(program), *arguments],
            env=self.variables(debug),
            cwd=self.machine.host(PROFILE),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )

    def run(
        self, program: WinPath, *arguments: str, debug: str = "-all", timeout: float = 300
    ) -> subprocess.CompletedProcess[str]:
        with self.start(program, *arguments, debug=debug) as process:
            try:
                streams = process.communicate(timeout=timeout)
            except BaseException:
                _stop(self.folder)
                process.kill()
                raise
        output, log = (stream.decode(errors="replace") for stream in streams)
        return subprocess.CompletedProcess(process.args, process.returncode, output, log)

    def texts(self, key: str) -> dict[str, tuple[str, str]]:
        """The type and unexpanded text of each string value of a registry key."""
        export = WINDOWS / "export.reg"
        if self.run(SYSTEM32 / "reg.exe", "export", key, str(export), "/y").returncode:
            raise tools.LabError(f"{key} could not be exported")
        file = self.machine.host(export)
        listing = file.read_text("utf-16").replace("\\\n  ", "")
        file.unlink()
        values = {}
        for name, text in re.findall(r'^"(.+?)"="(.*)"$', listing, re.MULTILINE):
            values[name] = ("REG_SZ", re.sub(r"\\(.)", r"\1", text))
        for name, data in re.findall(r'^"(.+?)"=hex\(2\):(.*)$', listing, re.MULTILINE):
            text = bytes.fromhex(data.replace(",", "")).decode("utf-16-le")
            values[name] = ("REG_EXPAND_SZ", text.removesuffix("\0"))
        return values


@contextmanager
def boot(machine: Machine, display: str | None = None) -> Iterator[Prefix]:
    """A running prefix with the machine's files, variables, registry and drives."""
    template = cache.cached(f"{system.wine_folder().name}/template", _make_template)
    machine.save()
    machine.host(TEMP).mkdir(exist_ok=True)
    # Wine finds its own files only under these spellings.
    for path in (SYSTEM32, WINDOWS, PROFILE.parent):
        found = machine.host(path)
        found.rename(found.with_name(found.name.lower()))
    files.link_tree(template / "drive_c/windows", machine.host(WINDOWS))

    folder = machine.folder / "wine"
    (folder / "dosdevices").mkdir(parents=True)
    (folder / "drive_c").symlink_to("../C")
    (folder / ".update-timestamp").write_text("disable\n")
    for hive in template.glob("*.reg"):
        shutil.copy(hive, folder)
    variables: dict[str, RegistryValue] = dict(machine.environment)
    for key, values in [(MACHINE_VARIABLES, variables), *machine.registry.items()]:
        _append_key(folder, key, values)
    prefix = Prefix(machine, folder, display)
    for drive in machine.drives():
        prefix.add_drive(drive.name, drive)
    # Wine stays up for this program. Otherwise each other one would start it, and then wait four
    # seconds for its services to end and let go of the pipes.
    with prefix.start(machine.put(stand_ins.awake(), WINDOWS)) as process:
        try:
            if not (process.stdout and process.stdout.readline()):
                raise tools.LabError("Wine did not start")
            yield prefix
        finally:
            _stop(folder)
            shutil.rmtree(folder)


def _make_template(folder: Path) -> None:
    supplied = system.system32()
    # Debian's Wine cannot start without it, and does not install it.
    files.link(supplied / "zlib1.dll", folder / "drive_c/windows/system32/zlib1.dll")
    try:
        subprocess.run(
            ["nice", _program("wine"), "winecfg", "-v", "win10"],
            env=_variables(folder) | {"WINEDEBUG": "-all", "WINEDLLOVERRIDES": _NO_ADD_ONS},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=600,
            check=True,
        )
    finally:
        _stop(folder)
    # Each machine brings these itself, and may have changed or removed them.
    for file in (folder / "drive_c/windows/system32").iterdir():
        if system.is_msvc_runtime(file.name) or (supplied / file.name).exists():
            file.unlink()
    shutil.rmtree(folder / "dosdevices")
    shutil.rmtree(folder / "drive_c/users")


def _append_key(folder: Path, key: str, values: Mapping[str, RegistryValue]) -> None:
    """Wine's registry is text, in which a later entry overrides an earlier one."""
    hive, _, path = key.partition("\\")
    lines = ["", f"[{_escaped(path)}]"]
    for name, value in values.items():
        left = f'"{_escaped(name)}"' if name else "@"
        if isinstance(value, Expandable):
            right = f'str(2):"{_escaped(value)}"'
        elif isinstance(value, str):
            right = f'"{_escaped(value)}"'
        elif value < 2**32:
            right = f"dword:{value:08x}"
        else:
            right = "hex(b):" + value.to_bytes(8, "little").hex(",")
        lines.append(f"{left}={right}")
    with (folder / _HIVES[hive]).open("a") as file:
        print(*lines, sep="\n", file=file)


def _escaped(text: str) -> str:
    text = text.replace("\\", "\\\\").replace('"', '\\"')
    return "".join(c if c.isascii() else f"\\x{ord(c):04x}" for c in text)


def _variables(folder: Path) -> dict[str, str]:
    """Built from nothing, since Wine passes the host's variables on to Windows programs."""
    return {
        "PATH": f"{_program('wine').parent}:{os.environ['PATH']}",
        "HOME": str(folder),
        "USER": PROFILE.name,
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(folder),
    }


def _program(name: str) -> Path:
    return system.wine_folder() / "bin" / name


def _stop(folder: Path) -> None:
    """Ends this prefix's processes and waits until its registry is saved."""
    server = _program("wineserver")
    for option in ("--kill", "--wait"):
        subprocess.run([server, option], env=_variables(folder), timeout=60, check=False)
