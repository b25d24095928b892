//! The length that intervals cover. The sweep forgets the farthest end, which takes one interval inside another.
//! The generator loops by hand, so the shrinker is told of no list.

use crate::kit::*;

pub fn generate(random: &mut Generator) -> String {
    let n = random.length(1, 100, 200_000);
    let mut text = n.to_string();
    for _ in 0..n {
        let start = random.int(0, 999);
        text += &format!("\n{start} {}", random.int(start + 1, 1000));
    }
    text
}

pub fn solve(input: &mut Reader) -> i32 {
    let mut intervals = read(input);
    intervals.sort();
    intervals
        .iter()
        .fold((0, 0), |(total, reach), &(start, end)| (total + end - start.max(reach), end))
        .0
}

pub fn brute(input: &mut Reader) -> usize {
    let intervals = read(input);
    (0..1000)
        .filter(|point| intervals.iter().any(|&(start, end)| (start..end).contains(point)))
        .count()
}

fn read(input: &mut Reader) -> Vec<(i32, i32)> {
    (0..input.read::<usize>()).map(|_| (input.read(), input.read())).collect()
}
