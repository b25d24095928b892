// Replace this with the judge's starting code. Solution, ListNode and TreeNode are supplied.
impl Solution {
    pub fn solve(nums: Vec<i32>) -> i32 {
        nums.len() as i32
    }
}
