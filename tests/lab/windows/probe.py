"""Runs in Windows Python 3.7 or later: imports the named modules and prints what happened."""

import importlib
import json
import os
import sys


def code_in(message):
    """An ImportError holds the text of a Windows error, but not its number."""
    import ctypes

    text = message.partition(": ")[2].strip()
    return next(code for code in range(1, 5000) if ctypes.FormatError(code).strip() == text)


def main():
    report = {"prefix": sys.prefix, "variables": dict(os.environ), "imported": [], "error": None}
    for name in sys.argv[1:]:
        try:
            importlib.import_module(name)
        except ModuleNotFoundError:
            raise  # a package was left out of the machine, which must not pass for a verdict
        except (ImportError, OSError) as error:
            report["error"] = {"message": str(error), "winerror": getattr(error, "winerror", None)}
            if str(error).startswith("DLL load failed"):
                report["error"].update(winerror=code_in(str(error)), extension=error.path)
            break
        report["imported"].append(name)
    print("\nPROBE " + json.dumps(report), flush=True)
    # Shutting down is slow, and no part of the import.
    os._exit(0)


main()
