"""The lab for real Windows, and its workflow, as far as Linux and Wine can try them."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from lab import cache, catalogue, live, native, powershell, pythons, scanner, system, tools
from lab.machine import PROFILE

ROOT = Path(__file__).parents[2]


@pytest.mark.full
def test_workflow_passes_actionlint():
    folder = cache.cached("actionlint", lambda f: tools.conda_create(f / "env", "actionlint"))
    assert tools.run(folder / "env/bin/actionlint", ROOT / ".github/workflows/windows.yml") == ""


@pytest.mark.full
def test_one_command_leaves_only_its_result(tmp_path):
    scratch = tmp_path / "my lab"
    options = ("-Cli", scanner.linux_cli(), "-Python", sys.executable, "-Scratch", scratch)
    script = ROOT / "scripts/native-lab.ps1"
    command = powershell.command(tmp_path, script, *options, "-Faults", "6", "-Packages", "numpy")

    assert subprocess.run(command, check=False).returncode == 0
    assert os.listdir(scratch) == ["result.json"]
    text = (scratch / "result.json").read_text()
    assert "fails" in {case["real"] for case in json.loads(text)["cases"]}
    assert str(scratch) not in text
    assert subprocess.run(command, check=False).returncode == 2


@pytest.mark.windows
def test_under_wine(machine):
    system.install_windows(machine)
    base, scratch = pythons.python_org(machine), PROFILE / "lab"
    pythons.venv(base, scratch / "env").pip_wheels(*catalogue.ONNXRUNTIME_REQUIREMENTS)
    machine.write(PROFILE / "native.py", Path(native.__file__).read_bytes())
    options = ("--cli", str(live.CLI), "--scratch", str(scratch), "--faults", "2")

    with live.start(machine) as pc:
        # Wine would load a swapped DLL that Windows refuses.
        arguments = ("-I", "-B", "native.py", *options, "--kinds", "removed", "cut")
        run = pc.prefix.run(base.executable, *arguments, timeout=900)

    assert run.returncode == 0, run.stdout + run.stderr
    cases = json.loads(machine.host(scratch / "result.json").read_text())["cases"]
    assert [case["real"] for case in cases[-2:]] == ["fails", "fails"]
