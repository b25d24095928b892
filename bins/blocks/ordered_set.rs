//! An ordered set that knows its k-th value and the rank of any value. For repeats, store
//! `(value, index)`.
//!
//! ```
//! let mut scores: ordered_set::OrderedSet<i64> = [30, 10, 20].into_iter().collect();
//! assert!(scores.insert(15) && scores.remove(&10));
//! assert_eq!(scores.nth(1), Some(&20));
//! assert_eq!(scores.rank(&25), 2);
//! ```
//!
//! Cost: O(sqrt n) a call, where n counts all inserts. The steps are quick ones: copies and sums
//! of neighbouring memory.
//!
//! Why it is right: the values are one sorted list, cut into buckets that are never empty. So a
//! value belongs in the first bucket whose last value is not less, and its rank is the lengths of
//! the buckets before, plus its place in that one.

#[derive(Clone, Debug)]
pub struct OrderedSet<T> {
    buckets: Vec<Vec<T>>,
    length: usize,
}

impl<T: Ord> OrderedSet<T> {
    pub fn new() -> Self {
        Self { buckets: Vec::new(), length: 0 }
    }

    pub fn len(&self) -> usize {
        self.length
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn contains(&self, value: &T) -> bool {
        matches!(self.locate(value), (_, Ok(_)))
    }

    /// Whether it is new.
    pub fn insert(&mut self, value: T) -> bool {
        let (bucket, Err(place)) = self.locate(&value) else { return false };
        if self.buckets.is_empty() {
            self.buckets.push(Vec::new());
        }
        self.buckets[bucket].insert(place, value);
        self.length += 1;
        // The limit grows with the count of buckets, which keeps both near sqrt n.
        let size = self.buckets[bucket].len();
        if size > 8 * self.buckets.len() {
            let upper_half = self.buckets[bucket].split_off(size / 2);
            self.buckets.insert(bucket + 1, upper_half);
        }
        true
    }

    /// Whether it was there.
    pub fn remove(&mut self, value: &T) -> bool {
        let (bucket, Ok(place)) = self.locate(value) else { return false };
        self.buckets[bucket].remove(place);
        self.length -= 1;
        if self.buckets[bucket].is_empty() {
            self.buckets.remove(bucket);
        }
        true
    }

    /// How many values are less than this one, which need not be in the set.
    pub fn rank(&self, value: &T) -> usize {
        let (bucket, Ok(place) | Err(place)) = self.locate(value);
        let before: usize = self.buckets[..bucket].iter().map(Vec::len).sum();
        before + place
    }

    /// The value of that rank: `nth(0)` is the smallest.
    pub fn nth(&self, mut rank: usize) -> Option<&T> {
        for bucket in &self.buckets {
            if rank < bucket.len() {
                return Some(&bucket[rank]);
            }
            rank -= bucket.len();
        }
        None
    }

    /// The largest that is not more than the value.
    pub fn at_most(&self, value: &T) -> Option<&T> {
        let count = self.rank(value) + usize::from(self.contains(value));
        self.nth(count.checked_sub(1)?)
    }

    /// The smallest that is not less than the value.
    pub fn at_least(&self, value: &T) -> Option<&T> {
        self.nth(self.rank(value))
    }

    /// In ascending order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.buckets.iter().flatten()
    }

    /// The bucket, and the place in it where the value is or would go.
    fn locate(&self, value: &T) -> (usize, Result<usize, usize>) {
        let Some((_, all_but_last)) = self.buckets.split_last() else { return (0, Err(0)) };
        let bucket = all_but_last.partition_point(|bucket| bucket.last() < Some(value));
        (bucket, self.buckets[bucket].binary_search(value))
    }
}

impl<T: Ord> Default for OrderedSet<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: Ord> FromIterator<T> for OrderedSet<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut set = Self::new();
        for value in values {
            set.insert(value);
        }
        set
    }
}
