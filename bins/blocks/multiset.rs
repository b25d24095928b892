//! An ordered set that keeps repeats, with the neighbours of a value.
//!
//! ```
//! let mut prices: multiset::Multiset<i64> = [5, 3, 5, 8].into_iter().collect();
//! assert!(prices.remove(&5));
//! assert_eq!((prices.len(), prices.count(&5)), (3, 1));
//! assert_eq!(prices.at_most(&7), Some(&5));
//! assert_eq!(prices.above(&8), None);
//! assert_eq!(prices.pop_first(), Some(3));
//! ```
//!
//! Cost: O(log n) a call.
//!
//! Why it is right: a `BTreeMap` holds each value's count, and a value leaves it when its count
//! reaches 0. So the map's keys are exactly the values that are there.

use std::collections::BTreeMap;
use std::ops::Bound::{Excluded, Unbounded};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Multiset<T> {
    counts: BTreeMap<T, usize>,
    length: usize,
}

impl<T: Ord + Clone> Multiset<T> {
    pub fn new() -> Self {
        Self { counts: BTreeMap::new(), length: 0 }
    }

    /// Repeats count.
    pub fn len(&self) -> usize {
        self.length
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn count(&self, value: &T) -> usize {
        self.counts.get(value).copied().unwrap_or(0)
    }

    pub fn contains(&self, value: &T) -> bool {
        self.counts.contains_key(value)
    }

    pub fn insert(&mut self, value: T) {
        *self.counts.entry(value).or_insert(0) += 1;
        self.length += 1;
    }

    /// Takes one away, and gives whether there was one.
    pub fn remove(&mut self, value: &T) -> bool {
        let Some(count) = self.counts.get_mut(value) else { return false };
        *count -= 1;
        if *count == 0 {
            self.counts.remove(value);
        }
        self.length -= 1;
        true
    }

    /// Gives how many there were.
    pub fn remove_all(&mut self, value: &T) -> usize {
        let count = self.counts.remove(value).unwrap_or(0);
        self.length -= count;
        count
    }

    pub fn first(&self) -> Option<&T> {
        self.counts.keys().next()
    }

    pub fn last(&self) -> Option<&T> {
        self.counts.keys().next_back()
    }

    pub fn pop_first(&mut self) -> Option<T> {
        let first = self.first()?.clone();
        self.remove(&first);
        Some(first)
    }

    pub fn pop_last(&mut self) -> Option<T> {
        let last = self.last()?.clone();
        self.remove(&last);
        Some(last)
    }

    /// The largest that is less than the value.
    pub fn below(&self, value: &T) -> Option<&T> {
        self.counts.range(..value).next_back().map(|(found, _)| found)
    }

    /// The largest that is not more than the value.
    pub fn at_most(&self, value: &T) -> Option<&T> {
        self.counts.range(..=value).next_back().map(|(found, _)| found)
    }

    /// The smallest that is not less than the value.
    pub fn at_least(&self, value: &T) -> Option<&T> {
        self.counts.range(value..).next().map(|(found, _)| found)
    }

    /// The smallest that is more than the value.
    pub fn above(&self, value: &T) -> Option<&T> {
        self.counts.range((Excluded(value), Unbounded)).next().map(|(found, _)| found)
    }

    /// In ascending order, with the repeats.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.counts.iter().flat_map(|(value, &count)| (0..count).map(move |_| value))
    }
}

impl<T: Ord + Clone> Default for Multiset<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord + Clone> FromIterator<T> for Multiset<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut multiset = Self::new();
        for value in values {
            multiset.insert(value);
        }
        multiset
    }
}
