"""EnvScope and `pip check` find the same unmet requirements."""

import random
import re

from lab import files
from lab.managed import tiny

VERSIONS = ["1.0", "1.9", "2.0rc1", "2.0", "2.0.post1", "2.0+cu128", "2.1.dev3", "10.0", "1!0.5"]
SPECIFIERS = ["", ">=2", "<2", "==2.0", "==2.*", "!=2.0", "~=1.4", ">2.0", ">=1,<2.1", " (>=1.9)"]
MARKERS = [
    "",
    "",
    '; extra == "gui"',
    '; sys_platform == "win32"',
    '; python_version < "3.8" or os_name == "posix"',
    "; '3.9' <= python_version and platform_system != 'Darwin'",
]


def lay_out(site, name, version, requires=(), code="", modules=None):
    members = tiny.contents(name, version, requires, code, modules)
    info = next(member for member in members if member.endswith("METADATA")).partition("/")[0]
    members[f"{info}/RECORD"] = "".join(f"{member},,\n" for member in members)
    for member, text in members.items():
        files.write(site / member, text)


def test_seeded_environment_agrees_with_pip_check(bench):
    bench.make_venv()
    chance = random.Random(13)
    names = [f"p{number}" for number in range(120)]
    for name in names[:100]:
        requires = [
            chance.choice([other, other.upper()])
            + chance.choice(SPECIFIERS)
            + chance.choice(MARKERS)
            for other in chance.sample([other for other in names if other != name], 3)
        ]
        lay_out(bench.site, name, chance.choice(VERSIONS), requires)

    checked = bench.run(bench.python, "-m", "pip", "check", status=1).lower()
    by_pip = set(re.findall(r"(?m)^(p\d+) \S+ (?:requires|has requirement) (p\d+)", checked))
    findings = bench.findings()
    told = [text for each in findings for text in (each["title"], *each["evidence"]["facts"])]
    assert len(by_pip) > 80
    assert set(re.findall(r"(p\d+) needs (p\d+)", " ".join(told))) == by_pip
    assert {finding["severity"] for finding in findings} == {"warning"}


def test_it_is_a_warning_until_an_import_fails_by_it(bench):
    bench.make_venv(with_pip=False)
    guarded = "try:\n    import helper\nexcept ImportError:\n    pass"
    lay_out(bench.site, "calm", "1", ["helper"], code=guarded)
    (finding,) = bench.findings("--import", "calm")
    assert (finding["severity"], bench.version("calm")) == ("warning", "1")

    lay_out(bench.site, "eager", "1", ["helper"], code="import helper")
    finding = bench.findings("--import", "eager")[0]
    assert (finding["severity"], bench.version("eager")) == ("error", "")
    assert finding["title"] == "eager needs helper, which is not installed"


def test_a_module_belongs_to_the_package_that_records_it(bench):
    bench.make_venv(with_pip=False)
    lay_out(bench.site, "PyYAML", "6.0.2", modules={"yaml/__init__.py": ""})
    lay_out(bench.site, "app", "1", ["pyyaml>=6"])
    assert bench.findings("--import", "yaml") == []
    (bench.site / "yaml/__init__.py").unlink()
    (bench.site / "yaml").rmdir()
    assert bench.best_fix("--import", "yaml")["title"] == "Reinstall pyyaml 6.0.2"
