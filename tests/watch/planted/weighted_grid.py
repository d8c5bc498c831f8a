"""A heap on a grid of weights, with no closed set. The cheapest path costs 12."""
import heapq

CELLS = [[1, 1, 9, 1, 1, 1], [1, 5, 9, 1, 7, 1], [1, 1, 1, 1, 8, 1], [4, 9, 6, 2, 9, 1], [1, 1, 1, 1, 3, 1]]

def far(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])

def find(start, goal):
    heap = [(0, start)]
    cost = {start: 0}
    while heap:
        pri, cur = heapq.heappop(heap)
        if cur == goal:
            return cost[cur]
        x, y = cur
        for nxt in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]:
            if not (0 <= nxt[0] < 6 and 0 <= nxt[1] < 5):
                continue
            new = cost[cur] + CELLS[nxt[1]][nxt[0]]
            if nxt not in cost or new < cost[nxt]:
                cost[nxt] = new
                heapq.heappush(heap, (new + far(nxt, goal), nxt))

answer = find((0, 0), (5, 4))
