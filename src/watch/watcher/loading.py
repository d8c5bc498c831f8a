"""Sets Python up as `python PROGRAM` would, and compiles the files of the program's folder with hooks."""
from __future__ import annotations

import ast
import builtins
import importlib.machinery
import importlib.util
import os
import sys
import types
import warnings
from typing import Any

from . import MODULES_AT_START, OWN_FILES
from .copying import Copier
from .recording import Recorder, Tape
from .rewriting import Rewriter


def without_own_frames(trace: types.TracebackType | None) -> types.TracebackType | None:
    frames = []
    while trace is not None:
        frames.append(trace)
        trace = trace.tb_next
    for frame in reversed(frames):
        path = frame.tb_frame.f_code.co_filename
        if not path.startswith(OWN_FILES) and not (trace is None and path.startswith("<frozen importlib")):
            frame.tb_next, trace = trace, frame
    return trace


def hide_own_frames(error: BaseException) -> None:
    """Takes this package's frames out of an exception's traceback, and out of those that led to it."""
    link: BaseException | None = error
    seen: set[int] = set()
    while link is not None and id(link) not in seen:
        seen.add(id(link))
        link.__traceback__ = without_own_frames(link.__traceback__)
        link = link.__cause__ or link.__context__


class Loader:
    def __init__(self, program: str, tape: Tape, recorder: type[Recorder] = Recorder) -> None:
        self.path = os.path.join(os.getcwd(), program)
        self.folder = os.path.dirname(os.path.realpath(program))
        self.files: dict[str, int] = {}
        self.modules: set[str] = set()
        self.recorder = recorder(tape, self.files, Copier(self.modules))
        self.site_count = 0
        # For each watched file, its code with the hooks and without them.
        self.codes: list[tuple[types.CodeType, types.CodeType]] = []

    def name_of(self, path: str) -> str:
        return os.path.relpath(os.path.realpath(path), self.folder).replace(os.sep, "/")

    def compiled(self, module: str, path: str) -> types.CodeType:
        with open(path, "rb") as file:
            data = file.read()
        # This gives the errors and the warnings of the source as it is.
        plain = compile(data, path, "exec", dont_inherit=True)
        if not self.recorder.is_on:
            return plain
        source = importlib.util.decode_source(data)
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                tree = self.parsed(module, data, path)
                rewriter = Rewriter(source, tree, self.site_count)
                code = compile(ast.fix_missing_locations(rewriter.visit(tree)), path, "exec", dont_inherit=True)
        except RecursionError:  # An expression of hundreds of terms is too deep to rewrite.
            return plain
        self.site_count += len(rewriter.sites)
        self.files[path] = max(self.files.values(), default=-1) + 1
        self.modules.add(module)
        self.codes.append((code, plain))
        self.recorder.tape.write("file", self.name_of(path), source, rewriter.sites)
        return code

    def parsed(self, module: str, data: bytes, path: str) -> ast.Module:
        return ast.parse(data, path)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        """Finds a module as Python would, and has it watched if it is the program's own."""
        spec = importlib.machinery.PathFinder.find_spec(name, path, target)
        if spec is None or type(spec.loader) is not importlib.machinery.SourceFileLoader:
            return None
        origin = str(spec.origin)
        real = os.path.realpath(origin)
        # A virtual environment, or Python itself, may lie in the program's folder.
        is_installed = "-packages" in real or real.startswith(os.path.dirname(os.path.realpath(os.__file__)) + os.sep)
        if is_installed or not real.startswith(os.path.join(self.folder, "")):
            return None
        vars(spec.loader)["get_code"] = lambda _: self.compiled(name, origin)
        return spec

    def note_crash(self, error: BaseException) -> None:
        """Writes the exception to the tape, with the lines of the program that it came through."""
        hide_own_frames(error)
        lines = []
        trace = error.__traceback__
        while trace is not None:
            if trace.tb_frame.f_code.co_filename in self.files:
                lines.append((self.name_of(trace.tb_frame.f_code.co_filename), trace.tb_lineno))
            trace = trace.tb_next
        if isinstance(error, SyntaxError) and error.filename:
            lines.append((self.name_of(error.filename), error.lineno or 0))
        tape = self.recorder.tape
        tape.chunks_since_removal = 0
        tape.flush()
        message = str(error.msg if isinstance(error, SyntaxError) else error)
        tape.write("crash", type(error).__name__, message[:500], lines[-20:])

    def prepare(self) -> None:
        if hasattr(sys, "orig_argv"):
            sys.orig_argv[1:] = sys.argv
        if not getattr(sys.flags, "safe_path", False):
            sys.path.insert(0, self.folder)
        # A file of the program takes the place of a library's module of the same name, as it would without us.
        for name in set(sys.modules) - MODULES_AT_START - set(sys.builtin_module_names):
            spec = importlib.machinery.PathFinder.find_spec(name.partition(".")[0], [self.folder])
            if spec is not None and spec.loader is not None:
                del sys.modules[name]
        finders: list[Any] = sys.meta_path
        finders.insert(finders.index(importlib.machinery.PathFinder), self)
        main = types.ModuleType("__main__")
        vars(main).update(__builtins__=builtins, __file__=self.path, __cached__=None,
                          __loader__=importlib.machinery.SourceFileLoader("__main__", self.path))
        if "__annotations__" in vars(sys.modules["__main__"]):
            vars(main)["__annotations__"] = {}
        self.own_module, sys.modules["__main__"] = sys.modules["__main__"], main
        self.recorder.tape.write("python", sys.version.split()[0])
        self.recorder.start()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=lambda: self.recorder.stop())

    def run(self) -> None:
        exec(self.compiled("__main__", self.path), vars(sys.modules["__main__"]))  # noqa: S102
