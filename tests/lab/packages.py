"""Installing a wheel's files as pip or conda would, with their records of who owns what."""

import base64
import csv
import hashlib
import io
import json
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

from lab import catalogue, files, stand_ins
from lab.machine import Machine, WinPath
from lab.wheels import Wheel


@dataclass(frozen=True)
class Member:
    """One file of a package."""

    content: Path | bytes
    sha256: bytes
    size: int

    @classmethod
    def of(cls, content: Path | bytes) -> Self:
        data = content if isinstance(content, bytes) else content.read_bytes()
        return cls(content, hashlib.sha256(data).digest(), len(data))

    def read(self) -> bytes:
        return self.content if isinstance(self.content, bytes) else self.content.read_bytes()

    def place(self, target: Path) -> None:
        if isinstance(self.content, bytes):
            files.write(target, self.content)
        else:
            files.link(self.content, target)


@dataclass(frozen=True)
class Package:
    """A wheel's files by their names in the archive, perhaps altered into another build."""

    wheel: Wheel
    members: dict[str, Member]

    @property
    def dist_info(self) -> str:
        tops = {name.partition("/")[0] for name in self.members}
        (folder,) = (top for top in tops if top.endswith(".dist-info"))
        return folder

    def adding(self, name: str, content: Path | bytes) -> "Package":
        return Package(self.wheel, {**self.members, name: Member.of(content)})

    def without(self, name: str) -> "Package":
        members = dict(self.members)
        del members[name]
        return Package(self.wheel, members)


@cache
def package(wheel: Wheel) -> Package:
    folder = wheel.unpacked()
    (record,) = folder.glob("*.dist-info/RECORD")
    members = {}
    for name, digest, size in filter(None, csv.reader(record.read_text("utf-8").splitlines())):
        name = name.replace("\\", "/")
        if digest and (folder / name).is_file():
            sha256 = base64.urlsafe_b64decode(digest.removeprefix("sha256=") + "==")
            members[name] = Member(folder / name, sha256, int(size))
    return Package(wheel, members)


def torch(version: str) -> Package:
    return package(catalogue.TORCH[version])


def cuda_torch(version: str, cuda: str, nvrtc: Wheel) -> Package:
    """A CPU build with the two marks of a CUDA build: its version.py and caffe2_nvrtc.dll."""
    cpu = torch(version)
    lines = cpu.members["torch/version.py"].read().decode().splitlines(keepends=True)
    text = "".join(
        line.replace("None", repr(cuda)) if line.startswith("cuda") else line for line in lines
    ).replace("+cpu", "+cu" + cuda.replace(".", ""))
    return cpu.adding("torch/version.py", text.encode()).adding(
        "torch/lib/caffe2_nvrtc.dll", stand_ins.caffe2_nvrtc(nvrtc)
    )


def pip_install(machine: Machine, item: Package, prefix: WinPath, site: WinPath) -> None:
    machine.wheels.add(item.wheel)
    item = item.adding(f"{item.dist_info}/INSTALLER", b"pip\n")
    host_prefix, host_site = machine.host(prefix), machine.host(site)
    site_in_prefix = site.relative_to(prefix).as_posix()
    record = io.StringIO()
    rows = csv.writer(record)
    for name, member in item.members.items():
        top, _, rest = name.partition("/")
        if top.endswith(".data"):
            name = os.path.relpath(host_prefix / _data_target(rest, site_in_prefix), host_site)
        member.place(Path(os.path.normpath(host_site / name)))
        digest = base64.urlsafe_b64encode(member.sha256).rstrip(b"=").decode()
        rows.writerow([name, f"sha256={digest}", member.size])
    rows.writerow([f"{item.dist_info}/RECORD", "", ""])
    machine.write(site / item.dist_info / "RECORD", record.getvalue())


def conda_layout(item: Package, python: str) -> dict[str, Member]:
    """The files by their paths in a prefix. Conda's torch has an .egg-info, and so no RECORD."""
    site = "Lib/site-packages"
    info = item.dist_info
    egg_info = f"{site}/{info.removesuffix('.dist-info')}-py{python}.egg-info"
    members = {f"{egg_info}/PKG-INFO": item.members[f"{info}/METADATA"]}
    for name, member in item.members.items():
        top, _, rest = name.partition("/")
        if top != info:
            members[_data_target(rest, site) if top.endswith(".data") else f"{site}/{name}"] = (
                member
            )
    return members


def conda_install(machine: Machine, prefix: WinPath, spec: str, members: dict[str, Member]) -> None:
    """`spec` reads channel::name=version=build."""
    channel, _, rest = spec.partition("::")
    name, version, build = rest.split("=")
    host_prefix = machine.host(prefix)
    for path, member in members.items():
        member.place(host_prefix / path)
    paths = [
        {"_path": path, "path_type": "hardlink", "sha256": m.sha256.hex(), "size_in_bytes": m.size}
        for path, m in members.items()
    ]
    record = {
        "name": name,
        "version": version,
        "build": build,
        "channel": channel,
        "subdir": "win-64",
        "files": list(members),
        "paths_data": {"paths_version": 1, "paths": paths},
    }
    machine.write(
        prefix / f"conda-meta/{name}-{version}-{build}.json", json.dumps(record, indent=2)
    )


def _data_target(name: str, site: str) -> str:
    """Where a file of a wheel's .data folder goes, relative to the prefix."""
    scheme, _, rest = name.partition("/")
    folders = {"data": ".", "scripts": "Scripts", "headers": "Include"}
    return os.path.normpath(f"{(folders | {'purelib': site, 'platlib': site})[scheme]}/{rest}")
