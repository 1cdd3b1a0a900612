"""Folders that are slow to make and are kept between runs."""

import fcntl
import hashlib
import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path


def root() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "envscope"
    return Path(os.environ.get("ENVSCOPE_CACHE") or default).absolute() / "lab"


def cached(name: str, build: Callable[[Path], object], key: str = "") -> Path:
    """Runs `build` on an empty folder, unless a run with the same key has finished."""
    folder = root() / name
    stamp = folder.with_name(folder.name + ".done")
    with _locked(folder):
        if not (folder.is_dir() and stamp.is_file() and stamp.read_text() == f"done {key}"):
            print(f"==> Preparing {name}", file=sys.stderr, flush=True)
            stamp.unlink(missing_ok=True)
            _empty(folder)
            build(folder)
            stamp.write_text(f"done {key}")
    return folder


def rebuilt(name: str, build: Callable[[Path], object]) -> Path:
    """Runs `build` on an empty folder every time, and leaves the result for inspection."""
    folder = root() / name
    with _locked(folder):
        _empty(folder)
        build(folder)
    return folder


@contextmanager
def scratch(name: str) -> Iterator[Path]:
    """A temporary folder on the cache's file system, so that hard links reach it."""
    folder = root() / "scratch" / name
    with _locked(folder):
        _empty(folder)
        try:
            yield folder
        finally:
            shutil.rmtree(folder)


def fingerprint(files: Iterable[Path], *words: str) -> str:
    digest = hashlib.sha256("\0".join(words).encode())
    for file in sorted(files):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def _empty(folder: Path) -> None:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_name(folder.name + ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
