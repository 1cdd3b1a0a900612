"""What conda answers. Conda's own Python runs this, as formats_dump is run."""

import json
import logging
import sys
from typing import Any

from conda.exceptions import InvalidSpec  # type: ignore[import-not-found]
from conda.models.match_spec import MatchSpec  # type: ignore[import-not-found]
from conda.models.version import VersionOrder  # type: ignore[import-not-found]


def _order(first: str, second: str) -> list[Any]:
    left, right = VersionOrder(first), VersionOrder(second)
    return [str(left), [left < right, left == right, left > right], left.startswith(right)]


def _spec(text: str, version: str, build: str) -> list[Any]:
    spec = MatchSpec(text)
    record = {"name": spec.name, "version": version, "build": build, "build_number": 0}
    return [spec.name, spec.match(record | {"channel": "conda-forge"})]


def _answer(kind: str, *arguments: str) -> list[Any] | None:
    try:
        return _order(*arguments) if kind == "conda_order" else _spec(*arguments)
    except InvalidSpec:
        return None


if __name__ == "__main__":
    # It warns of each ">=1.*".
    logging.disable(logging.WARNING)
    json.dump([_answer(*question) for question in json.load(sys.stdin)], sys.stdout)
