# Thirty random orders may all miss the best set of a larger graph.
import random

random.seed(1)
n, m = map(int, input().split())
neighbours = [0] * (n + 1)
for _ in range(m):
    u, v = map(int, input().split())
    neighbours[u] |= 1 << v
    neighbours[v] |= 1 << u
order = list(range(1, n + 1))
best = 0
for _ in range(30):
    random.shuffle(order)
    chosen = 0
    for v in order:
        if not neighbours[v] & chosen:
            chosen |= 1 << v
    best = max(best, bin(chosen).count("1"))
print(best)
