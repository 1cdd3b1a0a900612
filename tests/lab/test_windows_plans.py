"""repair, try and create by envscope-cli.exe, judged by real Windows Python."""

import json

import pytest

from lab import catalogue, fixable, live, real_pip, real_python, system
from lab.machine import PROFILE, Gpu
from lab.pythons import Python
from lab.scenario import venv_with
from lab.scenarios.onnxruntime import USE_CUDA

pytestmark = pytest.mark.windows
full = pytest.mark.full


def works(pc, python, module="torch", use=fixable.USE_TORCH):
    return not real_python.run_in(pc.prefix, python, [module], use).broken


def test_a_stray_runtime_and_an_absent_package_are_one_plan(machine):
    python = fixable.requirement_absent(machine).python
    machine.put(system.runtime_dll("14.29"), python.home)
    with live.start(machine) as pc:
        before = pc.snapshot()
        pc.cli("repair", "--env", str(python.prefix), "--yes")
        assert works(pc, python)
        pc.cli("undo", "--yes")
        assert not live.changes(before, pc.snapshot())


@full
def test_cuda_13_cudnn_and_their_folders_are_one_plan(machine):
    python = venv_with(machine, *catalogue.ONNXRUNTIME_FOR_CUDA_13)
    real_pip.provide(python, *catalogue.CUDA_13)
    card = Gpu("NVIDIA GeForce RTX 5070", "12.0", 12227)
    system.install_driver(machine, card)
    with live.start(machine) as pc:
        assert not works(pc, python, "onnxruntime", USE_CUDA)
        assert "cudnn" in pc.cli("repair", "--env", str(python.prefix), "--yes")
        assert works(pc, python, "onnxruntime", USE_CUDA)
        assert live.problems(pc.scan()) == []


@full
def test_try_says_what_would_start_to_work(machine):
    python = fixable.requirement_absent(machine).python
    with live.start(machine) as pc:
        before = pc.snapshot()
        result = pc.run("try", "--env", str(python.prefix), "--json", "--", "typing_extensions")
        assert "torch" in json.loads(result.stdout)["starts_working"]
        assert not live.changes(before, pc.snapshot())


@full
def test_a_new_environment_multiplies_two_matrices(machine):
    base = fixable.only_python_and_wheels(machine)
    prefix = PROFILE / "my project/.venv"
    with live.start(machine) as pc:
        assert f"{prefix} works." in pc.cli("create", str(prefix), "torch", "--yes")
        assert works(pc, Python(machine, "3.11", prefix, prefix / "Scripts/python.exe", base.home))
