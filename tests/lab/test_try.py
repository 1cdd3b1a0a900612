"""What an install would break, with real pip and uv."""

import json
import shlex
import signal
import subprocess

import pytest

from lab import files, scanner
from lab.managed.bench import differences

both = pytest.mark.parametrize("manager", ["pip", "uv"])


def prepare(bench, manager="uv"):
    """`app` works with hub 1, and hub 3 has dropped the name that it imports."""
    bench.make_venv(with_pip=manager == "pip")
    if manager == "uv":
        bench.use_uv()
    bench.place("hub", "1", code="old = 1")
    bench.publish("hub", "2", code="old = 1")
    bench.publish("hub", "3")
    bench.place("app", "1", "hub", code="from hub import old")


def trial(bench, *arguments):
    before = bench.tree()
    command = [scanner.linux_cli(), "try", "--env", bench.prefix, "--json", "--", *arguments]
    result = subprocess.run(
        command, env=bench.variables, cwd=bench.home, capture_output=True, text=True, check=False
    )
    assert result.stdout, result.stderr
    answer = json.loads(result.stdout)
    assert result.returncode == answer["breaks"]
    assert not differences(before, bench.tree())
    assert bench.leftovers() == []
    return answer


def stopped(answer):
    return [failure["module"] for failure in answer["stops_working"]]


@both
def test_an_upgrade_that_breaks_has_a_safe_command(bench, manager):
    prepare(bench, manager)
    answer = trial(bench, "-U", "hub")
    assert stopped(answer) == ["app"]
    assert "cannot import name 'old'" in answer["stops_working"][0]["message"]
    assert answer["packages"] == [{"name": "hub", "before": "1", "after": "3"}]

    (command,) = answer["safe_commands"]
    bench.run(*shlex.split(command))
    assert (bench.version("app"), bench.version("hub")) == ("1", "2")


def test_a_harmless_install_says_what_starts_working(bench):
    prepare(bench)
    bench.publish("tool", "1", "hub")
    answer = trial(bench, "pip", "install", "tool")
    assert (answer["breaks"], answer["starts_working"], answer["safe_commands"]) == (
        False,
        ["tool"],
        [],
    )
    assert trial(bench, "hub")["packages"] == []


def test_a_declared_conflict_alone_breaks_nothing(bench):
    prepare(bench)
    bench.place("strict", "1", "hub<2")
    answer = trial(bench, "hub==2")
    assert not answer["breaks"]
    assert answer["conflicts"] == ["strict 1 needs hub<2, and would get hub 2."]


def test_there_may_be_no_safe_way(bench):
    prepare(bench)
    bench.publish("tool", "1", "hub>=3")
    answer = trial(bench, "tool")
    assert (stopped(answer), answer["safe_commands"]) == (["app"], [])


@both
def test_lists_and_wheels_are_found_from_the_current_folder(bench, manager):
    prepare(bench, manager)
    wheel = bench.publish("tool", "1", "hub>=2")
    wheel.rename(bench.home / wheel.name)
    files.write(
        bench.home / "my lists/all.txt", f"\ufeff# all\r\n-c limits.txt\r\n./{wheel.name}\r\n"
    )
    files.write(bench.home / "my lists/limits.txt", "hub<3\n")
    answer = trial(bench, "-qr", "my lists/all.txt")
    assert [(each["name"], each["after"]) for each in answer["packages"]] == [
        ("hub", "2"),
        ("tool", "1"),
    ]


def test_a_gpu_build_that_would_be_lost_is_named_and_kept(bench):
    prepare(bench)
    bench.place("kernels", "1+cu128")
    bench.publish("kernels", "2")
    bench.publish("tool", "1", "kernels")
    bench.publish("tool", "2", "kernels>=2")
    answer = trial(bench, "tool")
    assert answer["lost_builds"] == [{"module": "kernels", "kind": "CUDA"}]
    assert answer["safe_packages"] == [{"name": "tool", "before": "", "after": "1"}]
    bench.run(*shlex.split(answer["safe_commands"][0]))
    assert bench.version("kernels") == "1+cu128"


def test_nothing_is_built(bench):
    prepare(bench, "pip")
    files.write(bench.home / "setup.py", "open('ran', 'w')")
    files.write(bench.home / "list.txt", "-e .\n")
    assert "would have to be built" in bench.cli(
        "try", "--env", bench.prefix, "--", "-r", "list.txt", status=2
    )
    assert not (bench.home / "ran").exists()


def test_it_can_be_cancelled_during_a_download(bench):
    prepare(bench, "pip")
    bench.index.stalls = "hub-3"
    command = [scanner.linux_cli(), "try", "--env", bench.prefix, "--", "-U", "hub"]
    with subprocess.Popen(
        command, env=bench.variables, stderr=subprocess.PIPE, text=True
    ) as process:
        assert bench.index.stalled.wait(60)
        process.send_signal(signal.SIGINT)
        assert "It was cancelled" in process.communicate(timeout=30)[1]
    assert bench.leftovers() == []


def test_what_could_no_longer_be_checked_is_not_called_safe(bench):
    prepare(bench)
    bench.place("tool", "1", "hub<2", code="import hub")
    bench.publish("hub", "4", code="old = 1\nx = " + "(" * 5000 + ")" * 5000)
    assert "tool" in trial(bench, "hub==4")["unchecked"]
    output = bench.cli("try", "--env", bench.prefix, "--", "hub==4")
    assert "This install may break app, hub, tool." in output


def test_a_part_of_a_namespace_is_named_with_what_it_imports(bench):
    prepare(bench)
    bench.place("kit", "1", "hub", files={"kits/plot/__init__.py": "import hub"})
    bench.publish("hub", "4", code="from collections import MutableMapping")
    stopped = {each["module"] for each in trial(bench, "hub==4")["stops_working"]}
    assert stopped == {"app", "hub", "kits.plot"}
