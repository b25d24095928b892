"""States what format.txt cannot. It reads one input, and accepts it with exit status 0."""

n = int(input())
values = list(map(int, input().split()))
assert max(values) > 0, "some value is positive"
raise NotImplementedError("the validator is not written yet")
