"""What `packaging` and Python's own library answer, in the form of formats_dump's answers."""

import functools
from email.parser import HeaderParser
from typing import Any
from unittest.mock import ANY

from packaging import tags
from packaging.markers import InvalidMarker, Marker, UndefinedComparison
from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import (
    InvalidName,
    InvalidWheelFilename,
    canonicalize_name,
    parse_wheel_filename,
)
from packaging.version import InvalidVersion, Version

Answer = list[Any]
Interpreter = dict[str, Any]

_REFUSALS = (
    InvalidMarker,
    InvalidName,
    InvalidRequirement,
    InvalidSpecifier,
    InvalidVersion,
    InvalidWheelFilename,
)
_WINDOWS_PLATFORMS = {"AMD64": "win_amd64", "ARM64": "win_arm64", "x86": "win32"}
_OLD_MANYLINUX = {5: "manylinux1", 12: "manylinux2010", 17: "manylinux2014"}


def answer(kind: str, *arguments: Any) -> Answer | None:
    try:
        found: Answer = globals()[f"_{kind}"](*arguments)
    except _REFUSALS:
        return None
    return found


def _version(text: str) -> Answer:
    version = Version(text)
    return [str(version), version.is_prerelease, version.local or ""]


def _order(first: str, second: str) -> Answer:
    left, right = Version(first), Version(second)
    return [left < right, left == right, left > right]


def _clauses(specifier: SpecifierSet) -> list[str]:
    return sorted({str(clause) for clause in specifier})


def _specifier(text: str, installed: str) -> Answer:
    specifier = SpecifierSet(text)
    clauses = _clauses(specifier)
    try:
        # As `pip check` asks.
        return [clauses, specifier.contains(Version(installed), prereleases=True)]
    except InvalidVersion:
        return [clauses, specifier.contains(installed, prereleases=True)]


def _marker(text: str, interpreter: Interpreter, extra: str) -> Answer:
    marker = Marker(text)
    python, is_windows = interpreter["python"], interpreter["is_windows"]
    environment = {
        "extra": extra,
        "implementation_name": "cpython",
        "implementation_version": python,
        "os_name": "nt" if is_windows else "posix",
        "platform_machine": interpreter["machine"],
        "platform_python_implementation": "CPython",
        "platform_system": "Windows" if is_windows else "Linux",
        "python_full_version": python,
        "python_version": python.rpartition(".")[0],
        "sys_platform": "win32" if is_windows else "linux",
    }
    try:
        return [str(marker), marker.evaluate(environment)]
    except (UndefinedComparison, KeyError):
        # One comparison without meaning fails it all, though the rest may settle the answer.
        return [str(marker), ANY]


def _requirement(text: str) -> Answer:
    found = Requirement(text)
    # Its parser lets a name end in an underscore, which the standard and this check do not.
    canonicalize_name(found.name, validate=True)
    extras = sorted({canonicalize_name(extra, validate=True) for extra in found.extras})
    return [found.name, extras, _clauses(found.specifier), found.url or "", str(found.marker or "")]


def _platforms(machine: str, glibc: str) -> list[str]:
    if not glibc:
        return [_WINDOWS_PLATFORMS[machine]]
    minors = range(5 if machine == "x86_64" else 17, int(glibc.split(".")[1]) + 1)
    systems = ["linux", *(f"manylinux_2_{minor}" for minor in minors)]
    systems += [name for minor, name in _OLD_MANYLINUX.items() if minor in minors]
    return [f"{system}_{machine}" for system in systems]


@functools.cache
def _supported(python: str, machine: str, glibc: str, is_free_threaded: bool) -> set[tags.Tag]:
    series = tuple(map(int, python.split(".")[:2]))
    name = "cp{}{}".format(*series)
    abi = name + "t" * is_free_threaded + "m" * (series < (3, 8))
    platforms = _platforms(machine, glibc)
    return {
        *tags.cpython_tags(series, [abi], platforms),
        *tags.compatible_tags(series, name, platforms),
    }


def _wheel_name(text: str, interpreter: Interpreter) -> Answer:
    name, version, build, own = parse_wheel_filename(text)
    facts = (interpreter[key] for key in ("python", "machine", "glibc", "is_free_threaded"))
    fits = not own.isdisjoint(_supported(*facts))
    return [name, str(version), "".join(map(str, build)), sorted(map(str, own)), fits]


def _wheel_file(text: str) -> Answer:
    lines = HeaderParser().parsestr(text).get_all("Tag", [])
    return sorted({str(tag) for line in lines for tag in tags.parse_tag(line.strip())})


def _metadata(text: str) -> Answer:
    headers = HeaderParser().parsestr(text)
    lines = headers.get_all("Requires-Dist", [])
    read = [answer("requirement", line) for line in lines]
    python = answer("specifier", headers.get("Requires-Python", ""), "3")
    return [
        headers["Name"],
        headers["Version"],
        python[0] if python else [],
        [requirement for requirement in read if requirement],
        sorted({line for line, requirement in zip(lines, read, strict=True) if not requirement}),
        sorted({canonicalize_name(extra) for extra in headers.get_all("Provides-Extra", [])}),
    ]
