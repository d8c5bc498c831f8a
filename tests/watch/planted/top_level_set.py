"""Top-level code with a set, from which a node is removed only after it is expanded."""
from roads import GUESS, ROADS

start, goal = "S", "G"
waiting = {start}
g = {start: 0}
parent = {}
while waiting:
    town = min(waiting, key=lambda t: (g[t] + GUESS[t], t))
    if town == goal:
        break
    for other, km in ROADS[town]:
        if other not in g or g[town] + km < g[other]:
            g[other] = g[town] + km
            parent[other] = town
            waiting.add(other)
    waiting.remove(town)
answer = g[goal]
