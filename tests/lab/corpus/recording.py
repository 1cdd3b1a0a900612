"""Asking real Python about each fault."""

import sys
from collections.abc import Iterable, Iterator

from lab import cache
from lab.corpus import environments, oracle
from lab.corpus.faults import Fault
from lab.corpus.uv import System


def answered(system: System, faults: Iterable[Fault]) -> Iterator[Fault]:
    with cache.scratch(f"corpus-record-{system}") as folder:
        environment = environments.at(system, folder)
        with oracle.start(environment) as ask:
            for fault in faults:
                fault.build(environment)
                traces = {module: ask(module) for module in fault.answers}
                fault.answers = {module: trace.error for module, trace in traces.items() if trace}
                broken = sum(map(bool, fault.answers.values()))
                print(f"{fault}: {broken} of {len(traces)} fail", file=sys.stderr, flush=True)
                yield fault
