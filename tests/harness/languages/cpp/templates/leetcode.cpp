// Replace this with the judge's starting code. The standard headers, ListNode and TreeNode are supplied.
class Solution {
public:
    int solve(vector<int>& nums) {
        return nums.size();
    }
};
