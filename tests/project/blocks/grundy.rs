//! `grundy` against playing whole sums with no values at all, and against known games.

use crate::grundy::Grundy;
use crate::support::{attempt, Random};
use std::collections::HashMap;

/// Plays a sum beside a Nim heap. The sum's value is the one heap with which the mover loses.
struct Player {
    /// By position and move, the parts that are left.
    rules: Vec<Vec<Vec<usize>>>,
    known: HashMap<(Vec<usize>, usize), bool>,
}

impl Player {
    fn wins(&mut self, mut parts: Vec<usize>, heap: usize) -> bool {
        parts.retain(|&part| !self.rules[part].is_empty());
        parts.sort_unstable();
        if let Some(&wins) = self.known.get(&(parts.clone(), heap)) {
            return wins;
        }
        let mut moves: Vec<_> = (0..heap).map(|less| (parts.clone(), less)).collect();
        for (index, &part) in parts.iter().enumerate() {
            for replacement in &self.rules[part] {
                moves.push((replaced(&parts, index, replacement), heap));
            }
        }
        let wins = moves.into_iter().any(|(parts, heap)| !self.wins(parts, heap));
        self.known.insert((parts, heap), wins);
        wins
    }
}

fn replaced(parts: &[usize], index: usize, replacement: &[usize]) -> Vec<usize> {
    [&parts[..index], replacement, &parts[index + 1..]].concat()
}

fn random_parts(random: &mut Random, bound: usize) -> Vec<usize> {
    let count = random.below(4);
    (0..count).map(|_| random.below(bound)).collect()
}

#[test]
fn values_and_winning_moves_agree_with_whole_games() {
    let mut random = Random(2);
    for _ in 0..300 {
        let mut rules = vec![Vec::new()];
        for position in 1..7 {
            let count = random.below(5);
            rules.push((0..count).map(|_| random_parts(&mut random, position)).collect());
        }
        let mut game = Grundy::new(|&position: &usize| rules[position].clone());
        let mut player = Player { rules: rules.clone(), known: HashMap::new() };
        for _ in 0..8 {
            let parts = random_parts(&mut random, rules.len());
            assert!(!player.wins(parts.clone(), game.sum(&parts)), "{parts:?} in {rules:?}");
            match game.winning_move(&parts) {
                None => assert!(!player.wins(parts, 0)),
                Some((index, replacement)) => {
                    assert!(rules[parts[index]].contains(&replacement));
                    assert!(!player.wins(replaced(&parts, index, &replacement), 0));
                }
            }
        }
    }
}

#[test]
fn a_nim_heap_is_its_own_value() {
    let mut game = Grundy::new(|&heap: &usize| (0..heap).map(|less| [less]).collect());
    assert_eq!(game.value(&300), 300);
    assert_eq!(game.winning_move(&[3, 4, 5]), Some((0, [1])));
}

#[test]
fn dawsons_kayles_has_period_34_after_52() {
    let mut game =
        Grundy::new(|&pins: &i32| (0..pins - 1).map(|left| [left, pins - 2 - left]).collect());
    let values: Vec<usize> = (0..400).map(|pins| game.value(&pins)).collect();
    assert_eq!(values[..18], [0, 0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2]);
    assert_eq!((0..366).rfind(|&pins| values[pins] != values[pins + 34]), Some(52));
}

#[test]
fn a_cycle_names_retrograde() {
    let through_a_part = vec![vec![vec![1, 2]], vec![], vec![vec![1, 0]]];
    for rules in [vec![vec![vec![0]]], through_a_part] {
        let mut game = Grundy::new(|&position: &usize| rules[position].clone());
        let message = attempt(|| game.value(&0)).unwrap_err();
        assert!(message.contains("cycle; use the `retrograde` block"), "{message}");
    }
}
