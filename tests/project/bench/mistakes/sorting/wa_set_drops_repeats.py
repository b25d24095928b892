# A set keeps only one of several equal values.
input()
print(*sorted(set(map(int, input().split()))), sep="\n")
