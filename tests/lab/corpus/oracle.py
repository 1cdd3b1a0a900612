"""What real Python does with a module, as the first import of a process."""

import ast
import re
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from lab import cache, loader_log, pythons, system, wine
from lab.corpus.environments import Environment, WindowsEnvironment

_PROBE = Path(__file__).with_name("probe.py")
_LONGEST_ERROR = 240
_Result = subprocess.CompletedProcess[str]


@dataclass(frozen=True)
class Trace:
    error: str  # the exception's type and last line; empty if the import loads
    files: list[str] = field(default_factory=list)  # modules and metadata, in site-packages
    sought: list[str] = field(default_factory=list)  # top-level names
    absent: list[str] = field(default_factory=list)  # those of them that did not load


# It gives None where Wine cannot say what Windows would do.
Oracle = Callable[[str], Trace | None]


@contextmanager
def start(environment: Environment) -> Iterator[Oracle]:
    """The environment may be filled anew between two questions."""
    if not isinstance(environment, WindowsEnvironment):
        yield lambda module: _on_linux(environment, module)
        return
    with wine.boot(environment.base.machine) as prefix, prefix.drive("P", _bytecode(environment)):
        yield lambda module: _under_wine(prefix, module)


@contextmanager
def running(environment: Environment) -> Iterator[Callable[..., _Result]]:
    """Gives a function that runs its Python with some arguments."""
    if not isinstance(environment, WindowsEnvironment):
        yield lambda *arguments: _run_on_linux(environment, *arguments)
        return
    with wine.boot(environment.base.machine) as prefix, prefix.drive("P", _bytecode(environment)):
        yield lambda *arguments: _run_under_wine(prefix, "-all", *arguments)


def linux_variables(environment: Environment) -> dict[str, str]:
    """With these, Python and its packages write nothing where the scan would see it."""
    shared = _bytecode(environment)
    # Python files bytecode by its source's whole path, so each prefix leads to one folder.
    link = shared / environment.prefix.relative_to("/")
    for folder in (shared / "prefix", shared / "home", link.parent):
        folder.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):
        link.symlink_to(shared / "prefix")
    own = {"HOME": str(shared / "home"), "PYTHONPYCACHEPREFIX": str(shared)}
    return environment.variables | own


def _bytecode(environment: Environment) -> Path:
    shared = cache.root() / "corpus/bytecode" / f"{environment.system}-{environment.prefix.name}"
    shared.mkdir(parents=True, exist_ok=True)
    return shared


def _run_on_linux(environment: Environment, *arguments: str) -> _Result:
    variables = linux_variables(environment)
    return subprocess.run(
        [environment.prefix / "bin/python", *arguments],
        env=variables,
        cwd=variables["HOME"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        timeout=600,
        check=False,
    )


def _on_linux(environment: Environment, module: str) -> Trace:
    result = _run_on_linux(environment, "-P", "-c", _PROBE.read_text(), module)
    return _trace(result, {str(environment.folder): "~", sys.base_prefix: "<python>"})


def _run_under_wine(prefix: wine.Prefix, debug: str, *arguments: str) -> _Result:
    path = prefix.machine.variables.get("PYTHONPATH")
    prefix.extra_variables = {"PYTHONPYCACHEPREFIX": "P:\\"}
    prefix.extra_variables |= {"PYTHONPATH": path} if path else {}
    return prefix.run(pythons.VENV / "Scripts/python.exe", *arguments, debug=debug, timeout=900)


def _under_wine(prefix: wine.Prefix, module: str) -> Trace | None:
    def run(debug: str, *refused: str) -> _Result:
        return _run_under_wine(prefix, debug, "-P", "-c", _PROBE.read_text(), module, *refused)

    result = run("-all,warn+module")
    if not _overlooked(result.stderr, "No implementation"):
        return _trace(result, {})
    # Wine loads a DLL that lacks an import. Windows does not, and the package might catch that.
    # So the run is repeated, with ctypes refusing what Windows would.
    refused: list[str] = []
    while True:
        result = run(loader_log.CHANNELS, *refused)
        failure = _overlooked(result.stderr, "No implementation", "load_dll looking for")
        if not failure:
            return _trace(result, {})
        if failure.dll.lower() in refused:
            return None
        refused.append(failure.dll.lower())


def _overlooked(log: str, *kinds: str) -> loader_log.Failure | None:
    lines = (line for line in log.splitlines() if any(kind in line for kind in kinds))
    return loader_log.on_windows(None, "\n".join(lines), system.is_part_of_windows)


def _trace(result: _Result, hidden: dict[str, str]) -> Trace:
    reports = re.findall(r"^PROBE (.*)", result.stdout, re.MULTILINE)
    if not reports:
        status = result.returncode
        return Trace(f"died: {signal.Signals(-status).name if status < 0 else status}")
    error, read, sought, absent = ast.literal_eval(reports[-1].strip())
    for path, name in hidden.items():
        error = error.replace(path, name)
    inside = {path.replace("\\", "/").partition("/site-packages/")[2] for path in read}
    return Trace(error[:_LONGEST_ERROR], sorted(inside - {""}), sought, absent)
