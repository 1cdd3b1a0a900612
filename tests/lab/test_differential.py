"""EnvScope's prediction against what real Python does on the same machine."""

import pytest

from lab import catalogue, real_python, scanner
from lab.machine import WinPath
from lab.scenarios import SCENARIOS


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
    options = ["--env", str(case.python.prefix)]
    if case.imports != ("torch",):
        options += ["--import", ",".join(case.imports)]

    report = scanner.scan(machine, *options)
    real = real_python.run_imports(case.python, case.imports)

    assert (real.verdict == "fails") == bool(case.errors), f"the scenario is wrong: {real}"
    (environment,) = report["environments"]
    assert WinPath(environment["path"]) == case.python.prefix
    for module in case.imports[:-1]:
        assert scanner.prediction(environment, module).verdict == "loads"
    assert scanner.prediction(environment, case.imports[-1]) == real

    def found(severity):
        return scanner.findings(environment, severity) | scanner.findings(report, severity)

    assert found("error") == {(rule, WinPath(culprit)) for rule, culprit in case.errors}
    if real.verdict == "loads":
        assert [warning for warning in found("warning") if warning[0] not in case.may_warn] == []
