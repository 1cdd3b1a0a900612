"""`check` against scripts and notebooks that are really run, on the corpus's wheels."""

import json
import subprocess

import pytest

from lab import files, scanner
from lab.corpus import environments, oracle
from lab.corpus.uv import System

MAIN = "\nif __name__ == '__main__':\n    main()\n"

# Each is a script, or the cells of a notebook, and then any files beside it.
WORKING = {
    "arrays": ("import numpy as np\nprint(np.zeros(3).mean())",),
    "table": ("from pandas import DataFrame\nprint(DataFrame({'a': [1]}))",),
    "fallback": ("try:\n    import ujson as json\nexcept ImportError:\n    import json",),
    "own module": ("from tools import load\nload()", ("tools.py", "import yaml\ndef load(): pass")),
    "own package": (
        "import pkg.a",
        ("pkg/__init__.py", ""),
        ("pkg/a.py", "from . import b"),
        ("pkg/b.py", "import jinja2"),
    ),
    "path": (
        "import os, sys\nsys.path.insert(0, os.path.dirname(__file__) + '/src')\nimport inner",
        ("src/inner.py", "import click"),
    ),
    "main": ("def main():\n    from PIL import Image\n    Image.new('L', (1, 1))" + MAIN,),
    "never called": ("def plot():\n    import plotly\nprint(1)",),
    "exit": ("import sys\ndef main():\n    import requests\n    return 0\nsys.exit(main())",),
    "other system": ("import sys\nif sys.platform == 'win32':\n    import winreg, win32api",),
    "types": ("from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import torch",),
    "web": (
        "import flask\napp = flask.Flask('a')\n@app.route('/')\ndef index():\n    import absent",
    ),
    "magics": (["%time x = 1", "import numpy\n!true", "numpy.float64(x)"],),
    "shell cell": (["%%bash\necho import nothing", "from scipy import linalg"],),
    "await": (["import asyncio, httpx", "await asyncio.sleep(0)"],),
}
BROKEN = {
    "absent": ("import numpy\nimport torch",),
    "dropped name": ("from pandas import Panel",),
    "dropped attribute": ("import numpy as np\nx = np.float(1)",),
    "dropped submodule": ("from sklearn.cross_validation import KFold",),
    "moved name": ("from sklearn.externals import joblib",),
    "library": ("from collections import Mapping",),
    "shadow": ("import requests", ("idna.py", "raise ImportError('mine')")),
    "own module": ("import tools", ("tools.py", "import dotenv")),
    "circle": ("import a", ("a.py", "from b import x\ny = 1"), ("b.py", "from a import y\nx = 1")),
    "main": ("def main():\n    import tensorflow" + MAIN,),
    "syntax": ("import os\nprint 'hello'",),
    "exit": ("import sys\ntry:\n    import cupy\nexcept ImportError:\n    sys.exit('needs cupy')",),
    "later cell": (["%time x = 1", "import numpy", "import xgboost"],),
    "cell attribute": (["import pandas", "pandas.Int64Index"],),
    "cell syntax": (["import os", "def f(:\n    pass"],),
}


def write(folder, code, *beside):
    for name, text in beside:
        files.write(folder / name, text + "\n")
    if isinstance(code, str):
        files.write(folder / "run.py", code + "\n")
        return folder / "run.py", ()
    empty = {"metadata": {}, "outputs": [], "execution_count": None}
    cells = [{"cell_type": "code", "source": cell, **empty} for cell in code]
    notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    files.write(folder / "run.ipynb", json.dumps(notebook))
    return folder / "run.ipynb", ("-m", "IPython")


@pytest.mark.parametrize(
    ("program", "works"),
    [pytest.param(program, True, id=f"working {name}") for name, program in WORKING.items()]
    + [pytest.param(program, False, id=f"broken {name}") for name, program in BROKEN.items()],
)
def test_check_agrees_with_a_real_run(program, works, tmp_path):
    environment = environments.healthy(System.LINUX)
    file, runner = write(tmp_path, *program)
    with oracle.running(environment) as run:
        real = run(*runner, str(file))
    assert (real.returncode == 0) == works, real.stdout + real.stderr

    command = [scanner.linux_cli(), "check", file, "--env", environment.prefix, "--json"]
    result = subprocess.run(command, env=environment.variables, capture_output=True, check=False)

    report = json.loads(result.stdout)
    assert (report["check"]["verdict"], result.returncode) == (
        ("loads", 0) if works else ("fails", 1)
    )
    assert len(scanner.findings(report["environments"][0], "error")) == (0 if works else 1)
