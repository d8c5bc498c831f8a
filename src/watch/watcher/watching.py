"""Runs a program as `python PROGRAM ARG...` would, and writes what it does to a tape.

    python SCRIPT TAPE MOST_BEATS PROGRAM [ARG...]
"""
from __future__ import annotations

import atexit
import os
import sys
from typing import Any

from .loading import Loader, hide_own_frames
from .recording import Tape


def main() -> None:
    path, most_beats, *sys.argv = sys.argv[1:]
    file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0), 0o600)
    loader = Loader(sys.argv[0], Tape(file, int(most_beats)))
    loader.prepare()
    atexit.register(loader.recorder.finish)
    try:
        loader.run()
    except SystemExit:
        raise
    except BaseException as error:
        hide_own_frames(error)
        if loader.recorder.is_on:
            loader.note_crash(error)
        # Python prints the exception, but without the frames that it gains from here on.
        own_hook, trace = sys.excepthook, error.__traceback__

        def print_error(kind: type[BaseException], value: BaseException, _: Any) -> None:
            own_hook(kind, value.with_traceback(trace), trace)

        sys.excepthook = print_error
        raise
