"""The library's PriorityQueue, with eight moves from two nested loops."""
from queue import PriorityQueue
import math

GRID = [[0, 0, 0, 0, 0, 0],
        [0, 0, 0, 1, 0, 0],
        [0, 1, 0, 1, 0, 0],
        [0, 1, 1, 1, 0, 1],
        [0, 0, 0, 0, 0, 0]]

def neighbors(p):
    out = []
    for dr in (-1, 0, 1):
        for dc in (-1, 0, 1):
            if dr == 0 and dc == 0:
                continue
            if 0 <= p[0] + dr < 5 and 0 <= p[1] + dc < 6 and GRID[p[0] + dr][p[1] + dc] == 0:
                out.append((p[0] + dr, p[1] + dc))
    return out

def search(start, goal):
    q = PriorityQueue()
    q.put((0, start))
    g = {start: 0}
    prev = {}
    while not q.empty():
        cur = q.get()[1]
        if cur == goal:
            path = [cur]
            while cur != start:
                cur = prev[cur]
                path.insert(0, cur)
            return path
        for n in neighbors(cur):
            t = g[cur] + math.dist(cur, n)
            if t < g.get(n, math.inf):
                g[n] = t
                prev[n] = cur
                q.put((t + math.dist(n, goal), n))

answer = search((2, 0), (2, 5))
