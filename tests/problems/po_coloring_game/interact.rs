//! Plays red. A case is `M N S`, and optionally a seed. S picks the opponent:
//!
//! - 0 plays at random
//! - 1 and 2 grab the ends, starting from the left or from the right
//! - 3 opens in the middle, and mirrors
//! - 4 keeps away from the ends and the middle until blue takes an end
//! - 5 plays perfectly, for N up to 14
//!
//! Each falls back on a random legal move.

#[path = "../../harness/kit/mod.rs"]
mod kit;

use std::collections::hash_map::{DefaultHasher, HashMap};
use std::hash::{Hash, Hasher};

const FREE: u8 = 0;
const RED: u8 = 1;
const BLUE: u8 = 2;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Board {
    is_ring: bool,
    circles: Vec<u8>,
}

fn main() {
    let kit::Jury { mut input, mut output, .. } = kit::Jury::interactor();
    let (shape, count, opponent) = (input.int(1, 2), input.int(2, 1000), input.int(0, 5));
    if opponent == 5 && count > 14 {
        kit::fail("the perfect opponent takes N up to 14");
    }
    let mut chance = DefaultHasher::new();
    (count, if input.at_end() { 0 } else { input.read::<u64>() }).hash(&mut chance);
    let (mut board, mut last_blue) =
        (Board { is_ring: shape == 1, circles: vec![FREE; count] }, None);
    println!("{count} {shape}");
    loop {
        let mut moves = board.preferred(opponent, last_blue);
        moves.retain(|&circle| board.allows(RED, circle));
        if moves.is_empty() {
            moves = board.moves(RED).collect();
        }
        if moves.is_empty() {
            break;
        }
        last_blue.hash(&mut chance);
        let red = moves[(chance.finish() % moves.len() as u64) as usize];
        board.circles[red] = RED;
        if board.moves(BLUE).next().is_none() {
            kit::reject(&format!("red takes {}, and blue has no move", red + 1));
        }
        println!("{}", red + 1);
        let blue = output.int(1, count) - 1;
        if !board.allows(BLUE, blue) {
            kit::reject(&format!("circle {} is taken, or beside a blue one", blue + 1));
        }
        (board.circles[blue], last_blue) = (BLUE, Some(blue));
    }
    println!("-1");
    output.finish();
    kit::accept();
}

impl Board {
    /// What this opponent would like to play, legal or not.
    fn preferred(&self, opponent: u8, last_blue: Option<usize>) -> Vec<usize> {
        let last = self.circles.len() - 1;
        let (middle, has_blue_end) =
            (last / 2, self.circles[0] == BLUE || self.circles[last] == BLUE);
        match (opponent, last_blue) {
            (1, None) => vec![0],
            (2, None) => vec![last],
            (1 | 2, _) => vec![0, last],
            (3, None) => vec![middle],
            (3, Some(blue)) => vec![last - blue],
            (4, _) if has_blue_end => vec![0, last],
            (4, _) => {
                (1..last).filter(|&circle| circle != middle && circle != last - middle).collect()
            }
            (5, _) => {
                let mut known = HashMap::new();
                self.moves(RED).filter(|&circle| self.wins_by(RED, circle, &mut known)).collect()
            }
            _ => vec![],
        }
    }

    fn allows(&self, colour: u8, circle: usize) -> bool {
        let count = self.circles.len();
        let touches = |side: usize| self.circles[side % count] == colour;
        let left = (self.is_ring || circle > 0) && touches(circle + count - 1);
        let right = (self.is_ring || circle + 1 < count) && touches(circle + 1);
        self.circles[circle] == FREE && !left && !right
    }

    fn moves(&self, colour: u8) -> impl Iterator<Item = usize> + '_ {
        (0..self.circles.len()).filter(move |&circle| self.allows(colour, circle))
    }

    fn wins_by(&self, colour: u8, circle: usize, known: &mut HashMap<Board, bool>) -> bool {
        let (mut next, other) = (self.clone(), RED + BLUE - colour);
        next.circles[circle] = colour;
        if !known.contains_key(&next) {
            let wins = !next.moves(other).any(|reply| next.wins_by(other, reply, known));
            known.insert(next.clone(), wins);
        }
        known[&next]
    }
}
