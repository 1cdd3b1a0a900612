"""Which requirements a scenario really leaves unmet, since most install only what they import."""

import importlib.metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

RULES = ("package-missing", "version-conflict")
WINDOWS = {
    "os_name": "nt",
    "sys_platform": "win32",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
}


def unmet(sites: list[Path], markers: dict[str, str]) -> set[str]:
    """The names that `packaging` finds absent, or in a release that does not fit."""
    installed = list(importlib.metadata.distributions(path=[str(site) for site in sites]))
    versions = {canonicalize_name(each.name): each.version for each in reversed(installed)}
    names: set[str] = set()
    for requirement in (Requirement(line) for each in installed for line in each.requires or ()):
        name = canonicalize_name(requirement.name)
        applies = not requirement.marker or requirement.marker.evaluate(markers | {"extra": ""})
        fits = name in versions and requirement.specifier.contains(versions[name], prereleases=True)
        if applies and not fits:
            names.add(name)
    return names
