# A long path takes the recursion past Python's limit.
def longest(u):
    if known[u] is None:
        known[u] = 0
        for v in following[u]:
            known[u] = max(known[u], 1 + longest(v))
    return known[u]


n, m = map(int, input().split())
following = [[] for _ in range(n + 1)]
for _ in range(m):
    u, v = map(int, input().split())
    following[u].append(v)
known = [None] * (n + 1)
print(max(map(longest, range(1, n + 1))))
