"""envscope-cli.exe fixes its own Wine prefix, and real Python says whether that worked."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from lab import catalogue, fixable, live, pythons, real_pip, real_python, system
from lab.machine import Expandable, WinPath
from lab.wine import MACHINE_VARIABLES, USER_VARIABLES

pytestmark = pytest.mark.windows
full = pytest.mark.full


def really(pc, case):
    return real_python.run_in(pc.prefix, case.python, [case.module], case.use)


@contextmanager
def out_of_reach(folder):
    hidden = folder.with_name("out of reach")
    if folder.exists():
        folder.rename(hidden)
    yield
    if hidden.exists():
        hidden.rename(folder)


def fix_and_undo(pc, case):
    """Returns the places that the fix changed."""
    before = pc.snapshot()
    broken = really(pc, case)
    assert broken.broken, "the machine was not broken"
    fix = pc.best_fix(case.rule)
    assert fix["kind"] == case.kind
    pc.cli("fix", fix["id"], "--dry-run")
    assert not live.changes(before, pc.snapshot())

    pc.cli("fix", fix["id"], "--yes")
    cured = really(pc, case)
    assert not cured.broken, f"{cured.outcome}\n{cured.output[-4000:]}"
    assert [item["title"] for item in live.problems(pc.scan()) if item["severity"] == "error"] == []
    changed = live.changes(before, pc.snapshot())

    index = pc.machine.host(real_pip.WHEELS)
    with out_of_reach(index):
        pc.cli("undo", "--yes")
    assert not live.changes(before, pc.snapshot())
    again = really(pc, case)
    assert (again.outcome, again.use_failed) == (broken.outcome, broken.use_failed)
    return changed


@pytest.mark.parametrize(
    "build",
    [
        fixable.old_runtime_beside_python,
        fixable.dll_only_on_path,
        pytest.param(fixable.stray_earlier_on_path, marks=full),
        pytest.param(fixable.base_python_moved, marks=full),
        fixable.foreign_python_home,
        pytest.param(fixable.dll_off_path_in_python_3_7, marks=full),
        pytest.param(fixable.cuda_only_in_wheels, marks=full),
    ],
)
def test_fix_and_undo(machine, build):
    case = build(machine)
    with live.start(machine) as pc:
        (changed,) = fix_and_undo(pc, case)
    assert case.place == (changed.parent if changed.suffix == ".pth" else changed)


def test_pip_installs_a_requirement(machine):
    case = fixable.requirement_absent(machine)
    with live.start(machine) as pc:
        changed = fix_and_undo(pc, case)
    assert case.place / "typing_extensions.py" in changed


@full
def test_pip_that_fails_changes_nothing(machine):
    case = fixable.requirement_absent(machine)
    machine.remove(real_pip.WHEELS)
    with live.start(machine) as pc:
        before = pc.snapshot()
        output = pc.cli("fix", pc.best_fix(case.rule)["id"], "--yes", status=2)
        assert "No matching distribution" in output
        assert not live.changes(before, pc.snapshot())


@full
def test_environment_without_pip(machine):
    case = fixable.requirement_and_pip_absent(machine)
    with live.start(machine) as pc:
        assert really(pc, case).broken
        pc.cli("fix", pc.best_fix(case.rule)["id"], "--yes")
        assert not really(pc, case).broken
        pc.cli("undo", "--yes")
        assert really(pc, case).broken


@full
def test_pip_updates_torch(machine):
    case = fixable.torch_2_4_0(machine)
    with live.start(machine) as pc:
        real_pip.install(pc.prefix, case.python, catalogue.TORCH["2.4.0"])
        changed = fix_and_undo(pc, case)
    assert case.place / "torch-2.4.1.dist-info" in changed
    assert all(place.is_relative_to(case.python.prefix) for place in changed)


@pytest.mark.parametrize("key", [USER_VARIABLES, MACHINE_VARIABLES], ids=["user", "machine"])
def test_path_keeps_its_type_and_text(machine, key):
    """No import fails for this one: it is a warning about the machine."""
    place, wanted = fixable.path_with_gone_cuda(machine, key)
    assert len(wanted) > 2100
    with live.start(machine) as pc:
        before = pc.snapshot()
        fix = pc.best_fix("path-problem")
        assert fix["kind"] == "remove-path-entry"

        output = pc.cli("fix", fix["id"], "--yes")
        assert ("An administrator" in output) == (key == MACHINE_VARIABLES)
        after = pc.snapshot()
        assert live.changes(before, after) == {place}
        assert after[place] == ("REG_EXPAND_SZ", wanted)
        assert live.problems(pc.scan()) == []

        pc.cli("undo", "--yes")
        assert not live.changes(before, pc.snapshot())


def old_runtime_under_onnxruntime(machine, base=None):
    """As old_runtime_beside_python, but quicker to build."""
    system.install_windows(machine)
    python = pythons.venv(pythons.python_org(machine, prefix=base))
    python.pip_wheels(catalogue.ONNXRUNTIME, *catalogue.ONNXRUNTIME_REQUIREMENTS)
    return python, machine.put(system.runtime_dll("14.29"), python.home)


@full
def test_undo_after_a_restart(machine):
    place, _ = fixable.path_with_gone_cuda(machine, USER_VARIABLES)
    with live.start(machine) as pc:
        before = pc.snapshot()
        fix = pc.best_fix("path-problem")
        pc.cli("fix", fix["id"], status=2)  # Nobody answers its question.
        assert not live.changes(before, pc.snapshot())
        pc.cli("fix", fix["id"], "--yes")
        _, text = pc.snapshot()[place]

    machine.registry[USER_VARIABLES] = {place.name: Expandable(text + r";C:\newer")}
    with live.start(machine) as pc:
        newer = pc.snapshot()
        pc.cli("undo", "--yes", status=2)
        assert not live.changes(newer, pc.snapshot())

    machine.registry[USER_VARIABLES] = {place.name: Expandable(text)}
    with live.start(machine) as pc:
        assert f"1. {fix['title']} (applied," in pc.cli("history")
        pc.cli("undo", "1", "--yes")
        assert not live.changes(before, pc.snapshot())
        assert f"1. {fix['title']} (undone," in pc.cli("history")
        pc.cli("undo", "--yes", status=2)


@contextmanager
def holding(pc, python, dll):
    """A Python that has loaded the DLL. Yields its process id."""
    code = f"import ctypes, os; ctypes.CDLL({dll.name!r}); print(os.getpid(), flush=True); input()"
    with pc.prefix.start(python.executable, "-c", code) as process:
        try:
            yield int(process.stdout.readline())
        finally:
            process.communicate(b"\n", timeout=60)


def test_preview_names_a_running_python(machine):
    python, old = old_runtime_under_onnxruntime(machine)
    with live.start(machine) as pc:
        fix = pc.best_fix("msvc-runtime-outdated")

        def holders():
            return live.section(pc.cli("fix", fix["id"], "--dry-run"), "Close these first")

        with holding(pc, python, old) as pid:
            named = holders()
        assert f"{old.with_name('python.exe')} (process {pid})".lower() in map(str.lower, named)
        assert holders() == []


@pytest.fixture
def drive_d(machine):
    """On another file system, so that Wine refuses to rename into it."""
    memory = Path("/dev/shm")
    if not os.access(memory, os.W_OK) or memory.stat().st_dev == machine.folder.stat().st_dev:
        pytest.skip("there is no second file system")
    with tempfile.TemporaryDirectory(dir=memory) as folder:
        (machine.folder / "D").symlink_to(folder)
        yield WinPath("D:/")


def test_set_aside_across_drives(machine, drive_d):
    _, old = old_runtime_under_onnxruntime(machine, drive_d / "Python")
    with live.start(machine) as pc:
        before, original = pc.snapshot(), machine.host(old).stat()
        content = machine.host(old).read_bytes()

        pc.cli("fix", pc.best_fix("msvc-runtime-outdated")["id"], "--yes")
        assert live.changes(before, pc.snapshot()) == {old}
        (kept,) = machine.host(live.OWN_FOLDER).rglob(f"{old.name}*")
        assert kept.read_bytes() == content

        pc.cli("undo", "--yes")
        assert not live.changes(before, pc.snapshot())
        assert machine.host(old).stat().st_mtime == pytest.approx(original.st_mtime, abs=0.01)
        assert list(machine.host(live.OWN_FOLDER).rglob(f"{old.name}*")) == []


def test_loaded_file_across_drives_is_never_lost(machine, drive_d):
    """A DLL that is in use can be renamed, but not deleted."""
    python, old = old_runtime_under_onnxruntime(machine, drive_d / "Python")
    with live.start(machine) as pc:
        before = pc.snapshot()
        with holding(pc, python, old):
            result = pc.run("fix", pc.best_fix("msvc-runtime-outdated")["id"], "--yes")
        output = result.stdout + result.stderr
        if result.returncode == 0 or "Nothing was changed" not in output:
            pc.cli("undo", "--yes")
        assert not live.changes(before, pc.snapshot()), output
