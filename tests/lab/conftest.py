import re

import pytest

from lab import cache, catalogue
from lab.corpus.resolved import Venv
from lab.linux.machine import VENV, LinuxMachine
from lab.machine import Machine
from lab.managed.bench import Bench


@pytest.fixture
def machine(request):
    with cache.scratch(re.sub(r"\W+", "-", request.node.name).strip("-")) as folder:
        built = Machine(folder)
        yield built
    assert request.node.get_closest_marker("full") or built.wheels <= set(catalogue.SHORT)


@pytest.fixture
def linux(tmp_path):
    return LinuxMachine(tmp_path / "machine")


@pytest.fixture
def base(linux):
    return linux.python("/usr", "3.11.2")


@pytest.fixture
def torch(linux, base):
    return linux.torch(linux.venv(base, VENV).site)


@pytest.fixture
def bench(request):
    with cache.scratch(re.sub(r"\W+", "-", request.node.name).strip("-")[:60]) as folder:
        made = Bench(folder)
        yield made
        made.index.close()


@pytest.fixture
def venv(request):
    with cache.scratch(f"reported-{request.node.originalname}") as folder:
        yield Venv(folder)
