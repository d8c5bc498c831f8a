"""Copies a program's values as JSON. A value that JSON lacks is an object with one of these keys:

    r  a reference, by its number           o  a record: [number, class, name, value, ...]
    l  a long sequence: [length, last two]  s  a set           m  a dict: [key, value, ...]
    f  an infinity, by its sign             x  anything else, by the name of its type
    a  the same value as the site's last    d  [number, value], which {"u": number} repeats in the same line
"""
from __future__ import annotations

import enum
import numbers
import types
import weakref
from collections import deque
from collections.abc import Iterator
from typing import Any

ATOMS = frozenset({int, float, str, bool, type(None)})


class Copier:
    """Turns values into plain data, so that later changes do not reach them. It runs none of the program's code."""

    # A list of lists or of pairs that is longer than this is likelier a path or a map than a state.
    LONGEST_NESTED_LIST = 12
    LONGEST_NESTED_TUPLE = 32
    LONGEST_FLAT = 100
    DEEPEST = 5

    def __init__(self, modules: set[str]) -> None:
        self.modules = modules  # The names of those that are watched.
        self.kinds: dict[type, str] = {}
        # By id: what gives the object while it lives, its reference, and how many fields its last record had.
        self.known: dict[int, list[Any]] = {}
        self.references = 0

    def kind_of(self, cls: type) -> str:
        kinds: list[tuple[Any, str]] = [
            (enum.Enum, "enum"), ((list, tuple, deque), "sequence"), ((set, frozenset), "set"), (dict, "dict"),
            (str, "text"), (bytes, "bytes"), (complex, "complex"), (types.SimpleNamespace, "object")]
        kind = next((name for base, name in kinds if issubclass(cls, base)), "opaque")
        module = str(cls.__module__)
        if kind == "opaque" and module in self.modules:
            kind = "object"
        elif kind == "opaque" and module.partition(".")[0] == "numpy" and hasattr(cls, "tolist"):
            kind = "array"
        elif kind == "opaque" and issubclass(cls, numbers.Number):
            kind = "number"
        self.kinds[cls] = kind
        return kind

    def identity(self, value: Any) -> list[Any]:
        known = self.known.get(id(value))
        if known is None or known[0]() is not value:
            self.references += 1
            # What cannot be held weakly is kept alive, or another object could come by its id.
            holder = weakref.ref(value) if type(value).__weakrefoffset__ else lambda: value
            known = self.known[id(value)] = [holder, {"r": self.references}, 0]
        return known

    def pass_identity(self, old: Any, new: Any) -> None:
        known = self.identity(old)
        del self.known[id(old)]
        self.known[id(new)] = [lambda: new, known[1], 0]

    @staticmethod
    def fields_of(value: Any) -> Any:
        if isinstance(value, dict):
            return value if len(value) <= 12 and {str}.issuperset(map(type, value)) else {}
        cls = type(value)
        fields = object.__getattribute__(value, "__dict__") if cls.__dictoffset__ else {}
        if not hasattr(cls, "__slots__"):
            return fields
        fields = dict(fields)
        for base in reversed(cls.__mro__):
            for name, slot in vars(base).items():
                if isinstance(slot, types.MemberDescriptorType):
                    try:
                        fields[name] = slot.__get__(value)
                    except AttributeError:
                        pass
        return fields

    def record(self, value: Any, depth: int, around: tuple[type, ...]) -> Any:
        known = self.identity(value)
        fields = self.fields_of(value)
        if not fields:
            return known[1]
        known[2] = len(fields)
        cls = type(value)
        items = [known[1]["r"], cls.__name__]
        for name, field in list(fields.items()):
            items += (name, field if type(field) in ATOMS else self.copy(field, depth + 1, (*around, cls)))
        return {"o": items}

    def copy(self, value: Any, depth: int = 0, around: tuple[type, ...] | None = None) -> Any:
        """Objects become references, or records if `around` has the classes of the records that they lie in."""
        cls = type(value)
        if cls in ATOMS:
            return value
        kind = self.kinds.get(cls) or self.kind_of(cls)
        if kind == "sequence" or kind == "set":
            base = cls if cls is tuple or cls is list else builtin_base(cls)
            size = base.__len__(value)
            if size <= self.LONGEST_FLAT:
                items: Any = value if cls is tuple else tuple(base.__iter__(value))
                if ATOMS.issuperset(map(type, items)):
                    return items if kind == "sequence" else {"s": items}
                if depth < self.DEEPEST and size <= (
                        self.LONGEST_NESTED_LIST if cls is list else self.LONGEST_NESTED_TUPLE):
                    items = [item if type(item) in ATOMS else self.copy(item, depth + 1, around) for item in items]
                    return items if kind == "sequence" else {"s": items}
            if kind == "sequence" and depth < self.DEEPEST:
                return {"l": [size, *(self.copy(base.__getitem__(value, i), depth + 1, around) for i in (-2, -1))]}
        elif kind == "object" or kind == "dict":
            # An object inside another of its class is a parent or a neighbor, and not a part of that one.
            is_part = around is not None and len(around) < 3 and (cls not in around or (cls is dict and depth < 2))
            return self.record(value, depth, around or ()) if is_part else self.identity(value)[1]
        elif kind == "array":
            if value.size <= self.LONGEST_FLAT and type(plain := value.tolist()) is not cls:
                return self.copy(plain, depth, around)
        elif kind == "enum":
            return str(value._name_)
        elif kind == "text":
            return str.__str__(value)
        elif kind == "bytes" and len(value) <= self.LONGEST_FLAT:
            return tuple(value)
        elif kind == "complex":
            return (value.real, value.imag)
        elif kind == "number":
            try:
                return float(value)
            except (ArithmeticError, TypeError, ValueError):
                pass
        return {"x": cls.__name__}


def builtin_base(cls: type) -> Any:
    """The collection that a class is derived from, whose methods are not the program's."""
    return next(base for base in (list, tuple, deque, set, frozenset) if issubclass(cls, base))


class DeepCopy:
    """A copy of all that some values lead to, up to a number of items."""

    def __init__(self, copier: Copier, room: int) -> None:
        self.copier, self.room = copier, room
        self.shared: dict[int, tuple[int, Any]] = {}
        self.waiting: deque[tuple[Any, bool]] = deque()
        self.met: set[int] = set()

    def of(self, value: Any, depth: int = 0, enters_libraries: bool = True) -> Any:
        cls = type(value)
        if cls in ATOMS:
            return value
        copier = self.copier
        kind = copier.kinds.get(cls) or copier.kind_of(cls)
        if id(value) in self.shared:
            return {"u": self.shared[id(value)][0]}
        if kind == "array" and value.ndim > 0 and value.size <= self.room:
            return self.items_of(value, value.tolist(), "sequence", depth, False)
        if kind in ("sequence", "set", "dict"):
            base = dict if kind == "dict" else builtin_base(cls)
            if depth > 6 or base.__len__(value) > self.room:
                return {"x": cls.__name__}
            items = [part for pair in dict.items(value) for part in pair] if base is dict else base.__iter__(value)
            return self.items_of(value, list(items), kind, depth, enters_libraries)
        is_own_class = issubclass(cls, type) and value.__module__ in copier.modules
        # A library's object may hold the map, as a graph of networkx does.
        is_foreign = (kind == "opaque" and enters_libraries and cls.__dictoffset__ != 0 and not callable(value)
                      and not issubclass(cls, types.ModuleType))
        if kind == "object" or is_own_class or is_foreign:
            if id(value) not in self.met:
                self.met.add(id(value))
                self.waiting.append((value, not is_foreign))
            return copier.identity(value)[1]
        return copier.copy(value)

    def items_of(self, value: Any, items: list[Any], kind: str, depth: int, enters_libraries: bool) -> Any:
        self.room -= len(items) + 1
        if not ATOMS.issuperset(map(type, items)):
            items = [self.of(item, depth + 1, enters_libraries) for item in items]
        copy = items if kind == "sequence" else {"s" if kind == "set" else "m": items}
        if len(items) <= 4:
            return copy
        self.shared[id(value)] = (len(self.shared), value)
        return {"d": [len(self.shared) - 1, copy]}

    def records(self) -> Iterator[Any]:
        """Those of the objects that were met so far, and of all that they lead to."""
        while self.waiting and self.room > 0:
            value, is_own = self.waiting.popleft()
            is_class = issubclass(type(value), type)
            items = [self.copier.identity(value)[1]["r"], value.__name__ if is_class else type(value).__name__]
            for name, field in data_in(vars(value) if is_class else self.copier.fields_of(value)):
                items += (name, self.of(field, 0, is_own))
            self.room -= len(items)
            yield {"o": items}


def data_in(names: Any) -> list[tuple[str, Any]]:
    code = (types.FunctionType, types.BuiltinFunctionType, types.MethodType, types.ModuleType)
    return [(name, value) for name, value in list(names.items())
            if type(name) is str and not name.startswith("__") and not issubclass(type(value), code)]


def fit_for_json(value: Any) -> Any:
    """Replaces infinities, and whole numbers that have too many digits to be printed."""
    cls = type(value)
    if cls is float and value - value != 0:
        return {"f": 1 if value > 0 else -1} if abs(value) > 0 else {"x": "nan"}
    if cls is int and value.bit_length() > 1000:
        return hex(value)
    if cls is dict:
        return {key: fit_for_json(part) for key, part in value.items()}
    return [fit_for_json(part) for part in value] if cls is list or cls is tuple else value
