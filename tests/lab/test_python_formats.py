"""core/python against `packaging` and conda, on seeded cases and on the files of real packages."""

import json
import subprocess
from pathlib import Path

import pytest

from lab import cache, catalogue, scanner, tools
from lab.formats import packaging_answers
from lab.formats.cases import Cases

CONDA = "conda=26.7.3"
SEEDED = {
    "version": 15_000,
    "order": 15_000,
    "specifier": 30_000,
    "marker": 15_000,
    "requirement": 15_000,
    "wheel_name": 10_000,
}
FILES = {"METADATA": "metadata", "WHEEL": "wheel_file"}


def ask(questions, *command):
    result = subprocess.run(
        command, input=json.dumps(questions), capture_output=True, encoding="utf-8", timeout=600
    )
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def assert_agreement(questions, expected):
    answers = ask(questions, scanner.linux_cli().with_name("formats_dump"))
    rows = zip(questions, answers, expected, strict=True)
    differing = [(question, ours, theirs) for question, ours, theirs in rows if ours != theirs]
    differing.sort(key=lambda row: len(str(row)))
    assert differing[:10] == [], f"{len(differing)} of {len(questions)} differ"
    assert expected.count(None) < len(questions) / 2, "Most cases were only refused."


def assert_agreement_with_packaging(questions):
    assert_agreement(questions, [packaging_answers.answer(*question) for question in questions])


def assert_agreement_with_conda(questions, prefix):
    script = Path(__file__).parent / "formats/conda_answers.py"
    assert_agreement(questions, ask(questions, prefix / "bin/python", "-I", script))


def seeded(kind, count):
    make = getattr(Cases(seed=1), kind)
    return [make() for _ in range(count)]


@pytest.fixture(scope="module")
def conda():
    folder = cache.cached("conda", lambda empty: tools.conda_create(empty / "env", CONDA), CONDA)
    return folder / "env"


@pytest.mark.parametrize("kind", SEEDED)
def test_seeded_cases_agree_with_packaging(kind):
    assert_agreement_with_packaging(seeded(kind, SEEDED[kind]))


@pytest.mark.parametrize(
    "wheels",
    [
        pytest.param(catalogue.SHORT, id="short"),
        pytest.param(catalogue.FULL, id="full", marks=pytest.mark.full),
    ],
)
def test_real_wheels_agree_with_packaging(wheels):
    questions = [
        [kind, file.read_bytes().decode(errors="replace")]
        for wheel in wheels
        for name, kind in FILES.items()
        for file in wheel.unpacked().glob(f"*.dist-info/{name}")
    ]
    assert len(questions) == len(wheels) * len(FILES)
    assert_agreement_with_packaging(questions)


@pytest.mark.full
@pytest.mark.parametrize("kind", ["conda_order", "conda_spec"])
def test_seeded_cases_agree_with_conda(kind, conda):
    assert_agreement_with_conda(seeded(kind, 15_000), conda)


@pytest.mark.full
def test_real_records_agree_with_conda(conda):
    """Each dependency of conda's own packages, against every version and build among them."""
    records = [json.loads(file.read_bytes()) for file in sorted(conda.glob("conda-meta/*.json"))]
    specs = {spec for each in records for spec in each["depends"] + each.get("constrains", [])}
    assert len(specs) > 100
    questions = [
        ["conda_spec", spec, record["version"], record["build"]]
        for spec in sorted(specs)
        for record in records
    ]
    assert_agreement_with_conda(questions, conda)
