"""Runs clang-tidy on the files named on standard input, less those that have passed as they are.

A pass is remembered under a hash of the tool, its settings, the compile command and every file
that the source includes. The includes are found anew each time, so a new header is noticed.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).absolute().parents[1]

Command = dict[str, Any]  # an entry of compile_commands.json


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def digest(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def read_commands(build: Path, options: list[str]) -> list[Command]:
    commands: list[Command] = json.loads((build / "compile_commands.json").read_text())
    for command in commands:
        words = shlex.split(command.pop("command"))
        # GCC's precompiled headers mean nothing to clang.
        if "-Winvalid-pch" in words and "-include" in words:
            start = words.index("-include", words.index("-Winvalid-pch"))
            del words[start : start + 2]
        command["arguments"] = words + options
    return commands


class Tidy:
    def __init__(
        self, clang: Path, passes: Path, work: Path, commands: list[Command], sources: set[Path]
    ) -> None:
        self.clang = clang
        self.passes = passes
        self.database = work / "compile_commands.json"
        self.database.write_text(json.dumps(commands))
        self.commands: dict[Path, list[Command]] = defaultdict(list)
        for command in commands:
            self.commands[Path(command["file"]).resolve()].append(command)
        self.version = output_of(clang / "clang-tidy", "--version").partition("Host CPU")[0]
        self.includes = self._find_includes(work / "scanned.json", sources)

    def _find_includes(self, database: Path, sources: set[Path]) -> dict[Path, set[Path]]:
        """Empty if any file cannot be scanned, so that clang-tidy runs and says why."""
        # clang-tidy sets both of these itself.
        resources = output_of(self.clang / "clang", "-print-resource-dir").strip()
        as_tidy = ["-D__clang_analyzer__", f"-resource-dir={resources}"]
        wanted = [
            command | {"arguments": command["arguments"] + as_tidy}
            for source in sources
            for command in self.commands[source]
        ]
        database.write_text(json.dumps(wanted))
        try:
            rules = output_of(self.clang / "clang-scan-deps", f"--compilation-database={database}")
        except subprocess.CalledProcessError:
            return {}
        includes: dict[Path, set[Path]] = defaultdict(set)
        for rule in rules.replace("\\\n", " ").splitlines():
            _, *names = re.findall(r"(?:\\ |\S)+", rule)
            files = [Path(name.replace("\\ ", " ")) for name in names]
            includes[files[0].resolve()].update(files)
        return includes

    def _mark(self, source: Path, digest_of: Callable[[Path], str]) -> Path:
        """The file that exists if the source has passed with exactly these inputs."""
        folders = {folder for file in self.includes[source] for folder in parents(file.parent)}
        settings = {file for folder in folders if (file := folder / ".clang-tidy").is_file()}
        inputs = self.includes[source] | settings | {ROOT / "scripts/tidy.py"}
        lines = [self.version, *map(json.dumps, self.commands[source])]
        lines += [f"{file} {digest_of(file)}" for file in inputs]
        # Another checkout of the same files has the same result.
        text = "\n".join(sorted(line.replace(str(ROOT), "<root>") for line in lines))
        return self.passes / hashlib.sha256(text.encode()).hexdigest()

    def marks(self, sources: set[Path]) -> dict[Path, Path]:
        digest_once = cache(digest)
        return {source: self._mark(source, digest_once) for source in sources & set(self.includes)}

    def check(self, source: Path, mark: Path | None) -> bool:
        result = subprocess.run(
            [self.clang / "clang-tidy", "--quiet", "-p", self.database.parent, source],
            capture_output=True,
            text=True,
            check=False,
        )
        if result.returncode or result.stdout:
            print(result.stdout + result.stderr, end="", flush=True)
        # A file may have been edited while clang-tidy ran.
        elif mark and mark == self._mark(source, digest):
            mark.touch()
        return result.returncode == 0


@cache
def parents(folder: Path) -> tuple[Path, ...]:
    return (folder, *folder.parents)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clang", type=Path, help="the folder of clang-tidy")
    parser.add_argument("passes", type=Path, help="the folder in which passes are remembered")
    parser.add_argument("build", type=Path, help="the folder of compile_commands.json")
    parser.add_argument("options", nargs=argparse.REMAINDER, help="further options for clang")
    arguments = parser.parse_args()
    sources = {Path(name).resolve() for name in sys.stdin.read().split("\0") if name}
    commands = read_commands(arguments.build, arguments.options)
    arguments.passes.mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as work:
        tidy = Tidy(arguments.clang, arguments.passes, Path(work), commands, sources)
        marks = tidy.marks(sources)
        due = sorted(sources - {source for source, mark in marks.items() if mark.exists()})
        print(f"{arguments.build}: tidying {len(due)} of {len(sources)} files", flush=True)
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            results = list(pool.map(tidy.check, due, map(marks.get, due)))
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
