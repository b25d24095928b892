//! Where each value of a sorted list first stands. The search stops at any match, so two equal values break it.

use crate::kit::*;

pub fn generate(random: &mut Generator) -> String {
    let n = random.length(1, 100, 200_000);
    let mut values = random.list(n, |random| random.int(1, 1_000_000_000));
    values.sort();
    format!("{n}\n{}", join(values))
}

pub fn solve(input: &mut Reader) -> String {
    let values = read(input);
    join(values.iter().map(|&wanted| {
        let (mut low, mut high) = (0, values.len());
        loop {
            let middle = (low + high) / 2;
            match values[middle].cmp(&wanted) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Equal => return middle,
                std::cmp::Ordering::Greater => high = middle,
            }
        }
    }))
}

pub fn brute(input: &mut Reader) -> String {
    let values = read(input);
    join(values.iter().map(|wanted| values.iter().position(|value| value == wanted).unwrap()))
}

fn read(input: &mut Reader) -> Vec<u32> {
    (0..input.read::<usize>()).map(|_| input.read()).collect()
}
