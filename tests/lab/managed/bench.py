"""A user's home with one environment in it, and the commands that a test gives."""

import hashlib
import importlib.metadata
import os
import subprocess
import sys
import venv
import zipfile
from pathlib import Path
from typing import Any

from lab import cache, files, scanner, tools
from lab.managed import tiny
from lab.managed.index import Index

Tree = dict[str, str]


def lockers() -> Path:
    """The folder of uv and Poetry."""

    def install(folder: Path) -> None:
        tools.run(sys.executable, "-m", "venv", folder)
        tools.run(folder / "bin/pip", "install", "uv==0.13.15", "poetry==2.5.3")

    return cache.cached("lockers", install) / "bin"


def tree(folder: Path) -> Tree:
    """Every file's bytes and rights, every link's target, and every folder."""
    found: Tree = {}
    for parent, folders, names in os.walk(folder):
        for name in (*folders, *names):
            path = Path(parent, name)
            if path.is_symlink():
                state = f"link {path.readlink()}"
            elif path.is_dir():
                state = "folder"
            else:
                state = f"{path.stat().st_mode:o} {hashlib.sha256(path.read_bytes()).hexdigest()}"
            found[str(path.relative_to(folder))] = state
    return found


def differences(one: Tree, other: Tree) -> set[str]:
    return {name for name in one.keys() | other.keys() if one.get(name) != other.get(name)}


class Bench:
    """No manager here knows any index but `index`, nor any Python but `prefix`."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.home = self.root / "home"
        self.project = self.root / "my project"
        self.prefix = self.project / ".venv"
        self.bin = self.root / "bin"
        for folder in (self.home, self.project, self.bin):
            folder.mkdir()
        self.index = Index(self.root / "index")
        simple = f"{self.index.url}/simple/"
        self.variables = {
            "HOME": str(self.home),
            "PATH": str(self.bin),
            "LANG": "C.UTF-8",
            "PIP_INDEX_URL": simple,
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_RETRIES": "0",
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
            "UV_DEFAULT_INDEX": simple,
            "UV_HTTP_RETRIES": "0",
            "UV_PYTHON_DOWNLOADS": "never",
            "POETRY_KEYRING_ENABLED": "false",
        }

    @property
    def python(self) -> Path:
        return self.prefix / "bin/python"

    @property
    def site(self) -> Path:
        return self.prefix / tiny.SITE

    def offer(self, program: Path | str) -> None:
        (self.bin / Path(program).name).symlink_to(program)

    def make_venv(self, *, with_pip: bool = True) -> None:
        venv.create(self.prefix, symlinks=True)
        for file in (importlib.metadata.files("pip") or ()) if with_pip else ():
            if file.parts[0] != ".." and Path(file.locate()).exists():
                files.link(Path(file.locate()), self.site / file)

    def use_uv(self) -> None:
        self.offer(lockers() / "uv")
        with (self.prefix / "pyvenv.cfg").open("a") as config:
            config.write("uv = 0.13.15\n")

    def place(self, name: str, version: str, *requires: str, **options: Any) -> None:
        """As `install`, and many times faster, since no pip runs."""
        with zipfile.ZipFile(self.publish(name, version, *requires, **options)) as wheel:
            wheel.extractall(self.site)

    def publish(self, name: str, version: str, *requires: str, **options: Any) -> Path:
        return tiny.wheel(self.index.folder / "simple" / name, name, version, *requires, **options)

    def pip(self, *arguments: str | Path) -> str:
        return self.run(self.python, "-m", "pip", *arguments)

    def install(self, name: str, version: str, *requires: str, **options: Any) -> None:
        """Publishes a wheel, and installs it without what it requires."""
        self.publish(name, version, *requires, **options)
        self.pip("install", "--no-deps", f"{name}=={version}")

    def attempt(self, *command: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            command,
            env=self.variables,
            cwd=self.home,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=600,
            check=False,
        )

    def run(self, *command: str | Path, status: int = 0) -> str:
        result = self.attempt(*command)
        assert result.returncode == status, f"{command}: {result.returncode}\n{result.stdout}"
        return result.stdout

    def cli(self, *arguments: str | Path, status: int = 0) -> str:
        return self.run(scanner.linux_cli(), *arguments, status=status)

    def findings(self, *options: str) -> list[scanner.Json]:
        result = self.attempt(scanner.linux_cli(), "scan", "--json", "--env", self.prefix, *options)
        found: list[scanner.Json] = scanner.parse(result)["environments"][0]["findings"]
        return found

    def best_fix(self, *options: str) -> scanner.Json:
        fix: scanner.Json = self.findings(*options)[0]["fixes"][0]
        return fix

    def fix_command(self, *options: str) -> list[str | Path]:
        fix = self.best_fix(*options)["id"]
        return [scanner.linux_cli(), "fix", fix, "--env", self.prefix, *options, "--yes"]

    def fix(self, *options: str) -> str:
        output = self.run(*self.fix_command(*options))
        assert "It is cured." in output
        return output

    def refusal(self, *options: str) -> str:
        """The last line of a fix that is refused in spite of --yes, and changes nothing."""
        before = self.tree()
        output = self.run(*self.fix_command(*options), status=2)
        assert not differences(before, self.tree())
        return output.splitlines()[-1]

    def undo(self, status: int = 0) -> str:
        return self.cli("undo", "--yes", status=status)

    def known_good(self, action: str, status: int = 0) -> str:
        """Does `mark` or `back` as the window would."""
        program = scanner.linux_cli().with_name("go_back")
        return self.run(program, action, self.root / "good.json", self.prefix, status=status)

    def version(self, module: str) -> str:
        """As real Python imports it; empty if it cannot."""
        code = f"import {module}; print({module}.VERSION)"
        result = self.attempt(self.python, "-B", "-c", code)
        return "" if result.returncode else result.stdout.strip()

    def tree(self) -> Tree:
        """Of the environment, with its project."""
        return tree(self.project if self.prefix.is_relative_to(self.project) else self.prefix)

    def leftovers(self) -> list[str]:
        """What EnvScope's own folder holds besides the journal."""
        own = self.home / ".local/state/EnvScope"
        return [name for name in files.names_below(own) if not name.startswith("journal/")]
