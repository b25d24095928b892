class Solution:
    # Replace this with the judge's starting code. The usual imports, ListNode and TreeNode are supplied.
    def solve(self, nums: list[int]) -> int:
        return len(nums)
