"""Fails if a source includes what its layer does not use, or lies in no layer.

The layers are the envscope_layer lines of core/CMakeLists.txt, so the build and this check agree.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

Layers = dict[str, set[str]]  # each folder, with every folder that it may include

_LAYER = re.compile(r"^envscope_layer\((\w+)(?:\s+USES\s+([\w\s]+?))?(?:\s+WITH\s[^)]*)?\)", re.M)
_INCLUDE = re.compile(r'\s*#\s*include\s*(?:"([^"]+)"|<((?:core|ui|app|tests)/[^>]+)>)')
_SOURCE_ENDINGS = {".cpp", ".h", ".inc"}


class OrderError(Exception):
    """A layer uses one that does not stand above it, which could close a cycle."""


def read_layers(root: Path) -> Layers:
    layers: Layers = {}
    for name, uses in _LAYER.findall((root / "core/CMakeLists.txt").read_text(encoding="utf-8")):
        allowed = {f"core/{name}"}
        for used in uses.split():
            if f"core/{used}" not in layers:
                raise OrderError(f"core/CMakeLists.txt: {name} uses {used}, which is not above it")
            allowed |= layers[f"core/{used}"]
        layers[f"core/{name}"] = allowed
    layers["ui"] = {*layers, "ui"}
    layers["app"] = {*layers, "app"}
    return layers


def layer_of(path: str) -> str:
    parts = path.split("/")
    if ".." in parts:
        return path
    return "/".join(parts[:2]) if parts[0] == "core" else parts[0]


def faults_in(root: Path, name: str, layers: Layers) -> Iterator[str]:
    layer = layer_of(name)
    if layer not in layers:
        yield f"{name}: it is in no layer of core/CMakeLists.txt"
        return
    for number, line in enumerate((root / name).read_text(encoding="utf-8").splitlines(), 1):
        match = _INCLUDE.match(line)
        if match and layer_of(included := match[1] or match[2]) not in layers[layer]:
            yield f"{name}:{number}: {layer} may not include {included}"


def faults(root: Path) -> list[str]:
    try:
        layers = read_layers(root)
    except OrderError as error:
        return [str(error)]
    files = [file for top in ("core", "ui", "app") for file in sorted((root / top).rglob("*"))]
    sources = [
        file.relative_to(root).as_posix() for file in files if file.suffix in _SOURCE_ENDINGS
    ]
    return [fault for name in sources for fault in faults_in(root, name, layers)]


if __name__ == "__main__":
    found = faults(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1])
    sys.exit("\n".join(found) or None)
