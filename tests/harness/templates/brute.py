"""Reads and prints as the solution does. Follow the rules slowly, and share no idea with it."""

n = int(input())
print(n)
raise NotImplementedError("the brute force is not written yet")
