"""Errors from public issue threads, made to happen again with real wheels and then pasted."""

import pytest

from lab import cache, files
from lab.corpus import environments, explaining, oracle, releases, uv
from lab.corpus.uv import System

pytestmark = pytest.mark.full

HELP = """import typer
app = typer.Typer()
@app.command()
def run(name: str): pass
app(["--help"])
"""

# By thread: what is installed, what then replaces some of it, the code, and the package to change.
REPORTS = {
    "plotly/dash#1992": ("dash==2.3.0 flask==2.1.0 werkzeug==2.1.0", "", "import dash", "werkzeug"),
    "adriangb/xpresso#111": ("xpresso==0.43.0", "di==0.73.0", "import xpresso", "di"),
    "domdfcoding/pyupgrade-directories#13": (
        "pyupgrade-directories==0.0.3 pyupgrade==2.9.0",
        "",
        "import pyupgrade_directories.__main__",
        "pyupgrade",
    ),
    "python-attrs/attrs#906": ("attrs==21.2.0", "", "import attrs", "attrs"),
    "sspipe/sspipe#13": ("sspipe==0.1.16 pipe==2.0", "", "from sspipe import p", "pipe"),
    "gradio-app/gradio#7512": (
        "gradio==4.19.1 huggingface-hub==0.20.3",
        "typer==0.7.0",
        "import gradio",
        "typer",
    ),
    "gradio-app/gradio#7443": (
        "httpx==0.25.0",
        "httpcore==0.16.3",
        "import httpx; httpx.AsyncClient()",
        "httpcore",
    ),
    "unioslo/tsd-api-client#97": (
        "tsd-api-client==3.5.0 click==8.1.3",
        "",
        "import tsdapiclient.tacl",
        "click",
    ),
    "TheR1D/shell_gpt#704": ("typer==0.15.2 click==8.2.0", "", HELP, "click"),
    "MadryLab/robustness#113": (
        "torchvision scikit-learn pandas dill tqdm",
        "robustness==1.2.1.post2",
        "from robustness import datasets",
        "torchvision",
    ),
}


@pytest.mark.parametrize("thread", REPORTS)
def test_the_package_to_change_comes_first(thread):
    requirements, replacing, code, culprit = REPORTS[thread]
    with cache.scratch("public-" + thread.rpartition("#")[2]) as folder:
        files.write(folder / "wanted.in", requirements.replace(" ", "\n"))
        pins = uv.resolve(System.LINUX, folder / "wanted.in", "--exclude-newer", "2026-12-25")
        environment = environments.at(System.LINUX, folder)
        environment.fill(releases.named(System.LINUX, pins | uv.pins(replacing)).values())
        files.write(folder / "run.py", code)
        with oracle.running(environment) as run:
            printed = run(str(folder / "run.py")).stderr
        assert "Traceback" in printed

        answer = explaining.explain(environment, printed.encode())

        findings = [each for report in answer["environments"] for each in report["findings"]]
        named = [finding.get("package") for finding in findings[:1]]
        assert named == [culprit], f"{answer['explanation']['summary']}\n{printed[-600:]}"
