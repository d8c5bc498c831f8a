"""Loads a program without running its example: only its imports, its functions and classes, and its constants."""
from __future__ import annotations

import ast
import builtins
import sys
import types
from typing import Any

from .calling import Constructed, Target, parameters_of
from .loading import Loader
from .rewriting import dotted

# Calls into these, and of builtins that touch nothing outside, may make a constant.
PURE_MODULES = frozenset({"math", "collections", "typing", "itertools", "enum", "queue", "numpy", "dataclasses"})
PURE_BUILTINS = set(vars(builtins)) - {"input", "open", "print", "exit", "quit", "eval", "exec", "__import__"}


def only_definitions(body: list[ast.stmt], pure: set[str]) -> list[ast.stmt]:
    kept: list[ast.stmt] = []
    for statement in body:
        if isinstance(statement, (ast.Import, ast.ImportFrom)):
            pure |= {name.asname or name.name for name in statement.names
                     if (getattr(statement, "module", None) or name.name) in PURE_MODULES}
        elif isinstance(statement, (ast.Assign, ast.AnnAssign)):
            calls = [node for node in ast.walk(statement) if isinstance(node, ast.Call)]
            # A method of a literal has no name before its dot.
            if not {dotted(call.func).partition(".")[0] for call in calls} <= pure | {""}:
                continue
        elif isinstance(statement, ast.Try):
            kept += only_definitions(statement.body, pure)
            continue
        elif not isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            continue
        # The search may not need a module that is missing, or a constant that is made from the example.
        if getattr(statement, "module", "") != "__future__" and not isinstance(statement, ast.FunctionDef):
            handler = ast.ExceptHandler(ast.Name("Exception", ast.Load()), None, [ast.Pass()])
            guarded = ast.Try([statement], [handler], [], [])
            for node in (guarded, handler, handler.type, *handler.body):
                ast.copy_location(node, statement)  # type: ignore[type-var]
            statement = guarded
        kept.append(statement)
    return kept


class DefinitionLoader(Loader):
    def parsed(self, module: str, data: bytes, path: str) -> ast.Module:
        tree = super().parsed(module, data, path)
        if module == "__main__":
            tree.body = only_definitions(tree.body, set(PURE_BUILTINS))
        return tree

    def functions(self) -> dict[str, tuple[Any, type | None]]:
        """Each function and method of the program, with its class. Those of the main file come first."""
        found: dict[str, tuple[Any, type | None]] = {}
        modules = [sys.modules[name] for name in ("__main__", *sorted(self.modules)) if name in sys.modules]
        for value in [value for module in modules for value in vars(module).values()]:
            is_class = isinstance(value, type) and value.__module__ in self.modules
            for member in vars(value).values() if is_class else [value]:
                function = getattr(member, "__wrapped__", getattr(member, "__func__", member))
                if isinstance(function, types.FunctionType) and function.__code__.co_filename in self.files:
                    found.setdefault(function.__qualname__, (function, value if is_class and function is member else None))
        return found

    def constructor_of(self, cls: Any) -> Any:
        return cls.__init__ if cls is not None and isinstance(cls.__init__, types.FunctionType) else None

    def describe(self) -> None:
        """Writes each function with the parameters that have no default and those that do, and its constructor's."""
        def parameters(function: Any, skipped: int) -> list[list[str]]:
            names = parameters_of(function.__code__)[skipped:] if function else ()
            return [[name for name in names if (name in defaults_of(function)) == has] for has in (False, True)]

        self.recorder.tape.write("told", [
            (name, 0, parameters(function, cls is not None) + parameters(self.constructor_of(cls), 1))
            for name, (function, cls) in self.functions().items()], [])

    def target(self, name: str) -> Target:
        def arguments_of(function: Any, own: list[Any]) -> dict[str, Any]:
            names = parameters_of(function.__code__)
            return {**dict.fromkeys(names), **defaults_of(function), **dict(zip(names, own))}

        function, cls = self.functions()[name]
        own: list[Any] = [object.__new__(cls)] if cls else []
        constructed: dict[str, Constructed] = {}
        if constructor := self.constructor_of(cls):
            constructed["self"] = (constructor, arguments_of(constructor, own))
        return Target(self, function, arguments_of(function, own), constructed)


def defaults_of(function: Any) -> dict[str, Any]:
    names = function.__code__.co_varnames[:function.__code__.co_argcount]
    return {**dict(zip(names[::-1], (function.__defaults__ or ())[::-1])), **(function.__kwdefaults__ or {})}
