"""What a scan finds on Linux machine folders of stand-ins, and of WSL from Windows."""

import json
import shutil
import sys
from dataclasses import replace

import pytest

from lab import scanner
from lab.linux import stand_ins
from lab.linux.machine import (
    AWKWARD,
    CUDART,
    HOME,
    SITE,
    SYSTEM_LIBRARIES,
    VENV,
    LinuxMachine,
    Place,
)
from lab.linux.results import environment, environments, error, every_finding, findings, verdicts

LXSS = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Lxss"


def too_deep(name):
    """A folder that the walk does not reach, so that only a locator finds what is in it."""
    return Place("/srv/a/b/c/d/e/f/g/h/i", name)


def test_conda_environments(linux):
    linux.conda(HOME / "miniforge3", "3.12.7")
    linux.conda(HOME / "miniforge3/envs/vision")
    linux.conda("/opt/conda", "3.10.14")
    for name in ("listed", "envs/configured", "unlisted"):
        linux.conda(too_deep(name))
    linux.write(HOME / ".conda/environments.txt", f"{too_deep('listed')}\n/srv/removed\n")
    linux.write(HOME / ".condarc", f"envs_dirs:\n  - {too_deep('envs')}  # shared\n")
    report = linux.scan()
    assert environments(report) == {
        HOME / "miniforge3": ("conda", "3.12.7"),
        HOME / "miniforge3/envs/vision": ("conda", "3.11.9"),
        Place("/opt/conda"): ("conda", "3.10.14"),
        too_deep("listed"): ("conda", "3.11.9"),
        too_deep("envs/configured"): ("conda", "3.11.9"),
    }
    assert findings(report) == []


@pytest.mark.parametrize("folder", ["~/.hidden/envs", "$HOME/.hidden/envs", "${HOME}/.hidden/envs"])
def test_condarc_names_the_home_folder(linux, folder):
    conda = linux.conda(HOME / ".hidden/envs/vision")
    linux.write(HOME / ".condarc", f'envs_dirs: ["{folder}"]\n')
    assert list(environments(linux.scan())) == [conda.prefix]


def test_conda_environment_with_separators_in_its_name(linux):
    conda = linux.conda(too_deep("run 12:30; again"))
    linux.write(HOME / ".conda/environments.txt", f"{conda.prefix}\n")
    assert list(environments(linux.scan())) == [conda.prefix]


def test_uv_poetry_and_pyenv(linux):
    managed = linux.python(
        HOME / ".local/share/uv/python/cpython-3.12.8-linux-x86_64-gnu", "3.12.8"
    )
    linux.link(managed.prefix.with_name("cpython-3.12-linux-x86_64-gnu"), managed.prefix)
    pyenv = linux.python(HOME / ".pyenv/versions/3.10.14", "3.10.14")
    linux.venv(managed, VENV, config="uv = 0.9.2\n")
    poetry = linux.venv(pyenv, HOME / ".cache/pypoetry/virtualenvs/app-AbCd1234-py3.10")
    report = linux.scan()
    assert environments(report) == {
        managed.prefix: ("uv", "3.12.8"),
        VENV: ("uv", "3.12.8"),
        pyenv.prefix: ("pyenv", "3.10.14"),
        poetry.prefix: ("poetry", "3.10.14"),
    }
    assert findings(report) == []


@pytest.mark.parametrize("copy", [False, True], ids=["link", "copy"])
def test_venv(linux, base, copy):
    linux.driver()
    venv = linux.venv(base, VENV, copy=copy)
    linux.torch(venv.site)
    report = linux.scan()
    assert environments(report) == {base.prefix: ("system", "3.11.2"), VENV: ("venv", "3.11.2")}
    scanned = environment(report)
    assert scanned["base"] == "/usr"
    assert scanned["interpreter"] == str((venv if copy else base).program)
    assert scanned["module_path"] == ["/usr/lib/python3.11", str(SITE)]
    assert (verdicts(report), findings(report)) == ({"torch": "loads"}, [])
    for name in (VENV / "bin", venv.program, linux.host(VENV), linux.host(venv.program)):
        assert list(environments(linux.scan("--env", name))) == [VENV], name


@pytest.mark.parametrize("copy", [False, True], ids=["link", "copy"])
def test_venv_whose_base_is_gone(linux, copy):
    gone = linux.python(HOME / ".pyenv/versions/3.11.9")
    linux.venv(gone, VENV, copy=copy)
    shutil.rmtree(linux.host(gone.prefix))
    assert findings(linux.scan()) == [error("environment-broken", gone.prefix / "bin/python3")]


def test_copied_venv_after_an_upgrade_of_the_system(linux, base):
    linux.venv(replace(base, version="3.10.12"), VENV, copy=True)
    assert [finding[:2] for finding in findings(linux.scan())] == [("error", "environment-broken")]


def test_second_python_of_the_system(linux, base):
    second = linux.python("/usr", "3.12.7")
    linux.venv(second, VENV)
    assert environments(linux.scan())[VENV] == ("venv", "3.12.7")
    refusal = linux.cli("scan", "--env", second.program)
    assert refusal.returncode == 2
    assert f"Name a virtual environment made from {second.program}" in refusal.stderr


def test_linked_venv_after_an_upgrade_of_the_system(linux, base):
    """Its link now leads to a Python that does not look where its packages are."""
    old = replace(base, version="3.10.12", program=Place("/usr/bin/python3"))
    linux.torch(linux.venv(old, VENV).site, tag="310")
    assert [finding[:2] for finding in findings(linux.scan())] == [("error", "environment-broken")]


def test_conda_environment_without_its_python(linux):
    conda = linux.conda(HOME / "miniforge3/envs/vision")
    linux.host(conda.program).unlink()
    assert findings(linux.scan()) == [error("environment-broken", conda.prefix / "bin/python")]


@pytest.mark.parametrize(
    ("gone", "owner"), [("libopenblas.so", "openblas"), ("libcblas.so.3", "cblas")]
)
@pytest.mark.parametrize("tool", ["conda", "micromamba"])
def test_conda_reinstalls_the_owner_of_what_is_gone(linux, gone, owner, tool):
    conda = linux.conda(HOME / "envs/vision")
    lib = conda.prefix / "lib"
    linux.write(conda.prefix / "conda-meta/history", f"# cmd: {tool} create -n vision\n")
    linux.link(lib / "libcblas.so.3", linux.library(lib / "libopenblas.so").name)
    for name, file in {"openblas": "libopenblas.so", "cblas": "libcblas.so.3"}.items():
        record = {"name": name, "version": "1", "build": "0", "files": [f"lib/{file}"]}
        linux.write(conda.prefix / f"conda-meta/{name}-1-0.json", json.dumps(record))
    module = stand_ins.library("fast.so", needs=("libcblas.so.3",), runpath="$ORIGIN/../..")
    linux.write(conda.site / "fast.so", module)
    assert findings(linux.scan("--import", "fast")) == []

    linux.host(lib / gone).unlink()
    report = linux.scan("--import", "fast")
    assert findings(report) == [error("damaged-file", gone)]
    fix = every_finding(report)[0]["fixes"][0]
    assert (fix["command"][0], fix["command"][-1]) == (tool, f"{owner}=1=0")
    downloads = [command[-3:] for command in fix.get("preparation", [])[:1]]
    assert downloads == [["--download-only", "--no-deps", f"{owner}=1=0"]] * (tool == "micromamba")


def test_debians_system_python_and_the_user_site(linux, base):
    sites = [
        HOME / ".local/lib/python3.11/site-packages",
        Place("/usr/local/lib/python3.11/dist-packages"),
        Place("/usr/lib/python3/dist-packages"),
    ]
    for site, name in zip(sites, ("own", "local", "packaged"), strict=True):
        linux.pip(site, name, "1.0", {f"{name}.py": b""})
    linux.venv(base, VENV)
    sharing = linux.venv(base, HOME / "sharing", config="include-system-site-packages = true\n")
    report = linux.scan()
    wanted = list(map(str, sites))
    assert environment(report, "/usr")["module_path"][1:] == wanted
    assert environment(report, sharing.prefix)["module_path"][1:] == [str(sharing.site), *wanted]
    assert environment(report)["module_path"][1:] == [str(SITE)]
    assert findings(report) == []
    linux.variables["PYTHONNOUSERSITE"] = "1"
    assert environment(linux.scan(), "/usr")["module_path"][1:] == wanted[1:]


def test_fedoras_system_python(tmp_path):
    fedora = LinuxMachine(tmp_path, Place("/usr/lib64"))
    fedora.driver()
    fedora.python("/usr", "3.12.7", lib="lib64")
    local = fedora.torch(Place("/usr/local/lib64/python3.12/site-packages"), tag="312").parent
    fedora.pip(Place("/usr/lib/python3.12/site-packages"), "six", "1.17.0", {"six.py": b""})
    report = fedora.scan()
    assert environments(report) == {Place("/usr"): ("system", "3.12.7")}
    assert environment(report, "/usr")["module_path"] == [
        "/usr/lib64/python3.12",
        str(local),
        "/usr/lib64/python3.12/site-packages",
        "/usr/lib/python3.12/site-packages",
    ]
    assert (verdicts(report, "/usr"), findings(report)) == ({"torch": "loads", "six": "loads"}, [])


def test_folders_that_differ_only_in_case(linux, base):
    linux.driver()
    upper, lower = (linux.venv(base, HOME / name) for name in ("Env", "env"))
    linux.torch(upper.site)
    file = linux.torch(lower.site) / "lib/libtorch_cuda.so"
    linux.host(file).rename(linux.host(file.with_name("libtorch_CUDA.so")))
    report = linux.scan()
    assert verdicts(report, upper.prefix) == {"torch": "loads"}
    assert verdicts(report, lower.prefix) == {"torch": "fails"}
    assert findings(report) == [error("damaged-file", file.name)]


@pytest.mark.parametrize("name", [AWKWARD, "Проект 1", "dots. ", "%HOME%", "a:b"])
def test_unusual_folder_names(linux, base, name):
    linux.driver()
    venv = linux.venv(base, HOME / name / ".venv")
    linux.torch(venv.site)
    for report in (linux.scan(), linux.scan("--env", venv.prefix)):
        assert (verdicts(report, venv.prefix), findings(report)) == ({"torch": "loads"}, [])


def test_links_do_not_lead_out_of_the_folder(linux):
    linux.link(HOME / "host", sys.prefix)
    linux.link(HOME / "up", "../" * 20 + sys.base_prefix.lstrip("/"))
    assert environments(linux.scan()) == {}


@pytest.mark.usefixtures("torch")
def test_link_loops(linux):
    linux.driver()
    linux.link(HOME / "project/again", HOME)
    linux.link(HOME / "ping", "pong")
    linux.link(HOME / "pong", HOME / "ping")
    report = linux.scan()
    assert set(environments(report)) == {Place("/usr"), VENV}
    assert (verdicts(report), findings(report)) == ({"torch": "loads"}, [])
    linux.host(VENV / "bin/python").unlink()
    linux.link(VENV / "bin/python", "python3")
    assert findings(linux.scan()) == [error("environment-broken", VENV / "bin/python")]


def test_musl_python_is_unknown(linux):
    linux.driver()
    linux.library(Place(stand_ins.MUSL_LOADER))
    linux.torch(linux.venv(linux.python("/usr", loader=stand_ins.MUSL_LOADER), VENV).site)
    report = linux.scan()
    assert (verdicts(report), findings(report)) == ({"torch": "unknown"}, [])
    assert "glibc" in environment(report)["imports"][0]["reason"]


def test_toolkits_and_cudnn(linux, base):
    new, old = Place("/usr/local/cuda-12.4"), Place("/usr/local/cuda-11.8")
    linux.write(new / "version.json", json.dumps({"cuda": {"version": "12.4.1"}}))
    linux.link("/usr/local/cuda-12", new)
    linux.link("/usr/local/cuda", "/etc/alternatives/cuda")
    linux.link("/etc/alternatives/cuda", new)
    linux.library(old / "targets/x86_64-linux/lib/libcudart.so.11.0", "11.8.89")
    linux.link(old / "lib64", "targets/x86_64-linux/lib")
    linux.write("/usr/local/cuda-10.2/doc/left-behind.txt")
    linux.write("/usr/bin/nvcc")
    linux.library(SYSTEM_LIBRARIES / CUDART, "12.0.146")
    copied = linux.library(old / "lib64/libcudnn.so.8", "8.9.7")
    wheel = "nvidia/cudnn/lib/libcudnn.so.9"
    contents = {wheel: stand_ins.library("libcudnn.so.9")}
    linux.pip(linux.venv(base, VENV).site, "nvidia-cudnn-cu12", "9.1.0.70", contents)
    packaged = linux.library(SYSTEM_LIBRARIES / "libcudnn.so.9", "9.5.1")
    report = linux.scan()
    assert [(t["version"], t["path"]) for t in report["inventory"]["cuda_toolkits"]] == [
        ("12.4.1", str(new)),
        ("12.0", "/usr"),
        ("11.8", str(old)),
    ]
    assert sorted((c["version"], c["path"]) for c in report["inventory"]["cudnn"]) == [
        ("8.9.7", str(copied)),
        ("9.1.0.70", str(SITE / wheel)),
        ("9.5.1", str(packaged)),
    ]
    assert findings(report) == []


def test_link_to_nvcc_is_not_a_toolkit(linux):
    toolkit = Place("/usr/local/cuda-12.4")
    linux.library(toolkit / "lib64" / CUDART, "12.4.127")
    linux.link("/usr/local/bin/nvcc", linux.write(toolkit / "bin/nvcc"))
    assert linux.scan()["inventory"]["cuda_toolkits"] == [
        {"version": "12.4", "path": str(toolkit), "first_on_path": True}
    ]


def test_cudnn_from_the_distribution_is_not_a_toolkit(linux):
    linux.library(SYSTEM_LIBRARIES / "libcudnn.so.9", "9.5.1")
    inventory = linux.scan()["inventory"]
    assert inventory["cuda_toolkits"] == []
    assert [(c["version"], c["source"]) for c in inventory["cudnn"]] == [("9.5.1", "installer")]


def test_windows_lists_its_wsl_distributions(machine):
    machine.registry |= {
        LXSS: {"DefaultVersion": 2},
        LXSS + r"\{1}": {"DistributionName": "Ubuntu-24.04", "State": 1, "Version": 2, "Flags": 15},
        LXSS + r"\{2}": {"DistributionName": "Debian", "State": 1, "Version": 2, "Flags": 7},
        LXSS + r"\{3}": {"DistributionName": "docker-desktop", "State": 1, "Flags": 15},
        LXSS + r"\{4}": {"DistributionName": "Installing", "State": 3, "Flags": 15},
        LXSS + r"\AppxInstallerCache": {},
    }
    assert scanner.scan(machine)["inventory"]["wsl"] == [
        {"name": "Debian", "version": 1},
        {"name": "Ubuntu-24.04", "version": 2},
    ]
