"""A scan only reads, and the programs trust nothing that lies beside them."""

import re
import struct
import subprocess

import pytest

from lab import scanner, tools
from lab.scenario import torch_venv

READING = {
    "open",
    "openat",
    "readlink",
    "readlinkat",
    "access",
    "faccessat",
    "faccessat2",
    "getcwd",
}
READING |= {"stat", "lstat", "newfstatat", "statx", "statfs"}


@pytest.mark.parametrize("live", [False, True])
def test_a_scan_writes_nothing_starts_nothing_and_opens_no_socket(machine, tmp_path, live):
    torch_venv(machine, "2.9.1")
    machine.save()
    log = tmp_path / "calls"
    trace = [tools.find("strace", package="strace"), "-f", "-qq", "-o", log, "-e", "%file,%network"]
    scope = [] if live else ["--machine", machine.folder]
    result = subprocess.run([*trace, scanner.linux_cli(), "scan", *scope], capture_output=True)
    assert result.returncode in (0, 1), result.stderr

    start, *calls = re.findall(r"^\d+ +(\w+)\((.*)", log.read_text(errors="replace"), re.MULTILINE)
    assert start[0] == "execve"
    assert len(calls) > 100
    assert [call for call in calls if call[0] not in READING] == []
    assert [call for call in calls if re.search(r"O_(WRONLY|RDWR|CREAT|TRUNC)", call[1])] == []


@pytest.mark.windows
@pytest.mark.parametrize("name", ["envscope.exe", "envscope-cli.exe"])
def test_imports_are_marked_to_come_from_system32(name):
    """Wine ignores the flag, so only its presence can be tested."""
    image = scanner.windows_program(name).read_bytes()
    (header,) = struct.unpack_from("<I", image, 0x3C)
    address, size = struct.unpack_from("<II", image, header + 24 + 112 + 10 * 8)
    count, optional_size = struct.unpack_from("<H12xH", image, header + 6)
    sections = [
        struct.unpack_from("<12xIII", image, header + 24 + optional_size + 40 * index)
        for index in range(count)
    ]
    (offset,) = (
        at + address - start for start, length, at in sections if 0 <= address - start < length
    )
    assert struct.unpack_from("<I", image, offset) == (size,)
    assert struct.unpack_from("<H", image, offset + 0x4E) == (0x800,)
