"""Prints the sentences of the tables in a folder as C++, so that Qt's lupdate finds them."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

# The keys that the code reads with toMessage.
KEYS = {
    "advised_builds": ("note", "note_with_nvidia_on_windows"),
    "dll_providers": ("provider", "remark"),
    "known_messages": ("text",),
    "usual_causes": ("text",),
}


def sentences(value: object, keys: tuple[str, ...]) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from sentences(item, keys)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in keys and isinstance(item, str):
                yield item
            yield from sentences(item, keys)


def main(folder: Path) -> None:
    for table, keys in KEYS.items():
        content = json.loads((folder / f"{table}.json").read_text(encoding="utf-8"))
        for sentence in sentences(content, keys):
            literal = json.dumps(sentence, ensure_ascii=False)
            print(f'QT_TRANSLATE_NOOP("envscope::Message", {literal});')


if __name__ == "__main__":
    main(Path(sys.argv[1]))
