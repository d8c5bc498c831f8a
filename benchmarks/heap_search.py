"""A* on a heap as students write it, for benchmarks/debug.cpp. Its argument is the side of the map.

A wall with one gap hides the goal, so the search expands nearly every cell.
"""

import heapq
import sys

Cell = tuple[int, int]


def estimate(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def a_star(grid: list[list[int]], start: Cell, goal: Cell) -> list[Cell]:
    frontier = [(estimate(start, goal), start)]
    cost = {start: 0}
    parent: dict[Cell, Cell] = {}
    closed = set()
    while frontier:
        _, current = heapq.heappop(frontier)
        if current in closed:
            continue
        closed.add(current)
        if current == goal:
            path = [current]
            while path[-1] != start:
                path.append(parent[path[-1]])
            return path[::-1]
        for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            row, column = current[0] + down, current[1] + right
            if not (0 <= row < len(grid) and 0 <= column < len(grid[0])) or grid[row][column] == 1:
                continue
            neighbor = (row, column)
            new_cost = cost[current] + 1
            if neighbor not in cost or new_cost < cost[neighbor]:
                cost[neighbor] = new_cost
                parent[neighbor] = current
                heapq.heappush(frontier, (new_cost + estimate(neighbor, goal), neighbor))
    return []


side = int(sys.argv[1])
maze = [[int(column == side - 2 and row < side - 1) for column in range(side)] for row in range(side)]
print(len(a_star(maze, (0, 0), (0, side - 1))))
