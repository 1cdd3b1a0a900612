import re

import pytest

from lab import cache
from lab.machine import Machine


@pytest.fixture
def machine(request):
    with cache.scratch(re.sub(r"\W+", "-", request.node.name).strip("-")) as folder:
        yield Machine(folder)
