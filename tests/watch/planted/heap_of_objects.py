"""A heap of objects whose keys are lowered in place."""
import heapq

from roads import GUESS, ROADS

class Node:
    def __init__(self, name, g, parent):
        self.name = name
        self.g = g
        self.h = GUESS[name]
        self.f = self.g + self.h
        self.parent = parent

    def __lt__(self, other):
        return self.f < other.f

def search(start, goal):
    nodes = {start: Node(start, 0, None)}
    heap = [nodes[start]]
    closed = set()
    while heap:
        node = heapq.heappop(heap)
        if node.name == goal:
            path = []
            while node is not None:
                path.append(node.name)
                node = node.parent
            return path[::-1]
        closed.add(node.name)
        for name, km in ROADS[node.name]:
            if name in closed:
                continue
            g = node.g + km
            if name not in nodes:
                nodes[name] = Node(name, g, node)
                heapq.heappush(heap, nodes[name])
            elif g < nodes[name].g:
                known = nodes[name]
                known.g = g
                known.f = g + known.h
                known.parent = node
                heapq.heapify(heap)
    return None

answer = search("S", "G")
