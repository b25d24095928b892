import math

n, m = map(int, input().split())
labels = list(range(n + 1))
for _ in range(m):
    old, new = (labels[int(word)] for word in input().split())
    labels = [new if label == old else label for label in labels]
sizes = [labels[1:].count(label) for label in set(labels[1:])]
print(len(sizes), math.prod(sizes) % 7)
