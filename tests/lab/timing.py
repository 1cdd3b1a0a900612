"""The time and peak memory of a Linux command."""

import statistics
import subprocess
import sys
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from lab import tools

# A child's peak memory starts at its parent's, so a bare Python does the starting.
_TIMER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
seconds = time.perf_counter() - start
print("\\n", os.waitstatus_to_exitcode(status), seconds, usage.ru_maxrss, file=sys.stderr)
"""


@dataclass(frozen=True)
class Cost:
    milliseconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.milliseconds:.1f} ms, {self.megabytes:.0f} MB"


def once(
    command: Sequence[str | Path],
    variables: Mapping[str, str],
    folder: Path,
    statuses: Container[int] = (0,),
) -> Cost:
    result = subprocess.run(
        [sys.executable, "-I", "-S", "-c", _TIMER, *command],
        env=variables,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    figures = result.stderr.split()[-3:]
    if result.returncode or int(figures[0]) not in statuses:
        raise tools.LabError(f"the measured command failed:\n{result.stdout}{result.stderr}")
    return Cost(float(figures[1]) * 1000, int(figures[2]) * 1024 / 1e6)


def typical(runs: Sequence[Cost]) -> Cost:
    """The median time and the highest peak."""
    return Cost(
        statistics.median(run.milliseconds for run in runs), max(run.megabytes for run in runs)
    )
