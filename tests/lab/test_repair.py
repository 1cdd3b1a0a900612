"""One plan for all of an environment's errors, with real pip and uv."""

import re
import shutil
import socket
import ssl
import sys
import threading
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

import pytest

from lab import files, tools
from lab.live import section
from lab.managed.bench import differences

both = pytest.mark.parametrize("manager", ["pip", "uv"])


def prepare(bench, manager="uv"):
    bench.make_venv(with_pip=manager == "pip")
    if manager == "uv":
        bench.use_uv()


def repair(bench, *options, status=0):
    return bench.cli("repair", "--env", bench.prefix, *(options or ["--yes"]), status=status)


def publish_hub(bench, has_old):
    """Releases 0.10 to 0.29 of `hub`, of which some have the name `old`."""
    for minor in range(10, 30):
        bench.publish("hub", f"0.{minor}.1", code="old = 1" * (minor in has_old))


@both
def test_three_kinds_of_fault_are_one_entry_and_one_undo(bench, manager):
    prepare(bench, manager)
    bench.place("app", "1", "helper", code="import helper")
    bench.publish("helper", "1")
    bench.place(
        "cut",
        "1",
        files={"cut/__init__.py": "from cut.part import *", "cut/part.py": "VERSION = 1"},
    )
    (bench.site / "cut/part.py").unlink()
    bench.place("reader", "1", code="from json import loads")
    files.write(bench.project / "scripts/json.py", "print('mine')\n")
    bench.variables["PYTHONPATH"] = str(bench.project / "scripts")
    before = bench.tree()

    assert "cures every error" in repair(bench, "--dry-run")
    assert not differences(before, bench.tree())
    assert bench.leftovers() == []

    assert "It is repaired" in repair(bench)
    assert [bench.version(name) for name in ("app", "cut", "reader")] == ["1", "1", "1"]
    assert bench.cli("history").count("(applied") == 1
    assert "no error to repair" in repair(bench)

    bench.index.close()
    bench.undo()
    assert not differences(before, bench.tree())


def test_a_fault_behind_a_fault_is_in_the_same_plan(bench):
    prepare(bench)
    bench.place("app", "1", "first", code="import first\nimport yaml")
    bench.publish("first", "1")
    bench.publish("pyyaml", "6", files={"yaml.py": ""})
    assert section(repair(bench), "Packages") == ["first none -> 1", "pyyaml none -> 6"]
    assert bench.version("app") == "1"


@pytest.mark.parametrize("last", [28, 25, 13])
def test_the_newest_release_with_a_dropped_name_is_found(bench, last):
    prepare(bench)
    publish_hub(bench, range(last + 1))
    bench.place("hub", "0.29.1")
    bench.place("app", "1", "hub", code="from hub import old")
    repair(bench)
    assert (bench.version("app"), bench.version("hub")) == ("1", f"0.{last}.1")


def test_an_update_that_goes_too_far_is_taken_only_part_of_the_way(bench):
    prepare(bench)
    publish_hub(bench, range(15, 24))
    bench.place("hub", "0.11.1")
    bench.place("app", "1", "hub", code="from hub import old")
    repair(bench)
    assert bench.version("hub") == "0.23.1"


def test_one_release_serves_all_that_ask_for_it(bench):
    prepare(bench)
    for version in "2345":
        bench.publish("core", version, code="new = 1")
    bench.place("core", "1")
    bench.place("app", "1", "core>=2", code="from core import new")
    bench.place("quiet", "1", "core>=3,<5")
    repair(bench)
    assert bench.version("core") == "4"


def test_a_conflict_is_named_with_the_choices(bench):
    prepare(bench)
    bench.publish("core", "2", code="new = 1")
    bench.place("core", "1", code="old = 1")
    bench.place("modern", "1", "core>=2", code="from core import new")
    bench.place("ancient", "1", "core<2", code="from core import old")
    before = bench.tree()
    output = repair(bench, status=1)
    for words in (
        "modern 1 needs core>=2.",
        "ancient 1 needs core<2.",
        "Uninstall ancient",
        "--copy-of",
    ):
        assert words in output
    assert not differences(before, bench.tree())
    assert bench.leftovers() == []


def test_what_a_cure_would_break_is_moved_along(bench):
    prepare(bench)
    bench.publish("core", "2", code="new = 1")
    bench.place("core", "1", code="old = 1")
    bench.place("modern", "1", "core>=2", code="from core import new")
    bench.place("ancient", "1", "core", code="from core import old")
    bench.publish("ancient", "2", "core", code="from core import new")
    repair(bench)
    assert [bench.version(name) for name in ("modern", "ancient")] == ["1", "2"]


def test_the_projects_pins_are_kept(bench):
    prepare(bench)
    publish_hub(bench, range(26))
    bench.place("hub", "0.29.1")
    bench.place("app", "1", "hub", code="from hub import old")
    bench.publish("app", "2", "hub")
    files.write(bench.project / "requirements.txt", "\ufeffApp == 1\r\nhub>=0.29\r\n")
    assert "requirements.txt lists hub>=0.29" in repair(bench, status=1)

    files.write(bench.project / "requirements.txt", "app==1\nhub<0.21\n")
    repair(bench)
    assert (bench.version("app"), bench.version("hub")) == ("1", "0.20.1")


def test_what_can_be_cured_is_and_the_rest_is_told(bench):
    prepare(bench)
    bench.place("app", "1", "helper", code="import helper")
    bench.publish("helper", "1")
    bench.place("orphan", "1", "withdrawn", code="import withdrawn")
    assert "these errors remain" in repair(bench, status=1)
    assert bench.version("app") == "1"


def test_a_venv_whose_python_has_moved_is_pointed_at_it(bench):
    prepare(bench)
    bench.place("app", "1")
    for link in bench.prefix.glob("bin/python*"):
        if link.readlink().is_absolute():
            link.unlink()
            link.symlink_to(bench.root / "gone/bin/python3")
    config = bench.prefix / "pyvenv.cfg"
    files.write(config, re.sub(r"home = .*", f"home = {bench.root}/gone/bin", config.read_text()))
    bench.variables["PATH"] += f":{Path(sys.base_prefix) / 'bin'}"
    before = bench.tree()
    assert "Change the link" in repair(bench)
    assert bench.version("app") == "1"
    bench.undo()
    assert not differences(before, bench.tree())


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def self_signed(tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = ("req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1")
    tools.run(shutil.which("openssl"), *request, "-keyout", key, "-out", certificate)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    with HTTPServer(("127.0.0.1", 0), SimpleHTTPRequestHandler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"https://127.0.0.1:{server.server_port}/simple/"
        server.shutdown()


@both
def test_the_cause_of_a_failed_connection_is_named(bench, manager, closed_port, self_signed):
    prepare(bench, manager)
    bench.place("app", "1", "helper", code="import helper")
    before = bench.tree()

    def use_index(url):
        bench.variables |= {"PIP_INDEX_URL": url, "UV_DEFAULT_INDEX": url}

    use_index(f"http://127.0.0.1:{closed_port}/simple/")
    assert "index cannot be reached" in repair(bench, status=2)
    # pip itself would call the installed release the newest.
    assert "index cannot be reached" in bench.cli(
        "try", "--env", bench.prefix, "--", "-U", "app", status=2
    )
    use_index(self_signed)
    assert "certificate is not trusted" in repair(bench, status=2)
    bench.variables["HTTPS_PROXY"] = f"http://127.0.0.1:{closed_port}"
    assert "The proxy cannot be reached" in repair(bench, status=2)
    assert not differences(before, bench.tree())
