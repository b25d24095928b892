//! A Fenwick tree: add to one value, and sum a range. It holds integers, floats or `modint`s.
//!
//! ```
//! let mut sums = fenwick::Fenwick::from(vec![5_i64, 1, 4]);
//! sums.add(1, 10);
//! assert_eq!(sums.sum(1..3), 15);
//! assert_eq!(sums.sum(..), 20);
//! ```
//!
//! Cost: O(n) to build, O(log n) a call. The sum of every range must fit the type.
//!
//! Why it is right: cell i holds the sum of the values from `i & (i + 1)` to i. Clearing the lowest
//! set bit of a prefix's length steps over one cell's stretch, so those cells tile the prefix.
//! Setting the lowest clear bit of i gives the next cell whose stretch covers i.

use std::ops::{AddAssign, Bound, RangeBounds, Sub};

#[derive(Clone)]
pub struct Fenwick<T> {
    cells: Vec<T>,
}

impl<T: Copy + Default + AddAssign + Sub<Output = T>> Fenwick<T> {
    /// All zeros.
    pub fn new(length: usize) -> Self {
        Self { cells: vec![T::default(); length] }
    }

    #[track_caller]
    pub fn add(&mut self, index: usize, amount: T) {
        assert!(index < self.cells.len(), "index {index} is outside 0..{}", self.cells.len());
        let mut cell = index;
        while cell < self.cells.len() {
            self.cells[cell] += amount;
            cell |= cell + 1;
        }
    }

    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> T {
        let length = self.cells.len();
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
        self.prefix_sum(end) - self.prefix_sum(start)
    }

    fn prefix_sum(&self, mut length: usize) -> T {
        let mut sum = T::default();
        while length > 0 {
            sum += self.cells[length - 1];
            length &= length - 1;
        }
        sum
    }
}

impl<T: Copy + AddAssign> From<Vec<T>> for Fenwick<T> {
    fn from(mut cells: Vec<T>) -> Self {
        for cell in 0..cells.len() {
            let sum = cells[cell];
            if let Some(covering) = cells.get_mut(cell | (cell + 1)) {
                *covering += sum;
            }
        }
        Self { cells }
    }
}
