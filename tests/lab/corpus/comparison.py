"""A scan set beside real Python's answers."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from packaging.utils import canonicalize_name

from lab.corpus.faults import Fault, Kind
from lab.corpus.healthy import Answers
from lab.scanner import Json

FALSE_LOADS = "false loads"
FALSE_FAILS = "false fails"
UNKNOWN = "unknown"
UNLISTED = "unlisted"
UNNAMED = "culprit not named"
FALSE_ALARM = "false alarm"
CRASH = "crash"


@dataclass
class Tally:
    imports: int = 0
    faults: int = 0
    breaking: int = 0  # faults that broke an import
    named_unmet: int = 0  # those in which only a requirement of the victim was named
    disagreements: list[tuple[str, str]] = field(default_factory=list)  # kind and description

    def add(self, other: "Tally") -> None:
        self.imports += other.imports
        self.faults += other.faults
        self.breaking += other.breaking
        self.named_unmet += other.named_unmet
        self.disagreements += other.disagreements

    def lines(self, *kinds: str) -> list[str]:
        return [f"{k}: {text}" for k, text in self.disagreements if k in kinds or not kinds]

    def __str__(self) -> str:
        counts = Counter(kind for kind, _ in self.disagreements)
        parts = [f"{counts[kind]} {kind}" for kind in (FALSE_LOADS, FALSE_FAILS, UNLISTED)]
        parts.append(f"{counts[UNKNOWN]} unknown ({counts[UNKNOWN] / (self.imports or 1):.1%})")
        if counts[CRASH]:
            parts.append(f"{counts[CRASH]} scans crashed")
        text = f"{self.imports} imports: {', '.join(parts)}. "
        if not self.faults:
            return text + f"{counts[FALSE_ALARM]} errors and warnings."
        named = self.breaking - counts[UNNAMED]
        return text + (
            f"{self.breaking} of {self.faults} faults broke an import. The culprit is named in"
            f" {named} ({named / (self.breaking or 1):.1%}), in {self.named_unmet} of them as an"
            " unmet requirement of the other release."
        )


def of_healthy(name: str, answers: Answers, scanned: Json) -> Tally:
    tally = _imports(name, answers, scanned)
    for finding in scanned["findings"]:
        if finding["severity"] in ("error", "warning"):
            tally.disagreements.append((FALSE_ALARM, f"{name} | {_describe([finding])}"))
    return tally


def of_fault(fault: Fault, scanned: Json) -> Tally:
    tally = _imports(str(fault), fault.answers, scanned)
    tally.faults = 1
    if not fault.broke_an_import:
        return tally
    tally.breaking = 1
    errors = [finding for finding in scanned["findings"] if finding["severity"] == "error"]
    if any(_names_culprit(finding, fault) for finding in errors):
        return tally
    if any(_names_package(finding, name) for finding in errors for name in fault.unmet):
        tally.named_unmet = 1
        return tally
    module, error = next(item for item in fault.answers.items() if item[1])
    text = f"{fault} | {module} | real: {error} | {_describe(scanned['findings'])}"
    tally.disagreements.append((UNNAMED, text))
    return tally


def is_to_blame(finding: Json, fault: Fault) -> bool:
    return _names_culprit(finding, fault) or any(_names_package(finding, n) for n in fault.unmet)


def _imports(label: str, answers: Answers, scanned: Json) -> Tally:
    tally = Tally(imports=len(answers))
    listed = {entry["module"]: entry for entry in scanned["imports"]}
    for module, error in answers.items():
        # A submodule is listed only when it goes otherwise than its package.
        package = listed.get(module.partition(".")[0], {"verdict": "loads"})
        entry = listed.get(module, package if "." in module else {"verdict": UNLISTED})
        verdict = entry["verdict"]
        if verdict == ("fails" if error else "loads"):
            continue
        kind = {"loads": FALSE_LOADS, "fails": FALSE_FAILS}.get(verdict, verdict)
        said = " ".join(filter(None, (verdict, entry.get("message"), entry.get("reason"))))
        related = (f for f in scanned["findings"] if module in f.get("modules", [f.get("module")]))
        text = (
            f"{label} | {module} | real: {error or 'loads'} | scan: {said} | {_describe(related)}"
        )
        tally.disagreements.append((kind, " ".join(text.split())))
    return tally


def _names_culprit(finding: Json, fault: Fault) -> bool:
    """A shadowed package is not to blame, so only the shadowing file or its folder counts."""
    culprit = "/" + finding["culprit"].replace("\\", "/").lower()
    path = fault.path.lower()
    if fault.kind == Kind.SHADOW:
        return culprit.endswith((f"/{path}", f"/{path.partition('/')[0]}")) and (
            ("/site-packages/" if fault.place == "site" else "/scripts/") in culprit
        )
    return bool(path and culprit.endswith(f"/{path}")) or _names_package(finding, fault.victim)


def _names_package(finding: Json, name: str) -> bool:
    return name in (finding.get("package"), canonicalize_name(finding["culprit"]))


def _describe(findings: Iterable[Json]) -> str:
    described = [
        f"{f['severity']} {f['rule']} [{f.get('package', '')}] {_short(f['culprit'])}: {f['title']}"
        for f in findings
    ]
    return "; ".join(described) or "no finding"


def _short(path: str) -> str:
    return path.rpartition("site-packages")[2].lstrip("/\\")
