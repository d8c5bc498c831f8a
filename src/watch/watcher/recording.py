"""The hooks that a watched program calls, and the tape that they write. A hook notes a value and hands it back.

Each line of the tape is a JSON list whose first item names it. In "beats", a site and its value alternate, and a
site without a value is written as ~site.
"""
from __future__ import annotations

import builtins
import json
import os
import sys
import types
from collections import Counter, deque
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from .copying import ATOMS, Copier, DeepCopy, data_in, fit_for_json

T = TypeVar("T")
COLLECTIONS: frozenset[Any] = frozenset({list, set, deque, dict})


class Tape:
    """Writes the beats a chunk at a time. It leaves out long stretches in which no entry leaves a collection."""

    CHUNK = 100_000
    CHUNKS_KEPT_AFTER_REMOVAL = 4

    def __init__(self, file: int, most_beats: int) -> None:
        self.file = file
        self.encode = json.JSONEncoder(check_circular=False, allow_nan=False, separators=(",", ":")).encode
        self.most_beats = most_beats
        self.beats: list[Any] = []
        self.held: list[Any] = []  # The last chunk, if it was not written. It is if a removal follows it.
        self.chunks_since_removal = 0
        self.has_gap = False
        self.written = 0

    def is_full(self) -> bool:
        return self.written > self.most_beats

    def write(self, *line: Any) -> None:
        try:
            text = self.encode(line)
        except ValueError:
            text = self.encode(fit_for_json(line))
        # Half of a surrogate pair is no character, and a reader of JSON refuses it.
        if "\\ud" in text:
            text = json.dumps(json.loads(text), ensure_ascii=False)
        self.send(text.encode(errors="replace") + b"\n")

    def send(self, data: bytes) -> None:
        rest = memoryview(data)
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

    def __init__(self, tape: Tape, files: dict[str, int], copier: Copier) -> None:
        """`files` has the number of each watched file, by its path."""
        self.tape, self.files, self.copier = tape, files, copier
        self.log = tape.beats.extend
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
        if self.tape.is_full():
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
