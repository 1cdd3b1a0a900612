"""Wheels and conda packages of a few bytes."""

import base64
import hashlib
import io
import json
import tarfile
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

Record = dict[str, object]

SITE = "lib/python3.11/site-packages"


def contents(
    name: str, version: str, requires: Iterable[str], code: str, files: Mapping[str, str] | None
) -> dict[str, str]:
    """A package as it lies in site-packages, less its RECORD."""
    info = _info(name, version)
    headers = [f"Name: {name}", f"Version: {version}", *(f"Requires-Dist: {r}" for r in requires)]
    module = {f"{name}/__init__.py": f"{code}\nVERSION = {version!r}\n"}
    return {
        **(module if files is None else files),
        f"{info}/METADATA": "\n".join(["Metadata-Version: 2.1", *headers, ""]),
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }


def wheel(
    folder: Path,
    name: str,
    version: str,
    *requires: str,
    code: str = "",
    files: Mapping[str, str] | None = None,
    script: bool = False,
    tag: str = "py3-none-any",
) -> Path:
    members = contents(name, version, requires, code, files)
    if script:
        entry = f"[console_scripts]\n{name} = {name}:VERSION.strip\n"
        members[f"{_info(name, version)}/entry_points.txt"] = entry
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name.replace('-', '_')}-{version}-{tag}.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for member, text in _recorded(name, version, members).items():
            archive.writestr(member, text)
    return path


def conda_package(
    channel: Path,
    name: str,
    version: str,
    *depends: str,
    build: str = "0",
    module: str = "",
    code: str = "",
    noarch: bool = False,
) -> None:
    """Adds a package of one Python module to a channel."""
    module = module or name
    members = contents(module, version, (), code, None)
    members[f"{_info(module, version)}/INSTALLER"] = "conda"
    site, subdir = ("site-packages", "noarch") if noarch else (SITE, "linux-64")
    payload = {f"{site}/{k}": v.encode() for k, v in _recorded(module, version, members).items()}
    record = _record(name, version, build, ["python", *depends], subdir)
    about: dict[str, object] = {}
    if noarch:
        record["noarch"] = "python"
        linking = {"type": "python", "entry_points": [f"{module} = {module}:VERSION.strip"]}
        about["link.json"] = {"noarch": linking, "package_metadata_version": 1}
    _add(channel, record, payload, about)


def conda_python(channel: Path, program: Path) -> None:
    """Enough of a Python for a scan, which never starts it."""
    payload = {"bin/python3.11": program.read_bytes(), "lib/python3.11/os.py": b""}
    payload["bin/python3"] = payload["bin/python"] = payload["bin/python3.11"]
    _add(channel, _record("python", "3.11.0", "0", [], "linux-64"), payload, {})


def _record(name: str, version: str, build: str, depends: list[str], subdir: str) -> Record:
    return {
        "name": name,
        "version": version,
        "build": build,
        "build_number": 0,
        "depends": depends,
        "subdir": subdir,
    }


def _add(channel: Path, record: Record, payload: dict[str, bytes], about: Record) -> None:
    about = about | {"index.json": record, "paths.json": _paths(payload)}
    payload = payload | {f"info/{k}": json.dumps(v).encode() for k, v in about.items()}
    path = channel / "{subdir}/{name}-{version}-{build}.tar.bz2".format_map(record)
    make_channel(channel)
    with tarfile.open(path, "w:bz2") as archive:
        for member, data in payload.items():
            header = tarfile.TarInfo(member)
            header.size = len(data)
            archive.addfile(header, io.BytesIO(data))
    data = path.read_bytes()
    listing = json.loads((path.parent / "repodata.json").read_text())
    listing["packages"][path.name] = record | {
        "size": len(data),
        "md5": hashlib.md5(data).hexdigest(),
        "sha256": hashlib.sha256(data).hexdigest(),
    }
    (path.parent / "repodata.json").write_text(json.dumps(listing))


def make_channel(channel: Path) -> None:
    for subdir in ("noarch", "linux-64"):
        listing = channel / subdir / "repodata.json"
        if not listing.exists():
            listing.parent.mkdir(parents=True)
            listing.write_text(json.dumps({"info": {"subdir": subdir}, "packages": {}}))


def _info(name: str, version: str) -> str:
    return f"{name.replace('-', '_')}-{version}.dist-info"


def _recorded(name: str, version: str, members: dict[str, str]) -> dict[str, str]:
    record = f"{_info(name, version)}/RECORD"
    rows = []
    for member, text in members.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).rstrip(b"=")
        rows.append(f"{member},sha256={digest.decode()},{len(text.encode())}\n")
    return members | {record: "".join([*rows, f"{record},,\n"])}


def _paths(payload: Mapping[str, bytes]) -> dict[str, object]:
    paths = [
        {
            "_path": member,
            "path_type": "hardlink",
            "sha256": hashlib.sha256(data).hexdigest(),
            "size_in_bytes": len(data),
        }
        for member, data in payload.items()
    ]
    return {"paths": paths, "paths_version": 1}
