//! Sums of ranges and of rectangles, of values that do not change: integers, floats or `modint`s.
//!
//! ```
//! let sums = prefix_sums::Sums::new(&[5_i64, 1, 4]);
//! assert_eq!((sums.sum(1..3), sums.sum(..=0), sums.sum(..)), (5, 5, 10));
//! let rows = [b"#.#", b"##."];
//! let is_wall = |(row, column): (usize, usize)| u32::from(rows[row][column] == b'#');
//! let walls = prefix_sums::Sums2d::from_fn(2, 3, is_wall);
//! assert_eq!(walls.sum(.., 1..=2), 2);
//! ```
//!
//! Cost: O(1) a value to build, and O(1) a sum. Every range's or rectangle's sum must fit the type.
//!
//! Why it is right: a range is a prefix without a shorter one. A rectangle is a strip from the left
//! edge without a narrower one, and each strip is a difference of two corners. So every step gives
//! the sum of a real rectangle, and an unsigned type never goes below 0.

use std::ops::{Add, Bound, RangeBounds, Sub};

pub struct Sums<T> {
    /// The sum of the first i values.
    prefixes: Vec<T>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> Sums<T> {
    pub fn new(values: &[T]) -> Self {
        let mut prefixes = vec![T::default(); values.len() + 1];
        for (index, &value) in values.iter().enumerate() {
            prefixes[index + 1] = prefixes[index] + value;
        }
        Self { prefixes }
    }

    #[track_caller]
    pub fn sum(&self, range: impl RangeBounds<usize>) -> T {
        let (start, end) = ends(range, self.prefixes.len() - 1);
        self.prefixes[end] - self.prefixes[start]
    }
}

pub struct Sums2d<T> {
    /// The sum of the first i rows' first j values.
    corners: Vec<Vec<T>>,
}

impl<T: Copy + Default + Add<Output = T> + Sub<Output = T>> Sums2d<T> {
    #[track_caller]
    pub fn new(rows: &[Vec<T>]) -> Self {
        let columns = rows.first().map_or(0, Vec::len);
        assert!(rows.iter().all(|row| row.len() == columns), "the rows differ in length");
        Self::from_fn(rows.len(), columns, |(row, column)| rows[row][column])
    }

    /// Asks for the value at each `(row, column)`, row by row.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut value: impl FnMut((usize, usize)) -> T,
    ) -> Self {
        let mut corners = vec![vec![T::default(); columns + 1]; rows + 1];
        for row in 0..rows {
            let mut in_this_row = T::default();
            for column in 0..columns {
                in_this_row = in_this_row + value((row, column));
                corners[row + 1][column + 1] = corners[row][column + 1] + in_this_row;
            }
        }
        Self { corners }
    }

    #[track_caller]
    pub fn sum(&self, rows: impl RangeBounds<usize>, columns: impl RangeBounds<usize>) -> T {
        let (top, bottom) = ends(rows, self.corners.len() - 1);
        let (left, right) = ends(columns, self.corners[0].len() - 1);
        let strip = |width: usize| self.corners[bottom][width] - self.corners[top][width];
        strip(right) - strip(left)
    }
}

#[track_caller]
fn ends(range: impl RangeBounds<usize>, length: usize) -> (usize, usize) {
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
    (start, end)
}
