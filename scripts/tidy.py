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
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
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


def key_of(lines: Iterable[str]) -> str:
    """The same in any checkout."""
    text = "\n".join(
        sorted(re.sub(re.escape(str(ROOT)) + r"(?![\w.-])", "<root>", line) for line in lines)
    )
    return hashlib.sha256(text.encode()).hexdigest()


@cache
def settings_for(folder: Path) -> frozenset[Path]:
    files = (parent / ".clang-tidy" for parent in (folder, *folder.parents))
    return frozenset(file for file in files if file.is_file())


def take_value(words: list[str], option: str) -> str:
    """Removes an option with its value, which it returns."""
    index = words.index(option)
    del words[index]
    return words.pop(index)


class Tidy:
    def __init__(self, clang: Path, passes: Path, work: Path) -> None:
        self.clang = clang
        self.passes = passes
        self.work = work
        self.version = output_of(clang / "clang-tidy", "--version").partition("Host CPU")[0]
        self.commands: dict[Path, list[Command]] = defaultdict(list)
        self.includes: dict[Path, set[Path]] = defaultdict(set)
        self.prefix_commands: dict[Path, list[str]] = {}

    def read_commands(self, build: Path, options: list[str]) -> None:
        # clang-tidy defines the macro itself, and the other tools must see the same code.
        compiler = [str(self.clang / "clang++"), "--no-default-config", "-D__clang_analyzer__"]
        entries: list[Command] = json.loads((build / "compile_commands.json").read_text())
        commands = [entry for entry in entries if entry["file"].endswith(".cpp")]
        for command in commands:
            words = compiler + shlex.split(command.pop("command"))[1:] + options
            take_value(words, "-o")
            source = take_value(words, "-c")
            if "-Winvalid-pch" in words:
                words += ["-include", str(self._prefix(Path(take_value(words, "-include")), words))]
            command["arguments"] = [*words, "-c", source]
            self.commands[Path(source).resolve()].append(command)
        (self.work / "compile_commands.json").write_text(json.dumps(commands))

    def _prefix(self, precompiled: Path, words: list[str]) -> Path:
        """GCC's precompiled header, less the project's own headers, whose macros need checking."""
        names = re.findall(r"^#include <(.+)>", precompiled.read_text(), re.MULTILINE)
        text = "".join(f"#include <{name}>\n" for name in names if not (ROOT / name).is_file())
        command = [word for word in words if not word.startswith("-I")]
        prefix = self.work / f"{key_of([text, shlex.join(command)])}.h"
        prefix.write_text(text)
        self.prefix_commands[prefix] = command
        return prefix

    def find_includes(self, sources: set[Path]) -> None:
        """Finds none if any file cannot be scanned, so that clang-tidy runs and says why."""
        database = self.work / "scanned.json"
        database.write_text(json.dumps([item for file in sources for item in self.commands[file]]))
        try:
            rules = output_of(self.clang / "clang-scan-deps", f"--compilation-database={database}")
        except subprocess.CalledProcessError:
            return
        for rule in rules.replace("\\\n", " ").splitlines():
            _, *names = re.findall(r"(?:\\ |\S)+", rule)
            files = [Path(name.replace("\\ ", " ")) for name in names]
            self.includes[files[0].resolve()].update(files)

    def mark(self, source: Path, digest_of: Callable[[Path], str]) -> Path | None:
        """The file that exists if the source has passed with exactly these inputs."""
        if source not in self.includes:
            return None
        files = self.includes[source]
        inputs = files.union([ROOT / "scripts/tidy.py"], *(settings_for(f.parent) for f in files))
        lines = [self.version, *map(json.dumps, self.commands[source])]
        return self.passes / key_of(lines + [f"{file} {digest_of(file)}" for file in inputs])

    def shared_prefixes(self, sources: list[Path]) -> list[Path]:
        uses = Counter(file for source in sources for file in self.includes.get(source, ()))
        return [prefix for prefix in self.prefix_commands if uses[prefix] > 1]

    def precompile(self, prefix: Path) -> None:
        """clang finds the result beside the header. It halves the time that a file takes."""
        options = ("-fpch-instantiate-templates", "-xc++-header", prefix, "-o", f"{prefix}.pch")
        output_of(*self.prefix_commands[prefix], *options)

    def check(self, source: Path, mark: Path | None) -> bool:
        result = subprocess.run(
            [self.clang / "clang-tidy", "--quiet", "-p", self.work, source],
            capture_output=True,
            text=True,
            check=False,
        )
        if result.returncode or result.stdout:
            print(result.stdout + result.stderr, end="", flush=True)
        elif mark and mark == self.mark(source, digest):  # Nothing was edited meanwhile.
            mark.touch()
        return result.returncode == 0

    def run(self, sources: set[Path]) -> bool:
        self.find_includes(sources)
        digest_once = cache(digest)
        marks = {source: self.mark(source, digest_once) for source in sorted(sources)}
        due = [source for source, mark in marks.items() if not (mark and mark.exists())]
        print(f"Tidying {len(due)} of {len(sources)} files", flush=True)
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            list(pool.map(self.precompile, self.shared_prefixes(due)))
            results = list(pool.map(self.check, due, map(marks.get, due)))
        return all(results)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clang", type=Path, help="the folder of clang-tidy")
    parser.add_argument("passes", type=Path, help="the folder in which passes are remembered")
    parser.add_argument("build", type=Path, help="the folder of compile_commands.json")
    parser.add_argument("options", nargs=argparse.REMAINDER, help="further options for clang")
    arguments = parser.parse_args()
    sources = {Path(name).resolve() for name in sys.stdin.read().split("\0") if name}

    arguments.passes.mkdir(parents=True, exist_ok=True)
    work = arguments.build.absolute() / "tidy"
    shutil.rmtree(work, ignore_errors=True)
    work.mkdir()
    tidy = Tidy(arguments.clang, arguments.passes, work)
    tidy.read_commands(arguments.build, arguments.options)
    passed = tidy.run(sources)
    shutil.rmtree(work)
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    main()
