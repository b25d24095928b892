# The vertex farthest from any vertex is an end of a longest path.
import sys


def farthest(neighbours, start):
    distance = [-1] * len(neighbours)
    distance[start] = 0
    order = [start]
    for u in order:
        for v in neighbours[u]:
            if distance[v] < 0:
                distance[v] = distance[u] + 1
                order.append(v)
    return order[-1], distance[order[-1]]


numbers = map(int, sys.stdin.read().split())
for _ in range(next(numbers)):
    n = next(numbers)
    neighbours = [[] for _ in range(n + 1)]
    for _ in range(n - 1):
        u, v = next(numbers), next(numbers)
        neighbours[u].append(v)
        neighbours[v].append(u)
    end, _ = farthest(neighbours, 1)
    print(farthest(neighbours, end)[1])
