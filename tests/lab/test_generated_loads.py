"""The simulated loader against Wine's, on random DLLs, placements and search modes."""

import json
from collections import Counter
from dataclasses import dataclass, field

import pytest

from lab import loader_log, scanner, stand_ins, system, tools, wine
from lab.machine import WinPath


@dataclass
class Load:
    winerror: int
    modules: list = field(default_factory=list)
    bindings: set = field(default_factory=set)
    unbound: set = field(default_factory=set)

    def first_named(self, dll):
        """Of loaded DLLs with one name, Windows takes the first, and Wine the one it used last."""
        return next(path for path in self.modules if path.name.lower() == dll.name.lower())


def real_loads(output):
    """The state of the process after each load."""
    loads = []
    for kind, *words in (line.split("|") for line in output.splitlines()):
        if kind == "load":
            loads.append(Load(int(words[0])))
        elif kind == "module":
            loads[-1].modules.append(WinPath(words[0]))
        elif not words[2]:
            loads[-1].unbound.add(words[1])
        elif words[1] == "run":
            loads[-1].bindings.add((WinPath(words[0]), WinPath(words[2])))
    return loads


def codes_on_windows(load, log):
    """With several faults, any may be met first: Windows maps files on several threads."""
    if load.winerror:
        return loader_log.mapping_errors(log) or {load.winerror}
    # Wine goes on without an import, or without the DLL that it is forwarded to.
    codes = {"newer": {127}, "#": {182}, "onward": {126, 193}}
    return set().union(*(codes[symbol] for symbol in load.unbound))


def compare(case, result):
    """Returns the outcome of each load, up to the first failure."""
    assert result.returncode == 0, loader_log.program_output(result.stderr)
    modules, bindings, outcomes = set(), set(), []
    for predicted, real in zip(case["loads"], real_loads(result.stdout), strict=True):
        outcomes.append(predicted["winerror"])
        if real.winerror or real.unbound:
            assert predicted["winerror"] in codes_on_windows(real, result.stderr)
            break
        assert predicted["winerror"] == 0
        modules |= set(map(WinPath, predicted["modules"]))
        bindings |= {tuple(map(WinPath, pair)) for pair in predicted["bindings"]}
        assert modules == set(real.modules)
        assert bindings == {(user, real.first_named(dll)) for user, dll in real.bindings}
    return outcomes


# Fewer seeds than these would miss one of the error codes.
@pytest.mark.parametrize("count", [80, pytest.param(1000, marks=pytest.mark.full)])
def test_generated_machines(machine, count):
    system.install_windows(machine)
    outcomes, disagreements = Counter(), []
    with wine.boot(machine) as prefix:
        generator = scanner.linux_cli().with_name("generate_loads")
        for case in json.loads(tools.run(generator, machine.folder, str(count))):
            program = machine.put(stand_ins.loads(), WinPath(case["program"]).parent)
            result = prefix.run(program, *case["arguments"], debug=loader_log.CHANNELS)
            try:
                outcomes.update(compare(case, result))
            except AssertionError as error:
                disagreements.append(f"{case}\n{result.stdout}{error}")
    print(f"Loads by error code: {dict(outcomes)}")
    assert not disagreements, f"{len(disagreements)} differ:\n" + "\n\n".join(disagreements[:5])
    assert outcomes[0] > count / 2
    assert {126, 127, 182, 193} <= set(outcomes)
