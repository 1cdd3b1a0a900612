"""Whether `explain` names a fault's culprit first, given real Python's traceback."""

import json
import os
import subprocess
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from lab import cache, scanner
from lab.corpus import comparison, environments, oracle, pastes, releases
from lab.corpus.environments import Environment
from lab.corpus.faults import Fault
from lab.corpus.uv import System


@dataclass
class Score:
    tracebacks: int = 0
    named: Counter[str] = field(default_factory=Counter)  # by form
    misses: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        forms = (f"{form} {self.named[form]}" for form in pastes.FORMS)
        return f"Of {self.tracebacks} tracebacks, the culprit comes first in: {', '.join(forms)}."


def explain(environment: Environment, pasted: bytes) -> scanner.Json:
    """It is told the machine, and not the environment."""
    scope = ["--machine", str(environment.folder)] if environment.system == System.WINDOWS else []
    result = subprocess.run(
        [scanner.linux_cli(), "explain", *scope, "--json"],
        input=pasted,
        env=environment.variables,
        capture_output=True,
        timeout=600,
        check=False,
    )
    assert result.returncode in (0, 1), result.stderr
    answer: scanner.Json = json.loads(result.stdout)
    return answer


def score(faults: Sequence[Fault]) -> Score:
    total = Score()
    for fault, environment, traceback in _tracebacks(faults):
        total.tracebacks += 1
        for form, rewrite in pastes.FORMS.items():
            answer = explain(environment, rewrite(traceback))
            first = [each["findings"][:1] for each in answer["environments"][:1]]
            if first and first[0] and comparison.is_to_blame(first[0][0], fault):
                total.named[form] += 1
            else:
                last = traceback.splitlines()[-1]
                total.misses.append(
                    f"{fault} | {form} | {last} | {answer['explanation']['summary']}"
                )
    return total


def _tracebacks(faults: Sequence[Fault]) -> Iterator[tuple[Fault, Environment, str]]:
    """Of each fault's first import that raises. A crash leaves none."""
    breaking = [fault for fault in faults if fault.broke_an_import]
    releases.fetch(release for fault in breaking for release in fault.installed())
    for system in System:
        if not any(fault.system == system for fault in breaking):
            continue
        with cache.scratch(f"corpus-explain-{system}-{os.getpid()}") as folder:
            environment = environments.at(system, folder)
            with oracle.running(environment) as run:
                for fault in (each for each in breaking if each.system == system):
                    fault.build(environment)
                    module = next(name for name, error in fault.answers.items() if error)
                    printed = run("-P", "-c", f"import {module}").stderr.replace("\r", "")
                    if "Traceback (" in printed:
                        yield fault, environment, printed
