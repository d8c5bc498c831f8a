"""Runs a Python program as `python PROGRAM ARG...` would, and writes what it does to a tape.

    python watcher.py TAPE MOST_BEATS PROGRAM [ARG...]

The files in the program's folder are compiled with calls to the hooks of `Recorder` among their statements. A hook
notes a value and hands it back. Nothing here knows what a search is: tape.hpp describes the tape, and C++ reads it.

Each line of the tape is a JSON list whose first item names it. In "beats", a site and its value alternate, and a
site without a value is written as ~site. A value that JSON lacks is an object with one of these keys:

    r  a reference, by its number           o  a record: [number, class, name, value, ...]
    l  a long sequence: [length, last two]  s  a set           m  a dict: [key, value, ...]
    f  an infinity, by its sign             x  anything else, by the name of its type
    a  the same value as the site's last    d  [number, value], which {"u": number} repeats in the same scope
"""
from __future__ import annotations

import sys

if sys.version_info < (3, 9):  # noqa: UP036
    sys.exit(f"starstep needs Python 3.9 or later to watch a program, and this is {sys.version.split()[0]}.")

MODULES_AT_START = set(sys.modules)

import ast
import atexit
import builtins
import enum
import importlib.machinery
import importlib.util
import json
import numbers
import os
import types
import warnings
import weakref
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, TypeVar

T = TypeVar("T")
ATOMS = frozenset({int, float, str, bool, type(None)})
COLLECTIONS: frozenset[Any] = frozenset({list, set, deque, dict})


class Copier:
    """Turns values into plain data, so that later changes do not reach them. It runs none of the program's code."""

    # A list of lists or of pairs that is longer than this is likelier a path or a map than a state.
    LONGEST_NESTED_LIST = 12
    LONGEST_NESTED_TUPLE = 32
    LONGEST_FLAT = 100
    DEEPEST = 5

    def __init__(self) -> None:
        self.modules: set[str] = set()  # Those that are watched.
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


class Tape:
    """Writes the beats a chunk at a time. It leaves out long stretches in which no entry leaves a collection."""

    CHUNK = 100_000
    CHUNKS_KEPT_AFTER_REMOVAL = 4

    def __init__(self, path: str, most_beats: int) -> None:
        self.file = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0), 0o600)
        self.encode = json.JSONEncoder(check_circular=False, allow_nan=False, separators=(",", ":")).encode
        self.most_beats = most_beats
        self.beats: list[Any] = []
        self.held: list[Any] = []  # The last chunk, if it was not written. It is if a removal follows it.
        self.chunks_since_removal = 0
        self.has_gap = False
        self.written = 0

    def write(self, *line: Any) -> None:
        try:
            text = self.encode(line)
        except ValueError:
            text = self.encode(fit_for_json(line))
        # Half of a surrogate pair is no character, and a reader of JSON refuses it.
        if "\\ud" in text:
            text = json.dumps(json.loads(text), ensure_ascii=False)
        rest = memoryview(text.encode(errors="replace") + b"\n")
        while rest:
            rest = rest[os.write(self.file, rest):]

    def flush(self) -> None:
        beats = self.beats[:]
        del self.beats[:len(beats)]
        self.chunks_since_removal += 1
        if self.chunks_since_removal > self.CHUNKS_KEPT_AFTER_REMOVAL:
            self.has_gap, self.held = bool(self.held), beats
            return
        if self.has_gap:
            self.write("gap")
            self.has_gap = False
        beats, self.held = self.held + beats, []
        self.written += len(beats) // 2
        self.write("beats", beats)


class Item:
    """Stands for a collection in `del a[b]`, `a[b:c] = d` and `a[b] = True`, and reports what changes in it."""

    def __init__(self, recorder: Recorder, site: int, collection: Any) -> None:
        self.recorder, self.site, self.collection = recorder, site, collection

    def __delitem__(self, key: Any) -> None:
        collection = self.collection
        if type(collection) is list and type(key) is slice:
            removed = collection[key]
        elif type(collection) in (list, deque):
            removed = [collection[key]] if type(key) is int and -len(collection) <= key < len(collection) else []
        else:
            removed = [key] if hasattr(type(collection), "keys") else []
        del collection[key]
        for entry in removed:
            self.recorder.change(self.site, True, collection, entry, 1)

    def __setitem__(self, key: Any, value: Any) -> None:
        collection = self.collection
        if type(collection) is list and type(key) is slice:
            before = collection[:]
            collection[key] = value
            self.recorder.compare(self.site, before, collection)
            return
        was_set = False
        if isinstance(collection, dict):
            was_set = dict.get(collection, key) in (1,) if type(dict.get(collection, key)) in ATOMS else False
        elif type(collection) is list and type(key) is int and 0 <= key < len(collection):
            was_set = type(collection[key]) in ATOMS and collection[key] == 1
        collection[key] = value
        if value == 1 and not was_set:
            self.recorder.flags.add(id(collection))
        if was_set != (value == 1) and id(collection) in self.recorder.flags:
            self.recorder.change(self.site, was_set, collection, key, 1)


class Recorder:
    """The hooks. Each takes its site first."""

    HOOKS = ("round", "value", "key", "number", "result", "owner", "call", "item", "field", "old", "new", "filtered",
             "before", "after")
    # The methods and functions of Python's collections, by what they do.
    ADDING = frozenset({"append", "appendleft", "add", "put", "put_nowait", "insert", "push", "heappush",
                        "heappush_max", "insort", "insort_left", "insort_right"})
    TAKING = frozenset({"pop", "popleft", "popitem", "get", "get_nowait", "heappop", "heappop_max"})
    SWAPPING = frozenset({"heappushpop", "heapreplace"})
    DROPPING = frozenset({"remove", "discard"})
    IN_BULK = frozenset({"extend", "extendleft", "update", "difference_update"})
    CHANGING = ADDING | TAKING | SWAPPING | DROPPING | IN_BULK
    LARGEST_SCOPE = 5_000_000

    def __init__(self, tape: Tape) -> None:
        self.tape = tape
        self.log = tape.beats.extend
        self.copier = Copier()
        self.files: dict[str, int] = {}  # By path.
        self.is_on = True
        self.last: dict[int, list[Any]] = {}  # By site: its last collection, and how often in a row it had that.
        self.pending: dict[int, Any] = {}
        self.flags: set[int] = set()
        self.drawn_from: set[int] = set()
        self.copied: Counter[int] = Counter()  # By site: how many items its deep copies had.
        self.last_scope = (0, 0)
        self.searching: set[int] = set()  # The ids of the frames that a scope was taken from.

    def start(self) -> None:
        vars(builtins).update({"@" + name: getattr(self, name) for name in self.HOOKS})
        vars(builtins)["@mark"] = self.tape.beats.append

    def stop(self) -> None:
        self.is_on = False
        vars(builtins).update({"@" + name: lambda _, *values: values[-1] if values else None for name in self.HOOKS})
        vars(builtins)["@mark"] = id

    def finish(self) -> None:
        if self.is_on:
            self.stop()
            self.tape.flush()
            self.tape.write("end")

    def round(self, site: int) -> None:
        beats = self.tape.beats
        beats.append(site)
        if len(beats) > Tape.CHUNK:
            self.flush()

    def flush(self) -> None:
        if not self.is_on:
            return
        self.tape.flush()
        self.last.clear()
        if self.tape.held:  # The records in it may never be written, so they are to be made again.
            for known in list(self.copier.known.values()):
                known[2] = 0
        if self.tape.written > self.tape.most_beats:
            self.stop()
            self.tape.write("full")

    def key(self, site: int, value: T) -> T:
        held: Any = value
        cls = type(held)
        if cls in ATOMS or (cls is tuple and len(held) < 20 and ATOMS.issuperset(map(type, held))):
            self.log((site, held))
            return value
        if cls is tuple or cls is list:
            # A map that is passed to every call would otherwise be copied at each.
            last = self.last.get(site)
            if last is None or last[0] is not held:
                last = self.last[site] = [held, 0]
            last[1] += 1
            if last[1] > 16:
                self.log((site, {"a": 0}))
                return value
        self.log((site, self.copier.copy(held)))
        return value

    def value(self, site: int, value: T) -> T:
        """As `key`, and it copies an object that is new or has gained fields."""
        cls = type(value)
        if cls in ATOMS:
            self.log((site, value))
            return value
        copier = self.copier
        if (copier.kinds.get(cls) or copier.kind_of(cls)) not in ("object", "dict"):
            return self.key(site, value)
        known = copier.identity(value)
        self.log((site, copier.record(value, 0, ()) if len(copier.fields_of(value)) > known[2] else known[1]))
        return value

    def number(self, site: int, value: T) -> T:
        cls = type(value)
        if cls is int or cls is float:
            self.log((site, value))
        elif (self.copier.kinds.get(cls) or self.copier.kind_of(cls)) in ("array", "number"):
            self.log((site, self.copier.copy(value)))
        return value

    def allowance(self, site: int) -> int:
        """How many items a site may still copy deeply. It grows with the tape, so copying stays linear in that."""
        return min(self.LARGEST_SCOPE, self.LARGEST_SCOPE + self.tape.written - self.copied[site])

    def result(self, site: int, value: T) -> T:
        if type(value) in ATOMS:
            self.log((site, value))
        else:
            self.whole(site, value)
        # The program may now wait for ever where no signal ends it, as a window's loop does, and be killed there.
        if id(sys._getframe(1)) in self.searching:
            self.searching.discard(id(sys._getframe(1)))
            self.tape.chunks_since_removal = 0
            self.flush()
        return value

    def whole(self, site: int, value: T) -> T:
        """As `value`, and it copies a long list whole, since that may be the path."""
        held: Any = value
        if type(held) not in (list, tuple, deque):
            return self.value(site, value)
        parts = held if type(held) is tuple and len(held) <= 8 else (held,)
        sizes = [len(part) if type(part) in (list, tuple, deque) else 0 for part in parts]
        if not Copier.LONGEST_NESTED_LIST < max(sizes, default=0) <= self.allowance(site) // 20:
            return self.key(site, value)
        self.copied[site] += 20 * sum(sizes)
        copy = self.copier.copy
        copies = [[copy(item, 1) for item in part] if size else copy(part, 1) for part, size in zip(parts, sizes)]
        self.log((site, copies if parts is held else copies[0]))
        return value

    def owner(self, site: int, value: T) -> T:
        self.log((site, self.copier.identity(value)[1]))
        return value

    def item(self, site: int, collection: Any) -> Item:
        return Item(self, site, collection)

    def field(self, name: str, value: Any) -> Any:
        """An attribute, if it can be read without running a property."""
        cls = type(value)
        is_object = (self.copier.kinds.get(cls) or self.copier.kind_of(cls)) == "object"
        return self.copier.fields_of(value).get(name) if is_object else None

    def change(self, site: int, is_removal: bool, collection: Any, entry: Any, depth: int, method: str | None = None,
               extra: Any = None) -> None:
        """`depth` is the number of our own calls between this one and the program's."""
        frame = sys._getframe(depth + 1)
        callers: list[int] = []
        caller = frame.f_back
        while caller is not None and len(callers) < 6 and caller.f_code.co_filename in self.files:
            callers += (self.files[caller.f_code.co_filename], caller.f_lineno or 0)
            caller = caller.f_back
        copy = self.copier.copy
        number = self.copier.identity(collection)[1]["r"]
        # Where the open list is only implied, setting a node's flag is what takes it out.
        if is_removal or id(collection) in self.flags:
            self.tape.chunks_since_removal = 0
            if number not in self.drawn_from and (is_removal or site not in self.copied):
                self.drawn_from.add(number)
                self.write_scope(site, frame)
        self.log((site, (is_removal, number, copy(entry, 0, ()), copy(extra), method, callers)))

    def write_scope(self, site: int, frame: types.FrameType) -> None:
        room = self.allowance(site)
        # A set that mirrors a heap is first drawn from just after that heap, and shares its scope.
        now = self.tape.written * 2 + len(self.tape.beats)
        if room < self.LARGEST_SCOPE // 2 or (id(frame) == self.last_scope[0] and now - self.last_scope[1] < 20):
            return
        frames: list[Any] = []
        caller: types.FrameType | None = frame
        while caller is not None:
            if caller.f_code.co_filename in self.files and caller.f_locals is not caller.f_globals:
                frames.append(caller.f_locals)
                self.searching.add(id(caller))
            caller = caller.f_back
        modules = [vars(sys.modules[name]) for name in sorted(self.copier.modules) if name in sys.modules]
        modules.sort(key=lambda names: names is not frame.f_globals)
        copy = DeepCopy(self.copier, room)
        variables = [(name, depth, copy.of(value))
                     for depth, names in enumerate(frames[:8] + modules) for name, value in data_in(names)]
        records = list(copy.records())
        self.copied[site] += 5 * (room - copy.room)
        self.flush()
        if self.is_on:
            self.tape.write("scope", variables, records)
        self.last_scope = (id(frame), self.tape.written * 2)

    def call(self, site: int, function: Any) -> Any:
        """Returns the function, or one that calls it and reports how it changes a collection."""
        cls = type(function)
        if cls is types.BuiltinFunctionType:
            collection = function.__self__
            if type(collection) is types.ModuleType:
                is_known = function.__module__ in ("_heapq", "_bisect") and function.__name__ in self.CHANGING
                return partial(self.apply, site, function, None) if is_known else function
        elif cls is types.MethodType and type(function.__func__) is types.FunctionType:
            collection = function.__self__
            if function.__func__.__code__.co_filename in self.files:
                return function
        else:
            return function
        name, cls = function.__name__, type(collection)
        is_queue = cls not in COLLECTIONS and hasattr(cls, "qsize")
        if name not in self.CHANGING or not (is_queue or (name != "get" and hasattr(cls, "__len__"))):
            return function
        return partial(self.apply, site, function, collection)

    def apply(self, site: int, function: Any, collection: Any, /, *given: Any, **named: Any) -> Any:
        name = function.__name__
        values = (*given, *named.values()) if named else given
        if collection is None and values:
            collection, values = values[0], values[1:]
        if name in self.IN_BULK:
            self.before(site, collection, values[0] if values else None)
            result = function(*given, **named)
            self.after(site, name, 2)
            return result
        is_mapping = hasattr(type(collection), "keys")
        size = len(collection) if name in self.DROPPING or (is_mapping and name == "pop") else None
        result = function(*given, **named)
        if size is not None:
            if len(collection) < size:
                self.change(site, True, collection, values[0], 1, name)
        elif name in self.TAKING:
            queue = next((cls.__name__ for cls in type(collection).__mro__ if cls.__module__ == "queue"), None)
            self.change(site, True, collection, result[0] if is_mapping else result, 1, name, queue)
        elif values:
            entry, *others = values[::-1] if name == "insert" else values
            self.change(site, False, collection, entry, 1, name, others[0] if others else None)
            if name in self.SWAPPING:
                self.change(site, True, collection, result, 1, name)
        return result

    def before(self, site: int, collection: Any, operand: T) -> T:
        """Prepares for `after`, around a change by several entries. Neither goes over the whole collection."""
        entries: Any = operand
        if type(collection) in (list, deque):
            self.pending[site] = (collection, len(collection))
        elif type(collection) in (set, dict):
            entries = list(entries) if type(entries) in (list, tuple, set, frozenset, dict) else None
            if entries is None or (type(collection) is dict and type(operand) is not dict):
                self.pending[site] = (collection, type(collection)(collection))
            else:
                self.pending[site] = (collection, [(entry, entry in collection) for entry in entries])
        return operand

    def after(self, site: int, method: str | None = None, depth: int = 1) -> None:
        collection, earlier = self.pending.pop(site, (None, []))
        if type(earlier) is int:
            count = max(0, len(collection) - earlier)
            added = list(islice(collection if method == "extendleft" else reversed(collection), count))
            for entry in reversed(added):
                self.change(site, False, collection, entry, depth, method)
        elif type(earlier) is list:
            for entry, was_in in earlier:
                if was_in != (entry in collection):
                    self.change(site, was_in, collection, entry, depth, method)
        else:
            self.compare(site, earlier, collection, depth + 1)

    def old(self, site: int, value: T) -> T:
        """With `new`, it follows a collection through `a = sorted(a)` or `a = a[1:]`."""
        if type(value) in COLLECTIONS:
            self.pending[site] = value
        return value

    def new(self, site: int, value: T) -> T:
        old = self.pending.pop(site, None)
        if old is not None and old is not value and type(value) in COLLECTIONS:
            self.copier.pass_identity(old, value)
            self.compare(site, old, value)
        return value

    def filtered(self, site: int, old: Any, value: T) -> T:
        """Follows a collection that is replaced by another, if that holds nothing new."""
        new: Any = value
        is_alike = type(old) in COLLECTIONS and type(new) is type(old) and old is not new
        if is_alike and set(map(id, old)).issuperset(map(id, new)):
            self.copier.pass_identity(old, new)
            self.compare(site, old, new)
        return value

    def compare(self, site: int, old: Any, new: Any, depth: int = 2) -> None:
        old_ids, new_ids = set(map(id, old)), set(map(id, new))
        if len(old_ids) < len(old) or len(new_ids) < len(new):
            surplus = Counter(map(id, old))
            surplus.subtract(map(id, new))
        else:
            surplus = Counter({**dict.fromkeys(old_ids - new_ids, 1), **dict.fromkeys(new_ids - old_ids, -1)})
        for entries, sign in ((old, 1), (new, -1)):
            for entry in [entry for entry in entries if id(entry) in surplus] if surplus else ():
                if surplus[id(entry)] * sign > 0:
                    surplus[id(entry)] -= sign
                    self.change(site, sign > 0, new, entry, depth)


def hook(name: str, site: Any, *values: ast.expr) -> ast.expr:
    """A call of a hook. No program can write its name, so it hides none of the program's."""
    call = ast.Call(ast.Name("@" + name, ast.Load()), [ast.Constant(site), *values], [])
    return ast.copy_location(call, values[-1]) if values and hasattr(values[-1], "lineno") else call


def shape_of(node: ast.AST) -> str:
    """An expression without its keys and arguments, so that `cost[a]` and `cost[b]` have one shape."""
    if isinstance(node, ast.Attribute):
        return "." + node.attr
    if isinstance(node, ast.Subscript):
        key = node.slice.value if isinstance(node.slice, ast.Constant) else ""
        return f".{key}" if key and isinstance(key, str) else f"{dotted(node.value) or shape_of(node.value)}[{key!s}]"
    if isinstance(node, ast.Call):
        is_lookup = isinstance(node.func, ast.Attribute) and node.func.attr == "get"
        return dotted(node.func).removesuffix(".get") + "[]" if is_lookup else shape_of(node.func) + "()"
    if isinstance(node, ast.BinOp):
        return f"{shape_of(node.left)} {type(node.op).__name__} {shape_of(node.right)}"
    return repr(node.value) if isinstance(node, ast.Constant) else dotted(node)


def dotted(node: ast.AST) -> str:
    """A name, or a chain of attributes of one. It is empty for any other expression."""
    if isinstance(node, ast.Attribute):
        return dotted(node.value) and f"{dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def reading(name: str) -> ast.expr:
    """An expression that reads `a` or `a.b`, and runs none of the program's code."""
    owner, _, field = name.partition(".")
    return hook("field", field, ast.Name(owner, ast.Load())) if field else ast.Name(owner, ast.Load())


def terms_of(node: ast.expr) -> list[ast.expr]:
    is_sum = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add)
    return terms_of(node.left) + terms_of(node.right) if is_sum and isinstance(node, ast.BinOp) else [node]


def pairs_of(target: ast.expr, value: ast.expr | None) -> Iterator[tuple[ast.expr, ast.expr | None]]:
    """Each single target of an assignment, with the part of the value that it gets if the source shows that."""
    if isinstance(target, (ast.Tuple, ast.List)):
        parts = value.elts if isinstance(value, (ast.Tuple, ast.List)) else []
        matches = len(parts) == len(target.elts) and not any(isinstance(p, ast.Starred) for p in parts + target.elts)
        for index, part in enumerate(target.elts):
            yield from pairs_of(part, parts[index] if matches else None)
    else:
        yield (target.value, None) if isinstance(target, ast.Starred) else (target, value)


def idle_functions(functions: list[ast.FunctionDef]) -> set[ast.AST]:
    """Those that return nothing and store nothing, such as one that draws the map. They are not watched."""
    def called_by(function: ast.AST) -> set[str]:
        calls = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
        return {call.attr if isinstance(call, ast.Attribute) else dotted(call) for call in calls}

    def stores(node: ast.AST) -> bool:
        is_target = isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load)
        return is_target or isinstance(node, (ast.Global, ast.Nonlocal, ast.While, ast.Yield, ast.YieldFrom))

    calls = {function: called_by(function) for function in functions}
    # The display of pygame has a method `update`, as sets do.
    changing = set(Recorder.CHANGING - {"update", "get"})
    idle = {function for function in functions if not any(map(stores, ast.walk(function)))}
    while busy := {function for function in functions if function not in idle or calls[function] & changing}:
        changing |= {function.name for function in busy}
        functions, idle = [function for function in functions if function not in busy], idle - busy
    return {function for function in idle
            if not any(isinstance(node, ast.Return) and node.value for node in ast.walk(function))}


class Rewriter(ast.NodeTransformer):
    """Adds the hooks to the syntax tree of one file, and lists their sites. Each expression is still evaluated once."""

    # Python calls these on its own, and so often that only their sums are watched.
    QUIET = frozenset({"__lt__", "__gt__", "__le__", "__ge__", "__eq__", "__ne__", "__hash__", "__len__", "__bool__",
                       "__str__", "__repr__"})

    def __init__(self, source: str, tree: ast.Module, first_site: int) -> None:
        self.lines = [line.encode(errors="replace") for line in source.split("\n")]
        self.first_site = first_site
        self.sites: list[tuple[str, int, int, int, str, str]] = []
        self.parent = -1
        self.is_quiet = False
        # Hooks that wait for an expression to be visited, the innermost first.
        self.wrappers: dict[ast.AST, list[tuple[str, int]]] = {}
        self.replaced: dict[ast.AST, tuple[int, str]] = {}  # The value of an assignment, its site and its target.
        nodes = [node for node in ast.walk(tree) if isinstance(node, (ast.Import, ast.FunctionDef, ast.ClassDef))]
        self.imported = {name.asname or name.name for n in nodes if isinstance(n, ast.Import) for name in n.names}
        self.defined = {node.name for node in nodes if not isinstance(node, ast.Import)}
        self.idle = idle_functions([node for node in nodes if isinstance(node, ast.FunctionDef)])
        self.tested: list[str] = []  # The names that the tests of the `while` loops around here have read.

    def text_of(self, node: Any) -> str:
        lines = self.lines[node.lineno - 1:min(node.end_lineno, node.lineno + 8)]
        if len(lines) > node.end_lineno - node.lineno:
            lines[-1] = lines[-1][:node.end_col_offset]
        lines[0] = lines[0][node.col_offset:node.col_offset + 800]
        return " ".join(line.decode(errors="replace").strip() for line in lines)[:200]

    def site(self, role: str, node: Any, name: str = "", text: str | None = None, parent: int | None = None) -> int:
        self.sites.append((role, node.lineno, node.end_lineno, self.parent if parent is None else parent, name,
                           self.text_of(node) if text is None else text))
        return self.first_site + len(self.sites) - 1

    def within(self, site: int, action: Callable[[], T]) -> T:
        outer, self.parent = self.parent, site
        result = action()
        self.parent = outer
        return result

    def wrap(self, node: ast.AST, name: str, site: int) -> None:
        self.wrappers.setdefault(node, []).append((name, site))

    def beats(self, node: ast.AST, calls: Iterable[ast.expr]) -> list[ast.stmt]:
        return [] if self.is_quiet else [ast.copy_location(ast.Expr(call), node) for call in calls]

    def visit(self, node: ast.AST) -> Any:
        wrappers = self.wrappers.pop(node, ())
        # A Term is the parent of the sites inside it.
        inside = next((site for name, site in wrappers if name == "number"), self.parent)
        result = self.within(inside, lambda: ast.NodeTransformer.visit(self, node))
        if node in self.replaced:
            site, name = self.replaced.pop(node)
            result = hook("filtered", site, reading(name), result)
        for name, site in wrappers:
            result = hook(name, site, result)
        return result

    def unchanged(self, node: ast.AST) -> ast.AST:
        return node

    visit_Constant = visit_JoinedStr = visit_Global = visit_Nonlocal = visit_TypeAlias = unchanged
    visit_MatchValue = visit_MatchMapping = visit_MatchClass = unchanged

    def block(self, statements: Sequence[ast.stmt]) -> list[ast.stmt]:
        result: list[ast.stmt] = []
        for statement in statements:
            visited = self.visit(statement)
            result += visited if isinstance(visited, list) else [visited]
        return result

    # Functions and statements.

    def body_of(self, node: Any, site: int, parameters: list[ast.arg]) -> list[ast.stmt]:
        """A docstring and the imports from __future__ must stay first."""
        body: list[ast.stmt] = node.body
        first = 0 if ast.get_docstring(node, False) is None else 1
        while first < len(body) and getattr(body[first], "module", "") == "__future__":
            first += 1
        calls = [hook("round", ~site)]
        for arg in parameters:
            calls.append(hook("value", self.site("Parameter", arg, arg.arg, ""), ast.Name(arg.arg, ast.Load())))
        rest = self.block(body[first:])
        line = body[-1].end_lineno
        end = self.site("Return", types.SimpleNamespace(lineno=line, end_lineno=line), "", "")
        return body[:first] + self.beats(body[0], calls) + rest + self.beats(body[-1], [hook("result", end, ast.Constant(None))])

    def visit_Module(self, node: ast.Module) -> ast.AST:
        site = self.site("Function", types.SimpleNamespace(lineno=1, end_lineno=len(self.lines)), "<module>", "")
        if node.body:
            node.body = self.within(site, lambda: self.body_of(node, site, []))
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.body = [self.visit(part) if isinstance(part, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))
                     else part for part in node.body]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        # A compiler of Python functions cannot compile a hook, and a finalizer may run after the hooks are gone.
        is_compiled = any("jit" in self.text_of(decorator) for decorator in node.decorator_list)
        if is_compiled or node.name == "__del__" or node in self.idle:
            return node
        parameters = node.args.posonlyargs + node.args.args + node.args.kwonlyargs
        site = self.site("Function", node, node.name, ", ".join(arg.arg for arg in parameters))
        outer = (self.is_quiet, self.tested)
        self.is_quiet, self.tested = node.name in self.QUIET, []
        node.body = self.within(site, lambda: self.body_of(node, site, parameters))
        self.is_quiet, self.tested = outer
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        """The key of a sort runs for every entry, so a lambda makes no beat of its own."""
        site = self.site("Function", node, "<lambda>", ", ".join(arg.arg for arg in node.args.args))
        result = self.site("Return", node.body, parent=site)
        first = node.body.elts[0] if isinstance(node.body, ast.Tuple) and node.body.elts else node.body
        if len(terms_of(first)) == 1:
            self.plan_keys(first, result)
        node.body = hook("key", result, self.within(site, lambda: self.visit(node.body)))
        return node

    def variables(self, target: ast.expr, node: ast.AST, text: str) -> list[ast.expr]:
        names = [part.id for part, _ in pairs_of(target, None) if isinstance(part, ast.Name)]
        return [hook("value", self.site("Variable", node, name, text), ast.Name(name, ast.Load())) for name in names]

    def visit_For(self, node: ast.For | ast.AsyncFor) -> ast.AST:
        text = self.text_of(node.iter)
        node.iter = self.visit(node.iter)
        site = self.site("Loop", node, "for", text)
        node.body = self.within(site, lambda: self.beats(
            node.target, [hook("round", ~site), *self.variables(node.target, node.target, text)])
            + self.block(node.body))
        node.orelse = self.block(node.orelse)
        return node

    visit_AsyncFor = visit_For

    def visit_While(self, node: ast.While) -> ast.AST:
        site = self.site("Loop", node, "while", self.text_of(node.test))
        first = self.beats(node.test, [hook("round", ~site)])
        outer = self.tested
        parts = list(ast.walk(node.test))
        if not any(isinstance(part, (ast.Or, ast.IfExp, ast.Lambda, ast.comprehension)) for part in parts):
            self.tested = outer + [dotted(part) for part in parts]
        node.test = self.within(site, lambda: self.visit(node.test))
        node.body = first + self.within(site, lambda: self.block(node.body))
        self.tested = outer
        node.orelse = self.block(node.orelse)
        return node

    def visit_If(self, node: ast.If) -> ast.AST:
        test = self.site("Test", node, "", self.text_of(node.test))
        then, otherwise = (self.site(role, node, "", self.text_of(node.test), test) for role in ("Then", "Else"))
        node.body = self.beats(node.test, [hook("mark", ~then)]) + self.within(then, lambda: self.block(node.body))
        node.orelse = (self.beats(node.test, [hook("mark", ~otherwise)])
                       + self.within(otherwise, lambda: self.block(node.orelse)))
        node.test = self.within(test, lambda: self.visit(node.test))
        return node

    def visit_Return(self, node: ast.Return) -> Any:
        site = self.site("Return", node, "", self.text_of(node.value) if node.value else "")
        if node.value is None:
            return [*self.beats(node, [hook("result", site, ast.Constant(None))]), node]
        value = self.within(site, lambda: self.generic_visit(node))
        if not self.is_quiet:
            node.value = hook("result", site, node.value)
        return value

    def visit_Continue(self, node: ast.Continue | ast.Break) -> list[ast.stmt]:
        return [*self.beats(node, [hook("mark", ~self.site("Jump", node, self.text_of(node)))]), node]

    visit_Break = visit_Continue

    def visit_Expr(self, node: Any) -> list[Any]:
        return [*self.beats(node, [hook("mark", ~self.site("Statement", node))]), self.generic_visit(node)]

    visit_Pass = visit_Raise = visit_Assert = visit_Import = visit_ImportFrom = visit_Expr

    def visit_Delete(self, node: ast.Delete) -> list[Any]:
        for target in node.targets:
            if isinstance(target, ast.Subscript):
                self.wrap(target.value, "item", self.site("Change", node, self.text_of(target.value)))
        return self.visit_Expr(node)

    def assignment(self, node: ast.stmt, targets: list[ast.expr], value: ast.expr) -> list[ast.expr]:
        """Plans the hooks inside an assignment, and returns those that follow it."""
        calls: list[ast.expr] = []
        for target, part in (pair for whole in targets for pair in pairs_of(whole, value)):
            text = self.text_of(part or value)
            if part is not None and dotted(target):
                self.follow_rebinding(node, dotted(target), part)
            if isinstance(target, ast.Name):
                calls += self.variables(target, node, text)
                continue
            site = self.site("Store", node, shape_of(target), self.text_of(target))
            calls.append(hook("mark", ~site))
            if part is not None:
                self.wrap(part, "value", self.site("Stored", node, "", text, site))
            self.plan_keys(target, site)
            if isinstance(target, ast.Subscript):
                self.wrap(target.value, "owner", self.site("Owner", target.value, parent=site))
                is_flag = isinstance(part, ast.Constant) and part.value in (0, 1)
                if is_flag or isinstance(target.slice, ast.Slice):
                    self.wrap(target.value, "item", self.site("Change", node, self.text_of(target.value)))
        return calls

    def follow_rebinding(self, node: ast.stmt, name: str, value: ast.expr) -> None:
        is_part = isinstance(value, ast.Attribute) or (
            isinstance(value, ast.Subscript) and not isinstance(value.slice, ast.Slice))
        mention = next((part for part in ast.walk(value) if dotted(part) == name
                        and isinstance(getattr(part, "ctx", None), ast.Load)), None)
        is_new = isinstance(value, ast.List) and not any(isinstance(part, ast.Starred) for part in value.elts)
        if is_part or is_new:
            return
        if mention is not None:
            site = self.site("Change", node, name)
            self.wrap(mention, "old", site)
            self.wrap(value, "new", site)
        elif name in self.tested and name.count(".") <= 1:
            self.replaced[value] = (self.site("Change", node, name), name)

    def visit_Assign(self, node: ast.Assign) -> list[Any]:
        calls = [] if self.is_quiet else self.assignment(node, node.targets, node.value)
        return [self.generic_visit(node), *self.beats(node, calls)]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[Any]:
        if node.value is None or self.is_quiet:
            return [node]
        calls = self.assignment(node, [node.target], node.value)
        node.target, node.value = self.visit(node.target), self.visit(node.value)
        return [node, *self.beats(node, calls)]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[Any]:
        target = node.target
        owner = target.value.id if isinstance(target, ast.Attribute) and isinstance(target.value, ast.Name) else ""
        if self.is_quiet or not (owner or isinstance(target, ast.Name)):
            return self.visit_Expr(node)

        read = partial(reading, dotted(target))
        change = self.site("Change", node, dotted(target))
        calls, old = [hook("after", change)], read()
        if isinstance(node.op, ast.Add):
            total = self.site("Sum", node)
            old = hook("number", self.site("Term", target, shape_of(target), parent=total), old)
            self.plan_term(node.value, total)
            calls.append(hook("number", total, read()))
        if owner:
            store = self.site("Store", node, shape_of(target), dotted(target))
            calls += [hook("value", self.site("Stored", node, parent=store), read()),
                      hook("key", self.site("Key", target, "", owner, store), ast.Name(owner, ast.Load())),
                      hook("mark", ~store)]
        else:
            calls += self.variables(target, node, self.text_of(node))
        node.value = hook("before", change, old, self.visit(node.value))
        return [node, *self.beats(node, calls)]

    # Expressions.

    def plan_keys(self, node: ast.expr, parent: int) -> None:
        """Plans a Key for each thing that an expression looks up, or passes to a function."""
        keys: list[ast.expr] = []
        inner: list[ast.expr] = []
        if isinstance(node, ast.Subscript) and not isinstance(node.slice, ast.Constant):
            keys, inner = [node.slice], [node.value] if isinstance(node.value, ast.Subscript) else []
        elif isinstance(node, (ast.Subscript, ast.Attribute)):
            keys, inner = [node.value], [node.value] if isinstance(node.value, ast.Subscript) else []
        elif isinstance(node, ast.Call) and dotted(node.func) in ("abs", "round", "int", "float", "min", "max"):
            inner = node.args
        elif isinstance(node, ast.Call):
            keys = [arg.value if isinstance(arg, ast.Starred) else arg for arg in node.args]
            keys += [keyword.value for keyword in node.keywords]
            if isinstance(node.func, ast.Attribute) and dotted(node.func.value) not in self.imported:
                keys.insert(0, node.func.value)
        elif isinstance(node, (ast.BinOp, ast.UnaryOp)):
            inner = [node.left, node.right] if isinstance(node, ast.BinOp) else [node.operand]
        for part in inner:
            self.plan_keys(part, parent)
        for key in keys:
            parts = key.elts if isinstance(key, ast.Tuple) else [key]
            if not isinstance(key, ast.Constant) and not any(isinstance(part, ast.Slice) for part in parts):
                self.wrap(key, "key", self.site("Key", key, parent=parent))

    def plan_term(self, term: ast.expr, total: int) -> None:
        site = self.site("Term", term, shape_of(term), parent=total)
        self.wrappers.setdefault(term, []).insert(0, ("number", site))
        self.plan_keys(term, site)

    def visit_BinOp(self, node: ast.BinOp) -> Any:
        terms = terms_of(node)
        is_numeric = not any(isinstance(term, (ast.List, ast.Tuple, ast.ListComp, ast.JoinedStr)) or (
            isinstance(term, ast.Constant) and isinstance(term.value, (str, bytes))) for term in terms)
        if len(terms) == 1 or not is_numeric:
            return self.generic_visit(node)
        site = self.site("Sum", node)
        for term in terms:
            self.plan_term(term, site)

        def rebuilt(part: Any) -> Any:
            if part in terms:
                return self.visit(part)
            part.left, part.right = rebuilt(part.left), rebuilt(part.right)
            return part

        return hook("number", site, rebuilt(node))

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        sides = [node.left, *node.comparators]
        is_equality = len(sides) == 2 and isinstance(node.ops[0], (ast.Eq, ast.NotEq, ast.Is, ast.IsNot))
        constants = [side.value for side in sides if isinstance(side, ast.Constant)]
        is_name = all(isinstance(value, str) for value in constants) and any(dotted(side) for side in sides)
        if is_equality and not self.is_quiet and (is_name or not constants):
            for side in sides:
                self.wrap(side, "value", self.site("Compared", side))
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        function = node.func
        name = function.attr if isinstance(function, ast.Attribute) else dotted(function)
        may_be_alias = isinstance(function, ast.Name) and name not in self.defined and not hasattr(builtins, name)
        if (name in Recorder.CHANGING or may_be_alias) and not self.is_quiet:
            is_method = isinstance(function, ast.Attribute) and dotted(function.value) not in self.imported
            collection = function.value if isinstance(function, ast.Attribute) and is_method else [*node.args, node][0]
            self.wrap(function, "call", self.site("Change", node, self.text_of(collection)))
        return self.generic_visit(node)

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        if node.value is not None:
            self.wrap(node.value, "result", self.site("Yield", node, "", self.text_of(node.value)))
        return self.generic_visit(node)

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.AST:
        self.wrap(node.value, "value", self.site("Variable", node, node.target.id, self.text_of(node.value)))
        return self.generic_visit(node)

    def visit_ListComp(self, node: Any) -> Any:
        if self.is_quiet:
            return self.generic_visit(node)
        outer = self.parent
        for loop in node.generators:
            text = self.text_of(loop.iter)
            loop.iter = self.visit(loop.iter)
            self.parent = self.site("Loop", node, "for", text)
            calls = [hook("round", ~self.parent), *self.variables(loop.target, loop.target, text)]
            tests: list[ast.expr] = [ast.Tuple(calls, ast.Load())]
            for test in loop.ifs:
                site = self.site("Test", test)
                then, otherwise = (self.site(role, test, parent=site) for role in ("Then", "Else"))
                passes, fails = (ast.Tuple([hook("mark", ~side)], ast.Load()) for side in (then, otherwise))
                visited = self.within(site, partial(self.visit, test))
                tests.append(ast.IfExp(visited, passes, ast.UnaryOp(ast.Not(), fails)))
                self.parent = then
            loop.ifs = tests
        for name in ("key", "value") if isinstance(node, ast.DictComp) else ("elt",):
            setattr(node, name, self.visit(getattr(node, name)))
        self.parent = outer
        return node

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp


class Watcher:
    """Compiles the files of the program's folder with hooks, and runs the program."""

    def __init__(self, program: str, tape: Tape) -> None:
        self.path = os.path.join(os.getcwd(), program)
        self.folder = os.path.dirname(os.path.realpath(program))
        self.tape = tape
        self.recorder = Recorder(tape)
        self.site_count = 0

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
                tree = ast.parse(data, path)
                rewriter = Rewriter(source, tree, self.site_count)
                code = compile(ast.fix_missing_locations(rewriter.visit(tree)), path, "exec", dont_inherit=True)
        except RecursionError:  # An expression of hundreds of terms is too deep to rewrite.
            return plain
        self.site_count += len(rewriter.sites)
        self.recorder.files[path] = max(self.recorder.files.values(), default=-1) + 1
        self.recorder.copier.modules.add(module)
        self.tape.write("file", self.name_of(path), source, rewriter.sites)
        return code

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

    def report_crash(self, error: BaseException) -> None:
        """Notes the exception, and has Python print it without the frames of this file."""
        def kept(trace: types.TracebackType | None) -> types.TracebackType | None:
            frames = []
            while trace is not None:
                frames.append(trace)
                trace = trace.tb_next
            for index in reversed(range(len(frames))):
                path = frames[index].tb_frame.f_code.co_filename
                is_ours = path == __file__ or (trace is None and path.startswith("<frozen importlib"))
                if not is_ours:
                    frames[index].tb_next, trace = trace, frames[index]
            return trace

        lines = []
        first = trace = kept(error.__traceback__)
        while trace is not None:
            if trace.tb_frame.f_code.co_filename in self.recorder.files:
                lines.append((self.name_of(trace.tb_frame.f_code.co_filename), trace.tb_lineno))
            trace = trace.tb_next
        if isinstance(error, SyntaxError) and error.filename:
            lines.append((self.name_of(error.filename), error.lineno or 0))
        if self.recorder.is_on:
            self.tape.chunks_since_removal = 0
            self.tape.flush()
            message = str(error.msg if isinstance(error, SyntaxError) else error)
            self.tape.write("crash", type(error).__name__, message[:500], lines[-20:])
        own_hook = sys.excepthook

        def print_error(kind: type[BaseException], value: BaseException, _: Any) -> None:
            earlier, seen = value.__cause__ or value.__context__, {id(value)}
            while earlier is not None and id(earlier) not in seen:
                seen.add(id(earlier))
                earlier.__traceback__ = kept(earlier.__traceback__)
                earlier = earlier.__cause__ or earlier.__context__
            own_hook(kind, value.with_traceback(first), first)

        sys.excepthook = print_error

    def run(self) -> None:
        if not getattr(sys.flags, "safe_path", False):
            sys.path[0] = self.folder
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
        if "__annotations__" in globals():
            vars(main)["__annotations__"] = {}
        self.own_module, sys.modules["__main__"] = sys.modules["__main__"], main
        self.tape.write("python", sys.version.split()[0])
        self.recorder.start()
        atexit.register(self.recorder.finish)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self.recorder.stop)
        try:
            exec(self.compiled("__main__", self.path), vars(main))  # noqa: S102
        except SystemExit:
            raise
        except BaseException as error:
            self.report_crash(error)
            raise


if __name__ == "__main__":
    tape_path, most_beats, *sys.argv = sys.argv[1:]
    if hasattr(sys, "orig_argv"):
        sys.orig_argv[1:] = sys.argv
    Watcher(sys.argv[0], Tape(tape_path, int(most_beats))).run()
