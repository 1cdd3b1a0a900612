"""Real Python confirms the answers that the suite `imports/programs` holds the scan to."""

import subprocess
import sys
from pathlib import Path

import pytest

TEXTS = (Path(__file__).parents[1] / "imports/programs.txt").read_text().split("\n== ")[1:]
PROGRAMS = {text.split(" -> ")[0]: text.split(" -> ", 1)[1] for text in TEXTS}


@pytest.mark.parametrize(
    "name", [name for name, text in PROGRAMS.items() if not text.startswith("unknown")]
)
def test_real_python_gives_the_answer(name, tmp_path):
    answer, *files = PROGRAMS[name].split("\n-- ")
    for file in files:
        path, _, code = file.partition("\n")
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(code + "\n")

    code = "import site, sys; site.addsitedir(sys.argv[1]); import app"
    run = subprocess.run(
        [sys.executable, "-ISc", code, tmp_path], capture_output=True, text=True, check=False
    )

    assert (
        (run.stderr.splitlines()[-1] if run.returncode else "loads")
        .removeprefix("lib.")
        .startswith(answer)
    )
