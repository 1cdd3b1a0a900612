"""`explain` on the tracebacks that real Python, IPython, Rich and pytest print."""

import pytest

from lab import cache, files
from lab.corpus import environments, explaining, faults, oracle, pastes, releases
from lab.corpus.uv import System


def assert_mostly_named(chosen, least):
    score = explaining.score(chosen)
    assert score.tracebacks >= least
    for form in pastes.FORMS:
        assert score.named[form] >= 0.95 * score.tracebacks, "\n".join([str(score), *score.misses])


def test_a_few_faults_of_each_kind():
    breaking = [fault for fault in faults.recorded(System.LINUX) if fault.broke_an_import]
    assert_mostly_named(breaking[::12], 8)


@pytest.mark.full
def test_all_faults():
    assert_mostly_named([fault for system in System for fault in faults.recorded(system)], 170)


RICH = "import rich.traceback; rich.traceback.install(width=70)\nimport flask"


@pytest.mark.parametrize(
    "arguments",
    [
        ("-m", "IPython", "--colors=Linux", "-c", "import flask"),
        ("-c", RICH),
        ("-m", "pytest", "-p", "no:cacheprovider", "{test}"),
    ],
    ids=["IPython", "Rich", "pytest"],
)
def test_what_real_tools_print(arguments, request):
    wanted = releases.with_requirements(System.LINUX, ["ipython", "rich", "pytest", "flask"])
    with cache.scratch(f"explain-{request.node.callspec.id}") as folder:
        environment = environments.at(System.LINUX, folder)
        environment.fill(release for release in wanted if release.name != "itsdangerous")
        files.write(folder / "test_app.py", "import flask\n")
        with oracle.running(environment) as run:
            printed = run(*(word.format(test=folder / "test_app.py") for word in arguments))

        answer = explaining.explain(environment, (printed.stdout + printed.stderr).encode())

        (report,) = answer["environments"]
        assert (report["path"], "flask" in report["asked_modules"]) == (
            str(environment.prefix),
            True,
        )
        assert [finding["package"] for finding in report["findings"]] == ["itsdangerous"]
