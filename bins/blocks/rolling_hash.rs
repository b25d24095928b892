//! Compares substrings in O(1), by hashes modulo 2^61 - 1. The base is drawn once a run, so no test
//! can be built against it, and the hashes of different texts can be compared.
//!
//! ```
//! let text = rolling_hash::Hashes::new(b"abcab");
//! assert_eq!(text.get(0..2), text.get(3..5));
//! assert_eq!(text.get(2..3) + text.get(..1), rolling_hash::Hashes::new(b"ca").get(..));
//! assert_eq!(text.common_prefix(0, &text, 3), 2);
//! ```
//!
//! Cost: O(n) to build, O(1) a hash, and O(log n) for a common prefix.
//!
//! Why it is right: a hash is the value of a polynomial, whose terms are the letters, at a random
//! point. Two different texts of n letters agree at fewer than n points, so a comparison errs with
//! a chance below n / 2^61.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};
use std::ops::{Add, Bound, RangeBounds};
use std::sync::OnceLock;

const MODULUS: u64 = (1 << 61) - 1;

/// `+` gives the hash of two texts joined. The order of hashes is not that of their texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hash {
    value: u64,
    /// The base to the power of the length.
    power: u64,
}

impl Add for Hash {
    type Output = Self;
    fn add(self, next: Self) -> Self {
        let value = multiply_add(self.value, next.power, next.value);
        Self { value, power: multiply_add(self.power, next.power, 0) }
    }
}

pub struct Hashes {
    /// The hash of the first i letters.
    prefixes: Vec<Hash>,
}

impl Hashes {
    /// The letters are bytes, `char`s, or unsigned numbers below 2^61 - 1.
    #[track_caller]
    pub fn new<T: Copy + Into<u64>>(text: &[T]) -> Self {
        static BASE: OnceLock<u64> = OnceLock::new();
        let base = *BASE.get_or_init(|| RandomState::new().build_hasher().finish() % MODULUS);
        let mut prefixes = vec![Hash { value: 0, power: 1 }];
        for (index, &letter) in text.iter().enumerate() {
            let value = letter.into();
            assert!(value < MODULUS, "the letter {value} is not below 2^61 - 1");
            prefixes.push(prefixes[index] + Hash { value, power: base });
        }
        Self { prefixes }
    }

    #[track_caller]
    pub fn get(&self, range: impl RangeBounds<usize>) -> Hash {
        let length = self.prefixes.len() - 1;
        let start = match range.start_bound() {
            Bound::Included(&start) => start,
            Bound::Excluded(&before) => before.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(&last) => last.saturating_add(1),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => length,
        };
        assert!(start <= end && end <= length, "{start}..{end} is not a range in 0..{length}");
        let power = self.prefixes[end - start].power;
        let negated_start = MODULUS - self.prefixes[start].value;
        Hash { value: multiply_add(negated_start, power, self.prefixes[end].value), power }
    }

    /// How many letters from `start` here agree with those from `other_start` in the other text.
    #[track_caller]
    pub fn common_prefix(&self, start: usize, other: &Self, other_start: usize) -> usize {
        let mut agreeing = 0;
        let mut most = self.length_from(start).min(other.length_from(other_start));
        while agreeing < most {
            let middle = (agreeing + most + 1) / 2;
            if self.get(start..start + middle) == other.get(other_start..other_start + middle) {
                agreeing = middle;
            } else {
                most = middle - 1;
            }
        }
        agreeing
    }

    #[track_caller]
    fn length_from(&self, start: usize) -> usize {
        let length = self.prefixes.len() - 1;
        assert!(start <= length, "start {start} is past the length {length}");
        length - start
    }
}

/// 2^61 leaves the remainder 1, so the high bits are added to the low ones.
fn multiply_add(first: u64, second: u64, term: u64) -> u64 {
    let wide = u128::from(first) * u128::from(second) + u128::from(term);
    let folded = (wide >> 61) as u64 + (wide as u64 & MODULUS);
    folded.checked_sub(MODULUS).unwrap_or(folded)
}
