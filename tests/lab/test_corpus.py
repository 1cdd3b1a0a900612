"""The scan against real Python's recorded answers, on popular wheels and faults in them."""

import pytest

from lab.corpus import comparison, faults, healthy, releases, replay
from lab.corpus.comparison import CRASH, FALSE_ALARM, FALSE_FAILS, FALSE_LOADS, UNLISTED, Tally
from lab.corpus.faults import Fault, Kind
from lab.corpus.uv import System

WRONG = (FALSE_LOADS, FALSE_FAILS, UNLISTED, FALSE_ALARM, CRASH)


def all_faults():
    return [fault for system in System for fault in faults.recorded(system)]


def assert_agrees(tally):
    wrong, unknown = tally.lines(*WRONG), tally.lines(comparison.UNKNOWN)
    assert not wrong, "\n".join([str(tally), *wrong])
    assert len(unknown) < 0.05 * tally.imports, "\n".join([str(tally), *unknown])


@pytest.mark.parametrize("name", [*System, pytest.param(healthy.CONDA, marks=pytest.mark.full)])
def test_healthy_environment_is_judged_as_recorded(name):
    assert_agrees(replay.of_healthy(name))


def test_faults_are_judged_as_recorded():
    total = Tally()
    for tally in replay.of_faults(all_faults()):
        total.add(tally)
    assert_agrees(total)
    unnamed = total.lines(comparison.UNNAMED)
    assert len(unnamed) <= 0.05 * total.breaking, "\n".join([str(total), *unnamed])


@pytest.mark.full
@pytest.mark.parametrize("name", healthy.NAMES)
def test_real_python_still_answers_as_recorded(name):
    assert {m: trace.error for m, trace in healthy.run(name).items()} == healthy.recorded(name)


def test_recording_is_large_enough():
    recorded = all_faults()
    assert len(recorded) >= 300
    assert sum(fault.broke_an_import for fault in recorded) > len(recorded) / 2
    for system in System:
        assert len(releases.locked(system)) >= 150
        assert {f.kind for f in faults.recorded(system) if f.broke_an_import} == set(Kind)


def scanned(verdicts, **finding):
    error = {"rule": "rule", "severity": "error", "title": "Title", "culprit": "other"} | finding
    imports = [{"module": module, "verdict": verdict} for module, verdict in verdicts.items()]
    return {"imports": imports, "findings": [error] if finding else []}


def kinds(tally):
    return [kind for kind, _ in tally.disagreements]


def test_comparison_notices_each_wrong_verdict():
    answers = {"a": "E", "b": "", "c": "", "d": "", "e.f": "E", "e.g": ""}
    scan = scanned({"a": "loads", "b": "fails", "c": "unknown"}, severity="warning")
    assert kinds(comparison.of_healthy("name", answers, scan)) == [
        *(FALSE_LOADS, FALSE_FAILS, comparison.UNKNOWN, UNLISTED, FALSE_LOADS, FALSE_ALARM)
    ]


@pytest.mark.parametrize(
    ("kind", "finding", "is_named"),
    [
        (Kind.REMOVE, {"package": "a-b"}, True),
        (Kind.REMOVE, {"culprit": "A_b"}, True),
        (Kind.REMOVE, {"package": "a-b", "severity": "warning"}, False),
        (Kind.REMOVE, {"package": "c"}, False),
        (Kind.DAMAGE, {"culprit": r"C:\site-packages\A_b.py"}, True),
        (Kind.SHADOW, {"culprit": "/home/scripts/a_b.py"}, True),
        (Kind.SHADOW, {"culprit": "/site-packages/a_b.py", "package": "a-b"}, False),
    ],
)
def test_comparison_asks_for_the_culprit(kind, finding, is_named):
    path = "" if kind == Kind.REMOVE else "a_b.py"
    fault = Fault("linux-001", kind, "a-b", path=path, answers={"c": "ImportError: "})
    tally = comparison.of_fault(fault, scanned({"c": "fails"}, **finding))
    assert kinds(tally) == ([] if is_named else [comparison.UNNAMED])
