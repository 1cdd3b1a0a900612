"""The lint that holds includes to the order of the layers."""

import subprocess
import sys
from pathlib import Path

import pytest

from lab import files

CHECK = Path(__file__).parents[2] / "scripts/check_layers.py"
LAYERS = """envscope_layer(base)
envscope_layer(model USES base)
envscope_layer(machine USES model WITH ${CMAKE_DL_LIBS})
envscope_layer(report USES model
    WITH fmt::fmt)
"""


def check(root, name, line, layers=LAYERS):
    files.write(root / "core/CMakeLists.txt", layers)
    files.write(root / name, f"#pragma once\n{line}\n")
    result = subprocess.run(
        [sys.executable, CHECK, root], capture_output=True, text=True, check=False
    )
    assert result.returncode == bool(result.stderr)
    return result.stderr.strip()


@pytest.mark.parametrize(
    ("name", "included"),
    [
        ("core/report/graph/a.h", '"core/report/b.h"'),
        ("core/report/a.h", '"core/base/b.h"'),
        ("core/base/a.h", "<QString>"),
        ("ui/a.h", '"core/machine/b.h"'),
        ("app/a.h", '"ui/b.h"'),
    ],
)
def test_a_layer_includes_what_it_uses(tmp_path, name, included):
    assert check(tmp_path, name, f"#include {included}") == ""


@pytest.mark.parametrize(
    ("name", "included"),
    [
        ("core/base/a.h", '"core/model/b.h"'),
        ("core/base/a.h", "<core/model/b.h>"),
        ("core/base/a.h", '"../model/b.h"'),
        ("core/base/a.h", '"core/base/../model/b.h"'),
        ("core/report/a.cpp", '"core/machine/b.h"'),
        ("core/report/a.h", '"ui/b.h"'),
        ("ui/a.h", '"app/b.h"'),
        ("app/a.h", '"tests/support/b.h"'),
    ],
)
def test_any_other_include_is_named(tmp_path, name, included):
    said = check(tmp_path, name, f"#  include {included}")
    assert said.startswith(f"{name}:2: ")
    assert said.endswith(f"may not include {included[1:-1]}")


@pytest.mark.parametrize("name", ["core/loose.cpp", "core/other/a.h"])
def test_no_source_lies_outside_the_layers(tmp_path, name):
    assert check(tmp_path, name, "") == f"{name}: it is in no layer of core/CMakeLists.txt"


def test_the_layers_cannot_form_a_cycle(tmp_path):
    layers = "envscope_layer(base USES model)\nenvscope_layer(model USES base)\n"
    assert check(tmp_path, "core/base/a.h", "", layers).endswith("model, which is not above it")
