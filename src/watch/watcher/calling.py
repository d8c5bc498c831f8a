"""One function of a loaded program, with all that a call of it can reach, ready to be called again and again."""
from __future__ import annotations

import builtins
import gc
import sys
import types
from collections.abc import Iterator
from functools import reduce
from typing import Any

from .copying import ATOMS, DeepCopy, data_in
from .keeping import Keeper
from .loading import Loader
from .values import Ready, like, part_of, put

# These say where a variable lies. They are those of `Reach` in C++.
ARGUMENT, OF_CONSTRUCTOR, GLOBAL = range(3)
Constructed = tuple[types.FunctionType, dict[str, Any]]
# The code that takes the place of a function which holds a table of h. It calls the builtin that `set_up` adds.
ESTIMATING = (lambda *given, **named: print(*given, **named)).__code__.replace(co_names=("@estimates",))


def codes_in(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from codes_in(constant)


def parameters_of(code: types.CodeType) -> tuple[str, ...]:
    return code.co_varnames[:code.co_argcount + code.co_kwonlyargcount]


def call_by_names(function: Any, arguments: dict[str, Any]) -> Any:
    code = function.__code__
    values = list(arguments.values())
    return function(*values[:code.co_argcount], **dict(list(arguments.items())[code.co_argcount:]))


def own_functions(loader: Loader) -> list[types.FunctionType]:
    return [one for one in gc.get_objects() if type(one) is types.FunctionType and one.__code__.co_filename in loader.files]


class Target:
    """`constructed` has the constructor, and its arguments, of each argument that is an object of the program's."""

    def __init__(self, loader: Loader, function: Any, arguments: dict[str, Any],
                 constructed: dict[str, Constructed]) -> None:
        self.loader, self.function, self.arguments, self.constructed = loader, function, arguments, constructed
        self.examples: dict[Any, Any] = {}
        plain = {}
        for watched, original in loader.codes:
            by_place = {(code.co_name, code.co_firstlineno, code.co_freevars): code for code in codes_in(original)}
            plain.update({id(code): by_place.get((code.co_name, code.co_firstlineno, code.co_freevars), code)
                          for code in codes_in(watched) if code.co_name != "<lambda>"})
        # Each function of the program with its two codes: without the hooks, and with them.
        self.codes = [(one, (plain.get(id(one.__code__), one.__code__), one.__code__)) for one in own_functions(loader)]
        self.names = self.names_in_use()
        modules = [sys.modules[name] for name in sorted(loader.modules) if name in sys.modules]
        self.places: list[tuple[str, int, Any, str]] = [(name, ARGUMENT, arguments, name) for name in arguments]
        for _, own in constructed.values():
            self.places += [(name, OF_CONSTRUCTOR, own, name) for name in list(own)[1:]]
        for name, cell in zip(function.__code__.co_freevars, function.__closure__ or ()):
            self.places += [(name, GLOBAL, cell, "cell_contents")] if cell != types.CellType() else []
        for module in modules:
            self.places += [(name, GLOBAL, vars(module), name) for name, _ in data_in(vars(module)) if name in self.names]
        # A caller brings its own arguments to each call, so only the rest can be left behind by one.
        keeper = Keeper(loader.modules)
        defaults = set(map(id, (*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values())))
        keeper.met |= defaults
        self.brought = keeper.keep([("", arguments), *(("", own) for _, own in constructed.values())], False)
        keeper.met -= defaults
        self.lasting = keeper.keep([("", one) for one in (*(one for one, _ in self.codes), *modules)], True)

    def names_in_use(self) -> set[str]:
        """The globals and the fields that the function names, and those of all that it may call."""
        given = {id(getattr(value, "__func__", value)) for value in self.arguments.values()}
        names = {self.function.__name__, *self.function.__code__.co_freevars}
        waiting = [one for one, _ in self.codes]
        while found := [one for one in waiting if one.__name__ in names or one.__name__[0] in "_<" or id(one) in given
                        or any(one.__globals__.get(name) is one for name in names)]:
            waiting = [one for one in waiting if one not in found]
            names.update(name for one in found for code in codes_in(one.__code__) for name in code.co_names)
        return names

    def describe(self) -> None:
        """Writes each place with a copy of its value. The names in use come last."""
        copy = DeepCopy(self.loader.recorder.copier, 5_000_000)
        variables = [(name, reach, copy.of(holder[key] if type(holder) is dict else getattr(holder, key)))
                     for name, reach, holder, key in self.places]
        self.loader.recorder.tape.write("told", [*variables, ("names", GLOBAL, sorted(self.names))], list(copy.records()))

    def set_up(self, request: dict[str, Any]) -> None:
        Keeper.restore(self.brought)
        if not request["follows"]:
            Keeper.restore(self.lasting)
        for function, codes in self.codes:
            function.__code__ = codes[request["beats"] > 0]
        for name, table in request["estimates"].items():
            vars(builtins)["@estimates"] = like([], table)
            for function, _ in self.codes:
                if function.__name__ == name and not function.__closure__:
                    function.__code__ = ESTIMATING

    def fill(self, patches: list[Any], reaches: tuple[int, ...]) -> None:
        for (index, *steps), value in patches:
            _, reach, holder, key = self.places[index]
            if reach not in reaches:
                continue
            if type(value) is dict and "a" in value:
                (table, *way), node = value["a"]
                value = Ready(reduce(part_of, (self.places[table][3], *way, like([], node)), self.places[table][2]))
            put(holder, [key, *steps], value, self.examples, (index, *steps))

    def call(self, request: dict[str, Any]) -> Any:
        patches = request["patches"]
        patched = {id(self.places[place[0]][2]) for place, _ in patches}
        for constructor, own in self.constructed.values():
            if request["constructs"] and (id(own) in patched or not Keeper.contents(next(iter(own.values())))):
                self.fill([one for one in patches if len(one[0]) == 1], (GLOBAL,))
                self.fill(patches, (OF_CONSTRUCTOR,))
                call_by_names(constructor, own)
        self.fill(patches, (ARGUMENT, GLOBAL))
        return drained(call_by_names(self.function, self.arguments))


def drained(result: Any) -> Any:
    """Runs a generator to its end. It then stands for what it returned, all that it yielded, or the last of that."""
    if not isinstance(result, Iterator):
        return result
    items: list[Any] = []
    is_flat = True
    while True:
        try:
            item = next(result)
        except StopIteration as end:
            return end.value if end.value is not None else items if is_flat or not items else items[-1]
        is_flat = is_flat and ATOMS.issuperset(map(type, item if type(item) in (tuple, list) else [item])) and (
            not items or (type(item) is type(items[0]) and (type(item) in ATOMS or len(item) == len(items[0]))))
        items[len(items) if is_flat else 0:] = [item]
