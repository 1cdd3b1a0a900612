"""The installer, the portable zip, the Debian package and `cmake --install`."""

import configparser
import hashlib
import io
import os
import re
import shutil
import subprocess
import tarfile
import time
from contextlib import contextmanager

import pytest

from lab import pythons, releases, scanner, stand_ins, system, tools, wine
from lab.machine import APPDATA, LOCALAPPDATA, PROFILE, SYSTEM32, WinPath
from lab.releases import CHECKOUT, PROGRAMS

VERSION = releases.version()
OLD_VERSION = "0.0.1"
SHIPPED = {*PROGRAMS, "envscope-licence.txt", "envscope-notices.txt", "envscope-source.tar.xz"}
UNINSTALLER = "envscope-uninstall.exe"
INSTALLED = LOCALAPPDATA / "Programs/EnvScope"
SHORTCUT = APPDATA / "Microsoft/Windows/Start Menu/Programs/EnvScope.lnk"
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\EnvScope"
STATUS_RUNNING = 3


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    programs = scanner.windows_program("envscope.exe").parent
    return releases.package(programs, tmp_path_factory.mktemp("release"))


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return releases.make_certificate(tmp_path_factory.mktemp("certificate"))


@pytest.fixture(scope="module")
def small_programs(tmp_path_factory):
    """Quick to package, and they run until their input ends."""
    folder = tmp_path_factory.mktemp("programs")
    for name in PROGRAMS:
        shutil.copy(stand_ins.awake(), folder / name)
    return folder


@pytest.fixture(scope="module")
def old_release(release, certificate, small_programs, tmp_path_factory):
    """Signed, and made from the source that the release ships, with only its version changed."""
    folder = tmp_path_factory.mktemp("old release")
    with shipped_source(release) as source:
        source.extractall(folder)
    checkout = folder / f"envscope-{VERSION}"
    releases.set_version(checkout, OLD_VERSION)
    tools.run("git", "-C", checkout, "init")
    tools.run("git", "-C", checkout, "add", ".")
    shutil.copy(certificate.bundle, checkout)
    return releases.package(small_programs, folder / "out", *certificate.options, checkout=checkout)


def shipped_source(release):
    return tarfile.open(fileobj=io.BytesIO(release.portable_files()["envscope-source.tar.xz"]))


def install_broken_torch(machine):
    system.install_windows(machine, runtime=None)
    pythons.venv(pythons.python_org(machine)).pip_torch("2.9.1")


@contextmanager
def boot(machine):
    system.install_fonts(machine)
    with wine.boot(machine) as prefix:
        assert not [f for f in machine.host(SYSTEM32).iterdir() if system.is_msvc_runtime(f.name)]
        yield prefix


def install(prefix, release, *options):
    setup = release.file("setup.exe")
    copy = prefix.machine.write(PROFILE / "Downloads" / setup.name, setup.read_bytes())
    return prefix.run(copy, "/S", *options).returncode


def uninstall(prefix, folder=INSTALLED):
    """As Windows does it. The uninstaller returns at once, and a copy of it does the work."""
    assert prefix.run(folder / UNINSTALLER, "/S").returncode == 0
    wait_until(lambda: not prefix.machine.host(folder / UNINSTALLER).exists())


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "the uninstaller did not finish"
        time.sleep(0.1)


@contextmanager
def running(prefix, program):
    with prefix.start(program) as process:
        assert process.stdout.readline()
        yield
        assert process.poll() is None, f"{program.name} was ended"


def contents(machine, folder):
    host = machine.host(folder)
    return {str(f.relative_to(host)): f.read_bytes() for f in host.rglob("*") if f.is_file()}


def entry(prefix):
    if prefix.run(SYSTEM32 / "reg.exe", "query", ENTRY).returncode:
        return None
    return {name: text for name, (_, text) in prefix.texts(ENTRY).items()}


def assert_names_the_missing_runtime(report):
    (broken,) = [item for item in report["environments"] if WinPath(item["path"]) == pythons.VENV]
    assert {rule for rule, _ in scanner.findings(broken, "error")} == {"msvc-runtime-missing"}


def assert_works_on_linux(bin_folder, machine):
    """With no display, and no variable that could lead to a checkout or to its cache."""
    install_broken_torch(machine)
    machine.save()

    def run(*options):
        return subprocess.run(
            [bin_folder / "envscope-cli", "scan", "--machine", machine.folder, *options],
            env={"HOME": str(machine.folder), "LC_ALL": "C.UTF-8"},
            cwd=machine.folder,
            capture_output=True,
            text=True,
            timeout=120,
            check=False,
        )

    assert_names_the_missing_runtime(scanner.parse(run("--json")))
    result = run("--output", "report.pdf")
    assert result.returncode == 1, result.stderr
    assert b"/FontFile" in (machine.folder / "report.pdf").read_bytes()


@pytest.mark.windows
def test_install_scan_export_and_uninstall(machine, release):
    install_broken_torch(machine)
    with boot(machine) as prefix:
        assert install(prefix, release) == 0

        files = contents(machine, INSTALLED)
        assert files.pop(UNINSTALLER)
        assert files == release.portable_files()
        target = str(INSTALLED / "envscope.exe").lower().encode()
        assert target in machine.host(SHORTCUT).read_bytes().lower()
        values = entry(prefix)
        assert (values["DisplayName"], values["DisplayVersion"]) == ("EnvScope", VERSION)
        assert WinPath(values["UninstallString"].strip('"')) == INSTALLED / UNINSTALLER
        assert values["QuietUninstallString"] == values["UninstallString"] + " /S"

        cli = INSTALLED / "envscope-cli.exe"
        assert_names_the_missing_runtime(scanner.parse(prefix.run(cli, "scan", "--json")))
        result = prefix.run(cli, "scan", "--output", "report.pdf")
        assert result.returncode == 1, result.stderr
        pdftotext = tools.find("pdftotext", package="poppler-utils")
        assert "msvcp140.dll" in tools.run(pdftotext, machine.host(PROFILE / "report.pdf"), "-")

        uninstall(prefix)
        wait_until(lambda: not machine.host(INSTALLED).exists())
        assert not machine.host(SHORTCUT).exists()
        assert entry(prefix) is None


@pytest.mark.windows
def test_upgrade_and_uninstall_keep_what_is_the_users(machine, release, old_release, certificate):
    system.install_windows(machine, runtime=None)
    folder = PROFILE / "工具/EnvScope"
    kept = {
        LOCALAPPDATA / "EnvScope/settings.ini": b"settings",
        LOCALAPPDATA / "EnvScope/journal/1/msvcp140.dll": b"set aside",
        folder / "LICENSE.txt": b"another program's",
        folder / "reports/monday.pdf": b"a report",
    }
    for path, content in kept.items():
        machine.write(path, content)

    with boot(machine) as prefix:
        assert install(prefix, old_release, f"/D={folder}") == 0
        assert certificate.signed(machine.host(folder / UNINSTALLER))
        before = contents(machine, folder)

        with running(prefix, folder / "envscope-cli.exe"):
            assert install(prefix, release) == STATUS_RUNNING
        with running(prefix, folder / "envscope.exe"):
            # With _?= the uninstaller does the work itself, and so has a status to give.
            result = prefix.run(folder / UNINSTALLER, "/S", f"_?={folder}")
            assert result.returncode == STATUS_RUNNING
        assert contents(machine, folder) == before
        assert entry(prefix)["DisplayVersion"] == OLD_VERSION

        assert install(prefix, release) == 0
        assert contents(machine, folder).items() >= release.portable_files().items()
        assert entry(prefix)["DisplayVersion"] == VERSION
        assert not machine.host(INSTALLED).exists()

        uninstall(prefix, folder)
        assert entry(prefix) is None

    assert set(contents(machine, folder)) == {"LICENSE.txt", "reports/monday.pdf"}
    assert {path: machine.host(path).read_bytes() for path in kept} == kept


@pytest.mark.windows
@pytest.mark.full
def test_uninstalling_one_copy_leaves_the_entry_of_a_later_one(machine, old_release):
    system.install_windows(machine, runtime=None)
    later = PROFILE / "tools"
    with boot(machine) as prefix:
        assert install(prefix, old_release) == 0
        assert install(prefix, old_release, f"/D={later}") == 0

        uninstall(prefix)

        assert WinPath(entry(prefix)["InstallLocation"]) == later
        assert machine.host(SHORTCUT).exists()


@pytest.mark.windows
def test_zip_holds_the_programs_as_built(release):
    files = release.portable_files()
    assert set(files) == SHIPPED
    for name in PROGRAMS:
        assert files[name] == scanner.windows_program(name).read_bytes()
    assert files["envscope-licence.txt"] == (CHECKOUT / "LICENSE").read_bytes()


@pytest.mark.windows
def test_sizes_and_checksums(release):
    for ending in ("setup.exe", "portable.zip"):
        assert release.file(ending).stat().st_size < 20_000_000
    sums = release.file("sha256.txt")
    assert set(sums.read_text().splitlines()) == {
        f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}"
        for file in release.folder.iterdir()
        if file != sums
    }


@pytest.mark.windows
def test_oversized_package_is_refused(tmp_path):
    for name in PROGRAMS:
        (tmp_path / name).write_bytes(os.urandom(10_000_000))

    result = releases.run_packaging("--programs", tmp_path, "--output", tmp_path / "out")

    assert result.returncode == 1
    assert "must be under 20000000" in result.stdout
    assert not (tmp_path / "out").exists()


@pytest.mark.windows
@pytest.mark.parametrize("name", [*PROGRAMS, "setup.exe"])
def test_icon_and_version_information(release, name):
    script = releases.resources(
        scanner.windows_program(name) if name in PROGRAMS else release.file(name)
    )
    values = dict(re.findall(r'VALUE "(\w+)", "(.*)"', script))

    assert "group_icon" in script.lower()
    assert f"FILEVERSION {VERSION.replace('.', ', ')}, 0" in script
    assert (values["FileVersion"], values["ProductVersion"]) == (VERSION, VERSION)
    assert values["ProductName"] == "EnvScope"
    assert values.get("OriginalFilename", "setup.exe") == name


@pytest.mark.windows
def test_installer_asks_for_no_administrator(release):
    assert b'level="asInvoker"' in release.file("setup.exe").read_bytes()


@pytest.mark.windows
def test_notices_have_each_licence(release):
    notices = release.portable_files()["envscope-notices.txt"].decode()
    titles = " ".join(re.findall(r"^={79}\n(.+)\n={79}$", notices, re.MULTILINE)).lower()
    works = "pcre2 zlib harfbuzz freetype libpng unicode lief mbed fmt libstdc++ winpthreads nsis"
    works += " toml++ yaml-cpp json tree-sitter tree-sitter-python"
    assert [work for work in works.split() if work not in titles] == []
    for text in (
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "GNU GENERAL PUBLIC LICENSE",
        "The FreeType Project LICENSE",
        "Boost Software License - Version 1.0",
        "GCC RUNTIME LIBRARY EXCEPTION",
        "License: ZPL-2.1",
    ):
        assert text in notices


@pytest.mark.windows
def test_what_relinking_needs_is_shipped(release):
    notices = release.portable_files()["envscope-notices.txt"].decode()
    ((qt_source, digest),) = re.findall(r"(\S+)\n +SHA-256 (\w+)", notices)
    assert f"{digest}  {qt_source}" in release.file("sha256.txt").read_text()
    (qt_version,) = re.findall(r"contain Qt ([\d.]+)", notices)
    assert qt_version in qt_source
    assert f"Qt {qt_version} ".encode() in release.portable_files()["envscope.exe"]
    with shipped_source(release) as source:
        assert source.getmember(f"envscope-{VERSION}/installer/relink.sh").mode & 0o100


@pytest.mark.windows
def test_signing(release, old_release, certificate, tmp_path):
    assert certificate.signed(old_release.file("setup.exe"))
    for name in PROGRAMS:
        (tmp_path / name).write_bytes(old_release.portable_files()[name])
        assert certificate.signed(tmp_path / name)
    assert not certificate.signed(release.file("setup.exe"))
    assert certificate.password_file.read_text().strip() not in old_release.log
    with shipped_source(old_release) as source:
        assert [name for name in source.getnames() if name.endswith(".pfx")] == []


@pytest.mark.windows
def test_wrong_password_makes_no_package(certificate, small_programs, tmp_path):
    (tmp_path / "password").write_text("not-the-password")

    result = releases.run_packaging(
        *("--programs", small_programs, "--output", tmp_path / "out"),
        *("--certificate", certificate.bundle, "--password-file", tmp_path / "password"),
    )

    assert result.returncode == 1
    assert "not-the-password" not in result.stdout
    assert not (tmp_path / "out").exists()


def test_debian_package(machine, tmp_path):
    tools.run(CHECKOUT / "installer/debian.sh", scanner.linux_cli().parents[1], tmp_path)
    (package,) = tmp_path.glob(f"envscope_{VERSION}_*.deb")
    tools.run("dpkg-deb", "--extract", package, tmp_path)
    usr = tmp_path / "usr"

    depends = tools.run("dpkg-deb", "--field", package, "Depends").split(",")
    needed = {"libqt6core6", "libqt6widgets6", "qt6-qpa-plugins", "fonts-dejavu-core"}
    assert needed <= {item.split()[0] for item in depends}
    launcher = configparser.ConfigParser()
    launcher.read(usr / "share/applications/envscope.desktop")
    assert (usr / "bin" / launcher["Desktop Entry"]["Exec"]).is_file()
    icon = launcher["Desktop Entry"]["Icon"]
    assert (usr / f"share/icons/hicolor/scalable/apps/{icon}.svg").is_file()
    for shell in ("bash-completion/completions/", "zsh/vendor-completions/_"):
        assert "completions" in (usr / f"share/{shell}envscope-cli").read_text()
    assert (usr / "share/doc/envscope/copyright").read_text().startswith("MIT License")
    if "libLIEF" not in tools.run("ldd", usr / "bin/envscope"):
        assert "Mbed TLS" in (usr / "share/doc/envscope/envscope-notices.txt").read_text()
    for program in (usr / "bin").iterdir():
        assert bytes(CHECKOUT / "build") not in program.read_bytes()
        assert bytes(CHECKOUT / "resources") not in program.read_bytes()
    assert_works_on_linux(usr / "bin", machine)


@pytest.mark.full
def test_built_from_a_git_url_and_run_with_the_checkout_gone(machine, tmp_path):
    clone, build = tmp_path / "clone", tmp_path / "clone/build"
    tools.run("git", "clone", CHECKOUT.as_uri(), clone)
    tools.run(
        "cmake", "-S", clone, "-B", build, "-DBUILD_TESTING=OFF", "-DCMAKE_CXX_FLAGS_RELEASE=-O0"
    )
    tools.run("cmake", "--build", build, "--parallel", str(os.cpu_count()))
    tools.run("cmake", "--install", build, "--prefix", tmp_path / "prefix")
    shutil.rmtree(clone)

    assert_works_on_linux(tmp_path / "prefix/bin", machine)
