"""Downloading and unpacking Windows wheels."""

import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path

from lab import cache, tools


@dataclass(frozen=True)
class Wheel:
    name: str
    version: str
    python: str = "3.11"
    platform: str = "win_amd64"

    def __str__(self) -> str:
        return f"{self.name}-{self.version}-py{self.python}-{self.platform}"

    def unpacked(self) -> Path:
        return cache.cached(f"wheels/{self}", self._fetch)

    def file(self, name: str) -> Path:
        """The file of this name that lies nearest the wheel's root."""
        found = [path for path in self.unpacked().rglob(name) if path.is_file()]
        if not found:
            raise tools.LabError(f"{self} has no {name}")
        return min(found, key=lambda path: (len(path.parts), path))

    def _fetch(self, folder: Path) -> None:
        tools.run(
            *(sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"),
            *("--platform", self.platform, "--python-version", self.python, "--dest", folder),
            f"{self.name}=={self.version}",
        )
        (download,) = folder.glob("*.whl")
        with zipfile.ZipFile(download) as archive:
            # Static libraries are up to 2 GB of a torch wheel, and only a linker reads them.
            archive.extractall(folder, [n for n in archive.namelist() if not n.endswith(".lib")])
        download.unlink()
