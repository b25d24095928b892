//! A knapsack of capacity 100, with weights and worths on separate lines. Greed is right for one item, not for two.

use crate::kit::*;

pub fn generate(random: &mut Generator) -> String {
    let n = random.length(1, 100, 1000);
    let [weights, worths] = [(); 2].map(|()| join(random.list(n, |random| random.int(1, 100))));
    format!("{n}\n{weights}\n{worths}")
}

pub fn solve(input: &mut Reader) -> usize {
    let mut items = read(input);
    items.sort_by(|(weight, worth), (other_weight, other_worth)| {
        (other_worth * weight).cmp(&(worth * other_weight))
    });
    let take = |(room, total), (weight, worth)| {
        if weight <= room {
            (room - weight, total + worth)
        } else {
            (room, total)
        }
    };
    items.into_iter().fold((100, 0), take).1
}

pub fn brute(input: &mut Reader) -> usize {
    let mut best = [0; 101];
    for (weight, worth) in read(input) {
        (weight..=100)
            .rev()
            .for_each(|room| best[room] = best[room].max(best[room - weight] + worth));
    }
    best[100]
}

fn read(input: &mut Reader) -> Vec<(usize, usize)> {
    let weights: Vec<usize> = (0..input.read::<usize>()).map(|_| input.read()).collect();
    weights.into_iter().map(|weight| (weight, input.read())).collect()
}
