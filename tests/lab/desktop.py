"""A private X display, for the tests of the window."""

import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from lab import tools


@dataclass(frozen=True)
class Desktop:
    display: str

    def find_window(self, title: str) -> str | None:
        command = [tools.find("xdotool", package="xdotool"), "search", "--onlyvisible", "--name"]
        result = subprocess.run(
            [*command, f"^{title}$"],
            env=os.environ | {"DISPLAY": self.display},
            capture_output=True,
            text=True,
            timeout=30,
            check=False,
        )
        return next(iter(result.stdout.split()), None)

    def photograph_when_still(self, window: str, picture: Path, timeout: float = 120) -> None:
        """Takes a window that has not changed for some seconds to have finished its scan."""
        program = tools.find("import", package="imagemagick")
        capture = (program, "-display", self.display, "-window", window)
        picture.parent.mkdir(parents=True, exist_ok=True)
        deadline = time.monotonic() + timeout
        frames: list[str] = []
        while len(frames) < 4 or len(set(frames[-4:])) > 1:
            if time.monotonic() > deadline:
                raise tools.LabError(f"The window was still changing after {timeout} seconds")
            time.sleep(1.5)
            frames.append(tools.run(*capture, "-format", "%#", "info:"))  # a hash of the pixels
        tools.run(*capture, picture)


@contextmanager
def start() -> Iterator[Desktop]:
    xvfb = tools.find("Xvfb", package="xvfb")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            number = server.stdout.readline().strip()
            if not number:
                raise tools.LabError("Xvfb did not start")
            yield Desktop(f":{number}")
        finally:
            server.terminate()
