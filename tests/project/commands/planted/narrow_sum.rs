//! A sum kept in an `i32`. Two values of 10^9 fit; three do not.

use crate::kit::*;

pub fn generate(random: &mut Generator) -> String {
    let n = random.length(1, 100, 200_000);
    format!("{n}\n{}", join(random.list(n, |random| random.int(1, 1_000_000_000))))
}

pub fn solve(input: &mut Reader) -> i32 {
    (0..input.read::<usize>()).map(|_| input.read::<i32>()).sum()
}

pub fn brute(input: &mut Reader) -> i128 {
    (0..input.read::<usize>()).map(|_| input.read::<i128>()).sum()
}
