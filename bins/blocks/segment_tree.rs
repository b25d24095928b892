//! Sets one value, folds a range, and searches from either end. `combine` must be associative, and
//! leave a value unchanged beside `identity`. It need not commute.
//!
//! ```
//! let mut tree = segment_tree::SegmentTree::new(vec![3, 1, 4, 1, 5], 0, |a, b| a + b);
//! tree.set(1, 2);
//! assert_eq!(tree.fold(1..4), 7);
//! assert_eq!(tree.max_right(0, |&sum| sum <= 9), 3);
//! assert_eq!(tree.min_left(5, |&sum| sum <= 9), 3);
//! ```
//!
//! Cost: O(n) to build, O(log n) a call.
//!
//! Why it is right: node i holds the fold of nodes 2i and 2i + 1, and the values are the leaves.
//! A node of level k covers 2^k leaves from a multiple of 2^k. Cut a range at its roundest border:
//! each set bit in the length of either part is then one node. A search takes the highest node that
//! fits, and ends inside the first that fails.

use std::ops::{Bound, RangeBounds};

#[derive(Clone)]
pub struct SegmentTree<T, Combine> {
    length: usize,
    /// A power of two: the number of leaves, and so the first leaf's node.
    width: usize,
    nodes: Vec<T>,
    identity: T,
    combine: Combine,
}

impl<T: Clone, Combine: Fn(T, T) -> T> SegmentTree<T, Combine> {
    pub fn new(values: Vec<T>, identity: T, combine: Combine) -> Self {
        let length = values.len();
        let width = length.next_power_of_two();
        let mut nodes = vec![identity.clone(); 2 * width];
        nodes.splice(width..width + length, values);
        let mut tree = Self { length, width, nodes, identity, combine };
        for node in (1..width).rev() {
            tree.refresh(node);
        }
        tree
    }

    #[track_caller]
    pub fn get(&self, index: usize) -> T {
        self.value(self.leaf(index))
    }

    #[track_caller]
    pub fn set(&mut self, index: usize, value: T) {
        let mut node = self.leaf(index);
        self.nodes[node] = value;
        while node > 1 {
            node /= 2;
            self.refresh(node);
        }
    }

    #[track_caller]
    pub fn fold(&self, range: impl RangeBounds<usize>) -> T {
        let (left, right) = self.leaves(range);
        let mut prefix = self.identity.clone();
        let mut suffix = self.identity.clone();
        let Some(top) = (left ^ right).checked_ilog2() else { return prefix };
        let middle = right >> top << top;
        let mut before = middle - left;
        let mut after = right - middle;
        // The two sides take turns, so that their cache misses overlap.
        while before > 0 || after > 0 {
            if before > 0 {
                let node = (middle - before) >> before.trailing_zeros();
                prefix = (self.combine)(prefix, self.value(node));
                before &= before - 1;
            }
            if after > 0 {
                let node = (middle + after - 1) >> after.trailing_zeros();
                suffix = (self.combine)(self.value(node), suffix);
                after &= after - 1;
            }
        }
        (self.combine)(prefix, suffix)
    }

    /// The largest `end` for which `holds(&fold(start..end))`. Once false, `holds` must stay so.
    #[track_caller]
    pub fn max_right(&self, start: usize, holds: impl Fn(&T) -> bool) -> usize {
        assert!(holds(&self.identity), "the condition must hold for an empty range");
        let (mut left, mut right) = self.leaves(start..);
        let mut folded = self.identity.clone();
        while left < right {
            let level = left.trailing_zeros().min((right - left).ilog2());
            let longer = (self.combine)(folded.clone(), self.value(left >> level));
            if holds(&longer) {
                folded = longer;
                left += 1 << level;
            } else {
                right = left + (1 << level) - 1;
            }
        }
        left - self.width
    }

    /// The smallest `start` for which `holds(&fold(start..end))`, on the same terms.
    #[track_caller]
    pub fn min_left(&self, end: usize, holds: impl Fn(&T) -> bool) -> usize {
        assert!(holds(&self.identity), "the condition must hold for an empty range");
        let (mut left, mut right) = self.leaves(..end);
        let mut folded = self.identity.clone();
        while left < right {
            let level = right.trailing_zeros().min((right - left).ilog2());
            let longer = (self.combine)(self.value((right - 1) >> level), folded.clone());
            if holds(&longer) {
                folded = longer;
                right -= 1 << level;
            } else {
                left = right - (1 << level) + 1;
            }
        }
        right - self.width
    }

    fn value(&self, node: usize) -> T {
        self.nodes[node].clone()
    }

    fn refresh(&mut self, node: usize) {
        self.nodes[node] = (self.combine)(self.value(2 * node), self.value(2 * node + 1));
    }

    #[track_caller]
    fn leaf(&self, index: usize) -> usize {
        assert!(index < self.length, "index {index} is outside 0..{}", self.length);
        self.width + index
    }

    #[track_caller]
    fn leaves(&self, range: impl RangeBounds<usize>) -> (usize, usize) {
        let length = self.length;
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
        (self.width + start, self.width + end)
    }
}
