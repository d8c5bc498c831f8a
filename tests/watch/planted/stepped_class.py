"""A class whose method takes one step, with a dict from cell to f."""
LEVEL = ["........", ".####.#.", "....#.#.", ".##.#.#.", "..#...#.", ".##.###.", "........"]

class Solver:
    def __init__(self, start, goal):
        self.goal = goal
        self.open = {start: self.h(start)}
        self.g = {start: 0}
        self.done = False

    def h(self, p):
        return abs(p[0] - self.goal[0]) + abs(p[1] - self.goal[1])

    def step(self):
        p = min(self.open, key=self.open.get)
        del self.open[p]
        if p == self.goal:
            self.done = True
            return
        for a, b in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
            q = (p[0] + a, p[1] + b)
            if not (0 <= q[0] < 7 and 0 <= q[1] < 8) or LEVEL[q[0]][q[1]] == "#":
                continue
            if self.g[p] + 1 < self.g.get(q, 999):
                self.g[q] = self.g[p] + 1
                self.open[q] = self.g[q] + self.h(q)

solver = Solver((4, 0), (4, 7))
while solver.open and not solver.done:
    solver.step()
