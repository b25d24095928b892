//! `HashMap` and `HashSet` with a quick hash, seeded at run time so that no test can be built
//! against it; and a counter. Make them with `default()` or `collect()`.
//!
//! ```
//! let mut prices = fast_hash::Map::default();
//! prices.insert((3, 4), 25);
//! assert_eq!(prices[&(3, 4)], 25);
//! let mut letters: fast_hash::Counter<char> = "banana".chars().collect();
//! letters.remove(&'b');
//! assert_eq!((letters[&'a'], letters[&'b'], letters.distinct()), (3, 0, 2));
//! ```
//!
//! Cost: expected O(1) for a key of fixed size. The order of iteration differs from run to run.
//!
//! Why it is right: the table is std's, which compares the keys, so the hash decides only the
//! speed. Each word is mixed into a secret state by a 128-bit product whose halves are folded
//! together, so every bit of the key reaches every bit of the hash.

use std::collections::hash_map::RandomState;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, Hash, Hasher};

pub type Map<K, V> = HashMap<K, V, Seed>;
pub type Set<T> = HashSet<T, Seed>;

/// Each table has its own: with one for all, copying a table in its own order can be quadratic.
#[derive(Clone)]
pub struct Seed(u64);

impl Default for Seed {
    fn default() -> Self {
        Self(RandomState::new().build_hasher().finish())
    }
}

impl BuildHasher for Seed {
    type Hasher = Mixer;
    fn build_hasher(&self) -> Mixer {
        Mixer(self.0)
    }
}

pub struct Mixer(u64);

/// Integers of other sizes come to `write`, whose loop the compiler removes.
impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            // The length tells a zero byte from the padding.
            self.0 = mix(self.0 ^ u64::from_le_bytes(word)).wrapping_add(chunk.len() as u64);
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        mix(self.0)
    }
}

#[inline]
fn mix(word: u64) -> u64 {
    // 2^64 over the golden ratio, whose bits have no pattern.
    let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
    (product as u64) ^ ((product >> 64) as u64)
}

/// How many there are of each item. `counter[&item]` is 0 for one that is not there.
#[derive(Clone, Debug)]
pub struct Counter<T> {
    /// No count is 0.
    counts: Map<T, usize>,
}

impl<T: Hash + Eq> Counter<T> {
    pub fn add(&mut self, item: T) {
        self.add_many(item, 1);
    }

    pub fn add_many(&mut self, item: T, count: usize) {
        if count > 0 {
            *self.counts.entry(item).or_insert(0) += count;
        }
    }

    /// Takes one away, and gives whether there was one.
    pub fn remove(&mut self, item: &T) -> bool {
        let Some(count) = self.counts.get_mut(item) else { return false };
        *count -= 1;
        if *count == 0 {
            self.counts.remove(item);
        }
        true
    }

    pub fn distinct(&self) -> usize {
        self.counts.len()
    }

    /// Each distinct item with its count, in no order.
    pub fn iter(&self) -> impl Iterator<Item = (&T, usize)> {
        self.counts.iter().map(|(item, &count)| (item, count))
    }
}

impl<T> Default for Counter<T> {
    fn default() -> Self {
        Self { counts: Map::default() }
    }
}

impl<T: Hash + Eq> std::ops::Index<&T> for Counter<T> {
    type Output = usize;
    fn index(&self, item: &T) -> &usize {
        self.counts.get(item).unwrap_or(&0)
    }
}

impl<T: Hash + Eq> FromIterator<T> for Counter<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut counter = Self::default();
        for item in items {
            counter.add(item);
        }
        counter
    }
}
