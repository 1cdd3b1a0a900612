"""envscope-cli fixes a real environment, and real Python says whether that worked."""

import os
import subprocess
import sys

import pytest

from lab import files, scanner, tools
from lab.linux import catalogue, comparison, running
from lab.managed.bench import differences, lockers, tree

pytestmark = pytest.mark.full

PROJECT = """[project]
name = "example"
version = "1"
requires-python = ">=3.11,<3.12"
dependencies = []

[tool.poetry]
package-mode = false
"""


def succeeds(environment, *arguments):
    result = comparison.cli(environment, *arguments, "--yes")
    assert result.returncode == 0, result.stdout + result.stderr


def apply_best_fix(environment, case):
    """Returns its kind."""
    (scanned,) = comparison.scan(environment, case)["environments"]
    (error,) = (finding for finding in scanned["findings"] if finding["severity"] == "error")
    fix = error["fixes"][0]
    succeeds(environment, "fix", fix["id"], *comparison.scope(environment, case))
    cured = case.run(environment)
    assert not cured.broken, cured.output
    return fix["kind"]


def test_preloading_the_wheels_library_and_undoing_it():
    with running.scenario("old_toolkit_shadows_nvjitlink") as (environment, case, broken):
        before = set(files.names_below(environment.prefix))
        assert apply_best_fix(environment, case) == "preload-dll"
        succeeds(environment, "undo")
        assert set(files.names_below(environment.prefix)) == before
        assert case.run(environment).message == broken.message


def test_pip_reinstalls_a_damaged_package():
    with running.scenario("numpy_with_openblas_deleted") as (environment, case, _):
        wheels = str(catalogue.NUMPY.archive().parent)
        environment.variables |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": wheels}
        assert apply_best_fix(environment, case) == "run-package-manager"


@pytest.mark.parametrize("loss", ["file", "package"])
def test_micromamba_brings_back_openblas_and_undoes(tmp_path, loss):
    prefix = tmp_path / "env"
    mamba = tools.find("micromamba", package="micromamba")
    channel = ("--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge")
    tools.run(mamba, "create", *channel, "python=3.11", "numpy=1.26.4")

    def cli(*arguments):
        variables = os.environ | {"XDG_STATE_HOME": str(tmp_path), "MAMBA_EXE": mamba}
        return subprocess.run(
            [scanner.linux_cli(), *arguments], env=variables, capture_output=True, text=True
        )

    def version():
        return tools.run(
            prefix / "bin/python", "-c", "import numpy; print(numpy.__version__)"
        ).strip()

    if loss == "file":
        next(prefix.glob("lib/libopenblasp*.so")).unlink()
    else:
        tools.run(mamba, "remove", "--yes", "--force", "--prefix", prefix, "libopenblas")
    scope = ("--env", prefix, "--import", "numpy")
    finding, *_ = scanner.parse(cli("scan", "--json", *scope))["environments"][0]["findings"]
    result = cli("fix", finding["fixes"][0]["id"], *scope, "--yes")
    assert result.returncode == 0, result.stdout + result.stderr
    assert version() == "1.26.4"

    assert cli("undo", "--yes").returncode == 0
    assert not list(prefix.glob("lib/libopenblasp*.so"))


def test_real_wheels_that_need_numpy_2_go_on_working(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    prefix = tmp_path / "venv"
    tools.run(sys.executable, "-m", "venv", prefix)
    wheels = ("onnxruntime==1.17.3", "numpy==2.2.6", "opencv-python-headless==4.13.*")
    tools.run(prefix / "bin/pip", "install", *wheels)
    before = tree(prefix)
    command = [scanner.linux_cli(), "scan", "--json", "--env", prefix]
    report = scanner.parse(subprocess.run(command, capture_output=True, text=True))
    (finding,) = report["environments"][0]["findings"]
    assert [fix["title"] for fix in finding["fixes"]] == ["Update onnxruntime", "Install numpy<2"]
    for fix in finding["fixes"]:
        tools.run(scanner.linux_cli(), "fix", fix["id"], "--env", prefix, "--yes")
        tools.run(prefix / "bin/python", "-B", "-c", "import onnxruntime, cv2")
        tools.run(prefix / "bin/python", "-B", "-m", "pip", "check")
        tools.run(scanner.linux_cli(), "undo", "--yes")
        assert not differences(before, tree(prefix))


@pytest.mark.parametrize("tool", ["uv", "poetry"])
def test_locked_project_is_fixed_by_its_own_tool_and_undone(tmp_path, monkeypatch, tool):
    monkeypatch.setenv("PATH", str(lockers()), os.pathsep)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    project = tmp_path / "my project"
    files.write(project / "pyproject.toml", PROJECT)
    prefix = project / ".venv"
    tools.run(sys.executable, "-m", "venv", prefix)
    tools.run(tool, "add", "--directory", project, "onnxruntime==1.17.3", "numpy==2.0.2")

    def imports():
        command = [prefix / "bin/python", "-c", "import onnxruntime"]
        return subprocess.run(command, capture_output=True).returncode == 0

    def locked():
        return [(project / name).read_bytes() for name in ("pyproject.toml", f"{tool}.lock")]

    before = locked()
    assert not imports()
    command = [scanner.linux_cli(), "scan", "--json", "--env", prefix]
    report = scanner.parse(subprocess.run(command, capture_output=True, text=True))
    (finding,) = report["environments"][0]["findings"]
    tools.run(scanner.linux_cli(), "fix", finding["fixes"][0]["id"], "--env", prefix, "--yes")
    assert imports()
    assert all(now != earlier for now, earlier in zip(locked(), before, strict=True))
    tools.run(scanner.linux_cli(), "undo", "--yes")
    assert locked() == before
    assert not imports()
