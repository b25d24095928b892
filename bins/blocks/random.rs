//! A small generator of random numbers, and shuffling. A stress test's generator uses the kit
//! instead, so that its failures shrink.
//!
//! ```
//! let mut dice = random::Random::new(7);
//! assert!((1..=6).contains(&dice.int(1, 6)));
//! let mut cards = [1, 2, 3, 4];
//! random::Random::unpredictable().shuffle(&mut cards);
//! assert_eq!(cards.iter().sum::<i32>(), 10);
//! ```
//!
//! Cost: expected O(1) a number, and O(n) to shuffle.
//!
//! Why it is right: this is SplitMix64 (Steele, Lea and Flood), a counter that passes through a
//! one-to-one scramble. A draw that is too large is thrown away, so that no value is favoured. A
//! shuffle fills each place from the items not yet placed, so all orders are equally likely.

use std::collections::hash_map::RandomState;
use std::hash::{BuildHasher, Hasher};

#[derive(Clone)]
pub struct Random {
    counter: u64,
}

impl Random {
    /// The same seed gives the same numbers, on any machine.
    pub fn new(seed: u64) -> Self {
        Self { counter: seed }
    }

    /// Different on every run, for a contest with hacks.
    pub fn unpredictable() -> Self {
        Self::new(RandomState::new().build_hasher().finish())
    }

    pub fn bits(&mut self) -> u64 {
        self.counter = self.counter.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut word = self.counter;
        word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        word ^ (word >> 31)
    }

    /// An integer of any type. Both ends are included, and may be up to `u64::MAX` apart.
    #[track_caller]
    pub fn int<T: TryInto<i128> + TryFrom<i128>>(&mut self, low: T, high: T) -> T {
        let low: i128 = low.try_into().ok().expect("the low end does not fit i128");
        let high: i128 = high.try_into().ok().expect("the high end does not fit i128");
        assert!(low <= high, "there is no number from {low} to {high}");
        let span = u64::try_from(high.abs_diff(low)).expect("the ends are too far apart");
        let drawn = low + i128::from(self.up_to(span));
        T::try_from(drawn).ok().expect("it lies between two values of the type")
    }

    /// At least 0, and less than 1.
    pub fn float(&mut self) -> f64 {
        // An f64 holds 53 bits exactly.
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    #[track_caller]
    pub fn choice<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        assert!(!items.is_empty(), "there is nothing to choose from");
        &items[self.int(0, items.len() - 1)]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in (1..items.len()).rev() {
            items.swap(place, self.int(0, place));
        }
    }

    fn up_to(&mut self, most: u64) -> u64 {
        let mask = u64::MAX >> (most | 1).leading_zeros();
        loop {
            let drawn = self.bits() & mask;
            if drawn <= most {
                return drawn;
            }
        }
    }
}
