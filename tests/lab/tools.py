"""Running the host's programs."""

import shutil
import subprocess
from pathlib import Path


class LabError(Exception):
    """The lab could not do its part, which says nothing about the scanner."""


def find(*names: str, package: str) -> str:
    """The first of these programs that is installed."""
    for name in names:
        if path := shutil.which(name):
            return path
    raise LabError(f"{' or '.join(names)} is not on PATH; install {package}")


def run(*command: str | Path, timeout: float = 1800) -> str:
    """Returns a command's output, and shows it if the command fails."""
    result = subprocess.run(
        command, capture_output=True, text=True, errors="replace", timeout=timeout, check=False
    )
    if result.returncode:
        line = " ".join(map(str, command))
        raise LabError(f"{line} exited with {result.returncode}:\n{result.stdout}{result.stderr}")
    return result.stdout


def conda_create(prefix: Path, *specs: str) -> None:
    conda = find("micromamba", "conda", package=f"one of them, for {specs[0]}")
    channel = ("--override-channels", "--channel", "conda-forge")
    run(conda, "create", "--yes", "--prefix", prefix, *channel, *specs)
