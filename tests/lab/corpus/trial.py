"""Any list of requirements, installed on Linux, scanned, and really imported."""

from pathlib import Path

from lab import cache
from lab.corpus import comparison, healthy, modules, releases, uv
from lab.corpus.comparison import Tally
from lab.corpus.environments import Environment
from lab.corpus.uv import System


def build(requirements: Path) -> Environment:
    """It is kept for inspection."""
    wanted = releases.named(System.LINUX, uv.resolve(System.LINUX, requirements)).values()
    folder = cache.rebuilt(
        f"corpus/trials/{requirements.stem}", lambda folder: Environment(folder).fill(wanted)
    )
    return Environment(folder)


def compare(name: str, environment: Environment) -> Tally:
    """Of every top-level module, and of whatever else the scan lists."""
    scanned = environment.scan()
    listed = (entry["module"] for entry in scanned["imports"])
    traces = healthy.import_each(
        environment, sorted({*modules.importable(environment.site), *listed})
    )
    return comparison.of_healthy(name, {m: trace.error for m, trace in traces.items()}, scanned)
