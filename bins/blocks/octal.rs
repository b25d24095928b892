//! Grundy values of a take-and-break game, with a proved period. Digit k after the code's point
//! says what taking k stones from a heap may leave: add 1 for no heap, 2 for one, and 4 for two.
//!
//! ```
//! // Kayles: take one stone or two, from anywhere in a row.
//! let game = octal::Octal::new("0.77", 1000);
//! assert_eq!(game.period(), Some(octal::Period { start: 71, length: 12 }));
//! assert_eq!(game.value(5), 4);
//! assert_eq!(game.value(1_000_000_000_000_000_000), 1);
//! // Nobody knows a period of this game.
//! assert_eq!(octal::Octal::new("0.6", 1000).period(), None);
//! ```
//!
//! Cost: O(t K^2) for a code of t digits, where K is the bound or, if less, about the number of
//! values that the proof reads. Then O(1) a heap.
//!
//! Why it is right: g(n) is the least number that no move reaches, and two heaps combine by xor.
//! A finite check proves a period p (Guy and Smith). Say that a move takes at most t stones, and
//! g(n + p) = g(n) for every n with s <= n < 2s + p + t, where s >= 1. Take the next n. A move from
//! n + p leaves at least 2s + 2p stones, so its larger heap has at least s + p. Cutting p from that
//! heap keeps its value, and gives a move from n. Likewise the larger heap of a move from n has at
//! least s stones, and can grow by p. The same values are reached, so g(n + p) = g(n) again, and
//! induction carries on for ever.

/// Every heap of at least `start` stones has the value of the heap with `length` more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: usize,
    pub length: usize,
}

pub struct Octal {
    /// By the number of stones taken, from 0.
    digits: Vec<u8>,
    values: Vec<usize>,
    period: Option<Period>,
}

const LEAVES_NONE: u8 = 1;
const LEAVES_ONE: u8 = 2;
const LEAVES_TWO: u8 = 4;

#[allow(dead_code)]
impl Octal {
    /// Works out heaps of up to `bound` stones, and stops early once they prove a period.
    /// A code that starts with `4.` also lets a heap be split without taking a stone.
    pub fn new(code: &str, bound: usize) -> Self {
        let mut game = Self { digits: parse_code(code), values: Vec::new(), period: None };
        for heap in 0..=bound {
            game.values.push(game.next_value());
            if heap.is_power_of_two() || heap == bound {
                game.period = game.prove_period();
            }
            if game.period.is_some() {
                break;
            }
        }
        game
    }

    /// The shortest period, from its earliest start. `None` if the bound was too low to prove one.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// It is 0 exactly when the player to move loses. A heap past the bound needs a proved period.
    pub fn value(&self, heap: u64) -> usize {
        let largest = self.values.len() - 1;
        if heap <= largest as u64 {
            return self.values[heap as usize];
        }
        let Some(Period { start, length }) = self.period else {
            panic!("octal: no period is proved by heaps up to {largest}, so {heap} is out of reach")
        };
        let offset = (heap - start as u64) % length as u64;
        self.values[start + offset as usize]
    }

    fn next_value(&self) -> usize {
        let heap = self.values.len();
        let largest = self.values.iter().max().unwrap_or(&0);
        // An xor of values stays below the next power of two.
        let mut reached = vec![false; (largest + 1).next_power_of_two()];
        for (taken, digit) in self.digits.iter().enumerate().take(heap + 1) {
            let rest = heap - taken;
            let unsplit = if rest == 0 { LEAVES_NONE } else { LEAVES_ONE };
            if digit & unsplit != 0 {
                reached[self.values[rest]] = true;
            }
            if digit & LEAVES_TWO != 0 {
                for left in 1..=rest / 2 {
                    reached[self.values[left] ^ self.values[rest - left]] = true;
                }
            }
        }
        reached.iter().take_while(|&&is_reached| is_reached).count()
    }

    /// The header's condition, which reads 2s + 2p + t values.
    fn prove_period(&self) -> Option<Period> {
        let count = self.values.len();
        let most_taken = self.digits.iter().rposition(|&digit| digit != 0).unwrap_or(0);
        for length in 1..count / 2 {
            let mut start = count - length;
            while start > 0 && self.values[start - 1] == self.values[start - 1 + length] {
                start -= 1;
            }
            if 2 * start.max(1) + 2 * length + most_taken <= count {
                return Some(Period { start, length });
            }
        }
        None
    }
}

fn parse_code(code: &str) -> Vec<u8> {
    let (mut digits, fraction) = match code.split_once('.') {
        Some(("" | "0", fraction)) => (vec![0], fraction),
        Some(("4", fraction)) => (vec![LEAVES_TWO], fraction),
        _ => panic!("octal: a code starts with `0.` or `4.`, and `{code}` does not"),
    };
    for letter in fraction.chars() {
        match letter.to_digit(8) {
            Some(digit) => digits.push(digit as u8),
            None => panic!("octal: `{letter}` in the code `{code}` is not a digit from 0 to 7"),
        }
    }
    digits
}
