"""Measures `repair` and `try` on real wheels, by real Python's verdict.

python3 -m lab.corpus.trials repair|try [--count N] [--seed N]
"""

import argparse
import json
import os
import random
import subprocess
import sys
from collections.abc import Iterable
from itertools import zip_longest
from pathlib import Path

from lab import cache, scanner, tools
from lab.corpus import faults, oracle, releases
from lab.corpus.environments import Environment
from lab.corpus.faults import Fault
from lab.corpus.uv import System
from lab.managed.bench import differences, tree

LEAST_CURED = 0.9
LEAST_BREAKING = 0.4

_UV = Path(sys.executable).with_name("uv")
_NETWORK = ("PIP_", "UV_", "SSL_", "REQUESTS_", "HTTP", "NO_PROXY")


def _prepare(environment: Environment, number: int) -> None:
    """One environment in three is pip's, and the others are uv's."""
    own = {name: value for name, value in os.environ.items() if name.upper().startswith(_NETWORK)}
    environment.variables |= own | {
        "PATH": f"{_UV.parent}:/usr/bin:/bin",
        "UV_CACHE_DIR": str(cache.root() / "corpus/trials-uv"),
        "UV_SYSTEM_CERTS": "1",
        "PIP_CACHE_DIR": str(cache.root() / "corpus/trials-pip"),
    }
    if number % 3:
        with (environment.prefix / "pyvenv.cfg").open("a") as config:
            config.write("uv = 0.13.15\n")


def _run(environment: Environment, *command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        env=environment.variables,
        capture_output=True,
        text=True,
        timeout=1800,
        check=False,
    )


def _loading(environment: Environment, modules: Iterable[str]) -> set[str]:
    with oracle.start(environment) as ask:
        return {module for module in modules if (trace := ask(module)) and not trace.error}


def _public_modules(packages: Iterable[str]) -> set[str]:
    chosen = [releases.locked(System.LINUX)[name] for name in packages]
    return {
        module for release in chosen for module in release.modules if not module.startswith("_")
    }


def _repair(environment: Environment, number: int, chosen: list[Fault]) -> tuple[bool, bool]:
    """Whether it is cured, and whether nothing was harmed or lost."""
    faults.build_together(environment, chosen)
    _prepare(environment, number)
    wanted = {module for fault in chosen for module in fault.answers}
    modules = wanted | _public_modules({name for fault in chosen for name in fault.packages})
    before = _loading(environment, modules)
    folders = (environment.prefix, environment.scripts)
    trees = [tree(folder) for folder in folders]

    result = _run(environment, scanner.linux_cli(), "repair", "--env", environment.prefix, "--yes")
    after = _loading(environment, modules)
    _run(environment, scanner.linux_cli(), "undo", "--yes")
    lost = set().union(*map(differences, trees, map(tree, folders)))
    failing, harmed = sorted(wanted - after), sorted(before - after)
    print(number, "; ".join(map(str, chosen)), f"exit {result.returncode}", flush=True)
    if failing or harmed or lost:
        print(f"  failing {failing}, harmed {harmed}, not restored {sorted(lost)[:5]}")
        print(result.stdout or result.stderr[-1500:], flush=True)
    return not failing, not harmed and not lost


def measure_repair(count: int, seed: int) -> bool:
    chooser = random.Random(seed)
    pool = [fault for fault in faults.recorded(System.LINUX) if fault.broke_an_import]
    results = []
    for number in range(count):
        by_victim = {fault.victim: fault for fault in chooser.sample(pool, chooser.randint(1, 3))}
        with cache.scratch("repair-trial") as folder:
            results.append(_repair(Environment(folder), number, list(by_victim.values())))
    cured, sound = (sum(column) for column in zip(*results, strict=True))
    print(f"Of {count}: {cured} cured; {count - sound} harmed or not restored")
    return cured >= LEAST_CURED * count and sound == count


def _try(environment: Environment, number: int, fault: Fault) -> tuple[bool, bool] | None:
    """Whether the answer is right, and whether something breaks. None if it cannot be installed."""
    environment.fill(releases.locked(System.LINUX)[name] for name in fault.packages)
    _prepare(environment, number)
    pin = f"{fault.victim}=={fault.version}"
    result = _run(
        environment, scanner.linux_cli(), "try", "--env", environment.prefix, "--json", "--", pin
    )
    answer = json.loads(result.stdout or "{}")
    told = {each["module"] for each in answer.get("stops_working", ())}
    before = _loading(environment, _public_modules(fault.packages) | told)

    python = environment.prefix / "bin/python"
    pip = (sys.executable, "-m", "pip", "--python", python, "install", "--no-compile")
    installer = (_UV, "pip", "install", "--python", python) if number % 3 else pip
    if (
        _run(environment, *installer, "--only-binary", ":all:", pin).returncode
        and not result.stdout
    ):
        return None
    stopped = before - _loading(environment, before)
    agrees = bool(answer) and stopped == told and answer["breaks"] == bool(stopped)
    print(number, pin, "agrees" if agrees else "DIFFERS", len(stopped), flush=True)
    if not agrees:
        print(f"  real {sorted(stopped)}", result.stdout or result.stderr[-1500:], flush=True)
    return agrees, bool(stopped)


def measure_try(count: int, seed: int) -> bool:
    pool = [fault for fault in faults.recorded(System.LINUX) if fault.version]
    random.Random(seed).shuffle(pool)
    # Most other releases break nothing, so two that broke an import come for each that did not.
    broke = [fault for fault in pool if fault.broke_an_import]
    kinds = (broke[::2], broke[1::2], [fault for fault in pool if not fault.broke_an_import])
    pool = [fault for turn in zip_longest(*kinds) for fault in turn if fault][::-1]
    results: list[tuple[bool, bool]] = []
    while len(results) < count:
        with cache.scratch("try-trial") as folder:
            if result := _try(Environment(folder), len(results), pool.pop()):
                results.append(result)
    agreeing, breaking = (sum(column) for column in zip(*results, strict=True))
    print(f"Of {count}: {agreeing} agree; {breaking} break something")
    return agreeing == count and breaking >= LEAST_BREAKING * count


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m lab.corpus.trials", description=__doc__)
    parser.add_argument("command", choices=("repair", "try"))
    parser.add_argument("--count", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    measure = measure_repair if options.command == "repair" else measure_try
    try:
        sys.exit(not measure(options.count, options.seed))
    except tools.LabError as error:
        sys.exit(f"lab: {error}")


if __name__ == "__main__":
    main()
