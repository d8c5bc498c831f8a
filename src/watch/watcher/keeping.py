"""Remembers what a program's collections and objects hold, and puts that back after a call."""
from __future__ import annotations

import types
from collections import deque
from typing import Any

from .copying import ATOMS, Copier, data_in
from .values import is_array


class Keeper:
    """It restores each in place, so values that were one object stay one."""

    def __init__(self, modules: set[str]) -> None:
        self.modules = modules
        self.met: set[int] = set()

    def keep(self, roots: list[tuple[str, Any]], enters_code: bool) -> list[tuple[str, Any, Any]]:
        """Each changeable value that the roots lead to and that is not kept yet, with its root's name and a copy."""
        kept = []
        waiting = deque((name, value, True) for name, value in roots)
        while waiting:
            name, value, is_own = waiting.popleft()
            if type(value) in ATOMS or id(value) in self.met:
                continue
            is_code = isinstance(value, (type, types.FunctionType, types.ModuleType))
            owner = getattr(value, "__name__" if isinstance(value, types.ModuleType) else "__module__", "") \
                if is_code else type(value).__module__
            if is_code and not (enters_code and owner in self.modules):
                continue
            self.met.add(id(value))
            parts: list[tuple[str, Any]] = []
            if isinstance(value, types.FunctionType):
                names = value.__code__.co_varnames[:value.__code__.co_argcount]
                parts = [*zip(names[::-1], (value.__defaults__ or ())[::-1]), *(value.__kwdefaults__ or {}).items(),
                         *zip(value.__code__.co_freevars, value.__closure__ or ()), (name, vars(value))]
            elif isinstance(value, (list, tuple, deque, set, frozenset, dict)):
                items = list(value.values() if isinstance(value, dict) else value)
                parts = [] if ATOMS.issuperset(map(type, items)) else [(name, item) for item in items]
            elif is_code:
                parts = [(key, part) for key, part in vars(value).items() if not key.startswith("__") or callable(part)]
            elif not (is_own or owner in self.modules):
                continue
            else:
                is_own = owner in self.modules
                parts = [(name, part) for part in self.contents(value).values()] if not is_array(value) else []
            if not isinstance(value, (tuple, frozenset, types.FunctionType)):
                kept.append((name, value, self.contents(value)))
            waiting.extend((key, part, is_own) for key, part in parts)
        return kept

    @staticmethod
    def contents(value: Any) -> Any:
        if isinstance(value, (list, deque, set)):
            return list(value)
        if isinstance(value, dict):
            return dict(value)
        if is_array(value):
            return value.copy()
        if isinstance(value, types.CellType):
            return {"cell_contents": value.cell_contents} if value != types.CellType() else {}
        return dict(data_in(vars(value)) if isinstance(value, type) else Copier.fields_of(value))

    @staticmethod
    def restore(kept: list[tuple[str, Any, Any]]) -> None:
        for _, value, contents in kept:
            if isinstance(value, list):
                list.__setitem__(value, slice(None), contents)
            elif isinstance(value, (set, dict, deque)):
                value.clear()
                value.extend(contents) if isinstance(value, deque) else value.update(contents)
            elif is_array(value):
                if value.flags.writeable:
                    value[...] = contents
            elif hasattr(value, "cache_clear") and not isinstance(value, type):
                value.cache_clear()
            else:
                now = Keeper.contents(value)
                base: Any = type if isinstance(value, type) else object
                for name in now.keys() - contents.keys():
                    base.__delattr__(value, name)
                for name, part in contents.items():
                    if now.get(name, now) is not part:
                        base.__setattr__(value, name, part)

    @staticmethod
    def changed(kept: list[tuple[str, Any, Any]]) -> list[str]:
        """The names of the roots whose values hold something else now."""
        names = []
        for name, value, contents in kept:
            now = Keeper.contents(value)
            if is_array(value):
                names += [] if (now == contents).all() else [name]
            elif isinstance(value, (type, types.ModuleType)):
                names += [key for key, part in contents.items() if now.get(key) is not part]
            else:
                ids = [list(map(id, one.values() if isinstance(one, dict) else one)) for one in (now, contents)]
                names += [] if ids[0] == ids[1] else [name]
        return list(dict.fromkeys(names))
