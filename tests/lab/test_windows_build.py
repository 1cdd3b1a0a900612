"""The cross-built programs, scanning the Wine prefix that they run in."""

import os
import time
from pathlib import Path

import pytest

from lab import binaries, cache, desktop, pythons, scanner, stand_ins, system, wine
from lab.machine import PROFILE, PROGRAM_FILES, SYSTEM32, Gpu, Machine, WinPath
from lab.real_python import Outcome
from lab.system import DRIVER, GPU

pytestmark = pytest.mark.windows

INSTALLED = PROGRAM_FILES / "EnvScope"
CLI = INSTALLED / "envscope-cli.exe"
# Too deep for the walk, so only the registry leads here.
REGISTERED = WinPath(r"C:\opt\vendor\suite\2025\runtime\x64\third party\解释器\py\3.11")
# Likewise, and only PATH leads here.
ON_PATH = WinPath(r"C:\opt\vendor\suite\2025\runtime\x64\third party\tools\py\portable")
BASE = WinPath(r"C:\Python311")
TOOLKIT = WinPath(r"C:\opt\cuda")
HEALTHY = PROFILE / "projects/healthy/.venv"
DISPLAY_CLASS = (
    r"HKLM\System\CurrentControlSet\Control\Class\{4d36e968-e325-11ce-bfc1-08002be10318}"
)
# Wine passes on the host's memory and processor.
MEMORY_MIB = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") >> 20
AVX = "avx" in Path("/proc/cpuinfo").read_text().split()


def install_workstation(machine):
    machine.memory_mib, machine.avx = MEMORY_MIB, AVX
    system.install_windows(machine)
    system.install_driver(machine)
    system.install_toolkit(machine, "12.4", TOOLKIT)
    pythons.venv(pythons.python_org(machine, prefix=REGISTERED), HEALTHY).pip_torch("2.9.1")
    pythons.venv(pythons.python_org(machine, prefix=BASE)).pip_torch("2.9.1")
    machine.put(system.runtime_dll("14.29"), BASE)
    machine.path.append(pythons.embedded(machine, ON_PATH).prefix)


def add_display_key(prefix):
    """Wine clears the display class as it starts, so the machine cannot bring this key itself."""
    values = {
        "DriverDesc": ("REG_SZ", "NVIDIA GeForce GTX 1660"),
        "DriverVersion": ("REG_SZ", "32.0.15.6094"),
        "ProviderName": ("REG_SZ", "NVIDIA"),
        "HardwareInformation.qwMemorySize": ("REG_BINARY", (6 << 30).to_bytes(8, "little").hex()),
    }
    for name, (kind, data) in values.items():
        words = ("add", rf"{DISPLAY_CLASS}\0003", "/v", name, "/t", kind, "/d", data, "/f")
        assert prefix.run(SYSTEM32 / "reg.exe", *words).returncode == 0


def install_program(machine, name):
    machine.write(INSTALLED / name, scanner.windows_program(name).read_bytes())


def scan(prefix, *options, timeout=120):
    return scanner.parse(prefix.run(CLI, "scan", "--json", *options, timeout=timeout))


def scan_live(machine, timeout=120):
    install_program(machine, CLI.name)
    with wine.boot(machine) as prefix:
        return scan(prefix, timeout=timeout)


def was_loaded(machine, nvml):
    return machine.host(nvml.with_name("nvml.dll.loaded")).exists()


def comparable(gpu):
    """The order of the processes is free, and a name may be a file's or its whole path."""
    processes = [{**item, "name": WinPath(item["name"]).name} for item in gpu["processes"]]
    return {**gpu, "processes": sorted(processes, key=lambda item: item["pid"])}


def by_path(report):
    environments = {WinPath(item["path"]): item for item in report["environments"]}
    assert len(environments) == len(report["environments"]), "an environment appears twice"
    return environments


def essence(report):
    """What must not depend on how the machine was reached."""

    def findings(part):
        return sorted(
            (f["rule"], f["severity"], WinPath(f["culprit"]), [fix["id"] for fix in f["fixes"]])
            for f in part["findings"]
        )

    def environment(item):
        imports = {
            entry["module"]: (entry["version"], scanner.prediction(item, entry["module"]))
            for entry in item["imports"]
        }
        return item["kind"], item["python"], imports, findings(item)

    return {path: environment(item) for path, item in by_path(report).items()}, findings(report)


@pytest.fixture(scope="module")
def scans():
    with cache.scratch("workstation") as folder:
        machine = Machine(folder)
        install_workstation(machine)
        install_program(machine, CLI.name)
        with wine.boot(machine) as prefix:
            live = scan(prefix)
            prefix.add_drive("M", folder)
            windows = scan(prefix, "--machine", "M:\\")
        return {"live": live, "windows": windows, "linux": scanner.scan(machine)}


def test_live_scan_finds_each_environment(scans):
    assert set(by_path(scans["live"])) == {REGISTERED, ON_PATH, BASE, HEALTHY, pythons.VENV}


def test_live_scan_names_the_old_runtime(scans):
    broken = by_path(scans["live"])[pythons.VENV]
    c10 = pythons.VENV / "Lib/site-packages/torch/lib/c10.dll"
    assert scanner.prediction(broken, "torch") == Outcome("fails", 1114, c10)
    assert scanner.findings(broken, "error") == {("msvc-runtime-outdated", BASE / "msvcp140.dll")}


def test_live_scan_clears_the_healthy_environment(scans):
    healthy = by_path(scans["live"])[HEALTHY]
    assert scanner.prediction(healthy, "torch") == Outcome("loads")
    assert not scanner.findings(healthy, "error")


@pytest.mark.parametrize("program", ["linux", "windows"])
def test_live_scan_equals_a_scan_of_the_folder(scans, program):
    assert essence(scans["live"]) == essence(scans[program])


def test_live_inventory(scans):
    inventory = scans["live"]["inventory"]
    nvidia = inventory["nvidia"]
    assert WinPath(nvidia["path"]) == SYSTEM32 / "nvcuda.dll"
    assert (nvidia["driver"], nvidia["source"]) == (DRIVER, "nvml")
    (toolkit,) = inventory["cuda_toolkits"]
    assert WinPath(toolkit["path"]) == TOOLKIT
    assert toolkit["version"].startswith("12.4")
    (redistributable,) = inventory["msvc_redistributables"]
    assert redistributable["architecture"] == "x64"
    assert redistributable["version"].startswith("14.44.35112")
    runtimes = {WinPath(item["path"]): item["version"] for item in inventory["msvc_runtimes"]}
    assert runtimes[SYSTEM32 / "msvcp140.dll"].startswith("14.44.")
    assert scans["live"]["notices"] == []


@pytest.mark.parametrize("program", ["live", "linux", "windows"])
def test_card_and_its_processes(scans, program):
    (gpu,) = scans[program]["inventory"]["nvidia"]["gpus"]
    assert comparable(gpu) == comparable(GPU.as_json())


@pytest.mark.parametrize("program", ["live", "linux", "windows"])
def test_memory_and_processor(scans, program):
    facts = scans[program]["machine"]
    assert facts["memory_mib"] == pytest.approx(MEMORY_MIB, abs=1)
    assert facts["avx"] is AVX


def test_processes_from_an_old_nvml(machine):
    system.install_windows(machine)
    machine.put(stand_ins.nvml(DRIVER, GPU, old=True), SYSTEM32)

    (gpu,) = scan_live(machine)["inventory"]["nvidia"]["gpus"]

    assert comparable(gpu) == comparable(GPU.as_json())


@pytest.mark.parametrize("driver_installed", [True, False])
def test_nvml_is_loaded_only_from_system32(machine, driver_installed):
    system.install_windows(machine)
    if driver_installed:
        system.install_driver(machine)
    other = stand_ins.nvml("400.00", Gpu("Not the driver's", "5.0", 1024))
    copies = [
        machine.put(other, INSTALLED),
        machine.put(other, PROFILE),  # the current folder
        machine.put_on_path(other, PROGRAM_FILES / "Overclocker"),
    ]

    nvidia = scan_live(machine)["inventory"]["nvidia"]

    assert [copy for copy in copies if was_loaded(machine, copy)] == []
    assert was_loaded(machine, SYSTEM32 / "nvml.dll") == driver_installed
    assert (nvidia and nvidia["driver"]) == (DRIVER if driver_installed else None)


def test_registry_answers_when_nvml_hangs(machine):
    system.install_windows(machine)
    hanging = machine.put(stand_ins.nvml(DRIVER, GPU, hang=True), SYSTEM32)
    install_program(machine, CLI.name)

    with wine.boot(machine) as prefix:
        add_display_key(prefix)
        # The limit is 2 seconds; the rest is room for a busy host.
        nvidia = scan(prefix, timeout=60)["inventory"]["nvidia"]

    assert was_loaded(machine, hanging)
    assert (nvidia["source"], nvidia["driver"]) == ("registry", "560.94")
    gpus = [(gpu["name"], gpu["memory_mib"]) for gpu in nvidia["gpus"]]
    assert gpus == [("NVIDIA GeForce GTX 1660", 6144)]


@pytest.mark.parametrize("name", ["envscope.exe", "envscope-cli.exe"])
def test_programs_import_only_windows_dlls(name):
    imported = binaries.imported_dlls(scanner.windows_program(name))
    assert "kernel32.dll" in imported
    assert [dll for dll in imported if not system.is_part_of_windows(dll)] == []


def test_window_has_a_manifest_and_no_console():
    program = scanner.windows_program("envscope.exe").read_bytes()
    header = int.from_bytes(program[0x3C:0x40], "little")
    assert program[header + 92] == 2, "the subsystem is not the graphical one"
    for setting in (
        b'level="asInvoker"',
        b">PerMonitorV2<",
        b"longPathAware",
        b">UTF-8</activeCodePage",
    ):
        assert setting in program


def test_window_opens(machine):
    install_workstation(machine)
    install_program(machine, "envscope.exe")
    system.install_fonts(machine)
    with desktop.start() as screen, wine.boot(machine, screen.display) as prefix:
        process = prefix.start(INSTALLED / "envscope.exe")
        deadline = time.monotonic() + 120
        while not (window := screen.find_window("EnvScope")):
            assert process.poll() is None, f"envscope.exe exited with {process.returncode}"
            assert time.monotonic() < deadline, "no window appeared"
            time.sleep(0.5)
        if pictures := os.environ.get("ENVSCOPE_SCREENSHOTS"):
            screen.photograph_when_still(window, Path(pictures) / "windows.png")
        assert process.poll() is None, f"envscope.exe exited with {process.returncode}"
    process.communicate(timeout=30)
