"""Filling folders cheaply. Most files are hard links into the cache, so none is ever edited."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path


def link(source: Path, target: Path) -> None:
    _clear(target)
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


def write(target: Path, content: str | bytes) -> None:
    _clear(target)
    target.write_bytes(content.encode() if isinstance(content, str) else content)


def link_tree(source: Path, target: Path) -> None:
    for name in names_below(source):
        link(source / name, target / name)


def names_below(folder: Path) -> Iterator[str]:
    """The relative path of every file."""
    for parent, _, names in os.walk(folder):
        relative = os.path.relpath(parent, folder)
        yield from (name if relative == "." else f"{relative}/{name}" for name in names)


def _clear(target: Path) -> None:
    if not target.parent.is_dir():
        target.parent.mkdir(parents=True)
    target.unlink(missing_ok=True)
