"""Writes the licences of all that is linked into EnvScope, read from the dependencies' sources."""

import argparse
import hashlib
import json
import re
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

HERE = Path(__file__).parent
DEBIAN_DOCS = Path("/usr/share/doc")
QT_MODULES = {"qtcore", "qtgui", "qtwidgets"}
# The archives in LIEF's third-party folder that its PE reader uses, and where each has its terms.
LIEF_PARTS = {
    "Mbed TLS": ("mbedtls-*.zip", "*/LICENSE"),
    "spdlog": ("spdlog-*.zip", "*/LICENSE"),
    "Frozen": ("frozen-*.zip", "*/LICENSE"),
    "Boost.LEAF": ("leaf-1.*.zip", "leaf.hpp"),
    "tcb::span": ("tcb-span-*.zip", "span.hpp"),
    "UTF8-CPP": ("utfcpp-*.zip", "*/LICENSE"),
}


class Notice(NamedTuple):
    title: str
    text: str


def read(file: Path) -> str:
    return file.read_text("utf-8", errors="replace")


def only(folder: Path, pattern: str) -> Path:
    found = list(folder.glob(pattern))
    if len(found) != 1:
        raise FileNotFoundError(f"{len(found)} files match {folder / pattern}")
    return found[0]


def listed(value: str | list[str]) -> list[str]:
    return [value] if isinstance(value, str) else value


def qt_parts(source: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
    """The folder and record of each third-party work in the Qt libraries that EnvScope links."""
    for file in sorted(source.rglob("qt_attribution.json")):
        if file.is_relative_to(source / "cmake"):
            continue
        # Qt's records have line breaks inside their strings.
        records = json.loads(read(file), strict=False)
        for record in records if isinstance(records, list) else [records]:
            if record["QDocModule"] in QT_MODULES and "libs" in record.get("QtParts", ["libs"]):
                yield file.parent, record


def qt_notices(source: Path) -> Iterator[Notice]:
    texts = source / "LICENSES"
    yield Notice("Qt: the GNU LGPL, version 3", read(texts / "LGPL-3.0-only.txt"))
    yield Notice("The GNU GPL, version 3, which the LGPL extends", read(texts / "GPL-3.0-only.txt"))
    for folder, record in qt_parts(source):
        owners = listed(record.get("Copyright") or read(folder / record["CopyrightFile"]))
        own_terms = listed(record.get("LicenseFile") or record.get("LicenseFiles", []))
        files = [folder / name for name in own_terms] or [
            texts / f"{name}.txt" for name in re.split(r" (?:AND|OR|WITH) ", record["LicenseId"])
        ]
        heading = "\n".join([*owners, record["QtUsage"], f"Licence: {record['LicenseId']}"])
        yield Notice(f"In Qt: {record['Name']}", "\n\n".join([heading, *map(read, files)]))


def lief_notices(source: Path) -> Iterator[Notice]:
    yield Notice("LIEF", read(source / "LICENSE"))
    for name, (pattern, member) in LIEF_PARTS.items():
        with zipfile.ZipFile(only(source / "third-party", pattern)) as archive:
            found = min(
                (entry for entry in archive.namelist() if Path(entry).match(member)), key=len
            )
            text = archive.read(found).decode()
        if found.endswith(".hpp"):
            # These name the Boost licence, whose text comes with UTF8-CPP.
            comment = text[text.index("Copyright") :].partition("\n#")[0].partition("// >>>")[0]
            text = re.sub(r"(?m)^// *", "", comment)
        yield Notice(f"In LIEF: {name}", text)


def tree_sitter_notices(source: Path) -> Iterator[Notice]:
    yield Notice("tree-sitter", read(source / "runtime/LICENSE"))
    yield Notice("In tree-sitter: ICU", read(source / "runtime/lib/src/unicode/LICENSE"))
    yield Notice("tree-sitter-python", read(source / "python/LICENSE"))


def header_notices() -> Iterator[Notice]:
    """The libraries that are all headers, and so are inside the programs on both systems."""
    yield Notice("toml++", read(DEBIAN_DOCS / "libtomlplusplus-dev/copyright"))
    yield Notice("JSON for Modern C++", read(DEBIAN_DOCS / "nlohmann-json3-dev/copyright"))


def windows_notices(cache: Path) -> Iterator[Notice]:
    mingw = cache / "mingw-14.3"
    yield from qt_notices(cache / "windows-sources/qt")
    yield from lief_notices(cache / "lief-0.12.3-source")
    yield from tree_sitter_notices(cache / "tree-sitter-0.22.6-python-0.23.6")
    yield Notice("{fmt}", read(only(cache / "windows-sources/fmt", "LICENSE*")))
    yield Notice("yaml-cpp", read(cache / "windows-yaml-cpp/LICENSE"))
    minizip = read(cache / "windows-minizip/include/minizip/unzip.h")
    yield Notice("MiniZip", minizip.partition("#ifndef")[0])
    yield from header_notices()
    yield Notice(
        "libgcc and libstdc++: the GNU GPL, version 3, with this exception",
        read(mingw / "share/licenses/gcc/RUNTIME.LIBRARY.EXCEPTION"),
    )
    header = read(mingw / "x86_64-w64-mingw32/sysroot/usr/include/pthread.h")
    yield Notice("MinGW-w64's winpthreads", header.partition("#ifndef")[0])
    # The cross compiler is installed without its runtime's licences, and Debian's has them.
    yield Notice("The MinGW-w64 runtime", read(DEBIAN_DOCS / "mingw-w64-common/copyright"))
    yield Notice("NSIS, in the installer and uninstaller", read(DEBIAN_DOCS / "nsis/copyright"))


def windows_preface(version: str, qt_archive: Path) -> str:
    return Template(read(HERE / "notices.txt.in")).substitute(
        version=version,
        qt_archive=qt_archive.name,
        qt_sha256=hashlib.sha256(qt_archive.read_bytes()).hexdigest(),
    )


def document(preface: str, notices: Iterable[Notice]) -> str:
    rule = "=" * 79
    sections = [f"{rule}\n{title}\n{rule}\n\n{text.rstrip()}\n" for title, text in notices]
    return "\n\n".join([preface, *sections])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    platforms = parser.add_subparsers(dest="platform", required=True)
    windows = platforms.add_parser("windows")
    windows.add_argument("version")
    windows.add_argument("cache", type=Path)
    windows.add_argument("qt_archive", type=Path)
    linux = platforms.add_parser("linux")
    linux.add_argument("lief_source", type=Path)
    linux.add_argument("tree_sitter_source", type=Path)
    arguments = parser.parse_args()

    try:
        if arguments.platform == "windows":
            preface = windows_preface(arguments.version, arguments.qt_archive)
            text = document(preface, windows_notices(arguments.cache))
        else:
            preface = (
                "EnvScope contains the works below. It loads Qt (GNU LGPL 3.0), {fmt} (MIT),\n"
                "yaml-cpp (MIT) and MiniZip (zlib) from the system, whose packages hold their\n"
                "licences.\n"
            )
            notices = [
                *lief_notices(arguments.lief_source),
                *tree_sitter_notices(arguments.tree_sitter_source),
                *header_notices(),
            ]
            text = document(preface, notices)
    except OSError as error:
        sys.exit(f"A licence could not be gathered: {error}")
    arguments.output.write_text(text, "utf-8")


if __name__ == "__main__":
    main()
