"""Import and export tables, as binutils reads them."""

import re
from pathlib import Path

from lab import tools


def imported_dlls(binary: Path) -> set[str]:
    return {name.lower() for name in re.findall(r"DLL Name: (\S+)", _dump(binary))}


def exports(dll: Path) -> dict[str, int]:
    """The ordinal of each exported name."""
    dump = _dump(dll)
    (base,) = re.findall(r"Export Address Table -- Ordinal Base (\d+)", dump)
    table = dump.partition("[Ordinal/Name Pointer] Table\n")[2].partition("\n\n")[0]
    rows = re.findall(r"^\s*\[\s*(\d+)\].* (\S+)$", table, re.MULTILINE)
    return {name: int(base) + int(index) for index, name in rows}


def _dump(binary: Path) -> str:
    objdump = tools.find("x86_64-w64-mingw32-objdump", package="binutils-mingw-w64-x86-64")
    return tools.run(objdump, "-p", binary)
