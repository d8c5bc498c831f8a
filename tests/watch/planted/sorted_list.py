"""A list that is sorted before each pop, with the path in each entry."""
from roads import GUESS, ROADS

def search(start, goal):
    fringe = [(GUESS[start], 0, start, [start])]
    seen = []
    while fringe:
        fringe.sort()
        f, g, town, path = fringe.pop(0)
        if town == goal:
            return path
        if town in seen:
            continue
        seen.append(town)
        for other, km in ROADS[town]:
            fringe.append((g + km + GUESS[other], g + km, other, path + [other]))
    return []

answer = search("S", "G")
