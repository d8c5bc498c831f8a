"""Makes the values that a search is called with. C++ sends them as JSON, and an example gives them their types.

A list is a list, and any other value that JSON lacks is an object with one of these keys:

    t  a tuple      s  a set      m  a dict: [key, value, ...]      o  an object's fields: [name, value, ...]
    f  an infinity, by its sign   h  a table of h, which can be called too: [node, value, ...]
    p  a problem: [start, goal, [[node, [[action, next node, cost], ...]], ...], table of h]
    n  a numpy array              g  a graph of networkx, from a dict of dicts
    c  a function by its name in `FUNCTIONS`                      a  a node's object in a dict: [place, node]
"""
from __future__ import annotations

import copy
import enum
import math
import sys
from collections import deque
from itertools import islice
from typing import Any

from .copying import ATOMS, Copier
from .unattended import Nothing


class Estimates(dict[Any, Any]):
    """The h of each node, for `h[node]`, `h(node)`, `h(node, goal)` and `self.h(node)` alike."""

    def __call__(self, *given: Any, **named: Any) -> Any:
        values = [*given, *named.values()]
        nodes = [value for value in values if type(value) in (str, int) and value in self]
        if nodes:
            # The goal's h is 0, so it does not matter whether that comes first.
            return self[nodes[0]] if len(nodes) == 1 else max(self[nodes[0]], self[nodes[1]])
        # A node of the search tree holds its state in a field. A function that takes no node gives the whole table.
        for value in values:
            for field in Copier.fields_of(value).values() if type(value) is not Problem else ():
                if type(field) in (str, int) and field in self:
                    return self[field]
        return self


class Ready:
    """A value that needs no making."""

    def __init__(self, value: Any) -> None:
        self.value = value


class Problem:
    """A graph behind the methods that the Pacman course and Russell and Norvig's code give a problem."""

    def __init__(self, start: str, goal: str, edges: list[Any], estimates: Estimates) -> None:
        self.initial = self.initial_state = self.start = start
        self.goal = goal
        self.h = self.heuristic = estimates
        self.edges = {node: {action: (end, cost) for action, end, cost in own} for node, own in edges}

    def getStartState(self) -> str:
        return self.initial

    def isGoalState(self, state: str) -> bool:
        return state == self.goal

    def getSuccessors(self, state: str) -> list[tuple[str, str, float]]:
        return [(end, action, cost) for action, (end, cost) in self.edges[state].items()]

    def getActions(self, state: str) -> list[str]:
        return list(self.edges[state])

    def getNextState(self, state: str, action: str) -> Any:
        return self.edges[state][action][0]

    def getActionCost(self, state: str, action: str, _: str) -> Any:
        return self.edges[state][action][1]

    def path_cost(self, so_far: float, state: str, action: str, _: str) -> Any:
        return so_far + self.edges[state][action][1]

    def getCostOfActions(self, actions: list[str]) -> float:
        state, total = self.initial, 0
        for action in actions:
            state, cost = self.edges[state][action]
            total += cost
        return total

    get_start_state = startState = getStartState
    is_goal_state = goal_test = goalTest = is_goal = isGoal = isGoalState
    get_successors = expand = getSuccessors
    actions = get_actions = getActions
    result = getResult = getNextState
    action_cost = step_cost = getActionCost
    get_cost_of_actions = getCostOfActionSequence = getCostOfActions


FUNCTIONS = {
    "nothing": Nothing(),
    # It never overestimates, whichever diagonals the search takes.
    "chebyshev": lambda a, b, *_: max(abs(a[0] - b[0]), abs(a[1] - b[1])),
}
SEQUENCES = (list, tuple, deque, set, frozenset)


def is_array(value: Any) -> bool:
    return type(value).__module__.partition(".")[0] == "numpy" and getattr(value, "ndim", 0) > 0


def some_of(collections: list[Any]) -> list[Any]:
    return [item for collection in collections for item in islice(collection, 8)][:32]


def atom_like(examples: list[Any], value: Any) -> Any:
    for example in examples:
        cls = type(example)
        if isinstance(example, enum.Enum) and value in cls.__members__:
            return cls[value]
        if cls is type(value):
            break
        if cls is float and type(value) is int and math.isfinite(example):
            return float(value)
    return value


def made_of(cls: Any, items: list[Any]) -> Any:
    """A named tuple takes its items one by one."""
    return cls(*items) if hasattr(cls, "_fields") else cls(items)


def sequence_like(examples: list[Any], items: list[Any], usual: type) -> Any:
    examples = [one for one in examples if isinstance(one, SEQUENCES) or is_array(one)]
    if examples and is_array(examples[0]) and examples[0].dtype != object:
        return sys.modules["numpy"].array(like([], items), examples[0].dtype).view(type(examples[0]))
    # Each place of a tuple has its own type, and all places of a list have one.
    if usual is tuple and (alike := [list(one) for one in examples if len(one) == len(items)]):
        items = [like([one[place] for one in alike], item) for place, item in enumerate(items)]
    else:
        parts = some_of(examples)
        is_plain = ATOMS.issuperset(map(type, items)) and {int, str, bool}.issuperset(map(type, parts))
        items = items if is_plain else [like(parts, item) for item in items]
    cls: Any = type(max(examples, key=len)) if examples else usual
    if examples and is_array(examples[0]):
        return sys.modules["numpy"].array(items, object)
    return made_of(cls, items)


def like(examples: list[Any], value: Any) -> Any:
    """The value, in the types that the examples have."""
    if type(value) is list:
        return sequence_like(examples, value, list)
    if type(value) is not dict:
        return value.value if type(value) is Ready else atom_like(examples, value)
    (tag, parts), = value.items()
    if tag in "ts":
        return sequence_like(examples, parts, tuple if tag == "t" else set)
    if tag == "f":
        return parts * math.inf
    if tag == "c":
        return FUNCTIONS[parts]
    if tag == "n":
        return __import__("numpy").array(parts)
    if tag == "g":
        graph = __import__("networkx").DiGraph()
        for node, edges in like([], parts).items():
            graph.add_node(node)
            graph.add_edges_from((node, end, {"weight": cost, "length": cost}) for end, cost in edges.items())
        return graph
    if tag == "p":
        return Problem(parts[0], parts[1], parts[2], like([], parts[3]))
    pairs = zip(parts[::2], parts[1::2])
    if tag == "h":
        return Estimates(pairs)
    if tag == "o":
        made = copy.copy(next(one for one in examples if Copier.fields_of(one)))
        for name, field in pairs:
            object.__setattr__(made, name, like([getattr(made, name)], field))
        return made
    # A copy keeps what a defaultdict makes for a missing key.
    examples = [one for one in examples if isinstance(one, dict)]
    made = copy.copy(min(examples, key=len)) if examples else {}
    made.clear()
    keys, fields = some_of(examples), some_of([one.values() for one in examples])
    for plain, field in pairs:
        key = like(keys, plain)
        made[key] = like([one[key] for one in examples[:4] if key in one] + fields, field)
    return made


def has_items(holder: Any) -> bool:
    return isinstance(holder, (list, tuple, deque, dict)) or is_array(holder)


def part_of(holder: Any, step: Any) -> Any:
    return holder[step] if has_items(holder) else getattr(holder, step)


def put(holder: Any, steps: list[Any], value: Any, examples: dict[Any, Any], place: Any) -> Any:
    """Puts a value at the end of some indices, keys and fields. Returns the holder, which is new if it is a tuple.

    `examples` keeps what first stood at each `place`.
    """
    if not steps:
        return like([examples.setdefault(place, holder)], value)
    step, *rest = steps
    part = put(part_of(holder, step), rest, value, examples, place)
    if isinstance(holder, tuple):
        return made_of(type(holder), [*holder[:step], part, *holder[step + 1:]])
    if has_items(holder):
        holder[step] = part
    else:
        base: Any = type if isinstance(holder, type) else object
        base.__setattr__(holder, step, part)
    return holder
