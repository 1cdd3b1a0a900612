"""One real traceback, in each of the forms in which users bring it."""

import json
import re
from collections.abc import Callable
from itertools import dropwhile
from urllib.parse import quote

_FRAME = re.compile(r'  File "(.+)", line (\d+)(?:, in (.+))?\n(?:    (.*)\n)?(?: +[~^]+\n)?')
_HEADING = "Traceback (most recent call last):\n"


def _broken(text: str, width: int) -> list[str]:
    lines = text.splitlines()
    return [line[at : at + width] for line in lines for at in range(0, len(line) or 1, width)]


def _prefixed(text: str, prefix: str) -> str:
    return "".join(prefix + line for line in text.splitlines(keepends=True))


def _with_frames(text: str, heading: str, form: Callable[[str, str, str, str], str]) -> str:
    def rewrite(frame: re.Match[str]) -> str:
        file, line, function, source = frame.groups("")
        return "" if file.startswith("<frozen") else form(file, line, function, source)

    return _FRAME.sub(rewrite, text).replace(_HEADING, heading)


def _notebook(text: str, number: Callable[[str, str], str]) -> str:
    def form(file: str, line: str, function: str, source: str) -> str:
        place = f"File \x1b[0;32m{file}:{line}\x1b[0m"
        if file == "<string>":
            place = f"Cell In[1], line {line}"
        elif function not in ("", "<module>"):
            place += f", in {function}()"
        return (
            f"{place}\n      {number(file, '0')} import this\n--> {number(file, line)} {source}\n\n"
        )

    return _with_frames(text, f"Error{' ' * 30}Traceback (most recent call last)\n", form)


def _link(file: str, line: str) -> str:
    return f"[{line}](file:///{quote(file)}:{line})"


def _rich(text: str) -> str:
    def form(file: str, line: str, function: str, source: str) -> str:
        pieces = _broken(f"{file}:{line} in {function or '<module>'}", 76)
        return "".join(
            f"│ {piece:76} │\n" for piece in [*pieces, "", f"❱ {line} {source}"[:76], ""]
        )

    return _with_frames(text, "╭───── Traceback (most recent call last) ─────╮\n", form)


def _pytest(text: str) -> str:
    def form(file: str, line: str, function: str, source: str) -> str:
        return f"{file}:{line}: in {function or '<module>'}\n    {source}\n"

    return re.sub(r"(?m)^(?=[\w.]+: )", "E   ", _with_frames(text, "Traceback:\n", form))


def _last_exception(text: str) -> str:
    """From the line that has its type."""
    after = text[text.rindex('\n  File "') + 1 :].splitlines(keepends=True)
    return "".join(dropwhile(lambda line: line.startswith(" "), after))


FORMS: dict[str, Callable[[str], bytes]] = {
    "plain": str.encode,
    "console": lambda text: "\r\n".join(_broken(text, 120)).encode(),
    "narrow console": lambda text: "\n".join(_broken(text, 80)).encode(),
    "IPython": lambda text: _notebook(text, lambda _, line: line).encode(),
    "VS Code": lambda text: _notebook(text, _link).encode(),
    "Rich": lambda text: _rich(text).encode(),
    "pytest": lambda text: _pytest(text).encode(),
    "logger": lambda text: _prefixed(text, "2026-03-01 10:02:11,204 ERROR [app.py:7] ").encode(),
    "JSON log": lambda text: json.dumps({"level": "error", "exc_info": text}).encode(),
    "long log": lambda text: ("step 1: loss 0.5\n" * 30_000 + text + "bye\n" * 50).encode(),
    "blanked name": lambda text: text.replace("\\Users\\sam\\", "\\Users\\***\\").encode(),
    "ANSI file": lambda text: f"Läuft…\n{text}".encode("cp1252", "replace"),
    "last line": lambda text: _last_exception(text).encode(),
}
