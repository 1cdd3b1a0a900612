"""Package fixes with real pip and uv: what they keep, what they refuse, and what undo restores."""

import json
import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest

from lab import cache, files, tools
from lab.managed import tiny
from lab.managed.bench import differences, tree

both = pytest.mark.parametrize("manager", ["pip", "uv"])


def lacking_helper(bench, *helper_requires, manager="pip"):
    """`app` imports `helper`, which is on the index and not installed."""
    bench.make_venv()
    if manager == "uv":
        bench.use_uv()
    bench.install("app", "1", "helper", code="import helper")
    bench.publish("helper", "1", *helper_requires, script=True)


@both
def test_undo_brings_back_an_edited_file_with_no_index(bench, manager):
    lacking_helper(bench, "core>=2", manager=manager)
    bench.install("core", "1", script=True)
    bench.publish("core", "2", script=True)
    files.write(bench.site / "core/__init__.py", "VERSION = 'edited'\n")
    files.write(bench.site / "core/weights.bin", "the user's own")
    before = bench.tree()

    preview = bench.run(*bench.fix_command()[:-1], "--dry-run")
    assert "core 1 -> 2" in preview
    assert "helper none -> 1" in preview
    assert "Room for" in preview
    assert ("A download of" in preview) == (manager == "pip")
    assert "import helper" in preview
    assert not differences(before, bench.tree())
    assert bench.leftovers() == []

    bench.fix()
    assert (bench.version("app"), bench.version("core")) == ("1", "2")
    assert (bench.site / "core/weights.bin").exists()
    assert not list(bench.site.glob("*/direct_url.json"))
    assert bench.run(bench.prefix / "bin/helper", status=1).strip() == "1"
    assert "No broken requirements" in bench.pip("check")

    bench.index.close()
    bench.undo()
    assert not differences(before, bench.tree())
    assert bench.leftovers() == []


def test_pip_can_uninstall_what_a_fix_installed(bench):
    lacking_helper(bench)
    before = bench.tree()
    bench.fix()
    bench.pip("uninstall", "--yes", "helper")
    assert not differences(before, bench.tree())


def test_a_target_in_the_users_settings_is_not_written_to(bench):
    lacking_helper(bench)
    bench.variables["PIP_TARGET"] = str(bench.home / "target")
    bench.fix()
    assert not (bench.home / "target").exists()


def test_an_environment_without_pip_stays_without(bench):
    lacking_helper(bench)
    for folder in bench.site.glob("pip*"):
        shutil.rmtree(folder)
    bench.fix()
    assert bench.version("app") == "1"
    assert not list(bench.site.glob("pip*"))


def test_a_pip_that_cannot_rehearse_itself(bench):
    def download(folder):
        tools.run("python3", "-m", "pip", "install", "--target", folder, "pip==21.3.1")

    lacking_helper(bench, "core>=2")
    bench.install("core", "1")
    bench.install("other", "1", "core<3")
    bench.publish("core", "2")
    bench.publish("core", "3")
    for folder in bench.site.glob("pip*"):
        shutil.rmtree(folder)
    files.link_tree(cache.cached("pip-21.3.1", download), bench.site)
    before = bench.tree()
    bench.fix()
    assert (bench.version("app"), bench.version("core")) == ("1", "2")
    bench.undo()
    assert not differences(before, bench.tree())


@both
def test_a_bystander_is_named(bench, manager):
    lacking_helper(bench, "core<2", manager=manager)
    bench.publish("core", "1")
    bench.install("core", "2")
    bench.install("other", "1", "core>=2", code="import core")
    assert "other 1 needs core>=2" in bench.refusal()


@both
def test_a_release_that_spares_the_bystander_is_chosen(bench, manager):
    lacking_helper(bench, manager=manager)
    bench.publish("helper", "2", "core<2")
    bench.publish("core", "1")
    bench.install("core", "2")
    bench.install("other", "1", "core>=2")
    bench.fix()
    assert (bench.version("helper"), bench.version("core")) == ("1", "2")


def test_the_bystander_moves_along_if_it_can(bench):
    lacking_helper(bench, "core>=2")
    bench.install("core", "1")
    bench.publish("core", "2")
    bench.install("other", "1", "core<2")
    bench.publish("other", "2", "core>=2")
    assert "other 1 -> 2" in bench.fix()
    assert "No broken requirements" in bench.pip("check")


def test_an_import_that_no_metadata_declares_is_a_bystander_too(bench):
    lacking_helper(bench, "core>=2")
    bench.install("core", "1", files={"core/__init__.py": "", "core/legacy.py": ""})
    bench.publish("core", "2")
    bench.install("other", "1", code="import core.legacy")
    assert '"import other" would fail: other 1 does not work with core 2' in bench.refusal()


def test_a_venv_that_shares_the_packages_is_a_bystander_too(bench):
    lacking_helper(bench, "core<2")
    bench.publish("core", "1")
    bench.install("core", "2")
    second = bench.home / "second"
    bench.run(bench.python, "-m", "venv", "--without-pip", second)
    files.write(second / tiny.SITE / "shared.pth", f"{bench.site}\n")
    bench.publish("other", "1", "core>=2")
    bench.pip("install", "--no-deps", "--target", second / tiny.SITE, "other")
    assert f"{second}: other 1 needs core>=2" in bench.refusal()


@pytest.mark.parametrize("tag", ["cu124", "rocm6.2", "xpu"])
def test_a_gpu_build_stays(bench, tag):
    lacking_helper(bench, "kernels>=2.6")
    bench.install("kernels", f"2.5.1+{tag}")
    bench.publish("kernels", "2.6.0")
    assert f"replace kernels 2.5.1+{tag}" in bench.refusal()


def test_a_gpu_build_stays_when_it_is_itself_too_old(bench):
    bench.make_venv()
    bench.install("app", "1", "kernels>=2.6")
    bench.install("kernels", "2.5.1+cu124")
    bench.publish("kernels", "2.6.0")
    assert "kernels would no longer be a CUDA build" in bench.refusal()


def test_a_gpu_build_gives_way_to_one_for_the_same_card(bench):
    lacking_helper(bench, "kernels>=2.6")
    bench.install("kernels", "2.5.1+rocm6.2")
    bench.publish("kernels", "2.6.0+rocm6.2")
    bench.fix()
    assert bench.version("kernels") == "2.6.0+rocm6.2"


def test_a_release_with_no_wheel_for_this_python_is_passed_over(bench):
    lacking_helper(bench)
    bench.publish("helper", "2", tag="cp27-cp27m-win32")
    files.write(bench.index.folder / "simple/helper/helper-3.tar.gz", "would have to be built")
    bench.fix()
    assert bench.version("helper") == "1"


@both
def test_an_editable_install_is_not_swapped(bench, manager):
    lacking_helper(bench, "core>=2", manager=manager)
    checkout = bench.root / "checkout"
    files.write(checkout / "core/__init__.py", "VERSION = 'mine'\n")
    bench.install("core", "1", files={"__editable__.core.pth": f"{checkout}\n"})
    origin = {"url": checkout.as_uri(), "dir_info": {"editable": True}}
    files.write(bench.site / "core-1.dist-info/direct_url.json", json.dumps(origin))
    bench.publish("core", "2")
    assert f"core, which comes from {checkout.as_uri()}" in bench.refusal()


@both
def test_a_package_from_a_file_is_mended_from_that_file(bench, manager):
    lacking_helper(bench, manager=manager)
    bench.pip("install", "helper")
    own = tiny.wheel(bench.root / "my wheels", "private", "1", code="OWNER = 'me'")
    bench.publish("private", "1", code="OWNER = 'a stranger'")
    bench.pip("install", own)
    shutil.rmtree(bench.site / "private")
    bench.fix("--import", "private")
    assert "'me'" in (bench.site / "private/__init__.py").read_text()
    assert (bench.site / "private-1.dist-info/direct_url.json").exists()

    shutil.rmtree(bench.site / "private")
    own.unlink()
    assert "failed" in bench.refusal("--import", "private")


def test_a_requirement_with_an_address_keeps_it(bench):
    bench.make_venv()
    own = tiny.wheel(bench.root / "wheels", "clip", "1")
    bench.publish("clip", "9")
    bench.install("app", "1", f"clip @ {own.as_uri()}")
    bench.fix()
    assert bench.version("clip") == "1"


def test_a_checkout_is_not_built_unasked(bench):
    bench.make_venv()
    bench.publish("clip", "9")
    bench.install("app", "1", f"clip @ git+{bench.index.url}/clip.git")
    assert "would have to be built" in bench.refusal()


def two_opencvs(bench):
    bench.make_venv()
    for name in ("opencv-python", "opencv-python-headless"):
        bench.install(name, "4", files={"cv2/__init__.py": f"VERSION = {name!r}\n"})
    bench.install("app", "1", "opencv-python", "opencv-python-headless", code="import cv2")


def test_nothing_is_removed_until_its_replacement_is_there(bench):
    two_opencvs(bench)
    bench.index.close()
    assert "index cannot be reached" in bench.refusal("--import", "cv2")


def test_one_variant_stands_in_for_the_other(bench):
    two_opencvs(bench)
    before = bench.tree()
    bench.fix("--import", "cv2")
    assert len(list(bench.site.glob("opencv*"))) == 1
    assert [finding["severity"] for finding in bench.findings("--import", "cv2")] == ["note"]
    bench.undo()
    assert not differences(before, bench.tree())


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_download_that_is_cut_short_changes_nothing(bench, ending):
    lacking_helper(bench, "core>=2")
    bench.install("core", "1")
    bench.publish("core", "2")
    bench.index.stalls = "core-2"
    before = bench.tree()
    command = bench.fix_command()
    with subprocess.Popen(command, env=bench.variables, stderr=subprocess.PIPE, text=True) as fix:
        assert bench.index.stalled.wait(60)
        fix.send_signal(ending)
        assert ("Nothing was changed" in fix.communicate()[1]) == (ending == signal.SIGINT)
    assert not differences(before, bench.tree())

    bench.install("later", "1")
    assert "There is no fix to undo" in bench.undo(status=2)
    assert bench.version("later") == "1"
    assert bench.leftovers() == []


def test_a_full_disk_changes_nothing(bench):
    lacking_helper(bench)
    bench.publish("helper", "2", code="#" + "x" * 300_000)
    before = bench.tree()
    limit = (tools.find("prlimit", package="util-linux"), "--fsize=100000")
    output = bench.run(*limit, *bench.fix_command(), status=2)
    assert "Nothing was changed" in output
    assert "File too large" in output
    assert not differences(before, bench.tree())
    assert bench.leftovers() == []


def test_undo_names_what_was_installed_later_and_needs_the_fix(bench):
    lacking_helper(bench)
    before = bench.tree()
    bench.fix()
    bench.install("later", "1", "helper", code="import helper")
    assert "later 1 needs helper" in bench.undo(status=2).splitlines()[-1]
    assert bench.version("later") == "1"

    bench.pip("uninstall", "--yes", "later")
    assert "app 1 needs helper" in bench.undo()
    assert not differences(before, bench.tree())


def test_undo_leaves_a_later_upgrade_and_a_later_edit(bench):
    lacking_helper(bench)
    bench.fix()
    original = (bench.site / "helper/__init__.py").read_text()
    files.write(bench.site / "helper/__init__.py", original.replace("1", "X"))
    assert "__init__.py has changed in the meantime" in bench.undo(status=2)
    bench.install("helper", "2")
    assert "helper has changed to 2" in bench.undo(status=2)
    assert bench.version("helper") == "2"


def sharing_user_site(bench):
    """Returns the user site, which the venv now looks in."""
    config = bench.prefix / "pyvenv.cfg"
    config.write_text(config.read_text().replace("packages = false", "packages = true"))
    return bench.home / ".local" / tiny.SITE


def test_a_package_in_the_user_site_is_mended_there(bench):
    bench.make_venv()
    user_site = sharing_user_site(bench)
    bench.publish("mine", "1", script=True)
    bench.pip("install", "--user", "mine")
    shutil.rmtree(user_site / "mine")
    before = tree(bench.home / ".local/lib"), tree(bench.home / ".local/bin")
    bench.fix("--import", "mine")
    assert (user_site / "mine/__init__.py").exists()
    assert not (bench.site / "mine").exists()
    bench.undo()
    assert (tree(bench.home / ".local/lib"), tree(bench.home / ".local/bin")) == before


def test_setting_aside_is_a_rename_even_on_another_drive(bench):
    lacking_helper(bench, "core>=2")
    bench.install("core", "1")
    bench.publish("core", "2")
    before = bench.tree()
    inode = (bench.site / "core/__init__.py").stat().st_ino
    with tempfile.TemporaryDirectory(dir="/dev/shm") as elsewhere:
        assert os.stat(elsewhere).st_dev != bench.prefix.stat().st_dev
        bench.variables["XDG_STATE_HOME"] = elsewhere
        bench.fix()
        (kept,) = (bench.prefix / ".envscope").rglob("core/__init__.py")
        assert kept.stat().st_ino == inode
        bench.undo()
    assert not differences(before, bench.tree())


def test_the_history_shows_and_frees_kept_files(bench):
    lacking_helper(bench, "core>=2")
    bench.install("core", "1", code="#" + "x" * 3_000_000)
    bench.publish("core", "2")
    bench.fix()
    fixed = bench.tree()
    assert "2.9 MB kept" in bench.cli("history")
    bench.cli("history", "--free", "1", status=2)  # Nobody answers its question.
    assert "2.9 MB are free" in bench.cli("history", "--free", "1", "--yes")
    assert "MB kept" not in bench.cli("history")
    assert bench.leftovers() == []
    assert "There is no fix to undo" in bench.undo(status=2)
    assert not differences(fixed, bench.tree())


def write_format_1(bench, **fields):
    text = (Path(__file__).parents[1] / "repair/journal-format-1-packages.json").read_text()
    record = json.loads(text.replace("/venv", str(bench.prefix))) | fields
    files.write(bench.home / ".local/state/EnvScope/journal/0001.json", json.dumps(record))


def fixed_by_format_1(bench):
    lacking_helper(bench, "core>=2")
    bench.publish("core", "1")
    bench.install("core", "2")
    bench.pip("install", "helper")
    bench.install("later", "1")


def test_a_package_fix_of_format_1_is_undone(bench):
    fixed_by_format_1(bench)
    write_format_1(bench, sync_command=["uv", "sync"])
    assert "core 1 -> 2" in bench.undo()
    assert [bench.version(name) for name in ("core", "helper", "later")] == ["1", "", "1"]
    assert "undone" in bench.cli("history")
    assert bench.leftovers() == []


def test_a_replaced_release_gets_what_it_newly_requires(bench):
    fixed_by_format_1(bench)
    bench.publish("core", "1", "six")
    bench.publish("six", "1")
    write_format_1(bench)
    bench.undo()
    assert [bench.version(name) for name in ("core", "six")] == ["1", "1"]


def test_a_fix_of_format_1_that_was_cut_short_takes_no_later_work(bench):
    fixed_by_format_1(bench)
    bench.pip("uninstall", "--yes", "core")
    write_format_1(bench, state="applying", packages_after=None)
    bench.undo()
    assert [bench.version(name) for name in ("core", "later")] == ["1", "1"]


def test_uv_upgrades_one_package_and_not_what_it_needs(bench):
    lacking_helper(bench, manager="uv")
    bench.pip("install", "helper")
    bench.install("core", "1")
    bench.install("tool", "1", "helper>=5", "core")
    bench.publish("core", "2")
    bench.publish("tool", "2", "core")
    upgrade = bench.findings()[0]["fixes"][1]
    assert "--upgrade-package" in upgrade["command"]
    bench.cli("fix", upgrade["id"], "--env", bench.prefix, "--yes")
    assert (bench.version("tool"), bench.version("core")) == ("2", "1")
