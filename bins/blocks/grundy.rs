//! Grundy values of a game in which both players have the same moves, and whoever cannot move
//! loses. A move may split a position into a sum: parts played side by side, one part a turn.
//!
//! ```
//! // Kayles: knock down one pin or two adjacent ones, which splits a row in two.
//! let mut game = grundy::Grundy::new(|&pins: &usize| {
//!     let mut moves = Vec::new();
//!     for fallen in 1..=pins.min(2) {
//!         moves.extend((0..=pins - fallen).map(|left| [left, pins - fallen - left]));
//!     }
//!     moves
//! });
//! assert_eq!(game.value(&5), 4);
//! assert_eq!(game.sum(&[1, 4]), 0);
//! assert_eq!(game.winning_move(&[1, 4]), None);
//! assert_eq!(game.winning_move(&[1, 2]), Some((1, [0, 1])));
//! ```
//!
//! Cost: one hash lookup for each part of each move of each position that can be reached. It
//! recurses as deep as the longest game.
//!
//! Why it is right: a position's value is the least number that no move reaches (the mex). So a
//! move must change the value, and can lower it to any number. Let x be the xor of a sum's values.
//! From x = 0, every move changes one value, and so x. From any other x, some part's value v has
//! the top bit of x, so v xor x is below v, and the move to it makes x = 0. The game ends at x = 0,
//! so the mover loses exactly there. The same step reaches every number below x, so x is the sum's
//! own value (Sprague and Grundy). A cycle leaves the mex undefined, and is a panic.

use std::collections::HashMap;
use std::hash::Hash;

pub struct Grundy<Position, Rules> {
    rules: Rules,
    /// `None` marks a position on the line that is being searched.
    values: HashMap<Position, Option<usize>>,
}

#[allow(dead_code)]
impl<Position, Parts, Rules> Grundy<Position, Rules>
where
    Position: Clone + Eq + Hash,
    Parts: AsRef<[Position]>,
    Rules: FnMut(&Position) -> Vec<Parts>,
{
    /// `rules` gives, for each move, the parts that it leaves: an array or a `Vec` of positions.
    pub fn new(rules: Rules) -> Self {
        Self { rules, values: HashMap::new() }
    }

    /// It is 0 exactly when the player to move loses.
    pub fn value(&mut self, position: &Position) -> usize {
        if let Some(known) = self.values.get(position) {
            return known.expect("grundy: the game has a cycle; use the `retrograde` block");
        }
        self.values.insert(position.clone(), None);
        let moves = (self.rules)(position);
        // The mex of k numbers is at most k, so larger ones do not matter.
        let mut reached = vec![false; moves.len() + 1];
        for parts in moves {
            let value = self.sum(parts.as_ref());
            if value < reached.len() {
                reached[value] = true;
            }
        }
        let mex = reached.iter().take_while(|&&is_reached| is_reached).count();
        self.values.insert(position.clone(), Some(mex));
        mex
    }

    /// The value of these parts played side by side.
    pub fn sum(&mut self, parts: &[Position]) -> usize {
        let mut total = 0;
        for part in parts {
            total ^= self.value(part);
        }
        total
    }

    /// The index of the part to move in, and what to leave in its place. `None` if the sum is lost.
    pub fn winning_move(&mut self, parts: &[Position]) -> Option<(usize, Parts)> {
        let total = self.sum(parts);
        for (index, part) in parts.iter().enumerate() {
            let others = total ^ self.value(part);
            for replacement in (self.rules)(part) {
                if self.sum(replacement.as_ref()) == others {
                    return Some((index, replacement));
                }
            }
        }
        None
    }
}
