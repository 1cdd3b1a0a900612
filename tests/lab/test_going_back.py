"""Going back to the packages that were known to be good, with real pip and uv."""

import json
import shutil

import pytest

from lab import files
from lab.managed import tiny
from lab.managed.bench import differences

both = pytest.mark.parametrize("manager", ["pip", "uv"])


def prepare(bench, manager="pip"):
    bench.make_venv()
    if manager == "uv":
        bench.use_uv()
    bench.place("app", "1", "hub", code="from hub import old")


@both
def test_releases_come_back_and_later_packages_stay(bench, manager):
    prepare(bench, manager)
    bench.place("hub", "1", code="old = 1")
    bench.place("tool", "1")
    bench.known_good("mark")
    assert "same packages as then" in bench.known_good("back", status=2)

    bench.install("hub", "2")
    bench.pip("uninstall", "--yes", "tool")
    bench.place("later", "1")
    broken = bench.tree()
    bench.known_good("back")
    assert [bench.version(name) for name in ("app", "hub", "tool", "later")] == ["1"] * 4
    bench.undo()
    assert not differences(broken, bench.tree())


def test_a_later_package_that_needs_the_new_release_goes(bench):
    prepare(bench)
    bench.place("hub", "1", code="old = 1")
    bench.known_good("mark")
    bench.install("hub", "2", code="new = 1")
    bench.place("later", "1", "hub", code="from hub import new")
    broken = bench.tree()
    bench.known_good("back")
    assert bench.version("app") == "1"
    assert not list(bench.site.glob("later*"))
    bench.undo()
    assert not differences(broken, bench.tree())


@both
def test_a_wheel_from_a_file_is_not_replaced_by_the_indexs_namesake(bench, manager):
    prepare(bench, manager)
    bench.pip("install", tiny.wheel(bench.root / "own", "hub", "1", code="old = 'mine'"))
    bench.publish("hub", "1", code="old = 'a stranger'")
    bench.known_good("mark")
    bench.install("hub", "2")
    bench.known_good("back")
    assert "mine" in (bench.site / "hub/__init__.py").read_text()


def test_nor_is_an_editable_install(bench):
    prepare(bench)
    checkout = bench.root / "checkout"
    files.write(checkout / "hub/__init__.py", "old = 1\n")
    bench.place("hub", "1", files={"__editable__.hub.pth": f"{checkout}\n"})
    origin = {"url": checkout.as_uri(), "dir_info": {"editable": True}}
    files.write(bench.site / "hub-1.dist-info/direct_url.json", json.dumps(origin))
    bench.known_good("mark")
    (bench.site / "__editable__.hub.pth").unlink()
    shutil.rmtree(bench.site / "hub-1.dist-info")
    bench.publish("hub", "1", code="old = 'a stranger'")
    bench.place("hub", "2")
    assert f"editable from {checkout.as_uri()}" in bench.known_good("back", status=2)
