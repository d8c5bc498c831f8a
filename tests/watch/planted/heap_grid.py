"""A heap of tuples on a grid, with a helper for the bounds."""
import heapq

MAZE = [
    [0, 0, 0, 0, 0, 0, 0],
    [0, 1, 1, 1, 0, 1, 0],
    [0, 0, 0, 1, 0, 1, 0],
    [1, 1, 0, 1, 0, 0, 0],
    [0, 0, 0, 0, 0, 1, 1],
    [0, 1, 0, 1, 0, 0, 0],
]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

def inside(r, c):
    if r < 0 or c < 0:
        return False
    return r < len(MAZE) and c < len(MAZE[0])

def guess(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])

def search(start, goal):
    heap = [(guess(start, goal), 0, start)]
    best = {start: 0}
    back = {}
    done = set()
    while heap:
        f, g, cell = heapq.heappop(heap)
        if cell == goal:
            path = [cell]
            while cell in back:
                cell = back[cell]
                path.append(cell)
            return path[::-1]
        if cell in done:
            continue
        done.add(cell)
        for dr, dc in STEPS:
            r, c = cell[0] + dr, cell[1] + dc
            if not inside(r, c):
                continue
            if MAZE[r][c] == 1:
                continue
            new = g + 1
            if new < best.get((r, c), 999):
                best[r, c] = new
                back[r, c] = cell
                heapq.heappush(heap, (new + guess((r, c), goal), new, (r, c)))
    return None

answer = search((2, 1), (2, 6))
