"""Scanning an environment, and listing where the scan differs from the real run."""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from lab import requirements_oracle, scanner
from lab.linux.environment import Environment
from lab.linux.ld_debug import Request
from lab.linux.real_python import Run
from lab.linux.scenario import Case
from lab.scanner import Json

# Of the files opened at first use, those that the scanner must foresee.
_GPU_LIBRARY = re.compile(r"lib(cu(dart|blas|fft|rand|solver|sparse|dnn)|nvrtc\.|\w+_cuda\.)")
# The kernel maps these, so the loader does not report them.
_BEFORE_THE_LOADER = re.compile(r"ld-linux.*|python[\d.]*")
# Side features of TensorFlow and torchaudio, which bring in nothing of CUDA.
_SIDE_FEATURES = {"_audio_microfrontend_op.so", "libtorchaudio_sox.so"}
_EXTENSION_IMPORTER = re.compile(r"(lib)?python[\d.]*(\.so.*)?")


def cli(environment: Environment, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [scanner.linux_cli(), *arguments],
        env=environment.variables,
        cwd=environment.home,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=600,
        check=False,
    )


def scope(environment: Environment, case: Case) -> list[str]:
    return ["--env", str(environment.prefix), "--import", ",".join(case.imports)]


def scan(environment: Environment, case: Case) -> Json:
    result = cli(environment, "scan", "--json", *scope(environment, case))
    assert result.stdout, f"exit status {result.returncode}: {result.stderr}"
    return scanner.parse(result)


def disagreements(environment: Environment, case: Case, real: Run, report: Json) -> list[str]:
    (scanned,) = report["environments"]
    loads = [load for part in (scanned["startup"], *scanned["imports"]) for load in part["loads"]]
    lines = [
        *_verdicts(case, real, scanned),
        *_winners(real, loads),
        *_unforeseen(environment, case, real, loads),
        *_findings(environment, case, report),
    ]
    return list(dict.fromkeys(lines))


def _verdicts(case: Case, real: Run, scanned: Json) -> Iterator[str]:
    """Only the last import of a scenario may fail."""
    predicted = {entry["module"]: entry for entry in scanned["imports"]}
    verdicts = dict.fromkeys(case.imports, "loads") | {case.imports[-1]: real.verdict}
    for module, verdict in verdicts.items():
        entry = predicted.get(module, {})
        message = entry.get("message") or entry.get("reason", "")
        if entry.get("verdict") != verdict:
            yield f"{module} {verdict}, but the scan says {entry.get('verdict')}: {message!r}"
        elif verdict == "fails" and real.message not in message:
            yield f"Python says {real.message!r}, but the scan says {message!r}"


def _winners(real: Run, loads: list[Json]) -> Iterator[str]:
    """Each file that the scan says is loaded must be one that the loader mapped."""
    mapped = {_real(request.path) for request in real.requests if request.path}
    asked = {request.name for request in real.requests}
    for load in loads:
        # The scan goes on past a failure, and past the little that a first use can do here.
        certain = real.verdict == "loads" and load["succeeded"] and "stage" not in load
        for request in load["requests"]:
            name, path = request["name"], request.get("path")
            if not path or "problem" in request or _BEFORE_THE_LOADER.fullmatch(Path(path).name):
                continue
            if (certain or name in asked) and _real(path) not in mapped:
                really = [r.path for r in real.requests if r.name == name and r.path]
                yield f"the scan loads {path}, but the loader took {really or 'no such file'}"


def _unforeseen(env: Environment, case: Case, real: Run, loads: list[Json]) -> Iterator[str]:
    """Each library that the loader mapped for the imported packages must be in the scan."""
    paths = {_real(r["path"]) for load in loads for r in load["requests"] if "path" in r}
    for request in real.requests:
        if request.path and _matters(env, case, request) and _real(request.path) not in paths:
            stage = " at first use" if request.first_use else ""
            yield f"the loader took {request.path}{stage}, which the scan does not load"


def _matters(environment: Environment, case: Case, request: Request) -> bool:
    """A recipe need not list every extension module, nor follow the packages that one imports."""
    if request.first_use:
        return bool(_GPU_LIBRARY.match(Path(request.name).name))
    if request.opened and _EXTENSION_IMPORTER.fullmatch(Path(request.importer).name):
        return False
    target = request if request.opened else request.target
    if not target:
        return True
    path = Path(target.path)
    if path.name in _SIDE_FEATURES or not path.is_relative_to(environment.root):
        return False
    return not {*case.imports, "torch", "nvidia"}.isdisjoint(path.parts)


def _findings(environment: Environment, case: Case, report: Json) -> Iterator[str]:
    """Findings about the whole machine count only if they blame a part of the scenario."""
    ours = [f for f in report["findings"] if Path(f["culprit"]).is_relative_to(environment.root)]
    found = [
        (finding["severity"], finding["rule"], _real(finding["culprit"]))
        for finding in (*ours, *report["environments"][0]["findings"])
        if finding["severity"] != "note"
    ]
    for severity, findings in (("error", case.errors), ("warning", case.warnings)):
        for rule, culprit in findings:
            if (wanted := (severity, rule, _real(culprit))) in found:
                found.remove(wanted)
            else:
                yield f"the scan lacks: {' '.join(wanted)}"
    unmet = requirements_oracle.unmet([environment.site], {})
    true = {("warning", rule, _real(name)) for rule in requirements_oracle.RULES for name in unmet}
    yield from (f"the scan adds: {' '.join(finding)}" for finding in found if finding not in true)


def _real(path: Path | str) -> str:
    return str(Path(path).resolve() if Path(path).is_absolute() else path)
