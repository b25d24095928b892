// Start from the judge's code for the solution. Follow the rules slowly, and share no idea with it.
impl Solution {
    pub fn solve(nums: Vec<i32>) -> i32 {
        panic!("the brute force is not written yet")
    }
}
