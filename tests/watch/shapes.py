"""Writes seeded A* programs in many shapes, right or with one fault, and holds `starstep debug` against each.

    python3 shapes.py STARSTEP COUNT [FIRST_SEED]

A program prints the states that it expands and the cost of its route, and this file has its own Dijkstra. The states
must be those that starstep reports, a right program must pass, and one whose route is too long must not.
"""
import heapq
import json
import math
import os
import random
import subprocess
import sys
import tempfile
import textwrap
from concurrent.futures import ThreadPoolExecutor

# Each open list: how it begins, how an entry is taken, how one is put in, and what follows the expansion.
# `u` is the state that is expanded, `v` its neighbor, and `t` the neighbor's new g.
TABLE_LISTS = {
    "heap": ("q = [(0, s)]", "_, u = heapq.heappop(q)", "heapq.heappush(q, (F, v))", ""),
    "counter": ("q = []\nk = 0\nheapq.heappush(q, (est(s), k, s))", "u = heapq.heappop(q)[2]",
                "k += 1\nheapq.heappush(q, (F, k, v))", ""),
    "queue": ("z = queue.PriorityQueue()\nz.put((0, s))\nq = z.queue", "u = z.get()[1]", "p = F\nz.put((p, v))", ""),
    "sorted": ("q = [[est(s), s]]", "q = sorted(q)\nu = q[0][1]\nq = q[1:]", "q += [[F, v]]", ""),
    "reversed": ("q = [(s, est(s))]", "q.sort(key=lambda e: e[1], reverse=True)\nu, _ = q.pop()",
                 "q.append((v, F))", ""),
    "insort": ("q = [(0, s)]", "u = q[0][1]\ndel q[0]", "bisect.insort(q, (F, v))", ""),
    "dict": ("q = {s: 0}", "u = min(q, key=q.get)\nq.pop(u)", "q[v] = F", ""),
    "set": ("q = {s}", "u = min(sorted(q), key=lambda n: a[n] + est(n))\nq.remove(u)", "q.add(v)", ""),
    "late": ("q = [s]", "u = None\nfor n in q:\n    if u is None or a[n] + est(n) < a[u] + est(u):\n        u = n",
             "if v not in q:\n    q.append(v)", "q.remove(u)"),
    "scores": ("q = [s]\nb = {s: est(s)}",
               "i = 0\nfor j in range(len(q)):\n    if b[q[j]] < b[q[i]]:\n        i = j\nu = q.pop(i)",
               "b[v] = F\nif v not in q:\n    q.append(v)", ""),
    "class": ("q = Pile()\nq.give(s, 0)", "u = q.draw()", "q.give(v, F)", ""),
    "own heap": ("q = Tree()\nq.grow((0, s))", "u = q.prune()[1]", "q.grow((F, v))", ""),
}
# Here each entry carries its own g, which is `d` once it is taken, and its route `r`.
ENTRY_LISTS = {
    "tuple": ("q = [(est(s), 0, s, [s])]", "_, d, u, r = heapq.heappop(q)", "heapq.heappush(q, (F, t, v, r + [v]))"),
    "route": ("q = [(est(s), [s], 0)]", "_, r, d = heapq.heappop(q)\nu = r[-1]", "heapq.heappush(q, (F, r + [v], t))"),
    "object": ("q = [Knot(s, 0, [s])]", "e = heapq.heappop(q)\nu, d, r = e.spot, e.paid, e.way",
               "heapq.heappush(q, Knot(v, t, r + [v]))"),
    "scanned": ("q = [Knot(s, 0, [s])]",
                "e = min(q, key=lambda x: x.paid + est(x.spot))\nq.remove(e)\nu, d, r = e.spot, e.paid, e.way",
                "q.append(Knot(v, t, r + [v]))"),
    "record": ("q = [{'w': s, 'c': 0, 'p': 0, 'r': [s]}]",
               "q.sort(key=lambda e: e['p'])\ne = q.pop(0)\nu, d, r = e['w'], e['c'], e['r']",
               "q.append({'w': v, 'c': t, 'p': F, 'r': r + [v]})"),
    "nested": ("q = Pile()\nq.give((s, [s], 0), 0)", "u, r, d = q.draw()", "q.give((v, r + [v], t), F)"),
}
CLASSES = """
class Pile:
    def __init__(self):
        self.items, self.serial = [], 0
    def give(self, item, key):
        self.serial += 1
        heapq.heappush(self.items, (key, self.serial, item))
    def draw(self):
        return heapq.heappop(self.items)[2]
    def __len__(self):
        return len(self.items)

class Tree:
    def __init__(self):
        self.a = []
    def __len__(self):
        return len(self.a)
    def grow(self, item):
        self.a.append(item)
        i = len(self.a) - 1
        while i and self.a[i] < self.a[(i - 1) // 2]:
            self.a[i], self.a[(i - 1) // 2] = self.a[(i - 1) // 2], self.a[i]
            i = (i - 1) // 2
    def prune(self):
        top, last = self.a[0], self.a.pop()
        if self.a:
            self.a[0], i = last, 0
            while 2 * i + 1 < len(self.a):
                j = min(range(2 * i + 1, min(2 * i + 3, len(self.a))), key=self.a.__getitem__)
                if self.a[i] <= self.a[j]:
                    break
                self.a[i], self.a[j], i = self.a[j], self.a[i], j
        return top

class Knot:
    def __init__(self, spot, paid, way):
        self.spot, self.paid, self.way = spot, paid, way
        self.total = paid + est(spot)
    def __lt__(self, other):
        return self.total < other.total
"""
FAULTS = ("", "", "", "", "high h", "keeps first", "f as g", "one move", "stops at push", "h alone")


def grid(rng, diagonals):
    width, height = rng.randint(4, 9), rng.randint(4, 9)
    rows = [[int(rng.random() < 0.25) for _ in range(width)] for _ in range(height)]
    start, goal = rng.sample([(r, c) for r in range(height) for c in range(width) if not rows[r][c]], 2)
    moves = [(0, 1), (1, 0), (0, -1), (-1, 0)] + ([(1, 1), (1, -1), (-1, 1), (-1, -1)] if diagonals else [])
    estimate = "math.hypot(n[0] - E[0], n[1] - E[1])" if diagonals else "abs(n[0] - E[0]) + abs(n[1] - E[1])"
    return f"""
M = {rows}
S, E = {start}, {goal}
def around(n):
    for i, j in {moves}:
        y, x = n[0] + i, n[1] + j
        if 0 <= y < len(M) and 0 <= x < len(M[0]) and M[y][x] == 0:
            yield (y, x), math.sqrt(2) if i and j else 1
def guess(n):
    return {estimate}
"""


def graph(rng, numbered):
    count = rng.randint(5, 11)
    names = list(range(count)) if numbered else rng.sample("ABCDEFGHIJKLMNOP", count)
    places = {name: (rng.randint(0, 20), rng.randint(0, 20)) for name in names}
    edges = {a: {b: math.ceil(math.dist(places[a], places[b])) + rng.randint(1, 9)
                 for b in rng.sample(names, 3) if b != a} for a in names}
    table = {name: int(math.dist(places[name], places[names[-1]])) for name in names}
    return f"""
M = {edges}
T = {table}
S, E = {names[0]!r}, {names[-1]!r}
def around(n):
    return M[n].items()
def guess(n):
    return T[n]
"""


def pancakes(rng, _):
    return f"""
S, E = {tuple(rng.sample(range(5), 5))}, (0, 1, 2, 3, 4)
def around(n):
    return [(n[:k][::-1] + n[k:], 1) for k in range(2, 6)]
def guess(n):
    return sum(abs(x - y) > 1 for x, y in zip(n, n[1:] + (5,)))
"""


def cheapest(space):
    known, waiting = {}, [(0, space["S"])]
    while waiting:
        cost, state = heapq.heappop(waiting)
        if state not in known:
            known[state] = cost
            for other, price in space["around"](state):
                heapq.heappush(waiting, (cost + price, other))
    return known.get(space["E"])


def search(rng, shape, fault):
    def at(depth, text):
        return textwrap.indent(text, "    " * depth)

    has_table = shape in TABLE_LISTS
    begin, take, put, after = TABLE_LISTS[shape] if has_table else (*ENTRY_LISTS[shape], "")
    own = "a[u]" if has_table else "d"
    g = {"f as g": f"{own} + est(u) + w", "one move": "w"}.get(fault, f"{own} + w")
    put = put.replace("F", "est(v)" if fault == "h alone" else rng.choice(("t + est(v)", "est(v) + t")))
    route = "back(u)" if has_table else "r"
    stop = f"if v == E:\n    return {'back(v)' if has_table else 'r + [v]'}" if fault == "stops at push" else "pass"
    better = "v not in a" if fault == "keeps first" else "v not in done and (v not in a or t < a[v])"
    skip = "if u in done:\n    continue" if not after else "pass"
    return f"""
def run(s):
    a, came, done = {{s: 0}}, {{}}, set()
    def back(n):
        return back(came[n]) + [n] if n in came else [n]
{at(1, begin)}
    while len(q) > 0:
{at(2, take)}
{at(2, skip)}
        print(json.dumps(u))
        if u == E:
            return {route}
        done.add(u)
        for v, w in around(u):
            t = {g}
            if {better}:
                a[v] = t
                came[v] = u
{at(4, put)}
{at(4, stop)}
{at(2, after)}
route = run(S)
print(sum(dict(around(x))[y] for x, y in zip(route, route[1:])))
"""


def program(seed):
    rng = random.Random(seed)
    shapes = [*TABLE_LISTS, *ENTRY_LISTS]
    shape, fault = shapes[seed % len(shapes)], rng.choice(FAULTS)
    while True:
        source = "import bisect, heapq, json, math, queue\n"
        source += rng.choice((grid, grid, graph, graph, pancakes))(rng, rng.random() < 0.5)
        space = {}
        exec(source, space)  # noqa: S102
        optimum = cheapest(space)
        if optimum and space["E"] not in dict(space["around"](space["S"])):
            break
    source += f"def est(n):\n    return {'3 * ' if fault == 'high h' else ''}guess(n)\n"
    return source + CLASSES + search(rng, shape, fault), f"{shape}, {fault or 'right'}", fault, optimum


def complaint(starstep, seed):
    source, name, fault, optimum = program(seed)
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(os.environ.get("STARSTEP_KEEP_PROGRAMS", folder), f"shape{seed}.py")
        with open(path, "w") as file:
            file.write(source)
        ran = subprocess.run([starstep, "debug", path, "--json", "--python", sys.executable], capture_output=True,
                             text=True, stdin=subprocess.DEVNULL, check=False)
    if not ran.stdout or "expanded" not in json.loads(ran.stdout):
        return f"seed {seed} ({name}) was not followed: {ran.stderr[-200:]}"
    report = json.loads(ran.stdout)
    *expanded, cost = [json.loads(line) for line in ran.stderr.splitlines() if line[:1] in '["0123456789']
    faults = [finding["message"] for finding in report["findings"] if finding["severity"] == "fault"]
    if report["expanded"] != [state for i, state in enumerate(expanded) if state not in expanded[:i]]:
        return f"seed {seed} ({name}) expanded {expanded}, and not {report['expanded']}"
    if not fault and report["verdict"] != "ok":
        return f"seed {seed} ({name}) was accused: {faults}"
    if cost > optimum + 1e-9 and report["verdict"] == "ok":
        return f"seed {seed} ({name}) passed with a route of {cost}, where {optimum} is the cheapest"
    if fault in ("f as g", "one move") and len(expanded) > 3 and report["verdict"] == "ok":
        return f"seed {seed} ({name}) passed with a wrong g"
    return None


def main():
    starstep, count, first = sys.argv[1], int(sys.argv[2]), int((sys.argv[3:] or [0])[0])
    with ThreadPoolExecutor(2) as pool:
        complaints = [text for text in pool.map(lambda seed: complaint(starstep, seed), range(first, first + count))
                      if text]
    print("\n".join(complaints) or f"All {count} programs were judged rightly.")
    sys.exit(1 if complaints else 0)


if __name__ == "__main__":
    main()
