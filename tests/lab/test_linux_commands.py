"""explain, fix, undo, reports and --confirm on Linux."""

import json
import shutil
import subprocess

import pytest

from lab import files, live, scanner, system
from lab.linux import comparison, elf
from lab.linux.environment import Environment
from lab.linux.machine import (
    AWKWARD,
    CUDART,
    HOME,
    Place,
)
from lab.linux.results import error, every_finding, findings
from lab.machine import WinPath


def shadow_the_runtime(linux):
    """An older toolkit's runtime, which lacks a function, comes before the wheel's."""
    linux.driver()
    old = linux.library(Place("/usr/local/cuda-12.1/lib64", CUDART), "12.1.105")
    linux.variables["LD_LIBRARY_PATH"] = str(old.parent)
    return old


def test_explain(linux, torch):
    traceback = (
        "Traceback (most recent call last):\n"
        f'  File "{HOME}/project/train.py", line 1, in <module>\n'
        "    import torch\n"
        f'  File "{torch}/__init__.py", line 367, in <module>\n'
        "    from torch._C import *  # noqa: F403\n"
        f"ImportError: {torch}/lib/libtorch_cuda.so: undefined symbol: cudaNew\n"
    )

    def explain(text):
        report = scanner.parse(linux.cli("explain", "--json", text=text))
        return report["explanation"]["result"], findings(report)

    old = shadow_the_runtime(linux)
    assert explain(traceback) == ("cause-found", [error("dll-shadowed", old)])
    assert explain(traceback.replace("/sam/", "/kim/")) == ("not-on-this-machine", [])
    del linux.variables["LD_LIBRARY_PATH"]
    assert explain(traceback) == ("no-cause-found", [])


def preload_case(linux, base):
    linux.torch(linux.venv(base, HOME / AWKWARD).site)
    shadow_the_runtime(linux)
    return "preload-dll"


def set_aside_case(linux, base):
    linux.driver()
    venv = linux.venv(base, HOME / AWKWARD)
    linux.torch(venv.site)
    linux.variables["LD_LIBRARY_PATH"] = str(linux.write(venv.prefix / "lib" / CUDART).parent)
    return "set-aside"


def fix_id(linux, kind):
    (finding,) = every_finding(linux.scan())
    return next(fix["id"] for fix in finding["fixes"] if fix["kind"] == kind)


def succeeds(result):
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.mark.parametrize("case", [preload_case, set_aside_case])
def test_fix_and_undo_stay_inside_the_folder(linux, base, tmp_path, monkeypatch, case):
    outside = tmp_path / "outside"
    outside.mkdir()
    for name in ("HOME", "XDG_STATE_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(outside))
    # On the host, this link would lead out.
    linux.link(HOME / ".local/state", outside)
    linux.host(outside).mkdir(parents=True)
    fix = fix_id(linux, case(linux, base))
    before, broken = linux.snapshot(), findings(linux.scan())
    succeeds(linux.cli("fix", fix, "--yes"))
    assert findings(linux.scan()) == []
    succeeds(linux.cli("undo", "--yes"))
    assert findings(linux.scan()) == broken
    assert {p: v for p, v in linux.snapshot().items() if not p.is_relative_to(outside)} == before
    assert list(outside.iterdir()) == []


@pytest.mark.usefixtures("torch")
def test_saved_scan_opens(linux, tmp_path):
    shadow_the_runtime(linux)
    saved = tmp_path / "scan.json"
    report = linux.scan("--output", saved, "--no-redact")
    shutil.rmtree(linux.folder)
    command = [scanner.linux_cli(), "show", saved, "--json"]
    shown = scanner.parse(subprocess.run(command, capture_output=True, text=True, timeout=60))
    assert findings(shown)
    for field in ("saved", "command", "sentences"):
        del shown[field]
    assert shown == report


@pytest.mark.usefixtures("torch")
@pytest.mark.parametrize("name", ["scan.json", "report.html", "report.md"])
def test_reports_hide_the_user(linux, tmp_path, name):
    shadow_the_runtime(linux)
    assert linux.cli("scan", "--output", tmp_path / name).returncode == 1
    text = (tmp_path / name).read_text()
    assert "project/.venv" in text
    assert str(HOME) not in text


@pytest.mark.windows
@pytest.mark.usefixtures("torch")
def test_windows_shows_a_saved_linux_scan(linux, machine, tmp_path):
    shadow_the_runtime(linux)
    saved = tmp_path / "scan.json"
    linux.cli("scan", "--output", saved)
    wanted = json.loads(saved.read_text())
    copy = str(machine.write(WinPath(r"C:\scan.json"), saved.read_bytes()))
    system.install_windows(machine)
    with live.start(machine) as pc:
        shown = scanner.parse(pc.run("show", copy, "--json"))
        text = pc.cli("show", copy, status=1)
    assert every_finding(shown) == every_finding(wanted) != []
    assert shown["environments"] == wanted["environments"]
    assert "/project/.venv" in text


def real_venv(tmp_path, folder):
    """Its package `thing` needs a function that the copy on LD_LIBRARY_PATH lacks."""
    (tmp_path / folder).mkdir()
    real = Environment(tmp_path / folder)
    own = elf.library(real.site / "thing/lib/libpart.so.1", defines=["newer"])
    elf.module(real.site / "thing/core", needs=[own], calls=["newer"], runpath="$ORIGIN/lib")
    files.write(real.site / "thing/__init__.py", "from . import core\n")
    real.record("thing")
    real.add_to_library_path(elf.library(tmp_path / "old/libpart.so.1").parent)
    return real, ["--env", real.prefix, "--import", "thing"]


def imports(real):
    command = [real.python, "-B", "-c", "import thing"]
    return subprocess.run(command, env=real.variables, capture_output=True).returncode == 0


def run_by_hand(real, scope, kind):
    report = scanner.parse(comparison.cli(real, "scan", "--json", *scope))
    (finding,) = report["environments"][0]["findings"]
    fix = next(fix["id"] for fix in finding["fixes"] if fix["kind"] == kind)
    preview = succeeds(comparison.cli(real, "fix", fix, *scope, "--dry-run"))
    lines = live.section(preview, "By hand, in sh")
    assert lines, preview
    assert not imports(real)
    script = "\n".join(lines)
    subprocess.run(["sh", "-ec", script], env=real.variables, cwd=real.home, check=True, timeout=60)
    assert imports(real), script


def test_sh_preloads_a_library(tmp_path):
    run_by_hand(*real_venv(tmp_path, AWKWARD), "preload-dll")


def test_sh_sets_a_file_aside(tmp_path):
    real, scope = real_venv(tmp_path, AWKWARD)
    stray = real.prefix / "lib/libpart.so.1"
    stray.touch()
    real.variables["LD_LIBRARY_PATH"] = str(stray.parent)
    run_by_hand(real, scope, "set-aside")
    assert len(list(real.home.rglob(stray.name))) == 1


@pytest.mark.parametrize("verdict", ["fails", "loads"])
def test_confirm(tmp_path, verdict):
    real, scope = real_venv(tmp_path, AWKWARD)
    if verdict == "loads":
        del real.variables["LD_LIBRARY_PATH"]
    report = scanner.parse(comparison.cli(real, "scan", "--json", "--confirm", *scope))
    (run,) = report["environments"][0]["real_runs"]
    assert (run["module"], run["predicted"], run["verdict"]) == ("thing", verdict, verdict)
    assert not run["differs"]
    assert ("undefined symbol: newer" in run.get("message", "")) == (verdict == "fails")
