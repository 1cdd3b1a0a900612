"""Package fixes with real conda, mamba, micromamba and pixi."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from lab import cache, files, tools
from lab.managed import tiny
from lab.managed.bench import differences, tree

pytestmark = pytest.mark.full
every = pytest.mark.parametrize("tool", ["conda", "mamba", "micromamba"])


def program(tool):
    if tool == "micromamba":
        return tools.find("micromamba", package="micromamba")
    return cache.cached(f"managers-{tool}", lambda folder: create(folder, tool)) / "bin" / tool


def create(prefix, *specs):
    prefix.rmdir()
    channel = ("--override-channels", "--channel", "conda-forge")
    tools.run(program("micromamba"), "create", "--yes", "--prefix", prefix, *channel, *specs)


def publish(bench, name, version, *depends, **options):
    tiny.conda_package(bench.index.folder / "channel", name, version, *depends, **options)


def make_environment(bench, tool, *specs):
    """A real Python with these tiny packages. Only its history tells where the tool is."""
    bench.prefix = bench.root / "my env"
    bench.prefix.mkdir()
    create(bench.prefix, "python=3.11", "pip")
    # conda runs a few of the system's programs.
    bench.variables["PATH"] += ":/bin"
    tiny.make_channel(bench.index.folder / "channel")
    settings = {
        "channels": [f"{bench.index.url}/channel"],
        "default_channels": [],
        "notify_outdated_conda": False,
    }
    files.write(bench.home / ".condarc", json.dumps(settings))
    conda(bench, tool, "install", *specs)
    # As if they had come with something else, so that the solver is free to change them.
    history = bench.prefix / "conda-meta/history"
    lines = history.read_text().splitlines(keepends=True)
    history.write_text("".join(line for line in lines if not line.startswith("# update specs")))


def require(bench, name, *depends):
    """Makes an installed package depend on more than it came with."""
    (record,) = bench.prefix.glob(f"conda-meta/{name}-[0-9]*.json")
    files.write(record, json.dumps(json.loads(record.read_text()) | {"depends": depends}))


def conda(bench, tool, action, *arguments):
    bench.run(program(tool), action, "--yes", "--prefix", bench.prefix, *arguments)


@every
def test_an_absent_part_is_installed_and_undone_with_no_channel(bench, tool):
    publish(bench, "core", "1")
    publish(bench, "app", "1", code="import helper")
    make_environment(bench, tool, "app", "core")
    require(bench, "app", "helper")
    publish(bench, "core", "2")
    publish(bench, "helper", "1", "core >=2", noarch=True)
    files.write(bench.site / "core/__init__.py", "VERSION = 'edited'\n")
    before = bench.tree()

    fix = bench.best_fix()
    assert os.path.samefile(fix["command"][0], program(tool))
    assert "A download of" in bench.run(*bench.fix_command()[:-1], "--dry-run")
    assert not differences(before, bench.tree())

    assert "core 1=0 -> 2=0" in bench.fix()
    assert (bench.version("app"), bench.version("core")) == ("1", "2")
    assert (bench.prefix / "bin/helper").exists()
    bench.index.close()
    bench.undo()
    assert not differences(before, bench.tree())
    assert bench.leftovers() == []


@every
def test_a_damaged_package_is_reinstalled_past_the_cache(bench, tool):
    publish(bench, "core", "1")
    make_environment(bench, tool, "core")
    (bench.site / "core/__init__.py").write_text("damage that reaches the cache through a link")
    shutil.rmtree(bench.site / "core")
    before = bench.tree()
    bench.fix("--import", "core")
    assert bench.version("core") == "1"
    bench.undo()
    assert not differences(before, bench.tree())


def test_a_conda_package_and_a_wheel_are_one_repair(bench):
    publish(bench, "app", "1", code="import helper")
    make_environment(bench, "micromamba", "app")
    require(bench, "app", "helper")
    publish(bench, "helper", "1")
    bench.place("tool", "1", "part", code="import part")
    bench.publish("part", "1")
    before = bench.tree()
    bench.cli("repair", "--env", bench.prefix, "--yes")
    assert (bench.version("app"), bench.version("tool")) == ("1", "1")
    assert list(bench.prefix.glob("conda-meta/helper-*"))
    bench.undo()
    assert not differences(before, bench.tree())


def test_going_back_takes_condas_package_from_its_channel(bench):
    publish(bench, "hub", "1", code="old = 1")
    publish(bench, "app", "1", "hub", code="from hub import old")
    make_environment(bench, "micromamba", "app")
    bench.known_good("mark")
    publish(bench, "hub", "2")
    conda(bench, "micromamba", "install", "hub=2")
    assert bench.version("app") == ""
    bench.known_good("back")
    assert (bench.version("app"), bench.version("hub")) == ("1", "1")


def test_conda_makes_a_new_environment(bench):
    bench.offer(program("micromamba"))
    own = ("MAMBA_", "CONDA_", "SSL_", "CURL_")
    bench.variables |= {name: text for name, text in os.environ.items() if name.startswith(own)}
    bench.publish("app", "1")
    options = ("--python", "3.11", "--with", "conda", "--yes")
    assert "works." in bench.cli("create", bench.prefix, "app", *options)
    assert bench.version("app") == "1"
    assert (bench.prefix / "conda-meta").is_dir()


@every
def test_a_cuda_build_gives_way_only_to_a_cuda_build(bench, tool):
    publish(bench, "kernels", "2.5.1", build="cuda124_0")
    publish(bench, "app", "1")
    make_environment(bench, tool, "app", "kernels")
    require(bench, "app", "helper")
    publish(bench, "helper", "1", "kernels >=2.6")
    publish(bench, "kernels", "2.7.0", build="cpu_0")
    assert "kernels 2.5.1, a CUDA build" in bench.refusal()
    publish(bench, "kernels", "2.6.0", build="cuda126_0")
    bench.fix()
    assert bench.version("kernels") == "2.6.0"


def test_pip_does_not_replace_condas_cuda_build(bench):
    publish(bench, "pytorch", "2.5.1", build="py3.11_cuda12.4_cudnn9_0", module="torch")
    make_environment(bench, "micromamba", "pytorch")
    bench.install("app", "1", "helper")
    bench.publish("helper", "1", "torch>=2.6")
    bench.publish("torch", "2.6.0")
    (finding,) = (each for each in bench.findings() if each["culprit"] == "helper")
    before = bench.tree()
    output = bench.cli("fix", finding["fixes"][0]["id"], "--env", bench.prefix, "--yes", status=2)
    assert "torch 2.5.1, a CUDA build" in output
    assert not differences(before, bench.tree())


def test_condas_files_and_record_come_back(bench):
    publish(bench, "arrays", "1")
    publish(bench, "user", "1", "arrays")
    make_environment(bench, "micromamba", "arrays", "user")
    bench.install("app", "1", "helper")
    bench.publish("helper", "1", "arrays>=2")
    bench.publish("arrays", "2")
    before = bench.tree()
    bench.fix()
    assert bench.version("arrays") == "2"
    assert bench.findings() == []
    bench.index.close()
    bench.undo()
    assert not differences(before, bench.tree())


def test_a_copy_in_the_user_site_comes_back(bench):
    publish(bench, "tensorflow", "2", code="")
    make_environment(bench, "micromamba", "tensorflow")
    bench.variables["PATH"] = str(bench.bin)
    bench.publish("tensorflow", "1")
    bench.pip("install", "--user", "--ignore-installed", "tensorflow==1")
    before = tree(bench.home / ".local/lib")
    (finding,) = (each for each in bench.findings() if each["rule"] == "package-shadowed")
    (fix,) = (each for each in finding["fixes"] if each["kind"] == "run-package-manager")
    bench.cli("fix", fix["id"], "--env", bench.prefix, "--yes")
    assert bench.version("tensorflow") == "2"
    bench.undo()
    assert tree(bench.home / ".local/lib") == before


def test_a_read_only_python_gets_its_wheels_in_the_user_site(bench):
    publish(bench, "core", "1")
    make_environment(bench, "micromamba", "core")
    bench.install("app", "1", "helper", code="import helper")
    bench.publish("helper", "1", "core>=2")
    bench.publish("core", "2")
    bench.site.chmod(0o555)
    # Root too is then kept out.
    limited = [tools.find("setpriv", package="util-linux"), "--bounding-set=-dac_override"]
    before = bench.tree()
    output = bench.run(*(limited if os.geteuid() == 0 else []), *bench.fix_command())
    assert f"your own folder, {bench.home / '.local' / tiny.SITE}" in output
    assert (bench.version("app"), bench.version("core")) == ("1", "2")
    assert not differences(before, bench.tree())
    bench.undo()
    assert not {"lib", "bin"} & set(os.listdir(bench.home / ".local"))
    bench.site.chmod(0o755)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_conda_that_is_stopped_while_it_links_is_put_back(bench, ending):
    publish(bench, "core", "1")
    publish(bench, "app", "1")
    make_environment(bench, "micromamba", "app", "core")
    require(bench, "app", "helper")
    publish(bench, "core", "2")
    publish(bench, "helper", "1", "core >=2")
    # The real one, which then never ends.
    slow = bench.root / "slow/micromamba"
    script = (
        f'"{program("micromamba")}" "$@" || exit\ncase "$*" in *--offline*) exec sleep 600;; esac'
    )
    files.write(slow, f"#!/bin/sh\n{script}\n")
    slow.chmod(0o755)
    with (bench.prefix / "conda-meta/history").open("a") as history:
        history.write(f"==> 2026-01-01 00:00:00 <==\n# cmd: {slow} install\n")
    before = bench.tree()

    with subprocess.Popen(
        bench.fix_command(), env=bench.variables, stdout=subprocess.DEVNULL
    ) as fix:
        while not (bench.prefix / "conda-meta/helper-1-0.json").exists():
            assert fix.poll() is None
            time.sleep(0.01)
        time.sleep(0.5)
        fix.send_signal(ending)
    if ending == signal.SIGKILL:
        assert "rolled back" in bench.undo()
    assert not differences(before, bench.tree())


def test_mamba_takes_the_command_that_updates_everything(bench):
    publish(bench, "core", "1")
    make_environment(bench, "micromamba", "core")
    publish(bench, "core", "2")
    channel = ("--channel", f"{bench.index.url}/channel", "--repodata-ttl", "0")
    conda(bench, "micromamba", "update", *channel, "--all", "--strict-channel-priority")
    assert bench.version("core") == "2"


def make_pixi_project(bench, *, detached):
    """Its second environment has a `core` that is too old, once a test says so."""
    channel = bench.index.folder / "channel"
    publish(bench, "core", "1")
    publish(bench, "core", "2")
    tiny.conda_python(channel, Path(sys.executable))
    bench.offer(program("pixi"))
    manifest = f"""[workspace]
name = "example"
channels = ["{bench.index.url}/channel"]
platforms = ["linux-64"]

[feature.gpu.dependencies]
core = "1.*"

[environments]
gpu = ["gpu"]
"""
    files.write(bench.project / "pixi.toml", manifest)
    options = ("--manifest-path", bench.project)
    if detached:
        bench.run("pixi", "config", "set", "--global", "detached-environments", bench.root / "far")
    bench.run("pixi", "install", "--environment", "gpu", *options)
    (bench.prefix,) = (bench.root / "far" if detached else bench.project).rglob("envs/gpu")


@pytest.mark.parametrize("detached", [False, True])
def test_pixi_changes_the_feature_and_environment_that_hold_the_package(bench, detached):
    make_pixi_project(bench, detached=detached)
    require(bench, "python", "core >=2")
    before = tree(bench.project), tree(bench.prefix)

    fix = bench.best_fix()
    assert fix["preparation"][0][1:6] == ["add", "--no-install", "--feature", "gpu", "core >=2"]
    assert fix["command"][1:4] == ["install", "--environment", "gpu"]
    bench.fix()
    assert "VERSION = '2'" in (bench.site / "core/__init__.py").read_text()
    assert 'core = ">=2"' in (bench.project / "pixi.toml").read_text()
    assert not (bench.prefix.parent / "default").exists()
    bench.index.close()
    bench.undo()
    assert (tree(bench.project), tree(bench.prefix)) == before
