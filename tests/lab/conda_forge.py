"""Environments of conda-forge's own packages, for Windows and for CUDA on Linux."""

import json
import os
import shutil
from pathlib import Path
from unittest import mock

from lab import cache, files, tools
from lab.machine import PROFILE, Machine
from lab.pythons import Python


def on_windows(machine: Machine, version: str, *specs: str) -> Python:
    """It is not activated. `version` is a whole release, since conda's patches change with it."""
    series = version.rpartition(".")[0]

    def create(folder: Path) -> None:
        options = ("--platform", "win-64", "--no-pyc")
        with mock.patch.dict(os.environ, CONDA_OVERRIDE_WIN="10"):
            tools.conda_create(folder / "env", *options, f"python={version}", *specs)
        _restore_binaries(folder / "env")
        _move_noarch(folder / "env", f"lib/python{series}/site-packages")

    made = cache.cached(f"conda-windows/{version}-{cache.fingerprint([], *specs)[:8]}", create)
    prefix = PROFILE / "miniforge3/envs/ml"
    files.link_tree(made / "env", machine.host(prefix))
    return Python(machine, series, prefix, prefix / "python.exe", prefix)


def on_linux(name: str, *specs: str) -> Path:
    """It is kept, so nothing may change it. The solver is told that there is a driver."""

    def create(folder: Path) -> None:
        with mock.patch.dict(os.environ, CONDA_OVERRIDE_CUDA="12.9"):
            tools.conda_create(folder / "env", "--no-pyc", *specs)

    return cache.cached(f"conda-linux/{name}", create, cache.fingerprint([], *specs)) / "env"


def _restore_binaries(prefix: Path) -> None:
    """On Linux, micromamba writes the prefix into them, which it never does on Windows."""
    for file in prefix.glob("conda-meta/*.json"):
        record = json.loads(file.read_text())
        for entry in record["paths_data"]["paths"]:
            name = entry["_path"]
            if name.endswith((".pyd", ".dll")) and entry["sha256"] != entry["sha256_in_prefix"]:
                files.link(Path(record["extracted_package_dir"]) / name, prefix / name)
                entry["sha256_in_prefix"] = entry["sha256"]
        files.write(file, json.dumps(record))


def _move_noarch(prefix: Path, linux_site: str) -> None:
    """On Linux, micromamba puts packages of pure Python where Linux has them."""
    if not (prefix / linux_site).is_dir():
        return
    files.link_tree(prefix / linux_site, prefix / "Lib/site-packages")
    shutil.rmtree(prefix / "lib")
    for record in prefix.glob("conda-meta/*.json"):
        files.write(record, record.read_text().replace(linux_site, "Lib/site-packages"))
