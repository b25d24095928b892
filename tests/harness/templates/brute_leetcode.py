class Solution:
    # Start from the judge's code for the solution. Follow the rules slowly, and share no idea with it.
    def solve(self, nums: list[int]) -> int:
        raise NotImplementedError("the brute force is not written yet")
