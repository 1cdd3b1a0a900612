"""Real Windows wheels for each kind of card, against the cards that a machine folder states."""

import json

import pytest

from lab import files

pytestmark = pytest.mark.full

RADEON = {"vendor": "amd", "name": "AMD Radeon RX 7900 XTX"}
ARC = {"vendor": "intel", "name": "Intel(R) Arc(TM) A770 Graphics"}


def problems(venv, *cards, capability=""):
    """The rules of the errors and warnings, with those cards or with one of NVIDIA's."""
    file = venv.environment.folder / "machine.json"
    facts = json.loads(file.read_text()) | {"cards": cards, "nvidia": None}
    if capability:
        gpu = {"name": "A card", "compute_capability": capability}
        facts["nvidia"] = {"driver": "591.74", "gpus": [gpu]}
    files.write(file, json.dumps(facts))
    venv.add_driver()
    return [each["rule"] for each in venv.scan().report["findings"] if each["severity"] != "note"]


def test_torch_directml(venv):
    venv.install("torch-directml==0.2.5.dev240914")
    assert problems(venv, RADEON) == []
    assert problems(venv, capability="8.6") == []
    assert problems(venv, RADEON | {"state": "disabled"}) == ["gpu-unavailable"]


def test_onnx_runtime_for_directml(venv):
    venv.install("onnxruntime-directml==1.23.0")
    assert problems(venv, ARC) == []
    assert problems(venv, ARC | {"state": "stopped"}) == ["gpu-unavailable"]


def test_onnx_runtime_for_openvino(venv):
    venv.install("onnxruntime-openvino==1.24.1")
    assert problems(venv, ARC) == ["dll-missing"]
    venv.install("onnxruntime-openvino==1.24.1", "openvino==2025.4.1")
    assert problems(venv, ARC) == []


@pytest.mark.parametrize("requirement", ["jax==0.6.2", "paddlepaddle==3.0.0"])
def test_a_build_for_the_cpu(venv, requirement):
    venv.install(requirement, "setuptools")
    assert problems(venv) == []
    assert problems(venv, capability="8.6") == ["cpu-only-build"]


def test_paddle_for_cuda(venv):
    venv.install("paddlepaddle-gpu==2.6.2", "setuptools")
    assert problems(venv, capability="8.6") == ["dll-missing"]
    assert problems(venv, RADEON) == ["driver-missing"]
    venv.install(
        "paddlepaddle-gpu==2.6.2", "setuptools", "nvidia-cublas-cu11", "nvidia-cudnn-cu11==8.*"
    )
    assert problems(venv, capability="8.6") == []


def test_triton_in_a_python_without_headers(venv):
    venv.install("triton-windows==3.5.1.post24")
    assert problems(venv, capability="8.6") == ["build-tools-missing"]
    base = venv.environment.base
    for name in ("include/Python.h", "libs/python311.lib"):
        base.machine.write(base.prefix / name, "")
    assert problems(venv, capability="8.6") == []


def test_xformers_says_what_it_needs(venv):
    venv.install("torch==2.9.1", "numpy", then=["xformers==0.0.29.post3"])
    assert "extension-mismatch" in problems(venv)
    (found,) = (f for f in venv.report["findings"] if f["rule"] == "extension-mismatch")
    assert "This wheel needs Python 3.11; torch 2.6.0; CUDA 12.4" in found["explanation"]
    assert "What differs here: torch is 2.9.1" in found["explanation"]
