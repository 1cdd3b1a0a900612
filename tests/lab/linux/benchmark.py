"""Times a scan of a CUDA torch environment against the import that it predicts."""

import json
import subprocess
import sys
from pathlib import Path

from lab import cache, scanner, timing, tools
from lab.linux.environment import Environment
from lab.linux.scenarios import torch

LEAST_SPEEDUP = 20
MEMORY_LIMIT_MB = 100


def _measure(environment: Environment, runs: int, *command: str | Path) -> timing.Cost:
    """A first run writes bytecode and warms the files."""
    costs = [timing.once(command, environment.variables, environment.home) for _ in range(runs + 1)]
    return timing.typical(costs[1:])


def _compare(environment: Environment) -> bool:
    torch.install(environment)
    scope = ("--env", environment.prefix, "--import", "torch")
    command = (scanner.linux_cli(), "scan", "--quick", *scope)
    output = subprocess.run(
        [*command, "--json"], env=environment.variables, stdout=subprocess.PIPE, check=False
    ).stdout
    (scanned,) = json.loads(output)["environments"]
    if [entry["verdict"] for entry in scanned["imports"]] != ["loads"]:
        raise tools.LabError("the scan does not find that torch loads")

    real = _measure(environment, 5, environment.python, "-c", "import torch")
    scan = _measure(environment, 21, *command)
    speedup = real.milliseconds / scan.milliseconds
    print(f"import torch:      {real}")
    print(f"envscope-cli scan: {scan} (limit {MEMORY_LIMIT_MB} MB)")
    print(f"{speedup:.1f} times faster (at least {LEAST_SPEEDUP})")
    return speedup >= LEAST_SPEEDUP and scan.megabytes < MEMORY_LIMIT_MB


def main() -> None:
    try:
        with cache.scratch("linux-benchmark") as folder:
            sys.exit(0 if _compare(Environment(folder)) else 1)
    except tools.LabError as error:
        sys.exit(f"lab: {error}")


if __name__ == "__main__":
    main()
