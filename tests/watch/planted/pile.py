"""The open list of queue_class.py."""
import heapq

class Pile:
    def __init__(self):
        self.items = []

    def empty(self):
        return not self.items

    def put(self, item, priority):
        heapq.heappush(self.items, (priority, item))

    def get(self):
        return heapq.heappop(self.items)[1]
