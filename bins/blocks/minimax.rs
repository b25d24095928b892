//! Best play in a game where whoever cannot move loses: who wins, in how many moves when the winner
//! hurries and the loser stalls, and that line of play. Where the players' moves differ, a position
//! must also say whose turn it is.
//!
//! ```
//! // Take one or two stones from a heap.
//! let mut game = minimax::Minimax::new(|&heap: &i32| ((heap - 2).max(0)..heap).collect());
//! assert!(game.wins(&7));
//! assert!(!game.wins(&6));
//! assert_eq!(game.length(&7), 5);
//! assert_eq!(game.line(&4)[..2], [4, 3]);
//! ```
//!
//! Cost: one hash lookup for each move of each position that can be reached. `wins` stops at the
//! first winning move, so it often sees far fewer. It recurses as deep as the longest game.
//!
//! Why it is right: the last mover wins, so the number of moves left is odd exactly when the player
//! to move wins. With no move it is 0. Otherwise, by induction on the longest game, each move hands
//! over a position whose length is already best play for both, so each move fixes the outcome. The
//! mover only picks among fixed outcomes: the shortest odd length or, with none, the longest even
//! one. A cycle breaks the induction, so meeting one is a panic: use `retrograde` there.

use std::collections::HashMap;
use std::hash::Hash;

const CYCLE: &str = "minimax: the game has a cycle; use the `retrograde` block";

/// In both tables, `None` marks a position on the line that is being searched.
pub struct Minimax<Position, Rules> {
    rules: Rules,
    wins: HashMap<Position, Option<bool>>,
    lengths: HashMap<Position, Option<usize>>,
}

#[allow(dead_code)]
impl<Position, Rules> Minimax<Position, Rules>
where
    Position: Clone + Eq + Hash,
    Rules: FnMut(&Position) -> Vec<Position>,
{
    /// `rules` gives the positions that are one move away.
    pub fn new(rules: Rules) -> Self {
        Self { rules, wins: HashMap::new(), lengths: HashMap::new() }
    }

    /// Whether the player to move wins.
    pub fn wins(&mut self, position: &Position) -> bool {
        if let Some(known) = self.wins.get(position) {
            return known.expect(CYCLE);
        }
        self.wins.insert(position.clone(), None);
        let moves = (self.rules)(position);
        let wins = moves.iter().any(|next| !self.wins(next));
        self.wins.insert(position.clone(), Some(wins));
        wins
    }

    /// The number of moves, by both players, until the game ends.
    pub fn length(&mut self, position: &Position) -> usize {
        if let Some(known) = self.lengths.get(position) {
            return known.expect(CYCLE);
        }
        self.lengths.insert(position.clone(), None);
        let mut quickest_win = usize::MAX;
        let mut slowest_loss = 0;
        for next in (self.rules)(position) {
            let length = 1 + self.length(&next);
            if length % 2 == 1 {
                quickest_win = quickest_win.min(length);
            } else {
                slowest_loss = slowest_loss.max(length);
            }
        }
        let best = if quickest_win < usize::MAX { quickest_win } else { slowest_loss };
        self.lengths.insert(position.clone(), Some(best));
        best
    }

    /// Every position of best play, from `start` to the end. Of equal moves it takes the first.
    pub fn line(&mut self, start: &Position) -> Vec<Position> {
        let mut line = vec![start.clone()];
        for moves_left in (0..self.length(start)).rev() {
            let moves = (self.rules)(&line[line.len() - 1]);
            let best = moves.into_iter().find(|next| self.length(next) == moves_left);
            line.push(best.expect("minimax: the rules gave other moves the second time"));
        }
        line
    }
}
