"""Fixes in projects that real uv and Poetry keep in step with a lock file."""

import shutil
import sys
import tomllib
import venv

import pytest

from lab import files
from lab.managed import tiny
from lab.managed.bench import differences, lockers, tree

both = pytest.mark.parametrize("tool", ["uv", "poetry"])

PROJECT = """[project]
name = "example"
version = "1"
requires-python = ">=3.11"
dependencies = [{dependencies}]

[project.optional-dependencies]
more = ["extra"]

[tool.poetry]
package-mode = false

[[tool.poetry.source]]
name = "own"
url = "{index}/simple/"
"""


def make_project(bench, tool, dependencies='"kernels==2.9.1"', more=""):
    """By hand: a GPU build over the locked one, and `app`, whose `helper` nothing lists."""
    bench.offer(lockers() / tool)
    bench.make_venv()
    bench.publish("kernels", "2.9.1")
    bench.publish("extra", "1")
    bench.publish("helper", "1")
    manifest = PROJECT.format(dependencies=dependencies, index=bench.index.url) + more
    files.write(bench.project / "pyproject.toml", manifest)
    options = ("--python", bench.python) if tool == "uv" else ()
    bench.run(tool, "lock", "--directory", bench.project, *options)
    bench.pip("install", "extra")
    bench.install("kernels", "2.9.1+cu128")
    bench.install("app", "1", "helper", code="import helper")
    if tool == "poetry":
        # Only the project knows the index, and pip's own is a stranger's.
        bench.variables["PIP_INDEX_URL"] = f"{bench.index.url}/nowhere/"


def listed(bench):
    return tomllib.loads((bench.project / "pyproject.toml").read_text())["project"]["dependencies"]


@both
def test_fix_and_undo_touch_only_their_own_package(bench, tool):
    make_project(bench, tool)
    before = bench.tree()
    output = bench.fix()
    assert "It would replace kernels 2.9.1+cu128 by 2.9.1." in output
    assert "It would remove app 1." in output
    changed = differences(before, bench.tree())
    assert {name for name in changed if "helper" not in name} == {"pyproject.toml", f"{tool}.lock"}
    assert any(entry.startswith("helper") for entry in listed(bench))
    assert 'name = "helper"' in (bench.project / f"{tool}.lock").read_text()

    bench.index.close()
    bench.undo()
    assert not differences(before, bench.tree())


@both
def test_what_the_lock_file_has_is_installed_as_locked(bench, tool):
    make_project(bench, tool, dependencies='"helper"')
    bench.publish("helper", "2")
    before = bench.tree()
    bench.fix()
    assert bench.version("helper") == "1"
    assert all("helper" in name for name in differences(before, bench.tree()))


@both
def test_a_locked_file_is_not_swapped_for_the_indexs_package(bench, tool):
    own = tiny.wheel(bench.project / "wheels", "helper", "0.5")
    make_project(bench, tool, dependencies=f'"helper @ {own.as_uri()}"')
    bench.fix()
    assert bench.version("helper") == "0.5"


@both
def test_a_later_edit_of_the_project_stays(bench, tool):
    make_project(bench, tool)
    bench.fix()
    manifest = bench.project / "pyproject.toml"
    edited = manifest.read_text() + "\n[tool.ruff]\nline-length = 99\n"
    files.write(manifest, edited)
    lock = (bench.project / f"{tool}.lock").read_bytes()
    assert "pyproject.toml has been changed since" in bench.undo()
    assert manifest.read_text() == edited
    assert (bench.project / f"{tool}.lock").read_bytes() == lock
    assert bench.version("helper") == ""


@both
def test_a_project_that_cannot_be_locked_is_left_as_it_was(bench, tool):
    make_project(bench, tool)
    shutil.rmtree(bench.index.folder / "simple/kernels")
    manifest = bench.project / "pyproject.toml"
    files.write(manifest, manifest.read_text().replace("2.9.1", "7"))
    assert f"{tool} failed" in bench.refusal()


def test_uv_never_remakes_the_environment(bench):
    make_project(bench, "uv")
    files.write(bench.project / ".python-version", "3.13\n")
    config = bench.prefix / "pyvenv.cfg"
    files.write(config, config.read_text().replace(sys.version.split()[0] + "\n", "3.11.0\n"))
    before = bench.tree()
    bench.fix()
    assert all("helper" in name or "/" not in name for name in differences(before, bench.tree())), (
        "the venv was remade"
    )


@pytest.mark.parametrize("variable", ["VIRTUAL_ENV", "CONDA_PREFIX"])
def test_poetry_leaves_the_active_environment_alone(bench, variable):
    make_project(bench, "poetry")
    active = bench.root / "active"
    venv.create(active, symlinks=True)
    bench.variables |= {variable: str(active), "CONDA_DEFAULT_ENV": "active"}
    before = tree(active)
    assert "It would remove app 1." in bench.fix()
    assert bench.version("app") == "1"
    bench.undo()
    assert tree(active) == before


def test_uv_keeps_an_explicit_index_to_its_own_packages(bench):
    """As EnvScope writes PyTorch's index, and then has uv add to it."""
    tiny.wheel(bench.index.folder / "own/helper", "helper", "0.5")
    tiny.wheel(bench.index.folder / "own/extra", "extra", "7")
    url = f"{bench.index.url}/own"
    tables = f"""
[[tool.uv.index]]
name = "own"
url = "{url}"
explicit = true

[tool.uv.sources.helper]
index = "own"
"""
    make_project(bench, "uv", more=tables)
    options = ("--project", bench.project, "--python", bench.python, "--no-sync")
    bench.run("uv", "add", *options, "helper")
    locked = tomllib.loads((bench.project / "uv.lock").read_text())["package"]
    assert {("helper", "0.5"), ("extra", "1")} < {
        (each["name"], each["version"]) for each in locked
    }

    bench.fix()
    assert (bench.version("helper"), bench.version("extra")) == ("0.5", "1")
