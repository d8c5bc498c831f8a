"""Objects whose neighbors are listed before the search."""
from queue import PriorityQueue

class Spot:
    def __init__(self, row, col, rows):
        self.row, self.col, self.rows = row, col, rows
        self.wall = False
        self.neighbors = []

    def is_wall(self):
        return self.wall

    def update_neighbors(self, grid):
        if self.row < self.rows - 1 and not grid[self.row + 1][self.col].is_wall():
            self.neighbors.append(grid[self.row + 1][self.col])
        if self.row > 0 and not grid[self.row - 1][self.col].is_wall():
            self.neighbors.append(grid[self.row - 1][self.col])
        if self.col < self.rows - 1 and not grid[self.row][self.col + 1].is_wall():
            self.neighbors.append(grid[self.row][self.col + 1])
        if self.col > 0 and not grid[self.row][self.col - 1].is_wall():
            self.neighbors.append(grid[self.row][self.col - 1])

def h(a, b):
    return abs(a.row - b.row) + abs(a.col - b.col)

def algorithm(grid, start, end):
    count = 0
    queue = PriorityQueue()
    queue.put((0, count, start))
    g = {spot: float("inf") for row in grid for spot in row}
    g[start] = 0
    while not queue.empty():
        current = queue.get()[2]
        if current == end:
            return True
        for neighbor in current.neighbors:
            new = g[current] + 1
            if new < g[neighbor]:
                g[neighbor] = new
                count += 1
                queue.put((new + h(neighbor, end), count, neighbor))
    return False

grid = [[Spot(r, c, 6) for c in range(6)] for r in range(6)]
for r in (1, 2, 3):
    grid[r][3].wall = True
for row in grid:
    for spot in row:
        spot.update_neighbors(grid)
answer = algorithm(grid, grid[2][1], grid[2][5])
