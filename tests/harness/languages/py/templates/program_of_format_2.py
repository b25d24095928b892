import sys


def main() -> None:
    read_line = sys.stdin.readline
    n = int(read_line())
    print(n)


main()
