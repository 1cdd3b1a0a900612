"""Compares EnvScope with real Python on this very computer, inside one scratch folder.

It needs only the standard library, so that `scripts/native-lab.ps1` can run it on any Windows.
"""

import argparse
import json
import os
import platform
import random
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

Json = dict[str, Any]

PACKAGES = "torch torchvision numpy scipy pandas pillow onnxruntime opencv-python-headless pyarrow"
# Python's words are in the user's language, and the code is not.
PROBE = """
import ctypes, sys
if sys.platform == "win32":
    ctypes.windll.kernel32.SetErrorMode(0x8003)
try:
    __import__(sys.argv[1])
except BaseException as error:
    print("FAILED", getattr(error, "winerror", None) or 0, ascii(error))
else:
    print("LOADED")
"""
KINDS = ("removed", "cut", "swapped")


class Lab:
    def __init__(self, cli: Path, scratch: Path) -> None:
        self.cli = cli
        self.scratch = scratch
        self.prefix = scratch / "env"
        self.python = self.prefix / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        home = scratch / "home"
        home.mkdir(exist_ok=True)
        # pip and the packages keep their caches and settings wherever these point.
        places = ("TEMP", "TMP", "TMPDIR", "HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA")
        self.variables = {**os.environ, **dict.fromkeys(places, str(home))}
        self.variables["PYTHONDONTWRITEBYTECODE"] = "1"

    def install(self, packages: list[str]) -> None:
        pip = ("-m", "pip", "install", "--no-cache-dir", "--no-compile", "--only-binary", ":all:")
        subprocess.run([sys.executable, "-m", "venv", self.prefix], env=self.variables, check=True)
        # The user's own settings name the index and the proxy.
        temporary = {name: self.variables[name] for name in ("TEMP", "TMP", "TMPDIR")}
        quiet = {"PIP_DISABLE_PIP_VERSION_CHECK": "1", "PIP_USER": "0"}
        variables = {**os.environ, **temporary, **quiet}
        subprocess.run([self.python, *pip, "--target=", *packages], env=variables, check=True)

    def run(self, *command: str | Path) -> str:
        return subprocess.run(
            command,
            env=self.variables,
            cwd=self.variables["HOME"],
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=900,
            check=False,
        ).stdout

    def scan(self, *options: str) -> Json:
        scanned: Json = json.loads(
            self.run(self.cli, "scan", "--json", "--env", self.prefix, *options)
        )
        return scanned

    def compare(self, case: str, predicted: Json) -> Json:
        output = self.run(self.python, "-c", PROBE, predicted["module"])
        failure = re.search(r"^FAILED (\d+) (.*)", output, re.MULTILINE)
        real = "loads" if "LOADED" in output else "fails"
        code = int(failure[1]) if failure else 0
        is_same = predicted["verdict"] == real and code in (0, predicted.get("winerror"))
        row = {
            "case": case,
            "module": predicted["module"],
            "predicted": predicted["verdict"],
            "predicted_winerror": predicted.get("winerror", 0),
            "real": real,
            "real_winerror": code,
            "real_message": failure[2] if failure else "",
            "agrees": is_same or predicted["verdict"] == "unknown",
        }
        print("ok     " if row["agrees"] else "DIFFERS", ascii(case), row["module"], flush=True)
        return row

    def libraries(self, imports: list[Json]) -> list[tuple[Path, str]]:
        """The environment's own files that each import is predicted to load."""
        found = {
            Path(request["path"]): entry["module"]
            for entry in imports
            if entry["verdict"] == "loads"
            for load in entry["loads"]
            for request in load["requests"]
            if "site-packages" in request.get("path", "")
        }
        return sorted(item for item in found.items() if item[0].is_relative_to(self.prefix))

    @contextmanager
    def broken(self, file: Path, kind: str, other: Path) -> Iterator[None]:
        kept = file.replace(self.scratch / "kept")
        try:
            if kind != "removed":
                with (kept if kind == "cut" else other).open("rb") as source:
                    file.write_bytes(source.read(700 if kind == "cut" else -1))
            yield
        finally:
            kept.replace(file)

    def faults(self, imports: list[Json], count: int, kinds: list[str]) -> Iterator[Json]:
        libraries = self.libraries(imports)
        chosen = random.Random(1).sample(libraries, min(count, len(libraries)))
        for number, (file, module) in enumerate(chosen):
            kind = kinds[number % len(kinds)]
            others = (path for path, _ in libraries if path != file)
            with self.broken(file, kind, min(others, key=lambda p: p.stat().st_size, default=file)):
                (predicted,) = self.scan("--import", module)["environments"][0]["imports"]
                yield self.compare(f"{file.name} {kind}", predicted)


def anonymous(text: str, scratch: Path) -> str:
    for path, name in ((scratch, "<scratch>"), (Path.home(), "<home>")):
        pattern = r"[\\/]+".join(map(re.escape, re.split(r"[\\/]", str(path))))
        text = re.sub(pattern, name, text, flags=re.IGNORECASE)
    return text


def measure(lab: Lab, faults: int, kinds: list[str]) -> Json:
    scan = lab.scan("--confirm")
    (environment,) = scan["environments"]
    imports = [entry for entry in environment["imports"] if not entry.get("by_design")]
    cases = [lab.compare("healthy", entry) for entry in imports]
    cases += lab.faults(imports, faults, kinds)
    runs = environment.get("real_runs", [])
    nvidia = scan["inventory"]["nvidia"] or {}
    return {
        "envscope": lab.run(lab.cli, "--version").strip(),
        "system": platform.platform(),
        "python": environment["python"],
        "cards": scan["inventory"].get("cards", []),
        "nvidia": {key: nvidia.get(key) for key in ("driver", "source")},
        "packages": [f"{each['name']}=={each['version']}" for each in environment["packages"]],
        "errors": [f["title"] for f in environment["findings"] if f["severity"] == "error"],
        "real_runs": runs,
        "cases": cases,
        "disagreements": sum(not case["agrees"] for case in cases)
        + sum(len(run.get("other_copies", [])) for run in runs),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cli", type=Path, required=True, help="EnvScope's command line")
    parser.add_argument("--scratch", type=Path, required=True, help="an `env` in it is used again")
    parser.add_argument("--faults", type=int, default=30)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--packages", nargs="+", default=PACKAGES.split())
    arguments = parser.parse_args()

    lab = Lab(arguments.cli.absolute(), arguments.scratch.resolve())
    if not lab.prefix.exists():
        lab.install(arguments.packages)
    result = measure(lab, arguments.faults, arguments.kinds)
    file = lab.scratch / "result.json"
    text = json.dumps(result, indent=1, ensure_ascii=False)
    file.write_text(anonymous(text, lab.scratch), "utf-8")
    print(f"{len(result['cases'])} cases, {result['disagreements']} disagreements")
    return int(result["disagreements"] > 0)


if __name__ == "__main__":
    sys.exit(main())
