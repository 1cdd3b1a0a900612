"""Failures that users have reported, rebuilt from the real Windows wheels."""

import shutil

import pytest

from lab import files, system
from lab.corpus.releases import Release
from lab.corpus.uv import System

pytestmark = pytest.mark.full

TORCH = "torch==2.9.1"


def test_torch_without_typing_extensions(venv):
    venv.install(TORCH, without=["typing-extensions"])
    assert "No module named 'typing_extensions'" in venv.scan().outcome("torch")
    assert venv.error()["package"] == "typing-extensions"


def test_torch_with_an_old_typing_extensions(venv):
    venv.install(TORCH, then=["typing-extensions==4.7.1"])
    assert "cannot import name 'TypeIs'" in venv.scan().outcome("torch")
    assert (venv.error()["rule"], venv.error()["package"]) == (
        "version-conflict",
        "typing-extensions",
    )


def test_torch_after_a_cancelled_install(venv):
    venv.install(TORCH)
    for folder in venv.site.glob("torch/[s-z]*/"):
        shutil.rmtree(folder)
    assert venv.scan().outcome("torch").startswith("fails")
    assert (venv.error()["rule"], venv.error()["package"]) == ("damaged-file", "torch")


def test_torch_without_one_subpackages_code(venv):
    venv.install("torch==2.4.1")
    for file in venv.site.glob("torch/amp/*.py"):
        file.unlink()
    assert venv.scan().outcome("torch").startswith("fails")
    assert (venv.error()["rule"], venv.error()["package"]) == ("damaged-file", "torch")


def test_torchaudio_of_a_later_release(venv):
    venv.install("torch==2.8.0", then=["torchaudio==2.9.1"])
    assert venv.scan().outcome("torchaudio").startswith("fails")
    assert (venv.outcome("torch"), venv.error()["rule"]) == ("loads", "extension-mismatch")


def test_ctranslate2_that_no_longer_imports_torch(venv):
    venv.install("ctranslate2==4.9.4", TORCH)
    for dll in system.runtime_dlls("14.34"):
        files.link(dll, venv.environment.folder / "C/Windows/System32" / dll.name)
    assert venv.scan().outcome("ctranslate2") == "loads"
    assert "1114" in venv.outcome("torch")


def test_paddles_openmp_comes_before_torchs(venv):
    venv.install("paddleocr==2.10.0", "paddlepaddle==3.0.0", "torch==2.6.0", "setuptools<81")
    assert "WinError 127" in venv.scan().outcome("paddleocr")
    assert (venv.outcome("torch"), venv.outcome("paddle")) == ("loads", "loads")
    assert venv.error()["culprit"].endswith(r"paddle\libs\libiomp5md.dll")


def test_a_wheel_that_lacks_its_dll(venv):
    venv.install("numpy", then=["h5py==3.12.0"])
    assert venv.scan().outcome("h5py").startswith("fails")
    assert "h5py!=3.12.0" in venv.first_command()


def test_directml_pins_its_torch(venv):
    venv.install("torch==2.6.0", "torchvision", then=["torch-directml==0.2.5.dev240914"])
    assert venv.scan().outcome("torch_directml").startswith("fails")
    assert "torch==2.4.1" in venv.first_command()


def test_an_old_opencv_over_a_new_one(venv):
    venv.install("opencv-python==4.13.*", "numpy>=2")
    older = Release(System.WINDOWS, "opencv-python-headless", "4.7.0.72")
    files.link_tree(older.site, venv.site)
    assert venv.scan().outcome("cv2").startswith("fails")
    assert venv.error()["rule"] == "package-overlap"


def test_numba_refuses_a_newer_numpy(venv):
    venv.install("numba==0.63.1", then=["numpy==2.4.2"])
    assert "Numba needs NumPy 2.3 or less" in venv.scan().outcome("numba")
    assert "numpy<2.4" in venv.first_command()


def test_scipy_has_dropped_a_name(venv):
    venv.install("gensim==4.3.2", "scipy==1.13.0", "numpy<2")
    assert "cannot import name 'triu'" in venv.scan().outcome("gensim")
    assert (venv.error()["rule"], venv.error()["package"]) == ("version-mismatch", "scipy")


def test_the_hub_has_dropped_a_name(venv):
    venv.install("diffusers==0.27.2", "huggingface-hub==0.26.2")
    assert "cannot import name 'cached_download'" in venv.scan().outcome("diffusers")
    assert (venv.error()["rule"], venv.error()["package"]) == (
        "version-mismatch",
        "huggingface-hub",
    )
