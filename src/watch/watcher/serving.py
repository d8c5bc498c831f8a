"""Answers starstep's requests, each a line of JSON on standard input, with lines of tape and then a zero byte.

    python SCRIPT PROGRAM [ARG...]

The first request is one of these:

    {"beats": N}                     Run the program to its end, and watch at most N beats.
    {"beats": N, "site": S, "call": C, "constructors": [site, ...]}
                                     Run it until the function at site S is entered for the Cth time, and tell
                                     what that call can reach. The program never goes on from there.
    {"beats": N, "defines": true}    Load only its definitions, and tell its functions. The next request,
                                     {"function": NAME}, chooses one, and is told what a call can reach.

Each later request is a call: {"patches": [[place, value], ...], "estimates": {function: table}, "beats": N,
"constructs": B, "follows": B}. It is watched if N is above 0. It starts from the state that the program had at
first, unless it "follows" the last. If the program reads its input, the reply ends with an "asks" line, and the next
request is the line to read.
"""
from __future__ import annotations

import builtins
import gc
import io
import json
import os
import random
import sys
import time
import traceback
import types
from collections.abc import Callable
from typing import Any

from .calling import Constructed, Target, own_functions, parameters_of
from .copying import Copier, DeepCopy
from .definitions import DefinitionLoader
from .keeping import Keeper
from .loading import Loader
from .recording import Recorder, Tape
from .unattended import Unattended


class Stopped(BaseException):
    """Ends a program that has made as many beats as it may."""


class ShortTape(Tape):
    """Beats that it leaves out count too, since nobody is there to stop a loop that waits for ever."""

    CHUNKS_KEPT_AFTER_REMOVAL = 1 << 30


class Limited(Recorder):
    def flush(self) -> None:
        was_on = self.is_on
        super().flush()
        if was_on and not self.is_on:
            raise Stopped


class OfCall(Limited):
    def write_scope(self, site: int, frame: types.FrameType) -> None:
        """The map of a call is known, so it need not be looked for."""


class Input(io.RawIOBase):
    def __init__(self, read_line: Callable[[], str]) -> None:
        self.read_line, self.rest = read_line, b""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self.rest = self.rest or self.read_line().encode()
        size = min(len(buffer), len(self.rest))
        buffer[:size], self.rest = self.rest[:size], self.rest[size:]
        return size


class Server:
    MOST_PRINTED = 1 << 20

    def __init__(self) -> None:
        # The program gets streams of its own, so that it cannot read a request or write into a reply by mistake.
        self.requests, self.replies = os.fdopen(os.dup(0), "rb"), os.dup(1)
        for stream in (0, 1):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        self.printed = io.BytesIO()
        self.stdout = sys.stdout = io.TextIOWrapper(self.printed, "utf-8", "replace", "\n")
        sys.stdin = io.TextIOWrapper(io.BufferedReader(Input(self.read_line)), "utf-8")
        self.unattended = Unattended()
        self.loader: Loader

    def next_request(self) -> Any:
        line = self.requests.readline()
        if not line:
            os._exit(0)
        return json.loads(line)

    def reply(self) -> Any:
        os.write(self.replies, b"\0")
        return self.next_request()

    def take_printed(self) -> str:
        if self.printed.closed:
            return ""
        sys.stdout.flush()
        text = self.printed.getvalue()[-self.MOST_PRINTED:].decode(errors="replace")
        self.printed.seek(0)
        self.printed.truncate()
        return text

    def read_line(self) -> str:
        # A search that waits for Enter between its steps gets that.
        if self.unattended.is_calling:
            return "\n"
        self.loader.recorder.tape.write("told", [("asks", 0, self.take_printed()[-2000:])], [])
        return str(self.reply())

    def attempt(self, action: Callable[[], Any]) -> tuple[Any, str]:
        """Ends the tape. Returns the result, and the traceback if there is none."""
        random.seed(0)
        if "numpy.random" in sys.modules:
            sys.modules["numpy.random"].seed(0)
        result, errors = None, ""
        try:
            result = action()
        except SystemExit:
            pass
        except BaseException as error:  # noqa: BLE001
            self.loader.note_crash(error)
            errors = "".join(traceback.format_exception(type(error), error, error.__traceback__, -6))
            # The report may be handed on, so it names files from the program's folder.
            for folder in (os.path.dirname(self.loader.path), self.loader.folder):
                errors = errors.replace(os.path.join(folder, ""), "")
        self.loader.recorder.finish()
        return result, errors

    def serve(self, target: Target) -> None:
        loader = self.loader
        loader.recorder.stop()
        target.describe()
        self.unattended.begin_calls()
        gc.freeze()
        while True:
            request = self.reply()
            tape = ShortTape(self.replies, request["beats"])
            loader.recorder = OfCall(tape, loader.files, Copier(loader.modules))
            target.set_up(request)
            self.take_printed()
            loader.recorder.start() if request["beats"] > 0 else loader.recorder.stop()
            begin = time.perf_counter()
            result, errors = self.attempt(lambda: target.call(request))  # noqa: B023
            seconds = time.perf_counter() - begin
            copy = DeepCopy(loader.recorder.copier, 5_000_000)
            told = {"returned": copy.of(result), "printed": self.take_printed(), "errors": errors, "seconds": seconds,
                    "changed": Keeper.changed(target.lasting) if request["follows"] else []}
            tape.write("told", [(name, 0, value) for name, value in told.items()], list(copy.records()))

    def intercept(self, request: dict[str, Any]) -> None:
        """Has the calls served from inside the one that the request names, so that its callers stay as they are."""
        recorder = self.loader.recorder
        constructors = {~site for site in request["constructors"]}
        made: dict[int, tuple[types.CodeType, dict[str, Any]]] = {}
        calls = 0

        def on_round(site: int) -> None:
            nonlocal calls
            recorder.tape.beats.clear()
            calls += site == ~request["site"]
            if calls < request["call"] and site not in constructors:
                return
            frame = sys._getframe(1)
            arguments = {name: frame.f_locals[name] for name in parameters_of(frame.f_code)}
            if calls < request["call"]:
                if arguments:
                    made.setdefault(id(next(iter(arguments.values()))), (frame.f_code, arguments))
                return
            functions = {id(one.__code__): one for one in own_functions(self.loader)}
            constructed: dict[str, Constructed] = {
                name: (functions[id(made[id(value)][0])], made[id(value)][1])
                for name, value in arguments.items() if id(value) in made}
            self.serve(Target(self.loader, functions[id(frame.f_code)], arguments, constructed))

        recorder.stop()
        recorder.is_on = True  # The files that it imports are still to be compiled with hooks.
        vars(builtins)["@round"] = on_round

    def run(self) -> None:
        request = self.reply()
        kind = DefinitionLoader if "defines" in request else Loader
        loader = self.loader = kind(sys.argv[0], ShortTape(self.replies, request["beats"]), Limited)
        loader.prepare()
        if "site" in request:
            self.intercept(request)
        _, errors = self.attempt(loader.run)
        if isinstance(loader, DefinitionLoader) and not errors:
            loader.describe()
            self.serve(loader.target(self.reply()["function"]))
        loader.recorder.tape.write("told", [("errors", 0, errors)], [])
        self.reply()


def main() -> None:
    del sys.argv[0]
    sys.dont_write_bytecode = True
    Server().run()
    os._exit(0)
