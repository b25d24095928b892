//! A row of bits whose length is chosen at run time, with `&`, `|`, `^`, `!`, `<<` and `>>`.
//!
//! ```
//! let mut sums = bitset::BitSet::new(10);
//! sums.set(0, true);
//! for weight in [2, 3, 7] {
//!     sums |= &sums << weight;
//! }
//! assert!(sums[5] && !sums[6]);
//! assert_eq!(Vec::from_iter(sums.ones()), [0, 2, 3, 5, 7, 9]);
//! assert_eq!(sums.to_string(), "1011010101");
//! ```
//!
//! Cost: O(1) for one bit, O(n / 64) for an operator.
//!
//! Why it is right: bit i is bit `i % 64` of word `i / 64`. The bits past the length are cleared
//! after each step that could set them, so whole words can be counted and compared.

use std::borrow::Borrow;
use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign};
use std::ops::{Index, Not, Shl, ShlAssign, Shr, ShrAssign};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BitSet {
    words: Vec<u64>,
    length: usize,
}

impl BitSet {
    /// All zeros.
    pub fn new(length: usize) -> Self {
        Self { words: vec![0; (length + 63) / 64], length }
    }

    pub fn len(&self) -> usize {
        self.length
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    #[track_caller]
    pub fn set(&mut self, index: usize, value: bool) {
        let is_changed = self[index] != value;
        self.words[index / 64] ^= u64::from(is_changed) << (index % 64);
    }

    #[track_caller]
    pub fn flip(&mut self, index: usize) {
        self.set(index, !self[index]);
    }

    pub fn count_ones(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The indices of the ones, in ascending order.
    pub fn ones(&self) -> impl Iterator<Item = usize> + '_ {
        self.words.iter().enumerate().flat_map(|(index, &word)| {
            let mut rest = word;
            std::iter::from_fn(move || {
                if rest == 0 {
                    return None;
                }
                let bit = rest.trailing_zeros() as usize;
                rest &= rest - 1;
                Some(64 * index + bit)
            })
        })
    }

    fn clear_past_the_length(&mut self) {
        if let Some(word) = self.words.get_mut(self.length / 64) {
            *word &= (1 << (self.length % 64)) - 1;
        }
    }
}

impl Index<usize> for BitSet {
    type Output = bool;
    fn index(&self, index: usize) -> &bool {
        assert!(index < self.length, "bit {index} is outside 0..{}", self.length);
        match (self.words[index / 64] >> (index % 64)) & 1 {
            1 => &true,
            _ => &false,
        }
    }
}

/// Bit i moves to i + count. What passes the end is lost.
impl Shl<usize> for &BitSet {
    type Output = BitSet;
    fn shl(self, count: usize) -> BitSet {
        let mut shifted = BitSet::new(self.length);
        let bits = count % 64;
        if let Some([first, rest @ ..]) = shifted.words.get_mut(count / 64..) {
            *first = self.words[0] << bits;
            for (word, pair) in rest.iter_mut().zip(self.words.windows(2)) {
                // In two shifts, since one of 64 is not allowed.
                *word = (pair[1] << bits) | (pair[0] >> 1 >> (63 - bits));
            }
        }
        shifted.clear_past_the_length();
        shifted
    }
}

/// Bit i moves to i - count.
impl Shr<usize> for &BitSet {
    type Output = BitSet;
    fn shr(self, count: usize) -> BitSet {
        let mut shifted = BitSet::new(self.length);
        let bits = count % 64;
        if let Some(kept @ [.., last]) = self.words.get(count / 64..) {
            for (word, pair) in shifted.words.iter_mut().zip(kept.windows(2)) {
                *word = (pair[0] >> bits) | (pair[1] << 1 << (63 - bits));
            }
            shifted.words[kept.len() - 1] = last >> bits;
        }
        shifted
    }
}

impl ShlAssign<usize> for BitSet {
    fn shl_assign(&mut self, count: usize) {
        *self = &*self << count;
    }
}

impl ShrAssign<usize> for BitSet {
    fn shr_assign(&mut self, count: usize) {
        *self = &*self >> count;
    }
}

impl Not for &BitSet {
    type Output = BitSet;
    fn not(self) -> BitSet {
        let words = self.words.iter().map(|word| !word).collect();
        let mut flipped = BitSet { words, length: self.length };
        flipped.clear_past_the_length();
        flipped
    }
}

macro_rules! operator {
    ($Op:ident $op:ident $Assign:ident $assign:ident) => {
        impl<T: Borrow<BitSet>> $Assign<T> for BitSet {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                let BitSet { words, length } = other.borrow();
                assert!(self.length == *length, "the lengths are {} and {length}", self.length);
                for (word, other) in self.words.iter_mut().zip(words) {
                    word.$assign(other);
                }
            }
        }
        impl<T: Borrow<BitSet>> $Op<T> for BitSet {
            type Output = BitSet;
            #[track_caller]
            fn $op(mut self, other: T) -> BitSet {
                self.$assign(other);
                self
            }
        }
        impl<T: Borrow<BitSet>> $Op<T> for &BitSet {
            type Output = BitSet;
            #[track_caller]
            fn $op(self, other: T) -> BitSet {
                self.clone().$op(other)
            }
        }
    };
}
operator!(BitAnd bitand BitAndAssign bitand_assign);
operator!(BitOr bitor BitOrAssign bitor_assign);
operator!(BitXor bitxor BitXorAssign bitxor_assign);

impl FromIterator<bool> for BitSet {
    fn from_iter<I: IntoIterator<Item = bool>>(values: I) -> Self {
        let mut bits = Self::new(0);
        for value in values {
            if bits.length % 64 == 0 {
                bits.words.push(0);
            }
            bits.words[bits.length / 64] |= u64::from(value) << (bits.length % 64);
            bits.length += 1;
        }
        bits
    }
}

/// Bit 0 comes first.
impl fmt::Display for BitSet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let digit = |index| char::from(b'0' + u8::from(self[index]));
        formatter.pad(&String::from_iter((0..self.length).map(digit)))
    }
}
