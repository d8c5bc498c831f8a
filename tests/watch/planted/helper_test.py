"""A sorted list of objects, and a helper that decides whether to push."""
from roads import GUESS, ROADS

class Node:
    def __init__(self, name, parent):
        self.name = name
        self.parent = parent
        self.g = self.h = self.f = 0
    def __eq__(self, other):
        return self.name == other.name
    def __lt__(self, other):
        return self.f < other.f

def add_to_open(open, neighbor):
    for node in open:
        if neighbor == node and neighbor.f >= node.f:
            return False
    return True

def search(start, end):
    open = [Node(start, None)]
    closed = []
    while len(open) > 0:
        open.sort()
        current = open.pop(0)
        closed.append(current)
        if current.name == end:
            path = []
            while current is not None:
                path.append(current.name)
                current = current.parent
            return path[::-1]
        for key, value in ROADS[current.name]:
            neighbor = Node(key, current)
            if neighbor in closed:
                continue
            neighbor.g = current.g + value
            neighbor.h = GUESS.get(neighbor.name)
            neighbor.f = neighbor.g + neighbor.h
            if add_to_open(open, neighbor) == True:
                open.append(neighbor)
answer = search("S", "G")
