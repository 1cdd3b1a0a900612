"""Which modules the files in site-packages make, worked out without the scanner."""

import re
from collections.abc import Iterable
from pathlib import Path

from lab import files

_CODE = re.compile(r"((?:[A-Za-z_]\w*/)*[A-Za-z_]\w*)(?:\.py|(?:\.[\w-]+)?\.(?:pyd|so))")


def name_of(path: str) -> str | None:
    """`a.b` for `a/b.py` or `a/b/__init__.py`."""
    found = _CODE.fullmatch(path)
    return found[1].removesuffix("/__init__").replace("/", ".") if found else None


def importable(site: Path, paths: Iterable[str] | None = None) -> list[str]:
    """The top-level modules, with those of folders that a .pth file adds.

    A namespace package has no code, so the packages directly in it stand for it: `google.protobuf`.
    """
    paths = sorted(files.names_below(site) if paths is None else paths)
    added = sorted(_added_folders(site, paths), key=len, reverse=True)
    names, packages = set(), set()
    for path in paths:
        root = next((folder for folder in added if path.lower().startswith(folder)), "")
        if name := name_of(path[len(root) :]):
            names.add(name)
            if path.endswith("/__init__.py"):
                packages.add(name)
    top = {name for name in names if "." not in name}
    nested = {name for name in packages if name.count(".") == 1 and name.split(".")[0] not in top}
    return sorted(top | {name for name in nested if "._" not in name})


def _added_folders(site: Path, paths: list[str]) -> set[str]:
    texts = (
        (site / path).read_text("utf-8")
        for path in paths
        if path.endswith(".pth") and "/" not in path
    )
    lines = (line.strip() for text in texts for line in text.splitlines())
    return {line.replace("\\", "/").lower() + "/" for line in lines if line}
