//! Plays move after move, keeping one game for each place where the token can be.

#[path = "../../harness/kit/mod.rs"]
mod kit;

mod graph;

use std::collections::BTreeMap;

fn main() {
    let (successors, start) = graph::read(&mut kit::Reader::stdin());
    let mut games = BTreeMap::from([(start, vec![start])]);
    // There are 2n pairs of a place and a player, so a game that lasts this long can last for ever.
    for turn in 0..4 * successors.len() {
        let stuck = games.iter().find(|(&vertex, _)| successors[vertex].is_empty());
        if let (Some((_, walk)), 1) = (stuck, turn % 2) {
            return println!("Win\n{}", kit::join(walk));
        }
        let mut longer = BTreeMap::new();
        for (&vertex, walk) in &games {
            longer.extend(
                successors[vertex].iter().map(|&next| (next, [&walk[..], &[next]].concat())),
            );
        }
        games = longer;
    }
    println!("{}", if games.is_empty() { "Lose" } else { "Draw" });
}
