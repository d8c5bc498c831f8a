"""Watches a Python program, and calls its functions. Nothing here knows what a search is: C++ reads the tape.

starstep runs this file as a script, with a call of `start` after it that has the source of the other files.
"""
from __future__ import annotations

import sys

if sys.version_info < (3, 9):  # noqa: UP036
    sys.exit(f"starstep needs Python 3.9 or later to watch a program, and this is {sys.version.split()[0]}.")

MODULES_AT_START = set(sys.modules)
OWN_FILES = "<starstep>"


def start(sources: dict[str, str]) -> None:
    """Loads the modules in order, in a package that no program can import, and runs `main` of the last."""
    # That folder is not the program's, and its files must not take the place of a library's.
    if not getattr(sys.flags, "safe_path", False):
        del sys.path[0]
    package = sys.modules["@watcher"] = type(sys)("@watcher")
    vars(package).update(__path__=[], MODULES_AT_START=MODULES_AT_START, OWN_FILES=OWN_FILES)
    for name, source in sources.items():
        module = sys.modules[f"@watcher.{name}"] = type(sys)(f"@watcher.{name}")
        module.__package__ = "@watcher"
        exec(compile(source, f"{OWN_FILES}/{name}.py", "exec", dont_inherit=True), vars(module))  # noqa: S102
    module.main()
