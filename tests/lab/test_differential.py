"""EnvScope's prediction against what real Python does on the same machine."""

import re

import pytest

from lab import catalogue, pythons, requirements_oracle, scanner
from lab.machine import WinPath
from lab.scenarios import SCENARIOS

# Of the files opened at first use, those that the scanner must foresee.
GPU_LIBRARY = re.compile(r"(cu(dart|blas|fft|rand|solver|sparse|dnn)|nvrtc64|\w+_cuda)\w*\.dll")


@pytest.mark.parametrize(
    "scenario",
    [
        pytest.param(scenario, id=name, marks=[] if scenario.short else [pytest.mark.full])
        for name, scenario in SCENARIOS.items()
    ],
)
def test_prediction_matches_real_python(scenario, machine):
    case = scenario.build(machine)
    assert machine.wheels <= set(catalogue.SHORT if scenario.short else catalogue.FULL)

    report = scanner.scan(machine, *case.scan_options())
    real, other = case.run(), case.run_other_start()

    check_scenario(case, real)
    (environment,) = report["environments"]
    assert WinPath(environment["path"]) == case.python.prefix
    check_imports(case, environment, real, other)
    check_first_use(environment, real)
    check_findings(case, report, real)


def check_scenario(case, real):
    wrong = f"the scenario is wrong: {real.outcome}\n{real.output[-4000:]}"
    assert case.says in real.output, wrong
    if real.broken:
        assert case.errors or case.warnings or case.conditional, wrong
    else:
        assert not case.errors, wrong


def check_imports(case, environment, real, other):
    *earlier, last = case.imports
    for module in earlier:
        assert scanner.prediction(environment, module).verdict == "loads"
    assert scanner.prediction(environment, last) == real.outcome
    if other:
        differing = {} if other.outcome == real.outcome else {case.other_start.name: other.outcome}
        assert scanner.other_starts(environment, last) == differing


def check_first_use(environment, real):
    opened = {name: loaded for name, loaded in real.opened.items() if GPU_LIBRARY.fullmatch(name)}
    predicted = scanner.first_use(environment)
    assert {name: predicted.get(name) for name in opened} == opened


def unmet_requirements(python):
    version = {"python_version": python.version, "python_full_version": python.version}
    user_sites = python.machine.host(pythons.USER_BASE).glob("*/site-packages")
    sites = [*user_sites, python.machine.host(python.site)]
    names = requirements_oracle.unmet(sites, requirements_oracle.WINDOWS | version)
    return [(rule, name) for rule in requirements_oracle.RULES for name in names]


def check_findings(case, report, real):
    def found(severity, **options):
        parts = (report, *report["environments"])
        return set().union(*(scanner.findings(part, severity, **options) for part in parts))

    def wanted(findings):
        return {(rule, WinPath(culprit)) for rule, culprit in findings}

    assert found("error") == wanted(case.errors)
    assert found("warning") >= wanted(case.warnings)
    assert found("warning", conditional=True) >= wanted(case.conditional)
    if real.outcome.verdict == "loads":
        others = found("warning") - wanted([*case.warnings, *case.conditional])
        others -= wanted(unmet_requirements(case.python))
        assert [warning for warning in others if warning[0] not in case.may_warn] == []
