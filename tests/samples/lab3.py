import heapq

graph = {'S': [('A', 1), ('B', 4)], 'A': [('B', 1)], 'B': [('G', 5)], 'G': []}
h = {'S': 3, 'A': 2, 'B': 1, 'G': 0}
start, goal = 'S', 'G'


def a_star(graph, start, goal):
    frontier = [(h[start], start, [start])]
    cost = {start: 0}
    while frontier:
        _, node, path = heapq.heappop(frontier)
        if node == goal:
            return path
        for nxt, step in graph[node]:
            new_cost = cost[node] + step
            if nxt in cost: continue
            cost[nxt] = new_cost
            heapq.heappush(frontier, (new_cost + h[nxt], nxt, path + [nxt]))


print(a_star(graph, start, goal))
