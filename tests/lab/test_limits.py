"""Input at and past each limit of size, under a cap on memory and time."""

import json
import os
import struct
import subprocess

import pytest

from lab import scanner, tools
from lab.machine import WinPath
from lab.scenario import torch_venv

MEMORY_MB = 500
SECONDS = 20
HUGE = 20 << 30
LARGEST_TEXT = 64 << 20

TEXTS = [
    "../../pyvenv.cfg",
    "extra.pth",
    "torch/__init__.py",
    "torch/version.py",
    "torch-2.9.1.dist-info/RECORD",
    "torch-2.9.1.dist-info/METADATA",
]


def capped(*arguments, **options):
    cap = [tools.find("prlimit", package="util-linux"), f"--data={MEMORY_MB << 20}"]
    return subprocess.run(
        [*cap, scanner.linux_cli(), *arguments],
        capture_output=True,
        encoding="utf-8",
        timeout=SECONDS,
        **options,
    )


def scan(machine):
    report = scanner.parse(capped("scan", "--json", "--machine", machine.folder))
    assert "bad_alloc" not in json.dumps(report)
    return report


def notice(report, path):
    return " ".join(item["message"] for item in report["notices"] if WinPath(item["path"]) == path)


def refusal(result):
    assert result.returncode == 2, result.stderr
    return result.stderr


@pytest.fixture
def site(machine):
    site = torch_venv(machine, "2.9.1").site
    machine.save()
    return site


def place(site, name):
    return site.parents[1] / "pyvenv.cfg" if name.startswith("..") else site / name


@pytest.mark.parametrize("name", TEXTS)
def test_text_past_the_limit(machine, site, name):
    path = machine.write(place(site, name), "")
    os.truncate(machine.host(path), HUGE)
    assert "over 64 MB" in notice(scan(machine), path)


@pytest.mark.parametrize("name", TEXTS)
def test_text_of_countless_lines(machine, site, name):
    path = machine.write(place(site, name), b"a\n" * (LARGEST_TEXT // 2))
    assert "lines" in notice(scan(machine), path)


@pytest.mark.parametrize("name", TEXTS)
def test_text_of_many_lines(machine, site, name):
    path = machine.write(place(site, name), "".join(f"a{n}\n" for n in range(400_000)))
    report = scan(machine)
    assert len(report["environments"]) == 2
    assert "lines" not in notice(report, path)


def test_dll_of_any_size(machine, site):
    dll = site / "torch/lib/c10.dll"
    machine.write(dll, machine.host(dll).read_bytes())
    os.truncate(machine.host(dll), HUGE)
    assert scanner.prediction(scan(machine)["environments"][0], "torch").verdict == "loads"


def test_dll_of_too_many_sections(machine, site):
    dll = site / "torch/lib/c10.dll"
    image = bytearray(machine.host(dll).read_bytes())
    struct.pack_into("<H", image, struct.unpack_from("<I", image, 0x3C)[0] + 6, 0xFFFF)
    machine.write(dll, bytes(image))
    assert "sections" in notice(scan(machine), dll)


def test_longest_path_variable(machine, site):
    machine.path += [WinPath(f"C:/{number}") for number in range(4000)]
    machine.save()
    assert scanner.prediction(scan(machine)["environments"][0], "torch").verdict == "loads"


@pytest.mark.parametrize(
    ("command", "size", "cause"),
    [
        ("scan", HUGE, "over 64 MB"),
        ("show", HUGE, "over 2000 MB"),
        ("scan", 100_000, "nested"),
        ("show", 100_000, "nested"),
    ],
)
def test_json_too_large_or_too_deep(machine, command, size, cause):
    file = machine.folder / "machine.json"
    file.write_text("[" * 100_000)
    os.truncate(file, size)
    arguments = ["--machine", machine.folder] if command == "scan" else [file]
    message = refusal(capped(command, *arguments))
    assert "machine.json" in message
    assert cause in message


def test_endless_error_message(machine):
    with open("/dev/zero") as endless:
        assert "million characters" in refusal(
            capped("explain", "--machine", machine.folder, stdin=endless)
        )
