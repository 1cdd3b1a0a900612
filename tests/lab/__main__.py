"""Prints the folders that it prepares on standard output, and progress on standard error."""

import argparse
import shlex
import subprocess
import sys
from pathlib import Path

from lab import cache, catalogue, desktop, showcase, system, tools, wine
from lab.corpus import commands as corpus
from lab.machine import Machine
from lab.scenarios import SCENARIOS


def _scenario(name: str, *, run: bool) -> Path:
    def build(folder: Path) -> None:
        machine = Machine(folder)
        case = SCENARIOS[name].build(machine)
        machine.save()
        print(shlex.join(case.scan_options()), file=sys.stderr)
        if run:
            real = case.run()
            print(real.output, real.outcome, real.opened, sep="\n", file=sys.stderr)

    return cache.rebuilt(f"scenarios/{name}", build)


def _beside_wine(command: list[str]) -> int:
    with cache.scratch("beside-wine") as folder, desktop.start() as screen:
        machine = Machine(folder)
        system.install_windows(machine, runtime=None)
        with wine.boot(machine, screen.display) as prefix, prefix.drive("Z", Path("/")):
            # Wine drops variables that start with QT_ unless they carry this prefix.
            variables = prefix.variables() | {"WINEQT_FORCE_STDERR_LOGGING": "1"}
            return subprocess.run(command, env=variables, check=False).returncode


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m lab", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("sample", help="a machine with broken and healthy environments")
    commands.add_parser("benchmark-machine", help="a machine with one healthy torch 2.9.1")
    wheels = commands.add_parser("wheels", help="the unpacked wheels of the differential suite")
    wheels.add_argument("--full", action="store_true", help="those of the full suite too")
    scenario = commands.add_parser("scenario", help="one machine of the differential suite")
    scenario.add_argument("name", choices=SCENARIOS, metavar="NAME")
    scenario.add_argument("--run", action="store_true", help="also run the import under Wine")
    beside = commands.add_parser("with-wine", help="run a command that can call `wine`")
    beside.add_argument("words", nargs=argparse.REMAINDER, metavar="COMMAND")
    corpus.describe(commands.add_parser("corpus", help="popular wheels, and faults in them"))
    arguments = parser.parse_args()

    try:
        match arguments.command:
            case "sample":
                print(showcase.sample())
            case "benchmark-machine":
                print(showcase.benchmark_machine())
            case "wheels":
                for wheel in catalogue.FULL if arguments.full else catalogue.SHORT:
                    print(wheel.unpacked())
            case "scenario":
                print(_scenario(arguments.name, run=arguments.run))
            case "corpus":
                sys.exit(corpus.run(arguments))
            case "with-wine":
                sys.exit(_beside_wine(arguments.words))
    except tools.LabError as error:
        sys.exit(f"lab: {error}")


main()
