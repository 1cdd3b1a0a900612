"""Seeded sequences of fix, kill, later install and undo each end with the expected bytes."""

import random
import shutil
import sys

import pytest

from lab import files, scanner, tools
from lab.managed.bench import differences, lockers

# The calls through which EnvScope changes a disk.
WRITES = ("rename", "renameat", "renameat2", "linkat", "unlink", "rmdir", "mkdir")


def prepare(bench):
    """The fix brings `helper`, and replaces a `core` that was edited and shares a folder."""
    bench.offer(lockers() / "uv")
    bench.run("uv", "venv", "--python", sys.executable, bench.prefix)
    old = {"core/__init__.py": "", "core/old/gone.py": "", "shared/a.py": "1", "core_data.txt": ""}
    new = {"core/__init__.py": "#2", "core/new/part.py": "", "shared/a.py": "2"}
    bench.publish("core", "1", files=old, script=True)
    bench.publish("core", "2", files=new, script=True)
    bench.publish("core", "3", files={"core/__init__.py": "VERSION = '3'"})
    bench.publish("helper", "1", "core>=2,<3", files={"helper.py": "", "space/helper/x.py": ""})
    bench.publish("app", "1", "helper")
    bench.publish("apart", "1")
    bench.publish("beside", "1", files={"space/beside/y.py": "", "shared/b.py": ""})
    install(bench, "app", "core==1")
    files.write(bench.site / "core/__init__.py", "# edited")
    bench.run(bench.python, "-m", "compileall", "-q", bench.site)


def install(bench, *packages):
    bench.run("uv", "pip", "install", "--python", bench.python, "--no-deps", *packages)


def killed(bench, command, call, count):
    """Runs a command, and returns whether it came to that call so often, and died there."""
    strace = tools.find("strace", package="strace")
    fault = ("-e", f"trace={call}", "-e", f"inject={call}:signal=KILL:when={count}")
    result = bench.attempt(strace, "-o", bench.root / "trace", *fault, *command)
    assert result.returncode in (0, 2, -9), result.stdout
    return result.returncode == -9


def counts_of(bench, command):
    """How often a command that runs to its end makes each call."""
    strace = tools.find("strace", package="strace")
    bench.run(strace, "-o", bench.root / "trace", "-e", f"trace={','.join(WRITES)}", *command)
    calls = [line.partition("(")[0] for line in (bench.root / "trace").read_text().splitlines()]
    return {call: calls.count(call) for call in WRITES if call in calls}


def pick(chance, counts):
    # Most of the danger lies among the renames.
    weights = [count * (8 if "rename" in call else 1) for call, count in counts.items()]
    (call,) = chance.choices(list(counts), weights)
    return call, chance.randint(1, counts[call])


def work_later(bench, kind, expected):
    """Does some work of the user's, and adds its files to what is expected."""
    earlier = bench.tree()
    if kind in ("apart", "beside"):
        install(bench, kind)
    else:
        files.write(bench.site / kind / "notes.txt", "the user's")
    now = bench.tree()
    for name in differences(earlier, now):
        while name:
            expected[name] = now[name]
            name = name.rpartition("/")[0]


@pytest.mark.parametrize(
    "seeds", [range(30), pytest.param(range(30, 200), marks=pytest.mark.full)], ids=["30", "170"]
)
def test_seeded_sequences(bench, seeds):
    prepare(bench)
    pristine = bench.root / "pristine"
    shutil.copytree(bench.prefix, pristine, symlinks=True)
    fix = bench.fix_command()
    undo = [scanner.linux_cli(), "undo", "--yes"]
    fix_counts, undo_counts = counts_of(bench, fix), counts_of(bench, undo)
    kills = 0
    for seed in seeds:
        chance = random.Random(seed)
        shutil.rmtree(bench.prefix)
        shutil.rmtree(bench.home / ".local/state")
        shutil.copytree(pristine, bench.prefix, symlinks=True)
        expected = bench.tree()
        later = chance.sample(["apart", "beside", "core", "space", "core/new"], 3)

        if chance.random() < 0.7:
            kills += killed(bench, fix, *pick(chance, fix_counts))
        else:
            bench.run(*fix)
        work_later(bench, later[0], expected)
        kills += killed(bench, undo, *pick(chance, undo_counts))
        for kind in later[1 : chance.randint(1, 3)]:
            work_later(bench, kind, expected)
        last = bench.attempt(*undo)
        assert last.returncode == 0 or "There is no fix to undo" in last.stdout, (seed, last.stdout)
        assert not differences(expected, bench.tree()), f"seed {seed}"
        (bench.home / ".local/state").mkdir(parents=True, exist_ok=True)
    assert kills > len(seeds) * 0.8


def test_a_package_that_the_user_installed_after_a_kill_stays(bench):
    prepare(bench)
    fix = bench.fix_command()
    bench.run(*fix)
    fixed = bench.tree()
    bench.undo()
    before = bench.tree()
    halfway = 0
    for count in range(1, 100):
        if not killed(bench, fix, "rename", count):
            break
        if bench.tree() in (before, fixed):
            bench.attempt(scanner.linux_cli(), "undo", "--yes")
            continue
        halfway += 1
        if halfway < 6:
            bench.undo()
            continue
        install(bench, "core==3")
        assert "core has changed in the meantime" in bench.undo()
        assert bench.version("core") == "3"
        assert " kept" in bench.cli("history")
        return
    pytest.fail("no kill came in the middle of the exchange")
