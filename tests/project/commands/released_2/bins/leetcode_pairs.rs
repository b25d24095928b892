//! # leetcode_pairs
//!
//! - judge: leetcode

impl Solution {
    pub fn equal_pairs(nums: Vec<i32>) -> i32 {
        let mut seen = std::collections::HashMap::new();
        let mut pairs = 0;
        for value in nums {
            let count = seen.entry(value).or_insert(0);
            pairs += *count;
            *count += 1;
        }
        pairs
    }
}
