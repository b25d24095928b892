//! Win, loss or draw in a game whose positions may repeat. Whoever cannot move loses, and endless
//! play is a draw. Where the players' moves differ, a position must also say whose turn it is.
//!
//! ```
//! use retrograde::Outcome::{Draw, Loss, Win};
//! // A token moves along arrows. From 2 it can go on to 1 and lose, or circle through 3.
//! let arrows = [vec![], vec![0], vec![1, 3], vec![2], vec![1]];
//! let outcomes = retrograde::solve(0..5, |&vertex: &usize| arrows[vertex].clone());
//! assert_eq!(outcomes[&1], Win(1));
//! assert_eq!(outcomes[&2], Draw);
//! assert_eq!(outcomes[&4], Loss(2));
//! ```
//!
//! Cost: O(positions + moves) in time and memory, with one hash lookup a move.
//!
//! Why it is right: work back from the ends. A position is won once one of its moves is known to
//! reach a loss, and lost once all are known to reach wins. A queue settles positions in order of
//! length, so a win is settled by its quickest move and a loss by its slowest. A position that is
//! never settled has no move to a loss, and has a move to another such position. There neither
//! player can force a win, and each can avoid losing for ever: a draw.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// For the player to move, with the number of moves left when the winner hurries and the loser
/// stalls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win(usize),
    Loss(usize),
    Draw,
}

/// The outcome of every position that can be reached from `starts`, of which there must be finitely
/// many. `rules` gives the positions that are one move away.
#[allow(dead_code)]
pub fn solve<Position: Clone + Eq + Hash>(
    starts: impl IntoIterator<Item = Position>,
    mut rules: impl FnMut(&Position) -> Vec<Position>,
) -> HashMap<Position, Outcome> {
    let mut numbering = Numbering { positions: Vec::new(), numbers: HashMap::new() };
    for start in starts {
        numbering.number(start);
    }
    let mut successors = Vec::new();
    while let Some(position) = numbering.positions.get(successors.len()) {
        let moves = rules(position);
        successors.push(moves.into_iter().map(|next| numbering.number(next)).collect());
    }
    numbering.positions.into_iter().zip(solve_graph(&successors)).collect()
}

/// The same for positions that are numbered from 0, with no hashing.
pub fn solve_graph(successors: &[Vec<usize>]) -> Vec<Outcome> {
    let count = successors.len();
    let mut predecessors = vec![Vec::new(); count];
    let mut outcomes = vec![Outcome::Draw; count];
    let mut settled = VecDeque::new();
    for (position, moves) in successors.iter().enumerate() {
        for &next in moves {
            assert!(next < count, "retrograde: a move leads to {next}, of {count} positions");
            predecessors[next].push(position);
        }
        if moves.is_empty() {
            outcomes[position] = Outcome::Loss(0);
            settled.push_back((position, 0));
        }
    }
    let mut open_moves: Vec<usize> = successors.iter().map(Vec::len).collect();
    while let Some((position, length)) = settled.pop_front() {
        for &previous in &predecessors[position] {
            if outcomes[previous] != Outcome::Draw {
                continue;
            }
            open_moves[previous] -= 1;
            if outcomes[position] == Outcome::Loss(length) {
                outcomes[previous] = Outcome::Win(length + 1);
                settled.push_back((previous, length + 1));
            } else if open_moves[previous] == 0 {
                outcomes[previous] = Outcome::Loss(length + 1);
                settled.push_back((previous, length + 1));
            }
        }
    }
    outcomes
}

/// Numbers positions in the order in which they are first seen.
struct Numbering<Position> {
    positions: Vec<Position>,
    numbers: HashMap<Position, usize>,
}

impl<Position: Clone + Eq + Hash> Numbering<Position> {
    fn number(&mut self, position: Position) -> usize {
        if let Some(&number) = self.numbers.get(&position) {
            return number;
        }
        let number = self.positions.len();
        self.positions.push(position.clone());
        self.numbers.insert(position, number);
        number
    }
}
