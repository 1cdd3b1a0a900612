"""New environments, with real venv and uv."""

import sys
from pathlib import Path

import pytest

from lab import files
from lab.managed.bench import differences, lockers, tree

SERIES = f"{sys.version_info.major}.{sys.version_info.minor}"


@pytest.fixture(autouse=True)
def _tools(bench):
    bench.variables["PATH"] += f":{Path(sys.base_prefix) / 'bin'}"
    bench.offer(lockers() / "uv")


def create(bench, *arguments, tool="uv", status=0):
    options = ("--python", SERIES, "--with", tool, "--yes")
    return bench.cli("create", bench.prefix, *options, *arguments, status=status)


@pytest.mark.parametrize("tool", ["venv", "uv"])
def test_it_makes_one_that_works(bench, tool):
    bench.publish("app", "1", "helper", code="import helper")
    bench.publish("helper", "1")
    assert "Nothing was changed" in create(bench, "app", "--dry-run", tool=tool)
    assert not bench.prefix.exists()
    assert f"{bench.prefix} works." in create(bench, "app", tool=tool)
    assert bench.version("app") == "1"
    assert "No fix has been applied" in bench.cli("history")


def test_a_folder_with_anything_in_it_is_refused(bench):
    files.write(bench.prefix / ".hidden", "mine")
    before = bench.tree()
    assert "is not an empty folder" in create(bench, "app", status=2)
    assert not differences(before, bench.tree())


def test_a_failure_leaves_nothing(bench):
    bench.publish("broken", "1", code="import absent")
    (bench.project / "empty").mkdir()
    before = tree(bench.project)
    for name in ("new/deep/env", "empty"):
        bench.prefix = bench.project / name
        assert "has been removed again" in create(bench, "broken", status=1)
        assert "uv failed" in create(bench, "unheard-of", status=2)
        assert not differences(before, tree(bench.project))
    assert bench.leftovers() == []


def test_releases_that_do_not_go_together_are_cured(bench):
    bench.publish("hub", "1", code="old = 1")
    bench.publish("hub", "2")
    bench.publish("app", "1", "hub", code="from hub import old")
    create(bench, "app")
    assert (bench.version("app"), bench.version("hub")) == ("1", "1")
    assert "No fix has been applied" in bench.cli("history")
    assert bench.leftovers() == []


@pytest.mark.parametrize(("needed", "expected"), [("core", "1"), ("core>=2", "2")])
def test_a_fresh_copy_has_the_same_releases_if_they_work(bench, needed, expected):
    bench.make_venv(with_pip=False)
    bench.place("core", "1")
    bench.publish("core", "2")
    bench.place("app", "1", needed, code="import core")
    (bench.site / "core/__init__.py").unlink()
    old, before = bench.prefix, tree(bench.prefix)
    bench.prefix = bench.project / "fresh"
    create(bench, "--copy-of", old)
    assert (bench.version("app"), bench.version("core")) == ("1", expected)
    assert not differences(before, tree(old))


def test_its_kernel_takes_no_others_name(bench):
    code = "import sys; print('registered', *sys.argv[1:])"
    bench.publish(
        "ipykernel", "1", files={"ipykernel/__init__.py": "", "ipykernel/__main__.py": code}
    )
    bench.publish("app", "1")
    files.write(bench.home / ".local/share/jupyter/kernels/myproject/kernel.json", "{}")
    assert "registered install --user --name myproject-2" in create(bench, "app", "--kernel")


def test_a_venv_as_python_makes_it_is_healthy(bench):
    """Up to 3.11 it has a setuptools that supplies modules through a finder of its own."""
    bench.run(sys.executable, "-m", "venv", bench.prefix)
    assert bench.findings() == []
