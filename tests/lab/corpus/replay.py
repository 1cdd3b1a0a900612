"""Scanning the recorded environments. It imports nothing and needs no running Wine."""

import os
from collections.abc import Iterator, Sequence

from lab import cache
from lab.corpus import comparison, environments, healthy, releases
from lab.corpus.comparison import Tally
from lab.corpus.faults import Fault
from lab.corpus.uv import System


def of_healthy(name: str) -> Tally:
    return comparison.of_healthy(name, healthy.recorded(name), healthy.environment(name).scan())


def of_faults(faults: Sequence[Fault]) -> Iterator[Tally]:
    releases.fetch(release for fault in faults for release in fault.installed())
    for system in System:
        with cache.scratch(f"corpus-replay-{system}-{os.getpid()}") as folder:
            environment = environments.at(system, folder)
            for fault in faults:
                if fault.system == system:
                    fault.build(environment)
                    yield _compare(fault, environment)


def _compare(fault: Fault, environment: environments.Environment) -> Tally:
    try:
        return comparison.of_fault(fault, environment.scan())
    except AssertionError as error:
        # One crash should not hide the other results.
        return Tally(faults=1, disagreements=[(comparison.CRASH, f"{fault} | {error}")])
