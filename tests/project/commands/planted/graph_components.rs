//! Components as vertices less edges. That takes a cycle to break: a triangle.

use crate::kit::*;

pub fn generate(random: &mut Generator) -> String {
    let n = random.length(1, 100, 200_000);
    let m = random.length(0, 150, 200_000).min(n * (n - 1) / 2);
    random
        .graph(n, m)
        .iter()
        .fold(format!("{n} {m}"), |text, (from, to)| text + &format!("\n{from} {to}"))
}

pub fn solve(input: &mut Reader) -> i32 {
    input.read::<i32>() - input.read::<i32>()
}

pub fn brute(input: &mut Reader) -> usize {
    let mut labels: Vec<usize> = (0..input.read()).collect();
    for _ in 0..input.read::<usize>() {
        let [old, new] = [(); 2].map(|()| labels[input.read::<usize>() - 1]);
        labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
    }
    labels.iter().collect::<std::collections::HashSet<_>>().len()
}
