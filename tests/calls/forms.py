"""Writes seeded programs that differ in the form of their map, their call and their result, and tests each.

    forms.py STARSTEP COUNT [FIRST_SEED]

Each is right or has one planted fault, so its verdict is known without running it.
"""
import json
import os
import random
import subprocess
import sys
import tempfile
import textwrap
from concurrent.futures import ThreadPoolExecutor

PICTURES = [["..#.....", ".##.##..", "....#...", ".#....#.", "...#...."],
            ["......", ".###..", "...#..", ".#.#..", ".#....", "....#."],
            ["########", "#...#..#", "#.#....#", "#.#.##.#", "#......#", "########"]]
EDGES = [(0, 1, 2), (0, 2, 3), (1, 3, 4), (2, 3, 2), (2, 4, 6), (3, 5, 5), (4, 5, 1), (1, 4, 9)]
ESTIMATES = [8, 7, 6, 4, 1, 0]

# Each form of a grid has the value of the map, and the test for a free cell, in which M stands for the map.
GRIDS = {
    "numbers": (lambda p: [[int(c == "#") for c in row] for row in p], "0 <= r < len(M) and 0 <= c < len(M[0]) and M[r][c] == 0"),
    "ones": (lambda p: tuple(tuple(int(c != "#") for c in row) for row in p), "0 <= r < len(M) and 0 <= c < len(M[r]) and M[r][c]"),
    "truths": (lambda p: [[c == "#" for c in row] for row in p], "r in range(len(M)) and c in range(len(M[0])) and not M[r][c]"),
    "strings": (lambda p: p, "0 <= r < len(M) and 0 <= c < len(M[0]) and M[r][c] != '#'"),
    "columns": (lambda p: [list(column) for column in zip(*p)], "0 <= c < len(M) and 0 <= r < len(M[0]) and M[c][r] == '.'"),
    "constants": (lambda p: [[int(c == "#") for c in row] for row in p], "0 <= r < ROWS and 0 <= c < COLS and M[r][c] != 1"),
    "literals": (lambda p: [[int(c == "#") for c in row] for row in p], "0 <= r < {rows} and 0 <= c < {columns} and M[r][c] != 1"),
    "obstacles": (lambda p: {(r, c) for r, row in enumerate(p) for c, cell in enumerate(row) if cell == "#"},
                  "0 <= r < ROWS and 0 <= c < COLS and (r, c) not in M"),
    "free": (lambda p: {(r, c) for r, row in enumerate(p) for c, cell in enumerate(row) if cell != "#"}, "(r, c) in M"),
    "keyed": (lambda p: {(r, c): cell for r, row in enumerate(p) for c, cell in enumerate(row)}, "M.get((r, c)) == '.'"),
}
# Each form of a graph has the value of the map, given its edges by name, and the pairs of a neighbor and a cost.
GRAPHS = {
    "dicts": (lambda n, e: {a: {c: w for b, c, w in e if b == a} for a in n}, "M[node].items()"),
    "pairs": (lambda n, e: {a: [(c, w) for b, c, w in e if b == a] for a in n}, "M[node]"),
    "cost first": (lambda n, e: {a: [[w, c] for b, c, w in e if b == a] for a in n}, "[(b, w) for w, b in M[node]]"),
    "records": (lambda n, e: {a: [{"to": c, "km": w} for b, c, w in e if b == a] for a in n}, "[(e['to'], e['km']) for e in M[node]]"),
    "edges": (lambda n, e: e, "[(b, w) for a, b, w in M if a == node]"),
    "both ways": (lambda n, e: e, "[(b if a == node else a, w) for a, b, w in M if node in (a, b)]"),
    "by pair": (lambda n, e: {(a, b): w for a, b, w in e}, "[(b, w) for (a, b), w in M.items() if a == node]"),
    "matrix": (lambda n, e: [[sum(w for b, c, w in e if (b, c) == (a, z)) for z in n] for a in n], "[(b, w) for b, w in enumerate(M[node]) if w]"),
}
# What is done when the goal is taken, and when there is no path.
RESULTS = {
    "path": ("return walk(parent, node)", "return None"),
    "backwards": ("return walk(parent, node)[::-1]", "return []"),
    "no start": ("return walk(parent, node)[1:]", "return False"),
    "path and cost": ("return walk(parent, node), COST", "return None, float('inf')"),
    "cost and path": ("return COST, len(g), walk(parent, node)", "return -1, len(g), []"),
    "dict": ("return {'route': walk(parent, node), 'cost': COST}", "return {'route': [], 'cost': None}"),
    "cost": ("cost = COST\n            return cost", "return -1"),
    "parents": ("return parent, g", "return parent, g"),
    "node": ("last = None\n            for state in walk(parent, node):\n                last = Link(state, last)\n            return last", "return None"),
    "prints": ("print('Path:', walk(parent, node))\n            return", "print('There is none')"),
    "raises": ("return walk(parent, node)", "raise ValueError('no path')"),
    "nothing": ("return True", "return False"),
}
# Each fault has the text that it replaces, its own, and the findings that may come first.
FAULTS = {
    "no update": ("if nxt not in g or new < g[nxt]:", "if nxt not in g:", {"improvement-ignored"}),
    "heavy h": ("new + estimate(", "new + 3 * estimate(", {"h-overestimates"}),
    "no g": ("new = g[node] + step", "new = step", {"g-mismatch", "endless", "timed-out", "suboptimal"}),
    "no end": ("while heap:", "while True:", {"crashed"}),
    "wrong cost": ("COST", "g[node] + 1", {"cost-mismatch"}),
}
SEARCH = """
def walk(parent, node):
    return [] if node is None else walk(parent, parent[node]) + [node]

class Link:
    def __init__(self, state, before):
        self.state = state
        self.before = before

def astar(PARAMETERS):
    heap, g, parent, closed = [(0, start)], {start: 0}, {start: None}, set()
    while heap:
        _, node = heapq.heappop(heap)
        if node in closed:
            continue
        closed.add(node)
        if node == goal:
            FOUND
        for nxt, step in MOVES:
            if nxt in closed:
                continue
            new = g[node] + step
            if nxt not in g or new < g[nxt]:
                g[nxt] = new
                parent[nxt] = node
                heapq.heappush(heap, (new + estimate(ESTIMATED), nxt))
    NONE
"""


def grid_parts(choose, has_example):
    form = choose.choice(list(GRIDS) if has_example else ["numbers", "ones", "truths", "strings", "constants"])
    picture = choose.choice(PICTURES)
    value, test = GRIDS[form]
    margin = int(picture[0].startswith("#"))
    ends = [(margin, margin), (len(picture) - 1 - margin, len(picture[0]) - 1 - margin)]
    choose.shuffle(ends)
    head = f"""
        ROWS, COLS = {len(picture)}, {len(picture[0])}
        STEPS = [(r, c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]

        def estimate(a, b):
            rows, columns = abs(a[0] - b[0]), abs(a[1] - b[1])
            return 10 * max(rows, columns) + 4 * min(rows, columns)

        def moves(grid, node):
            for dr, dc in STEPS:
                r, c = node[0] + dr, node[1] + dc
                if {test.format(rows=len(picture), columns=len(picture[0])).replace("M", "grid")}:
                    yield (r, c), 14 if dr and dc else 10
        """
    return form, textwrap.dedent(head), {"grid": value(picture)}, ends, "moves(grid, node)", "nxt, goal"


def graph_parts(choose, has_example):
    form = choose.choice(list(GRAPHS) if has_example else ["dicts", "pairs", "matrix"])
    names = list(range(6)) if form == "matrix" else choose.choice([list("SABCDG"), ["Ash", "Bay", "Cove", "Dale", "Elm", "Fen"], list(range(1, 7))])
    value, moves = GRAPHS[form]
    table = ESTIMATES if form == "matrix" else dict(zip(names, ESTIMATES))
    data = {"graph": value(names, [(names[a], names[b], cost) for a, b, cost in EDGES]), "heuristic": table}
    return form, "def estimate(table, node):\n    return table[node]\n", data, [names[0], names[-1]], moves.replace("M", "graph"), "heuristic, nxt"


def program(seed):
    choose = random.Random(seed)
    call = choose.choice(["arguments", "arguments", "globals", "method", "no example"])
    form, head, data, ends, moves, estimated = choose.choice([grid_parts, graph_parts])(choose, call != "no example")
    result = choose.choice(list(RESULTS))
    fault = choose.choice([None] * len(FAULTS) + list(FAULTS))
    if (fault == "wrong cost" and result not in ("dict", "cost")) or (fault == "no end" and form == "free"):
        fault = None
    names = ", ".join(data)
    search = SEARCH
    for old, new in {"FOUND": RESULTS[result][0], "NONE": RESULTS[result][1], "MOVES": moves, "ESTIMATED": estimated}.items():
        search = search.replace(old, new)
    if fault:
        search = search.replace(*FAULTS[fault][:2])
    search = search.replace("COST", "g[node]")
    values = ", ".join(map(repr, data.values()))
    if call == "method":
        before, _, own = search.partition("def astar(PARAMETERS):\n")
        fields = ", ".join("self." + name for name in data)
        search = (f"{before}class Finder:\n    def __init__(self, {names}):\n        {fields} = {names}\n\n"
                  f"    def astar(self, start, goal):\n        {names} = {fields}\n{textwrap.indent(own, '    ')}")
    search = search.replace("PARAMETERS", "start, goal" if call == "globals" else f"{names}, start, goal")
    example = {"arguments": f"print(astar({values}, {ends[0]!r}, {ends[1]!r}))",
               "globals": f"{names} = {values}\nprint(astar({ends[0]!r}, {ends[1]!r}))",
               "method": f"print(Finder({values}).astar({ends[0]!r}, {ends[1]!r}))", "no example": ""}[call]
    return f"import heapq\n{head}{search}\n{example}\n", fault, f"{form}, {call}, {result}, {fault}"


def trouble(starstep, folder, seed):
    source, fault, name = program(seed)
    path = os.path.join(folder, f"form{seed}.py")
    with open(path, "w", encoding="utf-8") as file:
        file.write(source)
    done = subprocess.run([starstep, "test", path, "--python", sys.executable, "--json", "--maps", "90", "--largest", "24"],
                          capture_output=True, text=True, check=False, stdin=subprocess.DEVNULL)
    report = json.loads(done.stdout or "{}")
    first = report["faults"][0]["code"] if report.get("faults") else None
    is_right = done.returncode == 1 and first in FAULTS[fault][2] if fault else done.returncode == 0 and report["passed"] >= 90
    if is_right and report["maps"] >= 90:
        return ""
    return (f"seed {seed} ({name}): status {done.returncode}, {first}, {report.get('passed')} of {report.get('maps')}\n"
            f"  {report.get('call')}\n  {report.get('message', '')} {report.get('caveats')} {done.stderr.strip()}\n")


def main():
    starstep, count, first = sys.argv[1], int(sys.argv[2]), int((sys.argv[3:] or [0])[0])
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        troubles = [one for one in pool.map(lambda seed: trouble(starstep, folder, seed), range(first, first + count)) if one]
    print("".join(troubles) + f"{count - len(troubles)} of {count} programs got the right verdict.")
    return 1 if troubles else 0


if __name__ == "__main__":
    sys.exit(main())
