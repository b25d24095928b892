//! The swaps that sort a permutation, as half the misplaced values. That holds up to a cycle of three, not of four.

use crate::kit::*;

pub fn generate(random: &mut Generator) -> String {
    let n = random.length(1, 100, 200_000);
    format!("{n}\n{}", join(random.permutation(n)))
}

pub fn solve(input: &mut Reader) -> usize {
    let misplaced =
        (1..=input.read::<usize>()).filter(|&place| input.read::<usize>() != place).count();
    misplaced - misplaced / 2
}

pub fn brute(input: &mut Reader) -> usize {
    let mut values: Vec<usize> =
        (0..input.read::<usize>()).map(|_| input.read::<usize>() - 1).collect();
    let mut swaps = 0;
    while let Some(place) = (0..values.len()).find(|&place| values[place] != place) {
        let home = values[place];
        values.swap(place, home);
        swaps += 1;
    }
    swaps
}
