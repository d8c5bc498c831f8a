"""A dict from cell to f, and a generator with a test for each direction."""
WORLD = [
    "........",
    ".##.###.",
    "....#...",
    ".##.#.#.",
    "......#.",
]

def around(x, y):
    if x > 0:
        yield x - 1, y
    if y > 0:
        yield x, y - 1
    if x < 7:
        yield x + 1, y
    if y < 4:
        yield x, y + 1

def far(a, b):
    total = 0
    for p, q in zip(a, b):
        total += abs(p - q)
    return total

def search(start, goal):
    todo = {start: far(start, goal)}
    cost = {start: 0}
    while todo:
        spot = min(todo, key=todo.get)
        del todo[spot]
        if spot == goal:
            return cost[spot]
        for nxt in around(*spot):
            free = WORLD[nxt[1]][nxt[0]] != "#"
            if not free or nxt in cost and cost[nxt] <= cost[spot] + 1:
                continue
            cost[nxt] = cost[spot] + 1
            todo[nxt] = cost[nxt] + far(nxt, goal)

answer = search((2, 2), (7, 4))
