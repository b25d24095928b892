//! The best sum of a stretch that is not empty. The best so far starts at 0, so one negative value breaks it.

use crate::kit::*;

pub fn generate(random: &mut Generator) -> String {
    let n = random.length(1, 100, 200_000);
    format!("{n}\n{}", join(random.list(n, |random| random.int(-1_000_000_000, 1_000_000_000))))
}

pub fn solve(input: &mut Reader) -> i64 {
    let (mut best, mut ending_here) = (0, 0);
    for _ in 0..input.read::<usize>() {
        ending_here = ending_here.max(0) + input.read::<i64>();
        best = best.max(ending_here);
    }
    best
}

pub fn brute(input: &mut Reader) -> i64 {
    let values: Vec<i64> = (0..input.read::<usize>()).map(|_| input.read()).collect();
    (1..=values.len())
        .flat_map(|length| values.windows(length))
        .map(|stretch| stretch.iter().sum())
        .max()
        .unwrap()
}
