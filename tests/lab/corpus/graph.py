"""Which imports depend on which packages and files in the healthy corpus."""

from collections.abc import Callable, Iterable

from lab.corpus import healthy, releases
from lab.corpus.oracle import Trace
from lab.corpus.uv import System


class Graph:
    """It knows only the modules that load, so that a later failure is the fault's doing."""

    def __init__(self, system: System) -> None:
        self._system = system
        self.locked = releases.locked(system)
        self.owner_of_file = healthy.owners(system)
        self.traces = {m: t for m, t in healthy.traces(system).items() if not t.error}
        self.owner = {
            module: release.name
            for release in self.locked.values()
            for module in release.modules
            if module in self.traces
        }
        self.read = {module: set(trace.files) for module, trace in self.traces.items()}
        self.at_start = healthy.read_at_start(self.traces.values())
        self.touched = {
            module: {self.owner_of_file[p] for p in read - self.at_start if p in self.owner_of_file}
            for module, read in self.read.items()
        }

    def modules(self, wanted: Callable[[str, Trace], bool]) -> list[str]:
        return [m for m, trace in self.traces.items() if m in self.owner and wanted(m, trace)]

    def touching(self, package: str) -> list[str]:
        return self.modules(lambda module, _: package in self.touched[module])

    def reading(self, path: str) -> list[str]:
        """The file, or anything in the folder."""
        return self.modules(lambda _, t: any(f"{p}/".startswith(f"{path}/") for p in t.files))

    def needed_by(self, modules: Iterable[str], *packages: str) -> list[str]:
        """All that they require or touch, in which they load as they do in the whole corpus."""
        names = [*packages]
        for module in modules:
            names += [self.owner[module], *self.touched[module]]
        return [release.name for release in releases.with_requirements(self._system, names)]

    def file_count(self, packages: Iterable[str]) -> int:
        return sum(len(self.locked[name].files) for name in packages)
