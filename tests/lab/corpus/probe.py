"""Runs in the environment under test: imports one module, and prints what happened.

It imports nothing that Python's start has not, since a fault may shadow anything else.
"""

import os
import sys

sought: list[str] = []
metadata: set[str] = set()
refused = sys.argv[2:]  # files that Wine loads and Windows would not


class Witness:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> None:
        sought.append(name)


def audit(event: str, arguments: tuple[object, ...]) -> None:
    if event == "open" and ".dist-info" in (path := str(arguments[0])):
        metadata.add(path)
    elif event == "ctypes.dlopen" and str(arguments[0]).lower() in refused:
        raise OSError(0, "The specified procedure could not be found", None, 127)


def main(module: str) -> None:
    output = os.dup(1)  # the import may close or replace the standard streams
    del sys.argv[1:]
    sys.meta_path.insert(0, Witness)
    sys.addaudithook(audit)
    error = ""
    try:
        __import__(module)
    except BaseException as raised:
        lines = str(raised).strip().splitlines() or [""]
        error = f"{type(raised).__name__}: {lines[-1].strip()}"
    read = set(metadata)
    for loaded in list(sys.modules.values()):
        # An ordinary look-up would wake a lazy module.
        try:
            file = object.__getattribute__(loaded, "__dict__").get("__file__")
        except AttributeError:
            continue
        if isinstance(file, str):
            read.add(file)
    tops = {name for name in sought if "." not in name}
    report = (error, sorted(read), sorted(tops), sorted(tops - set(sys.modules)))
    with open(output, "wb") as stream:
        stream.write(f"\nPROBE {report!a}\n".encode())
    # Shutting down is slow, and no part of the import.
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
