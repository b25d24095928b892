// Replace this with the judge's starting code. java.util.*, ListNode and TreeNode are supplied.
class Solution {
    public int solve(int[] nums) {
        return nums.length;
    }
}
