"""A queue class from another file, with g and the parents in dicts."""
from pile import Pile

from roads import GUESS, ROADS

def search(start, goal):
    pile = Pile()
    pile.put(start, GUESS[start])
    cost = {start: 0}
    came = {start: None}
    while not pile.empty():
        town = pile.get()
        if town == goal:
            break
        for other, km in ROADS[town]:
            total = cost[town] + km
            if other not in cost or total < cost[other]:
                cost[other] = total
                came[other] = town
                pile.put(other, total + GUESS[other])
    path = [goal]
    while path[-1] != start:
        path.append(came[path[-1]])
    return path[::-1]

answer = search("S", "G")
