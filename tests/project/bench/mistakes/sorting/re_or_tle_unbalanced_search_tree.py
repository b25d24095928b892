# The search tree is not balanced, so sorted data takes the recursion too deep.
from collections import Counter


def insert(node, value):
    if node is None:
        return [None, None, value]
    side = value > node[2]
    node[side] = insert(node[side], value)
    return node


def walk(node):
    if node:
        walk(node[0])
        lines.append(f"{node[2]}\n" * counts[node[2]])
        walk(node[1])


input()
counts = Counter(map(int, input().split()))
root = None
for value in counts:
    root = insert(root, value)
lines = []
walk(root)
print(end="".join(lines))
