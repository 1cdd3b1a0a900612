"""Reports as other programs read them: Poppler for the PDF, and Chromium for the page."""

import json
import os
import random
import re
import resource
import signal
import string
import subprocess
import unicodedata

import pytest

from lab import pythons, scanner, system
from lab.machine import PROFILE, SYSTEM32, WinPath

PROJECT = PROFILE / "模型训练" / "Проект" / ("a_long_folder_name_" * 9)


@pytest.fixture
def export(machine):
    system.install_windows(machine)
    base = pythons.python_org(machine)
    machine.put(system.runtime_dll("14.29"), base.prefix)
    pythons.venv(base, PROJECT / ".venv").pip_torch("2.9.1")
    machine.save()

    def run(name, *options, **settings):
        file = machine.folder / name
        command = [scanner.linux_cli(), "scan", "--machine", machine.folder, "--output", file]
        no_display = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "QT_" not in k}
        result = subprocess.run(
            [*command, *options], env=no_display, capture_output=True, text=True, **settings
        )
        return file, result

    return run


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout


@pytest.mark.parametrize(("paper", "width"), [("A4", 595), ("letter", 612)])
def test_pdf_has_whole_selectable_text(export, paper, width):
    file, result = export("report.pdf", "--paper", paper)
    assert result.returncode == 1, result.stderr
    facts = output("pdfinfo", file)
    assert f"({paper})" in facts
    pages = re.search(r"Pages:\s+(\d+)", facts)[1]
    text = unicodedata.normalize("NFKC", output("pdftotext", "-raw", file, "-"))
    for words in (f"Page {pages} of {pages}", "msvcp140.dll is too old", "at fault"):
        assert words in text
    assert str(PROJECT).replace(PROFILE.name, "<user>") in re.sub(r"\s", "", text)
    right_edges = re.findall(r'xMax="([\d.]+)"', output("pdftotext", "-bbox", file, "-"))
    assert max(map(float, right_edges)) < width - 40
    assert len(output("pdfimages", "-list", file).splitlines()) == 2, "the graph is not vectors"


def test_page_one_stands_alone_and_has_bookmarks(export):
    file, _ = export("report.pdf")
    first = output("pdftotext", "-raw", "-l", "1", file, "-")
    for words in (
        "It does not work",
        "Why: msvcp140.dll",
        "The fix: Set",
        "Versions:",
        "torch 2.9.1",
    ):
        assert words in " ".join(first.split())
    listing = subprocess.run(
        ["pdftohtml", "-xml", "-stdout", "-i", file], capture_output=True, text=True, check=True
    )
    assert listing.stderr == ""
    assert re.search(r'<item page="\d+">What is installed</item>', listing.stdout)


@pytest.mark.parametrize("language", ["en", "de", "zh_CN"])
def test_one_environment_takes_at_most_four_pages(export, machine, language):
    site = PROJECT / ".venv/Lib/site-packages"
    for number in range(60):
        machine.write(site / f"broken{number}.py", f"import absent{number}\n".encode())
        machine.write(
            site / f"broken{number}-1.dist-info/RECORD", f"broken{number}.py,,\n".encode()
        )
    file, _ = export("report.pdf", "--env", str(PROJECT / ".venv"), "--language", language)
    assert re.search(r"Pages:\s+(\d+)", output("pdfinfo", file))[1] == "4"
    text = output("pdftotext", "-raw", file, "-")
    assert "HTML" in text
    assert ("Versions:" in text) == (language == "en")


def test_every_link_of_the_page_leads_to_a_heading(export):
    page = export("report.html")[0].read_text()
    links = set(re.findall(r'href="#([^"]+)"', page))
    assert "environment-1" in links
    assert links == set(re.findall(r'<h2 id="([^"]+)"', page))


def in_every_format(folder, *command):
    """The text of each report that the command saves, less the spaces at which a PDF wraps."""
    files = [folder / f"report.{suffix}" for suffix in ("html", "pdf", "md", "json")]
    outputs = [word for file in files for word in ("--output", file)]
    result = subprocess.run(
        [scanner.linux_cli(), *command, "--full", *outputs], capture_output=True, text=True
    )
    assert result.returncode == 1, result.stderr
    for file in files:
        text = output("pdftotext", "-raw", file, "-") if file.suffix == ".pdf" else file.read_text()
        yield file.suffix, re.sub(r"\s", "", unicodedata.normalize("NFKC", text)).lower()


def test_no_format_tells_who_or_where(machine):
    home = WinPath(r"C:\Users\Jürgen Müller")
    machine.variables["USERPROFILE"] = str(home)
    machine.variables["PYTHONPATH"] = "/nfs/home/bobsmith/lib"
    machine.path += [WinPath(r"\\nas01.hospital.example\tools")]
    machine.path += [WinPath(r"C:\jane.doe@example.com - Google Drive\bin")]
    system.install_windows(machine)
    base = pythons.python_org(machine)
    pythons.venv(base, home / "OneDrive - Contoso Pharma/.venv").pip_torch("2.9.1")
    # A fix then spells the folder as Python does, with escapes.
    machine.remove(SYSTEM32 / "msvcp140.dll")
    machine.put_on_path(system.runtime_dll("14.29"), home / "tools")
    machine.save()

    for suffix, text in in_every_format(machine.folder, "scan", "--machine", machine.folder):
        assert not re.findall("rgen|ller\\\\|bobsmith|nas01|hospital|jane|contoso|pharma", text), (
            suffix
        )
        assert "onedrive-" in text
        assert "https://aka.ms/" in text


def test_no_format_has_a_planted_secret(export, tmp_path):
    """redaction_test does this for each field of a scan, but cannot read a PDF."""
    forms = ["/nfs/home/{}/x", r"\\{}\x", r"D:\OneDrive - {}\x", "https://a.example/{}/x"]
    chance, secrets = random.Random(1), []

    def planted(value):
        if isinstance(value, dict):
            return {key: planted(item) for key, item in value.items()}
        if isinstance(value, list):
            return [planted(item) for item in value]
        if not isinstance(value, str) or not re.search(r"[\\ ]", value):
            return value
        secrets.append("".join(chance.choices(string.ascii_lowercase, k=9)))
        return f"{value}; {chance.choice(forms).format(secrets[-1])}"

    file, _ = export("scan.json", "--no-redact")
    file.write_text(json.dumps(planted(json.loads(file.read_text()))))
    for suffix, text in in_every_format(tmp_path, "show", file):
        assert "/nfs/home/" in text
        assert [secret for secret in secrets if secret in text] == [], suffix


def test_a_large_scan_takes_little_memory(export, tmp_path):
    def capped(*arguments, **options):
        def limit():
            resource.setrlimit(resource.RLIMIT_DATA, (150 << 20, 150 << 20))

        return subprocess.run([scanner.linux_cli(), *arguments], preexec_fn=limit, **options)

    file, _ = export("scan.json", "--no-redact")
    scan = json.loads(file.read_text())
    path = [{"folder": f"C:\\Program Files\\Vendor {n}\\bin", "role": "path"} for n in range(300)]
    for load in scan["environments"][0]["imports"][0]["loads"]:
        load["order"] += path
    scan["environments"] = scan["environments"][:1] * 160
    file.write_text(json.dumps(scan))
    assert file.stat().st_size > 25 << 20

    printed = tmp_path / "printed.json"
    with printed.open("w") as out:
        assert capped("show", file, "--json", stdout=out).returncode == 1
    assert json.loads(printed.read_text()) == scan


def test_a_full_disk_leaves_the_earlier_file(export):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    file, _ = export("report.html")
    before = file.read_bytes()
    _, result = export("report.html", "--no-redact", preexec_fn=limit_file_size)
    assert result.returncode == 2
    assert "report.html was not saved" in result.stderr
    assert file.read_bytes() == before
    assert list(file.parent.glob("report.html*")) == [file]


@pytest.mark.full
def test_page_in_a_browser(export, tmp_path):
    file, _ = export("report.html")
    # The page forbids scripts, so the one that measures it goes in a copy without that line.
    probe = """<script>onload = () => document.title = JSON.stringify({
        requests: performance.getEntriesByType("resource").length,
        overflow: document.documentElement.scrollWidth - document.documentElement.clientWidth,
        boxes: document.querySelectorAll("svg rect").length,
        open: document.querySelectorAll("details[open]").length})</script>"""
    copy = tmp_path / "probed.html"
    copy.write_text(re.sub(r"<meta http-equiv.*", probe, file.read_text()))
    browser = ["chromium", "--headless", "--no-sandbox", f"--user-data-dir={tmp_path / 'profile'}"]
    browser += ["--disable-background-networking", "--disable-component-update"]
    seen = json.loads(re.search(r"<title>(.*)<", output(*browser, "--dump-dom", copy))[1])
    assert seen.pop("boxes") >= 3
    assert seen == {"requests": 0, "overflow": 0, "open": 0}

    output(*browser, f"--print-to-pdf={tmp_path / 'printed.pdf'}", file)
    assert "Folders tried for" in output("pdftotext", tmp_path / "printed.pdf", "-")
