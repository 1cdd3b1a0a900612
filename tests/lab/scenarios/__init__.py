"""The machines of the differential suite. Importing a module registers its scenarios."""

from lab.scenario import SCENARIOS
from lab.scenarios import cuda, damage, layouts, leftovers, runtime, search

__all__ = ["SCENARIOS", "cuda", "damage", "layouts", "leftovers", "runtime", "search"]
