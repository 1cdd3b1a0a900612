"""What a scan costs on large machines of real wheels, beside LIEF parsing one torch."""

import json
import os
import re
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from lab import cache, catalogue, live, pythons, scanner, showcase, system, tools
from lab.machine import PROFILE, Machine
from lab.scenario import torch_venv, venv_with

Cost = dict[str, float]

_PROGRAMS = scanner.linux_cli().parent
# Four times the work may cost this much more, which leaves room for noise.
_LINEAR = 5


def _environments(count: int, with_torch: int, machine: Machine) -> None:
    """They share one site-packages by links, which the scan reads anew for each."""
    system.install_windows(machine)
    base = pythons.python_org(machine)
    first = pythons.venv(base)
    first.pip_torch("2.9.1")
    for number in range(2, count):
        other = pythons.venv(base, PROFILE / f"projects/p{number}/.venv")
        if number <= with_torch:
            machine.remove(other.site)
            machine.host(other.site).symlink_to(
                os.path.relpath(machine.host(first.site), machine.host(other.site).parent)
            )


def _tensorflow(machine: Machine) -> None:
    venv_with(machine, *catalogue.TENSORFLOW_2_10, python="3.9")
    system.install_driver(machine)
    system.install_cuda_12(machine)


def _profile(files: int, machine: Machine) -> None:
    torch_venv(machine, "2.9.1")
    for number in range(files // 25):
        folder = machine.host(PROFILE) / f"data/{number // 400}/{number // 20 % 20}/{number % 20}"
        folder.mkdir(parents=True)
        for name in range(25):
            os.close(os.open(folder / f"{name}.jpg", os.O_CREAT))


def _files(folder: Path) -> list[str]:
    return [os.path.join(parent, name) for parent, _, names in os.walk(folder) for name in names]


def _once(folder: Path) -> Cost:
    cost: Cost = json.loads(tools.run(_PROGRAMS / "scan_costs", folder))
    return cost


def _cold(folder: Path) -> Cost:
    """Without the files' content in memory. Their folders stay there."""
    os.sync()
    for path in _files(folder):
        descriptor = os.open(path, os.O_RDONLY)
        os.posix_fadvise(descriptor, 0, 0, os.POSIX_FADV_DONTNEED)
        os.close(descriptor)
    return _once(folder)


def _summary(name: str, folder: Path, runs: list[Cost]) -> Cost:
    cold = _cold(folder)
    cost = {key: statistics.median(run[key] for run in runs) for key in cold}
    dlls = (path for path in _files(folder) if path.lower().endswith((".dll", ".pyd")))
    cost |= {"read_mb": cold["read_mb"], "dll_mb": sum(map(os.path.getsize, dlls)) / 1e6}
    print(
        f"{name}: {cost['environments']} environments, {cost['ms']:.0f} ms warm,"
        f" {cold['ms']:.0f} ms cold, first verdict in {cost['first_ms']:.0f} ms,"
        f" {cost['peak_mb']:.0f} MB, {cost['opens']} opens, {cost['listings']} listings,"
        f" {cost['read_mb']:.1f} MB read, of {cost['dll_mb']:.0f} MB of DLLs"
    )
    return cost


def _measure(machines: dict[str, Callable[[Machine], object]]) -> dict[str, Cost]:
    """The machines take turns, so that a busy spell of the computer slows them all alike."""
    folders = {name: showcase.kept(f"benchmark-{name}", fill) for name, fill in machines.items()}
    rounds = [{name: _once(folder) for name, folder in folders.items()} for _ in range(21)]
    return {
        name: _summary(name, folders[name], [each[name] for each in rounds]) for name in folders
    }


def _under_wine(name: str, fill: Callable[[Machine], object]) -> None:
    """The Windows program scans its own prefix. Wine's start of a process is timed beside it."""
    with cache.scratch("benchmark-wine") as folder:
        machine = Machine(folder)
        fill(machine)
        with live.start(machine) as running:

            def median_ms(*arguments: str) -> float:
                times = []
                for _ in range(7):
                    start = time.perf_counter()
                    running.cli(*arguments)
                    times.append(time.perf_counter() - start)
                return statistics.median(times) * 1000

            scan, start = median_ms("scan", "--quick"), median_ms("--version")
            print(f"{name} under Wine: {scan:.0f} ms, where --version takes {start:.0f} ms")


def _grows_linearly(small: Cost, large: Cost) -> bool:
    return large["first_ms"] < 1000 and all(
        large[k] < _LINEAR * small[k] for k in ("ms", "peak_mb", "opens", "listings")
    )


def main() -> None:
    one = tools.run(_PROGRAMS / "scan_benchmark", showcase.benchmark_machine())
    print(one, end="")
    (lief_ms,) = map(float, re.findall(r"parsing them: (\d+) ms", one))
    torch = partial(torch_venv, torch="2.9.1")
    costs = _measure(
        {
            "torch": torch,
            "16": partial(_environments, 16, 13),
            "tensorflow": _tensorflow,
            "50": partial(_environments, 50, 50),
            "200": partial(_environments, 200, 200),
            "125000-files": partial(_profile, 125_000),
            "500000-files": partial(_profile, 500_000),
        }
    )
    sixteen, tensorflow = costs["16"], costs["tensorflow"]
    _under_wine("torch", torch)
    _under_wine("16", partial(_environments, 16, 13))
    targets = {
        "16 environments 3 times faster than LIEF on one": sixteen["ms"] * 3 <= lief_ms,
        "TensorFlow under 100 MB": tensorflow["peak_mb"] < 100,
        "TensorFlow under 2% read": 0 < tensorflow["read_mb"] < tensorflow["dll_mb"] * 0.02,
        "200 environments grow linearly": _grows_linearly(costs["50"], costs["200"]),
        "500,000 files grow linearly": _grows_linearly(
            costs["125000-files"], costs["500000-files"]
        ),
    }
    for target, is_met in targets.items():
        print(f"{target}: {'met' if is_met else 'MISSED'}")
    sys.exit(not all(targets.values()))


if __name__ == "__main__":
    main()
