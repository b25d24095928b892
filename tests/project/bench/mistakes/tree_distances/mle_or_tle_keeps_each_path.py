# Each vertex keeps all its ancestors, which is quadratic in a deep tree.
import sys

numbers = map(int, sys.stdin.read().split())
n, queries = next(numbers), next(numbers)
neighbours = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v = next(numbers), next(numbers)
    neighbours[u].append(v)
    neighbours[v].append(u)
paths = {1: (1,)}
order = [1]
for u in order:
    for v in neighbours[u]:
        if v not in paths:
            paths[v] = (*paths[u], v)
            order.append(v)
for _ in range(queries):
    print(len(set(paths[next(numbers)]) ^ set(paths[next(numbers)])))
