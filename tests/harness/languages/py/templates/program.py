import sys

read_line = sys.stdin.readline


def solve() -> None:
    n = int(read_line())
    print(n)


# If the input starts with the number of tests, change the 1 to int(read_line()).
tests = 1
for _ in range(tests):
    solve()
