"""AMD's and Intel's cards, JAX and later Pythons, on Linux machine folders of stand-ins."""

import json

import pytest

from lab.linux import stand_ins
from lab.linux.machine import VENV, Place
from lab.linux.results import environment, error, every_finding, findings, verdicts

DEVICE = Place("/sys/devices/pci0000:00/0000:01:00.0")


def install_radeon(linux, target_version):
    linux.pci_device("0x1002")
    linux.write(DEVICE / "device", "0x73df\n")
    linux.write(DEVICE / "uevent", "DRIVER=amdgpu\nPCI_CLASS=30000\n")
    linux.write("/usr/share/misc/pci.ids", "#\n1002  AMD\n\t73df  Navi 22\n10de  NVIDIA\n")
    node = f"device_id {0x73DF}\ngfx_target_version {target_version}\n"
    linux.write("/sys/class/kfd/kfd/topology/nodes/1/properties", node)


@pytest.mark.parametrize(("version", "target"), [(100300, "gfx1030"), (100301, "gfx1031")])
def test_rocm_torch_against_the_kernels_own_record(linux, base, version, target):
    install_radeon(linux, version)
    site = linux.venv(base, VENV).site
    contents = {
        "torch/__init__.py": b"_load_global_deps()\nfrom torch._C import *\n",
        "torch/version.py": b"__version__ = '2.9.1+rocm6.4'\ncuda = None\nhip = '6.4'\n",
        "torch/_C.cpython-311-x86_64-linux-gnu.so": stand_ins.library("_C.so"),
        "torch/lib/libtorch_global_deps.so": stand_ins.library("libtorch_global_deps.so"),
        "torch/lib/rocblas/library/TensileLibrary_lazy_gfx1030.dat": b"",
    }
    linux.pip(site, "torch", "2.9.1+rocm6.4", contents)
    report = linux.scan()
    (card,) = report["inventory"]["cards"]
    assert (card["name"], card["state"], card["target"]) == ("Navi 22", "working", target)
    if target == "gfx1030":
        assert findings(report) == []
    else:
        assert findings(report) == [error("gpu-unsupported", site / "torch")]
        (finding,) = every_finding(report)
        assert finding["fixes"][0]["title"] == "Set HSA_OVERRIDE_GFX_VERSION to 10.3.0"


@pytest.mark.parametrize(
    ("plugin", "lacking", "rule"),
    [
        ("0.6.2", "", None),
        ("0.6.0", "", "version-mismatch"),
        ("0.6.2", "libcudnn.so.9", "dll-missing"),
        ("", "", "cpu-only-build"),
    ],
)
def test_jax_uses_the_card_only_through_a_fitting_plugin(linux, base, plugin, lacking, rule):
    linux.driver()
    site = linux.venv(base, VENV).site
    linux.pip(site, "jax", "0.6.2", {"jax/__init__.py": b"import jaxlib\n"})
    linux.pip(site, "jaxlib", "0.6.2", {"jaxlib/__init__.py": b""})
    if plugin:
        file = "jax_plugins/xla_cuda12/xla_cuda_plugin.so"
        linux.pip(site, "jax-cuda12-plugin", plugin, {file: stand_ins.library("plugin.so")})
    names = {"libcudart.so.12", "libcublas.so.12", "libcufft.so.11", "libcusparse.so.12"}
    for name in (names | {"libcudnn.so.9"}) - {lacking}:
        linux.library(site / "nvidia/all/lib" / name)
    report = linux.scan("--quick")
    assert verdicts(report) == {"jax": "loads"}
    assert [found for _, found, _ in findings(report)] == ([rule] if rule else [])


@pytest.mark.parametrize(
    ("version", "suffix", "verdict"),
    [
        ("3.14.2", ".abi3t.so", "fails"),
        ("3.15.0", ".abi3t.so", "loads"),
        ("3.15.0", ".abi3-x86_64-linux-gnu.so", "loads"),
        ("3.15.0", ".abi3.so", "loads"),
    ],
)
def test_suffixes_of_the_stable_abi(linux, version, suffix, verdict):
    site = linux.venv(linux.python("/usr", version), VENV).site
    contents = {"fast/__init__.py": b"import fast.core\n"}
    linux.pip(site, "fast", "1", contents | {f"fast/core{suffix}": stand_ins.library("core.so")})
    assert verdicts(linux.scan("--env", VENV, "--import", "fast")) == {"fast": verdict}


@pytest.mark.parametrize("folder", ["/usr/share/jupyter", "/usr/local/share/jupyter"])
def test_the_systems_jupyter_kernels(linux, base, folder):
    kernel = {"argv": [str(linux.venv(base, VENV).program)], "display_name": "Lab"}
    linux.write(f"{folder}/kernels/lab/kernel.json", json.dumps(kernel))
    assert [use["name"] for use in environment(linux.scan())["used_by"]] == ["Lab"]
